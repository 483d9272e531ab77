import { inboxThrough } from "./inbox-through.js";
import { POSTGRES_JS } from "./postgres-clients.js";

inboxThrough(POSTGRES_JS);

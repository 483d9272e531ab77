import { inboxThrough } from "./inbox-through.js";
import { DRIZZLE } from "./postgres-clients.js";

inboxThrough(DRIZZLE);

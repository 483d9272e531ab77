import { inboxThrough } from "./inbox-through.js";
import { KYSELY_AND_PRISMA } from "./postgres-clients.js";

inboxThrough(KYSELY_AND_PRISMA);

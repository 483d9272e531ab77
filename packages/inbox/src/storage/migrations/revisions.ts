import type { Step } from "./migration.js";
import { POSTGRES_1 } from "./postgres-1.js";
import { POSTGRES_2 } from "./postgres-2.js";
import { SQLITE_1 } from "./sqlite-1.js";
import { SQLITE_2 } from "./sqlite-2.js";

/** Each database's migrations, from revision 1. */
export const POSTGRES_REVISIONS: readonly (readonly Step[])[] = [POSTGRES_1, POSTGRES_2];
export const SQLITE_REVISIONS: readonly (readonly Step[])[] = [SQLITE_1, SQLITE_2];

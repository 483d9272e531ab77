import type { Revision } from "./migration.js";
import { POSTGRES_1 } from "./postgres-1.js";
import { POSTGRES_2 } from "./postgres-2.js";
import { POSTGRES_3 } from "./postgres-3.js";
import { SQLITE_1 } from "./sqlite-1.js";
import { SQLITE_2 } from "./sqlite-2.js";
import { SQLITE_3 } from "./sqlite-3.js";

const FIRST = { mark: "states.fence", newTable: "states" };
const SECOND = { mark: "inboxes.retention_ms", newTable: "paused_tenants" };
const THIRD = { mark: "inboxes.sender", newTable: "keys" };

/** Each database's migrations, from revision 1. packages/inbox/schema has the tables that result. */
export const POSTGRES_REVISIONS: readonly Revision[] = [
  { ...FIRST, commits: [POSTGRES_1] },
  { ...SECOND, commits: [POSTGRES_2] },
  { ...THIRD, commits: POSTGRES_3 },
];
export const SQLITE_REVISIONS: readonly Revision[] = [
  { ...FIRST, commits: [SQLITE_1] },
  { ...SECOND, commits: [SQLITE_2] },
  { ...THIRD, commits: [SQLITE_3] },
];

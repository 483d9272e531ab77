import { FINISH } from "./finish.js";
import type { PostgresFunction } from "./function.js";
import { RECEIVE } from "./receive.js";
import { TAKE } from "./take.js";

/** They are made in the last commit of the latest revision. A change to one needs a new revision, as a change to a table does. */
export const FUNCTIONS: readonly PostgresFunction[] = [RECEIVE, TAKE, FINISH];

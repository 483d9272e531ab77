// What `health()` has found, as facts. `health()` and the page each put them into words. Times are epoch milliseconds.

/** Requests that were answered with one code. `unknown_tenant` stands for an `invalid_signature` that had no tenant to go with it. */
export interface Cause {
  readonly code: string;
  readonly count: number;
}

export interface RefusalFinding {
  /** `failing` is for our own 5xx, and `refused` for the other answers. */
  readonly code: "failing" | "refused";
  readonly since: number;
  readonly lastAt: number;
  readonly count: number;
  readonly orMore: boolean;
  /** The commonest first. */
  readonly causes: readonly Cause[];
  /** Those that have most of the requests. A tenant with a long id is named by its hash. */
  readonly tenants: readonly string[];
}

export type Finding =
  /** `cause` may name a host or a table. */
  | { readonly code: "database"; readonly fault: "read" | "write"; readonly cause: string }
  | RefusalFinding
  | { readonly code: "silent" | "no_worker"; readonly since: number }
  /** With `isHung`, no try has begun or succeeded since then, although work waits. */
  | { readonly code: "behind"; readonly since: number; readonly isHung: boolean }
  | { readonly code: "dead"; readonly since: number | undefined; readonly count: number; readonly orMore: boolean }
  /** The count is undefined if the file cannot be read, and for one tenant, since the file holds every tenant's deliveries. */
  | { readonly code: "spool"; readonly count: number | undefined; readonly isReadable: boolean };

export interface Findings {
  readonly findings: readonly Finding[];
  /** On the database's clock, as the findings' times are, or on this process's if the database cannot be read. */
  readonly now: number;
}

// Reads what a `load` function gives. A fault in one row stays with that row's tenant.
import type { ListedTenant } from "../receiver/intake.js";
import { describeValue } from "../util/describe.js";
import { isProvider, schemeOf } from "../verification/scheme.js";

export type TenantsById = ReadonlyMap<string, Entry>;

const FIX = "It must give a list of { id, secret }.";

/** Stands for a secret that is neither text nor bytes, so that no message can quote it. */
const NOT_A_SECRET = {};

/** One tenant. Its secrets and provider are checked when they are first used. */
export class Entry implements ListedTenant {
  readonly id: string;
  readonly provider: ListedTenant["provider"];
  /** Whether its rows name different versions of the provider. */
  readonly isAmbiguous: boolean;
  readonly #secrets: readonly unknown[];

  /** `earlier` is what the rows before this one have said of the same id. */
  constructor(id: string, { secret, provider }: Row, earlier: Entry | undefined) {
    const secrets = (Array.isArray(secret) ? secret : [secret]).map(withoutWrongKind);
    this.id = id;
    this.provider = (provider ?? undefined) as ListedTenant["provider"];
    this.isAmbiguous = earlier !== undefined && (earlier.isAmbiguous || versionOf(earlier) !== versionOf(this));
    this.#secrets = earlier ? [...earlier.#secrets, ...secrets] : secrets;
  }

  get secret(): ListedTenant["secret"] {
    return this.#secrets as ListedTenant["secret"];
  }

  /** A secret that is `undefined` does not count as removed, since it comes from a wrong column or an unset variable. */
  get hasNoSecret(): boolean {
    return this.#secrets.every((one) => one === null || (one as string | undefined)?.length === 0);
  }

  mayVerifyMoreThan(before: ListedTenant | undefined): boolean {
    if (before === this) return false;
    if (!(before instanceof Entry) || versionOf(before) !== versionOf(this)) return true;
    if (before.isAmbiguous !== this.isAmbiguous) return true;
    // Taking a malformed secret away makes the others work, so a shorter list counts too.
    if (before.#secrets.length !== this.#secrets.length) return true;
    return this.#secrets.some((one) => !before.#secrets.some((other) => isSameSecret(one, other)));
  }

  equals(other: Entry): boolean {
    return (
      this.provider === other.provider &&
      this.isAmbiguous === other.isAmbiguous &&
      this.#secrets.length === other.#secrets.length &&
      this.#secrets.every((one, index) => isSameSecret(one, other.#secrets[index]))
    );
  }
}

type Row = Readonly<Partial<Record<"id" | "secret" | "provider", unknown>>>;

function withoutWrongKind(secret: unknown): unknown {
  const isUsual = secret === undefined || secret === null || typeof secret === "string" || secret instanceof Uint8Array;
  return isUsual ? secret : NOT_A_SECRET;
}

function isSameSecret(one: unknown, other: unknown): boolean {
  if (!(one instanceof Uint8Array && other instanceof Uint8Array)) return one === other;
  return one.length === other.length && one.every((byte, index) => byte === other[index]);
}

/** A provider is often made anew for each row, so two are compared by name. */
function versionOf({ provider }: ListedTenant): string | undefined {
  if (!isProvider(provider)) return provider === undefined ? undefined : "";
  const { name, variant } = schemeOf(provider);
  return variant ?? name;
}

/** Gives undefined for a value that is no id. A number past the safe range may have been rounded to another tenant's. */
export function toTenantId(value: unknown): string | undefined {
  if (typeof value === "string") return value || undefined;
  return typeof value === "bigint" || Number.isSafeInteger(value) ? String(value) : undefined;
}

/** Throws if the whole result is unusable. A tenant that has not changed keeps its entry, and so the keys that were made for it. */
export function readRows(rows: unknown, before: TenantsById | undefined, warn: (text: string) => void): TenantsById {
  if (!Array.isArray(rows)) {
    const hint = Array.isArray((rows as { rows?: unknown } | undefined)?.rows) ? ` Give this result's "rows".` : "";
    throw new TypeError(`It gave ${describeValue(rows)}. ${FIX}${hint}`);
  }
  const byId = new Map<string, Entry>();
  const unusable: number[] = [];
  for (const [index, row] of (rows as (Row | null | undefined)[]).entries()) {
    const id = toTenantId(row?.id);
    if (!row || id === undefined) {
      unusable.push(index);
      continue;
    }
    byId.set(id, new Entry(id, row, byId.get(id)));
  }
  const [first] = unusable;
  if (first !== undefined) {
    const fault = `The "id" of row ${first + 1} is ${describeValue(rows[first]?.id)}, where text or a whole number is needed.`;
    if (byId.size === 0) throw new TypeError(`None of its rows has an id. ${fault} ${FIX}`);
    warn(`The "load" function gave rows without an id, and these are left out: ${unusable.length} in all. ${fault}`);
  }
  for (const [id, entry] of byId) {
    const known = before?.get(id);
    if (known?.equals(entry)) byId.set(id, known);
  }
  return byId;
}

// A client can be set to give bytes, numbers or booleans in another form, and the inbox would then misread events that it had
// acknowledged. On `pg` itself hooklatch brings its own parsers, but through a wrapper it cannot. So known values are read back first.
import type { Queryable } from "@hooklatch/core/internal/inbox";
import { type Sql, sql } from "../sql.js";

/** They are not UTF-8, and they include the backslash and the quote that `bytea_output = escape` treats apart. */
const BYTES = [0x00, 0xff, 0x5c, 0x27, 0x80, 0x61];
/** A time in epoch milliseconds, which is too large for 32 bits. */
const TIME = 1_790_000_000_255;
/** What the statement's UUID is when its 16 bytes are sent in binary and read as text. */
const UUID_IN_BINARY = "a".repeat(16);

type Readings = Record<"bytes" | "big" | "small" | "yes" | "no" | "uuid" | "bytea_output", unknown>;

const checked = new WeakSet<Queryable>();

/** Throws an error that names the setting, if the client would misread the inbox's rows. A client that passes is not asked again. */
export async function checkClient(pool: Queryable, read: (statement: Sql) => Promise<unknown[]>): Promise<void> {
  if (checked.has(pool)) return;
  const [readings] = await read(sql`
    SELECT ${Buffer.from(BYTES)} AS bytes, ${TIME} AS big, 255 AS small, true AS yes, false AS no,
      '61616161-6161-6161-6161-616161616161'::uuid AS uuid, current_setting('bytea_output') AS bytea_output`);
  const fault = faultIn(readings as Readings);
  if (fault) throw new Error(fault);
  checked.add(pool);
}

function faultIn({ bytes, big, small, yes, no, uuid, bytea_output }: Readings): string | undefined {
  if (String(uuid) === UUID_IN_BINARY) {
    return 'The pool inside this client has "binary: true", with which pg misreads bytes and numbers. Remove that setting from the pool or from pg.defaults, or give the inbox a pool without it.';
  }
  if (!ArrayBuffer.isView(bytes)) return wrongParser("bytea", "a Buffer");
  if (Array.from(bytes as Uint8Array).join() !== BYTES.join()) {
    if (bytea_output !== "escape") return wrongParser("bytea", "the stored bytes");
    return "The Postgres client misreads bytes, because the server has bytea_output = escape. Set bytea_output = hex for this role, or give the inbox a pg pool, unwrapped.";
  }
  if (Number(big) !== TIME) return wrongParser("int8", "its digits, a number or a bigint");
  if (Number(small) !== 255) return wrongParser("int4", "a number");
  if (!yes || no) return wrongParser("bool", "true or false");
  return undefined;
}

function wrongParser(type: string, expected: string): string {
  return `The Postgres client has a type parser for ${type} that does not give ${expected}, so the inbox would misread its events. Remove that parser, or give the inbox a pg pool, unwrapped, on which it uses parsers of its own.`;
}

// An app can change how `pg` reads each type, for one pool or for the whole process. So hooklatch's statements bring parsers of
// their own. They give what pg's defaults give for the types below, and text for any other.

type Parser = (text: string) => unknown;

// Only `pg` calls these parsers, and it needs Buffer itself.
declare const Buffer: { from(text: string, encoding: "hex" | "latin1"): Uint8Array };

/** Postgres's own numbers for its types. */
const TYPE = { bool: 16, bytea: 17, int2: 21, int4: 23, text: 25, json: 114, float4: 700, float8: 701, jsonb: 3802 };

const PARSERS: Readonly<Record<number, Parser>> = {
  [TYPE.bool]: (text) => text === "t",
  [TYPE.bytea]: parseBytea,
  [TYPE.int2]: Number,
  [TYPE.int4]: Number,
  [TYPE.float4]: Number,
  [TYPE.float8]: Number,
  [TYPE.json]: JSON.parse,
  [TYPE.jsonb]: JSON.parse,
};

/** The `types` of a `pg` query. */
export const OWN_PARSERS = {
  getTypeParser(type: number, format?: string): Parser {
    if (format !== "binary") return PARSERS[type] ?? String;
    // pg decodes every binary value as UTF-8 before a parser sees it, which only text survives.
    return type === TYPE.text ? String : refuseBinary;
  },
};

function refuseBinary(): never {
  throw new Error(
    'The pool has "binary: true", with which pg misreads bytes and numbers. Remove that setting from the pool or from pg.defaults, or give hooklatch a pool without it.',
  );
}

/** Takes both forms of the server's `bytea_output`, which are `hex` and `escape`. */
function parseBytea(text: string): Uint8Array {
  if (text.startsWith("\\x")) return Buffer.from(text.slice(2), "hex");
  const unescaped = text.replace(/\\(\\|[0-7]{3})/g, (_, code: string) =>
    code === "\\" ? code : String.fromCharCode(Number.parseInt(code, 8)),
  );
  return Buffer.from(unescaped, "latin1");
}

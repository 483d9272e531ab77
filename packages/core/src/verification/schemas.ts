// Checks genuine events against a user's schemas. A schema only judges: the event stays as it was sent.

import { WebhookError } from "../delivery/errors.js";
import type { TypedEvent, UnlistedEvent } from "../delivery/event-types.js";
import { cut } from "../util/causes.js";
import { messageOf } from "../util/describe.js";
import { assertOption, hasMethods } from "../util/option-checks.js";
import { isFields } from "./payload.js";
import { type Provider, type Scheme, schemeOf } from "./scheme.js";

type Issues = NonNullable<WebhookError["issues"]>;
type Verdict = { readonly issues?: Issues | undefined };

/** The part of a Standard Schema (https://standardschema.dev) that is used here. */
interface Schema {
  readonly "~standard": {
    readonly validate: (value: unknown) => Verdict | Promise<Verdict>;
    readonly types?: { readonly input: unknown } | undefined;
  };
}

type Checked<Schemas extends Record<string, Schema>> = {
  [Type in keyof Schemas & string]: TypedEvent<Type, NonNullable<Schemas[Type]["~standard"]["types"]>["input"]>;
}[keyof Schemas & string];

/** A member whose type is any text would keep a test of `type` from narrowing. */
type Unchecked<Events extends TypedEvent, Types> = Events extends unknown
  ? string extends Events["type"]
    ? TypedEvent<UnlistedEvent["type"], Events["event"]>
    : Events["type"] extends Types
      ? never
      : Events
  : never;

/** A schema types `event`, and leaves a sender's `items` as they are. */
type ItemsOf<Events> = [Events] extends [{ readonly items: infer Items }] ? { readonly items: Items } : unknown;

const [MAX_PATHS, MAX_PATH_LENGTH] = [5, 80];

/**
 * The same provider, whose events of these types are checked before they reach your handler. A schema checks the whole parsed body.
 *
 * @example
 * withSchemas(stripe(), { "invoice.paid": z.object({ data: z.object({ object: z.object({ total: z.number() }) }) }) })
 */
export function withSchemas<Events extends TypedEvent, Schemas extends Record<string, Schema>>(
  provider: Provider<Events>,
  schemas: Schemas,
): Provider<(Checked<Schemas> | Unchecked<Events, keyof Schemas>) & ItemsOf<Events>> {
  const scheme = schemeOf(provider);
  assertOption(
    isFields(schemas) && !("~standard" in schemas),
    "schemas",
    'an object with a schema for each type, such as { "lead.won": schema }',
  );
  const byType = new Map(Object.entries(schemas));
  for (const [type, schema] of byType) {
    assertOption(
      hasMethods(schema?.["~standard"], "validate"),
      type,
      "a Standard Schema, as zod, Valibot and ArkType make",
    );
    const [ownName = type] = scheme.storedForms?.("type", type) ?? [];
    assertOption(ownName === type, type, `written "${ownName}", which is the type that its events get`);
  }
  const checked: Scheme = {
    ...scheme,
    async checkEvent(typed) {
      const schema = byType.get(typed.type);
      await (schema ? check(schema, typed) : scheme.checkEvent?.(typed));
    },
  };
  return checked as unknown as Provider<(Checked<Schemas> | Unchecked<Events, keyof Schemas>) & ItemsOf<Events>>;
}

async function check(schema: Schema, { type, event }: TypedEvent): Promise<void> {
  let issues: Issues | undefined;
  try {
    // It gets a copy, since a schema's own functions may change what they are given.
    ({ issues } = await schema["~standard"].validate(structuredClone(event)));
  } catch (thrown) {
    // The `cause` tells this from a verdict. The event may well fit, as when the schema's own database was away.
    const error = mismatch(`The schema for ${type} threw`, [{ message: messageOf(thrown) }]);
    throw Object.defineProperty(error, "cause", { value: thrown });
  }
  if (!issues) return;
  const paths = [...new Set(Array.from(issues, pathOf))];
  const more = paths.length > MAX_PATHS ? `, and ${paths.length - MAX_PATHS} more` : "";
  throw mismatch(`The ${type} event does not fit its schema at ${paths.slice(0, MAX_PATHS).join(", ")}${more}`, issues);
}

function pathOf({ path = [] }: Issues[number]): string {
  const keys = Array.from(path, (part) => String(typeof part === "object" ? part.key : part));
  return cut(keys.join("."), MAX_PATH_LENGTH) || "the top level";
}

/** The event is genuine, so the status is one that makes the sender try again. */
function mismatch(fault: string, issues: Issues): WebhookError {
  const message = `${fault}. The error's "issues" say why. If the sender has changed its format, change the schema.`;
  return Object.defineProperties(new WebhookError("invalid_payload", message), {
    status: { value: 500 },
    issues: { value: issues },
  });
}

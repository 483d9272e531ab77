// For unit tests of a worker's handler.

import type { TypedEvent } from "@hooklatch/core";
import { exactId, fieldsOf, serialise, simulatorOf } from "@hooklatch/core/internal/command";
import {
  assertOption,
  DeliveryContext,
  fieldOf,
  rejectUnknownOptions,
  type Scheme,
  storeKey,
  THIS_COPY,
  toBytes,
  toRequestHead,
  VerifiedDelivery,
} from "@hooklatch/core/internal/inbox";
import { contextOfInbox, type Inbox } from "./inbox.js";
import { readAbout } from "./receiving/new-event.js";
import { type InboxJob, parseBody } from "./shared/event.js";
import { storableBody } from "./shared/storable-body.js";
import { ownTimeOf } from "./storage/rows.js";
import { Job } from "./working/job.js";

const FIELDS = [
  "type",
  "id",
  "tenant",
  "ref",
  "subject",
  "person",
  "happenedAt",
  "receivedAt",
  "tries",
  "late",
  "attempt",
] as const;

type Fields = Partial<Pick<InboxJob, (typeof FIELDS)[number]>> & { signal?: AbortSignal };

/**
 * A job as this inbox's worker would give it to your handler, made with no database. `completeIn` accepts it, and does nothing.
 * The body is an object, or the text or bytes that the page downloads. It is not checked against a schema.
 *
 * @example
 * await handle(testJob(crm, sample(deskcomm(), "lead.won"), { tries: 3 }));
 */
export function testJob<Events extends TypedEvent>(
  inbox: Inbox<Events>,
  body: object | string,
  fields: Fields = {},
): InboxJob<Events> {
  const context = contextOfInbox(inbox);
  assertOption(context, "inbox", "what sqliteInbox, postgresInbox or durableInbox returns");
  rejectUnknownOptions(fields, [...FIELDS, "signal"]);
  const { scheme, name, retentionMs } = context;
  const { signal, tenant, attempt, ...given } = fields;
  const sent = body instanceof ArrayBuffer ? new Uint8Array(body) : toBytes(serialise(scheme, body, Date.now()));
  const rawBody = storableBody(sent, scheme);
  const content = readBody(scheme, rawBody);
  const [type, id] = [given.type ?? content.type, "id" in given ? given.id : content.id];
  assertOption(type, "type", `given among the fields, since this body does not name its event as ${scheme.name} would`);

  const key = storeKey(name, tenant, id);
  const identity = { provider: scheme.name, tenant, id, key: typeof key === "object" ? `${name}:${id}` : key };
  const verified = { type, id, event: content.event, rawBody, signedAt: undefined, attempt, secretIndex: 0 };
  const delivery = new DeliveryContext(retentionMs);
  if (signal?.aborted) delivery.controller.abort(signal.reason);
  signal?.addEventListener("abort", () => delivery.controller.abort(signal.reason));
  const { receivedAt = Date.now() } = given;
  const { happenedAt, ...about } = readAbout(context, new VerifiedDelivery(identity, verified, delivery));
  const times = {
    receivedAt,
    happenedAt: ownTimeOf({ happenedAt, toleranceMs: context.scheme.toleranceMs }, receivedAt) ?? receivedAt,
  };
  const usual = { ref: "1", tries: 1, late: false, state: "running", nextTryAt: undefined } as const;
  const facts = { ...usual, ...about, ...times, ...given, ...identity, ...verified };
  const completion = { copy: THIS_COPY, context, jobs: () => undefined, markIn: () => true };
  return new Job(facts, delivery, completion) as InboxJob as InboxJob<Events>;
}

/**
 * What the provider reads from a body that comes without its request. Two senders repeat an id of the body there: Deskcomm in a
 * header, and Mercado Pago in the URL. An id that the body does not hold as text, such as a header's, is made up.
 */
function readBody(
  scheme: Scheme,
  body: Uint8Array,
): { event: unknown; type: string | undefined; id: string | undefined } {
  const { idField = "", idHeader } = simulatorOf(scheme);
  const fields = fieldsOf(body);
  const resource = scheme.eventNeedsUrl && exactId(fieldOf(fields.data, "id"));
  const url = `https://example.com/${resource ? `?data.id=${encodeURIComponent(resource)}` : ""}`;
  const signedId = String(fields[idField] ?? crypto.randomUUID());
  const head = toRequestHead(idHeader ? { [idHeader]: signedId } : {}, "POST", url);
  const event = parseBody(body, url, scheme);
  const { type, id } = scheme.readContent(body, head, { signatures: [], id: signedId, time: "0" });
  // A sender that names its event in a header may add an action from the body, which is no type by itself.
  const isNamedInHeader =
    scheme.otherHeaders !== "unknown" && scheme.otherHeaders?.some((name) => /event$|topic|resource/.test(name));
  return {
    event,
    type: type === "unknown" || isNamedInHeader ? undefined : type,
    id: typeof id === "object" ? signedId : id,
  };
}

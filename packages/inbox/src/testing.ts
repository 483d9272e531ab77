// For unit tests of a worker's handler.

import type { TypedEvent } from "@hooklatch/core";
import { serialise } from "@hooklatch/core/internal/command";
import {
  assertOption,
  contextOf,
  rejectUnknownOptions,
  storeKey,
  THIS_COPY,
  toBytes,
} from "@hooklatch/core/internal/inbox";
import { contextOfInbox, type Inbox } from "./inbox.js";
import { type BareContent, readBareBody } from "./receiving/bare-body.js";
import { readAbout } from "./shared/about.js";
import { bareDelivery } from "./shared/bare-delivery.js";
import type { InboxJob } from "./shared/event.js";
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
  "replayed",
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
  const { scheme, name } = context;
  const { signal, tenant, attempt, ...given } = fields;
  const sent = body instanceof ArrayBuffer ? new Uint8Array(body) : toBytes(serialise(scheme, body, Date.now()));
  const rawBody = storableBody(sent, scheme);
  const { event, ...content } = readBareBody(scheme, rawBody);
  const type = given.type ?? content.type;
  assertOption(
    typeof type === "string" && (given.type || type !== "unknown"),
    "type",
    `given among the fields, since this body does not name its event as ${scheme.name} would`,
  );
  const id = "id" in given ? given.id : idOf(content.id);

  const key = storeKey(name, tenant, id);
  const parts = { tenant, id, key: typeof key === "object" ? `${name}:${id}` : key, type, event, rawBody, attempt };
  const delivered = bareDelivery(context, parts);
  const delivery = contextOf(delivered);
  if (signal?.aborted) delivery.controller.abort(signal.reason);
  signal?.addEventListener("abort", () => delivery.controller.abort(signal.reason));
  const { receivedAt = Date.now() } = given;
  const { happenedAt, subject, person } = readAbout(context, delivered);
  const times = {
    receivedAt,
    happenedAt: ownTimeOf({ happenedAt, toleranceMs: context.scheme.toleranceMs }, receivedAt) ?? receivedAt,
  };
  const usual = { ref: "1", tries: 1, late: false, replayed: false, state: "running", nextTryAt: undefined } as const;
  const facts = { ...usual, subject, person, ...times, ...given, ...delivered };
  const completion = { copy: THIS_COPY, context, jobs: () => undefined, markIn: () => true };
  return new Job(facts, delivery, completion) as InboxJob as InboxJob<Events>;
}

/** An id that the body does not hold as text, such as a header's or a hash, is made up. */
function idOf(id: BareContent["id"]): string | undefined {
  return id === undefined || typeof id === "string" ? id : crypto.randomUUID();
}

// The types of WAHA's, Chatwoot's and Deskcomm's events, as a user's strict code meets them.
import type { Delivery, Provider, TypedEvent } from "hooklatch";
import { type ChatwootBody, chatwoot, deskcomm, type WahaBody, waha } from "hooklatch/providers";
import { sample } from "hooklatch/testing";

declare function from<Events extends TypedEvent>(provider: Provider<Events>): Delivery<Events>;

const fromWaha = from(waha<WahaBody | { event: "label.upsert"; payload: { name: string } }>());
if (fromWaha.type === "message") fromWaha.event.payload.body satisfies string | null | undefined;
if (fromWaha.type === "message.ack") fromWaha.event.payload.ack.toFixed();
if (fromWaha.type === "label.upsert") fromWaha.event.payload.name.trim();
// @ts-expect-error: a misspelt type
if (fromWaha.type === "mesage") fromWaha.event;
sample(waha<WahaBody>(), "message.reaction").payload.reaction.text.trim();

const fromChatwoot = from(chatwoot<ChatwootBody>());
if (fromChatwoot.type === "message_created") fromChatwoot.event.conversation.meta.sender.id.toFixed();
if (fromChatwoot.type === "conversation_updated") fromChatwoot.event.changed_attributes?.[0]?.status?.current_value;
// @ts-expect-error: only a conversation's own time is a number
if (fromChatwoot.type === "message_updated") fromChatwoot.event.created_at.toFixed();

// With no type argument, `type` is any text and `event` is a record.
for (const untyped of [from(waha()), from(chatwoot())]) {
  if (untyped.type === "any text") untyped.event.anything satisfies unknown;
  if (untyped.type === "message") (untyped.event.payload as { mine: number }).mine.toFixed();
  untyped.event satisfies Record<string, unknown>;
}

const fromCrm = from(deskcomm());
if (fromCrm.type === "contact.phone_added") fromCrm.event.data.phone_number?.trim();
if (fromCrm.type === "lead.lost") {
  const { lead, owner, contact } = fromCrm.event.data;
  lead?.lost_reason satisfies string | null | undefined;
  lead?.closed_at satisfies string | null | undefined;
  owner?.kind satisfies "user" | "ai" | undefined;
  contact?.attribution?.campaign_name satisfies string | undefined;
}
if (fromCrm.type === "appointment.created") fromCrm.event.data.owner?.id.trim();

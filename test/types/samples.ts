// Samples and corrected event types, as a user's strict code meets them.
import type { Delivery } from "hooklatch";
import { type DeskcommEvent, deskcomm, gitlab, sendgrid, stripe, type ZazzMessage, zazz } from "hooklatch/providers";
import { sample, sign } from "hooklatch/testing";

const won = sample(deskcomm(), "lead.won");
won.event satisfies "lead.won";
won.data.value_cents satisfies number | null | undefined;
won.data.value_cents = 1;
// @ts-expect-error: the amount is a number
won.data.value_cents = "1";
// @ts-expect-error: a misspelt type
sample(deskcomm(), "lead.wonn");
sample(deskcomm()).data.lead?.id satisfies string | undefined;
sample(zazz(), "message_received").content satisfies ZazzMessage["content"];
sample(stripe(), "any.name").id = "evt_1";
sample(stripe<{ type: "a"; total: number } | { type: "b" }>(), "a").total.toFixed();
sample(sendgrid()).push({});
(await sign({ provider: deskcomm(), secret: "", body: won })).body satisfies string;

export function read(delivery: Delivery<DeskcommEvent>): string | null | undefined {
  if (delivery.type === "lead.silent_for") return delivery.event.data.direcao;
  if (delivery.type !== "message.failed") return undefined;
  const { contact } = delivery.event.data;
  contact?.id satisfies string | undefined;
  return typeof contact === "string" ? contact.trim() : contact?.phone_number;
}

const system = gitlab<
  { object_kind: "push"; event_name: "pushed" } | { event_name: "project_destroy"; path: string }
>();
sample(system, "project_destroy").path.trim();
// @ts-expect-error: where there is a kind, that is the type
sample(system, "pushed");

// Meta's items and Evolution API's events, as a user's strict code meets them.
import { type Delivery, type Provider, type TypedEvent, verify, withSchemas } from "hooklatch";
import { webhook } from "hooklatch/fetch";
import { sqliteInbox } from "hooklatch/inbox";
import { type EvolutionApiBody, evolutionApi, type MetaItem, meta, type WhatsAppBody } from "hooklatch/providers";
import { readJob } from "hooklatch/queues";
import { memoryStore } from "hooklatch/stores";
import { sample } from "hooklatch/testing";
import { z } from "zod";

declare const db: Parameters<typeof sqliteInbox>[0];
const request = { secret: "", headers: {}, body: "" };

sqliteInbox(db, { name: "chat", provider: meta() }).work((job) => {
  for (const item of job.items) {
    if (item.kind === "status") item.status.id.trim();
    if (item.kind === "messenger.postback") item.postback.payload?.trim();
    // @ts-expect-error: a misspelt kind
    if (item.kind === "mesage") continue;
    if (item.kind !== "message") continue;
    item.phoneNumberId.trim();
    if (item.message.type === "image") item.message.image.id.trim();
    // @ts-expect-error: a username may hide the phone
    item.phone.trim();
  }
});
webhook({ provider: meta(), secret: "", name: "chat", store: memoryStore() }, ({ items }) =>
  Response.json(items satisfies readonly MetaItem[]),
);
readJob(meta(), {}).items satisfies readonly MetaItem[];
const checked = withSchemas(meta(), { page: z.object({ object: z.string() }) });
(await verify({ provider: checked, ...request })).items satisfies readonly MetaItem[];

const typed = await verify({ provider: meta<WhatsAppBody>(), ...request });
if (typed.type === "whatsapp_business_account") typed.event.entry[0]?.changes[0]?.value.messages?.[0]?.id.trim();
typed.items satisfies readonly MetaItem[];
sample(meta(), "image").entry;

const evolution = await verify({ provider: evolutionApi<EvolutionApiBody>(), ...request });
if (evolution.type === "messages.upsert") evolution.event.data.message?.conversation?.trim();
sample(evolutionApi<EvolutionApiBody>(), "messages.update").data.keyId.trim();

// With no type argument, `type` is any text and `event` is a record.
type Untyped = TypedEvent<string, Record<string, unknown>>;
for (const provider of [meta(), evolutionApi()] satisfies Provider<Untyped>[]) {
  const delivery: Delivery<Untyped> = await verify<Untyped>({ provider, ...request });
  delivery.event.anything;
}
const plain = await verify({ provider: meta(), ...request });
if (plain.type === "anything") plain.event.entry as { id: string }[];
const plainEvolution = await verify({ provider: evolutionApi(), ...request });
if (plainEvolution.type === "messages.upsert") plainEvolution.event.data as { mine: number };

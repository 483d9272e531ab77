// A user who emits declarations must be able to name whatever they export.
import { verify } from "hooklatch";
import { webhook as onExpress } from "hooklatch/express";
import { webhook as onFastify } from "hooklatch/fastify";
import { webhook as onFetch } from "hooklatch/fetch";
import { webhook as onHono } from "hooklatch/hono";
import { postgresInbox, sqliteInbox } from "hooklatch/inbox";
import * as providers from "hooklatch/providers";
import { readJob, toBullMQ } from "hooklatch/queues";
import { d1Store, memoryStore, postgresStore, redisStore, sqliteStore } from "hooklatch/stores";
import { sample, sign } from "hooklatch/testing";

declare const client: never;
const options = { provider: providers.deskcomm(), secret: "" };
const inline = { ...options, name: "crm", store: memoryStore() };

export const stores = [
  memoryStore(),
  redisStore(client),
  postgresStore(client),
  sqliteStore(client),
  d1Store(client),
] as const;
export const queued = [toBullMQ(client), readJob(providers.zazz(), {})] as const;
export const adapters = [onExpress(inline), onFastify(inline), onHono(inline), onFetch(inline, () => {})] as const;
export const results = [verify({ ...options, headers: {}, body: "" }), sign({ ...options, body: {} })] as const;
export const samples = [
  sample(providers.deskcomm()),
  sample(providers.zazz(), "message_sent"),
  sample(providers.deskcomm(), "message.failed"),
] as const;
export const senders = [
  providers.deskcomm<{ event: "a" }>(),
  providers.zazz(),
  providers.stripe(),
  providers.stripe<{ type: "a" }>(),
  providers.github<{ push: { ref: string } }>(),
  providers.slack<{ type: "a" }>(),
  providers.discord<{ type: 2 } | { type: "A" }>(),
  providers.sanity(),
  providers.telegram<{ update_id: number; message?: object }>(),
  providers.hmacProvider<{ type: "a" }>(client),
] as const;
export const inbox = postgresInbox(client, { name: "crm", provider: providers.deskcomm() });
export const embedded = sqliteInbox(client, { name: "chat", provider: providers.zazz() });
export const receivers = [
  onExpress({ inbox, secret: "" }),
  onFastify({ inbox, secret: "" }),
  onHono({ inbox, secret: "" }),
  onFetch({ inbox, secret: "" }),
] as const;
export const figures = [inbox.stats(), inbox.readmit({ secret: "" }), inbox.work(() => {})] as const;
export const found = [inbox.find(), inbox.get("1"), inbox.get("1").then((event) => event?.history[0])] as const;
export const states = inbox.find().then(({ events }) => events.map(({ state }) => state));

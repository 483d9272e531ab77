import { DatabaseSync } from "@photostructure/sqlite";
import Fastify from "fastify";
import { webhook } from "hooklatch/fastify";
import { deskcomm, zazz } from "hooklatch/providers";
import { sqliteStore } from "hooklatch/stores";
import { onChatEvent, onCrmEvent } from "./handlers.js";
import { listen } from "./listen.js";

const store = sqliteStore(new DatabaseSync(`${process.env.DATA_DIR ?? "."}/fastify.db`));
const app = Fastify();

app.register(
  webhook({ provider: deskcomm(), secret: process.env.DESKCOMM_SECRET, name: "crm", store }, async (request) => {
    await onCrmEvent(request.webhook);
    return { ok: true };
  }),
  { prefix: "/hooks/crm" },
);

app.register(
  webhook({ provider: zazz(), secret: process.env.ZAZZ_SECRET, name: "chat", store }, async (request) => {
    await onChatEvent(request.webhook);
    return { ok: true };
  }),
  { prefix: "/hooks/chat" },
);

await app.ready();

export default await listen("Fastify", app.server, () => app.close());

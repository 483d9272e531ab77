// A Fastify receiver that ends once its handlers have. Needs PORT, DESKCOMM_SECRET and pg's PG* variables.
import Fastify from "fastify";
import { webhook } from "hooklatch/fastify";
import { deskcomm } from "hooklatch/providers";
import { postgresStore } from "hooklatch/stores";
import gracefulShutdown from "http-graceful-shutdown";
import pg from "pg";
import { save } from "./save.js";

const secret = process.env.DESKCOMM_SECRET;
const store = postgresStore(new pg.Pool());
const crm = webhook({ provider: deskcomm(), secret, name: "crm", store }, (request) => save(request.webhook.event));
const app = Fastify().register(crm, { prefix: "/hooks/crm" });
gracefulShutdown(app.server, { onShutdown: () => app.close() });
await app.listen({ port: Number(process.env.PORT), host: "127.0.0.1" });

// Receives Deskcomm and Zazz into a Durable Object, which also handles the events and serves the page. The Worker only forwards.
import { DurableObject } from "cloudflare:workers";
import { Hono } from "hono";
import { basicAuth } from "hono/basic-auth";
import { durableInbox, handleAlarm } from "hooklatch/cloudflare";
import { dashboard } from "hooklatch/dashboard/hono";
import { webhook } from "hooklatch/hono";
import type { InboxJob } from "hooklatch/inbox";
import { type DeskcommEvent, deskcomm, type ZazzEvent, zazz } from "hooklatch/providers";

interface Env {
  WEBHOOKS: DurableObjectNamespace<Webhooks>;
  DESKCOMM_SECRET: string;
  ZAZZ_SECRET: string;
  ADMIN_PASSWORD: string;
}

export class Webhooks extends DurableObject<Env> {
  readonly #crm = durableInbox(this.ctx.storage, { name: "crm", provider: deskcomm() });
  readonly #chat = durableInbox(this.ctx.storage, {
    name: "chat",
    provider: zazz(),
    ignore: ({ type }) => type !== "message_received",
  });
  readonly #app = new Hono();

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    ctx.storage.sql.exec("CREATE TABLE IF NOT EXISTS notes (subject TEXT, text TEXT)");
    this.#crm.work((job) => this.#noteLead(job));
    this.#chat.work((jobs) => this.#noteMessages(jobs), { burst: { quietMs: 3000 } });

    this.#app.post("/hooks/crm", webhook({ inbox: this.#crm, secret: () => env.DESKCOMM_SECRET }));
    this.#app.post("/hooks/chat", webhook({ inbox: this.#chat, secret: () => env.ZAZZ_SECRET }));
    // Until a password is set, nobody gets in.
    this.#app.use("/admin/*", basicAuth({ username: "admin", password: env.ADMIN_PASSWORD || crypto.randomUUID() }));
    this.#app.all("/admin/webhooks", dashboard({ inboxes: [this.#crm, this.#chat], authorize: () => "write" }));
    this.#app.get("/admin/notes", (c) => c.json(ctx.storage.sql.exec("SELECT * FROM notes").toArray()));
  }

  #noteLead(job: InboxJob<DeskcommEvent>): void {
    this.#crm.transaction(job, ({ sql }) => {
      sql.exec("INSERT INTO notes VALUES (?, ?)", job.subject ?? null, job.type);
    });
  }

  #noteMessages(jobs: InboxJob<ZazzEvent>[]): void {
    const texts = jobs.flatMap((job) => (job.type === "message_received" && job.event.content.text) || []);
    this.#chat.transaction(jobs, ({ sql }) => {
      sql.exec("INSERT INTO notes VALUES (?, ?)", jobs[0]?.subject ?? null, texts.join("\n"));
    });
  }

  override fetch(request: Request): Response | Promise<Response> {
    return this.#app.fetch(request);
  }

  override alarm(): Promise<void> {
    return handleAlarm(this.ctx.storage);
  }
}

export default {
  fetch: (request, env) => env.WEBHOOKS.getByName("main").fetch(request),
} satisfies ExportedHandler<Env>;

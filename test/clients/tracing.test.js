import { readFileSync } from "node:fs";
import { join } from "node:path";
import { SpanKind, SpanStatusCode } from "@opentelemetry/api";
import { openTelemetry } from "hooklatch/otel";
import { expect, onTestFinished, test } from "vitest";
import { TARGETS } from "../support/apps.js";
import { DUPLICATE, HANDLED, post } from "../support/http.js";
import { describeWith, shared } from "../support/needs.js";
import { ROOT, scratch, startProgram } from "../support/programs.js";
import { fromDeskcomm, SECRET } from "../support/senders.js";
import { startPostgres } from "../support/servers.js";

const page = readFileSync(join(ROOT, "docs/tasks/tracing.md"), "utf8");
const PERSON = "maria@example.com";
const failing = (failures) => fromDeskcomm({ data: { failures, email: PERSON } });

async function start(role, database) {
  const env = { ROLE: role, DATABASE_URL: database.url, SPOOL_FILE: join(scratch(), "spool.db"), SECRET };
  const { origin } = await startProgram(process.execPath, ["traced-app.js"], { cwd: import.meta.dirname, env });
  const allSpans = async () => (await fetch(`${origin}/spans`)).json();
  const scrape = async () => (await fetch(`${origin}/metrics`)).text();
  return {
    send: (path, sent) => post(origin + path, sent),
    allSpans,
    scrape,
    /** Waits until there are this many spans of the name. */
    async spans(name, count) {
      const named = async () => (await allSpans()).filter((span) => span.name === name);
      await expect.poll(named).toHaveLength(count);
      return named();
    },
    /** The values of the metric's series that have each of these labels. */
    values: async (metric, ...labels) =>
      (await scrape())
        .split("\n")
        .filter((line) => line.startsWith(`${metric}{`) && labels.every((label) => line.includes(label)))
        .map((line) => Number(line.split(" ").at(-1))),
  };
}

async function ownDatabase() {
  const database = await startPostgres();
  onTestFinished(database.stop);
  return database;
}

test("with no SDK, the observer changes nothing", async () => {
  const [app, sent] = [await TARGETS[0].start({ observer: openTelemetry() }), fromDeskcomm()];
  expect([await app.send(sent), await app.send(sent)]).toMatchObject([HANDLED, DUPLICATE]);
});

describeWith("postgres")("with the OpenTelemetry SDK", () => {
  const database = shared(startPostgres);

  test("a delivery is followed from its HTTP span to its third try, in another process", async () => {
    const [receiver, worker] = await Promise.all([start("receiver", database), start("worker", database)]);
    const sent = failing(2);
    expect((await receiver.send("/inbox", sent)).status).toBeLessThan(300);
    const [[http], [receipt]] = [await receiver.spans("POST", 1), await receiver.spans("receive crm", 1)];
    expect(http.kind).toBe(SpanKind.SERVER);
    expect(receipt).toMatchObject({ traceId: http.traceId, parentId: http.spanId, kind: SpanKind.CONSUMER });
    expect(receipt.attributes).toMatchObject({ "messaging.message.id": sent.id, "hooklatch.outcome": "handled" });

    const tries = await worker.spans("process crm", 3);
    expect(tries).toMatchObject(
      ["failed", "failed", "handled"].map((outcome, index) => ({
        links: [{ traceId: receipt.traceId, spanId: receipt.spanId }],
        status: { code: outcome === "failed" ? SpanStatusCode.ERROR : SpanStatusCode.UNSET },
        attributes: { "hooklatch.outcome": outcome, "hooklatch.inbox.try": index + 1, "messaging.message.id": sent.id },
      })),
    );
    const attributes = { "exception.type": "Error", "exception.stacktrace": expect.stringContaining("traced-app.js") };
    const failure = [{ name: "exception", attributes }];
    expect(tries.map(({ events }) => events)).toMatchObject([failure, failure, []]);
    expect((await worker.spans("save", 3)).map((span) => span.parentId)).toEqual(tries.map((span) => span.spanId));
    expect(await worker.values("messaging_process_duration_count", 'outcome="failed"')).toEqual([2]);
    expect(await worker.values("messaging_process_duration_count", 'outcome="handled"')).toEqual([1]);

    const exported = JSON.stringify(
      await Promise.all([receiver, worker].flatMap((app) => [app.allSpans(), app.scrape()])),
    );
    for (const hidden of [PERSON, SECRET, "Could not save"]) expect(exported).not.toContain(hidden);
  });

  test("on each adapter, the receipt is under the HTTP span, and active in the handler", async () => {
    const app = await start("receiver", database);
    for (const [index, adapter] of ["express", "fastify", "hono", "fetch"].entries()) {
      expect(await app.send(`/${adapter}`, failing(0))).toMatchObject(HANDLED);
      const [receipt] = await app.spans(`receive ${adapter}`, 1);
      expect(receipt.parentId).toBe((await app.spans("POST", index + 1))[index].spanId);
      expect((await app.spans("save", index + 1))[index].parentId).toBe(receipt.spanId);
    }
  });

  test("requests are counted by outcome, and nothing that they say becomes a label", async () => {
    const app = await start("receiver", database);
    const forged = Array.from({ length: 5 }, () => fromDeskcomm({ secret: "another" }));
    const sent = failing(0);
    for (const request of [sent, sent, failing(0), failing(0), failing(1), ...forged])
      await app.send("/express", request);
    const spans = await app.spans("receive express", 10);
    for (const metric of ["messaging_client_consumed_messages_total", "messaging_client_operation_duration_count"]) {
      const counts = ["handled", "duplicate", "failed", "refused"].map((name) =>
        app.values(metric, `outcome="${name}"`),
      );
      expect(await Promise.all(counts)).toEqual([[3], [1], [1], [5]]);
    }
    const errors = spans.filter(({ status }) => status.code === SpanStatusCode.ERROR);
    expect(errors).toMatchObject([{ attributes: { "error.type": "handler_failed", "hooklatch.status": 500 } }]);
    expect(spans.at(-1).attributes).toMatchObject({ "hooklatch.code": "invalid_signature" });
    for (const hidden of [PERSON, forged[0].id]) expect(JSON.stringify(spans)).not.toContain(hidden);
  });

  test("Prometheus shows the backlog, and every metric and label that the docs name", async () => {
    const own = await ownDatabase();
    const receiver = await start("receiver", own);
    for (const request of [failing(9), failing(0), fromDeskcomm({ secret: "another" })])
      await receiver.send("/inbox", request);
    expect(await receiver.values("hooklatch_inbox_events", 'state="waiting"')).toEqual([2]);
    await expect.poll(async () => (await receiver.values("hooklatch_inbox_oldest_waiting_age"))[0]).toBeGreaterThan(0);

    const worker = await start("worker that gives up", own);
    const tries = await worker.spans("process crm", 2);
    expect(await receiver.values("hooklatch_inbox_events")).toEqual([0, 0, 0, 1]);
    expect(await receiver.values("hooklatch_inbox_events", 'state="dead"')).toEqual([1]);
    expect(await receiver.values("hooklatch_inbox_oldest_waiting_age")).toEqual([0]);
    expect(await receiver.values("hooklatch_inbox_problem", 'problem="dead"')).toEqual([1]);
    expect(await receiver.values("hooklatch_inbox_problem", 'problem="silent"')).toEqual([0]);

    const scraped = (await receiver.scrape()) + (await worker.scrape());
    const listed = [...page.matchAll(/^\| `[\w.]+` \| `(\w+)` \| (?:Counter|Histogram|Gauge) /gm)].map(
      ([, name]) => name,
    );
    const shown = [...scraped.matchAll(/^# TYPE ((?:messaging|hooklatch)_\w+)/gm)].map(([, name]) => name);
    expect(new Set(shown)).toEqual(new Set(listed));
    const alerts = /^```yaml\n(.*?)^```/ms.exec(page)[1];
    for (const name of alerts.match(/\b(messaging|hooklatch)_\w+/g))
      expect(scraped).toMatch(new RegExp(`\\b${name}[{=]`));
    for (const { attributes } of [...tries, ...(await receiver.spans("receive crm", 3))]) {
      for (const name of Object.keys(attributes)) expect(page).toContain(`\`${name}\``);
    }
  });

  test.for(["crash", "freeze"])("after a %s of the database, the scrape still answers, and says so", async (fault) => {
    const own = await ownDatabase();
    const app = await start("receiver", own);
    await expect.poll(() => app.values("hooklatch_inbox_up")).toEqual([1]);
    await own[fault]();
    expect((await app.send("/inbox", failing(0))).status).toBe(200);
    expect([await app.values("hooklatch_inbox_up"), await app.values("hooklatch_inbox_spooled")]).toEqual([[0], [1]]);
  });
});

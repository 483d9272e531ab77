// An inbox with no options, in a process of its own, gets a flood of forgeries while genuine deliveries go on.
import { setTimeout as sleep } from "node:timers/promises";
import { contextOfInbox } from "hooklatch/inbox/internal";
import { expect, onTestFinished, test } from "vitest";
import { describeWith } from "../support/needs.js";
import { NEEDS } from "./cluster.js";
import { attempt } from "./deliver.js";
import { startInboxCluster } from "./inbox-cluster.js";
import { bodyOf } from "./open-inboxes.js";

/** As the docs state it. */
const ROOM = { requests: 10_000, bytes: 100_000_000 };
const ANSWER_MS = 1000;
const FORGERS = 16;
const FLOOD_MS = 5000;

/** Fills the room as an earlier flood would have, so that every forgery that is kept has to push others out. */
async function fillRoom(inbox) {
  const { storage, refusedLimits } = contextOfInbox(inbox);
  const bytes = ROOM.bytes / ROOM.requests;
  const request = { code: "invalid_signature", method: "POST", url: "/", headers: {}, receivedAt: Date.now(), bytes };
  const batch = Array(100).fill({ ...request, body: Buffer.alloc(bytes - 3, "x") });
  for (let kept = 0; kept < ROOM.requests; kept += batch.length) await storage.insertRefused(batch, refusedLimits);
}

for (const kind of ["sqlite", "postgres"]) {
  describeWith(...NEEDS[kind])(`a ${kind} inbox with no options`, () => {
    test("keeps floods of small and of large forgeries within its room, and answers genuine deliveries in 1 s", async () => {
      const cluster = await startInboxCluster(kind);
      onTestFinished(cluster.stop);
      await fillRoom(cluster.inboxes.deskcomm);
      const { port } = await cluster.startReceiver("fastify");
      const send = (n, body, secret) => attempt("deskcomm", `d${n}`, { port, agent: cluster.agent, body, secret });
      const sendGenuine = (n) => send(n, bodyOf("deskcomm", { n, subject: `lead ${n % 7}` }));
      const readKept = async () =>
        (
          await cluster.query(`SELECT count(*) AS requests, max(number) AS last,
            sum(length(body) + length(url) + length(headers)) AS bytes FROM hooklatch_inbox_refused`)
        )[0];
      let genuine = 0;
      await sendGenuine(genuine++);

      for (const padding of [0, 1_000_000]) {
        const before = await readKept();
        const body = bodyOf("deskcomm", { n: 0, padding: "x".repeat(padding) });
        const endsAt = performance.now() + FLOOD_MS;
        const untilEnd = async (act) => {
          while (performance.now() < endsAt) await act();
        };
        const refusals = [];
        let slowestMs = 0;
        const fullest = { requests: 0, bytes: 0 };
        await Promise.all([
          ...Array.from({ length: FORGERS }, () => untilEnd(async () => refusals.push(await send(0, body, "a guess")))),
          untilEnd(async () => {
            const startedAt = performance.now();
            expect(await sendGenuine(genuine++)).toBe(200);
            slowestMs = Math.max(slowestMs, performance.now() - startedAt);
            await sleep(20);
          }),
          untilEnd(async () => {
            const { requests, bytes } = await readKept();
            fullest.requests = Math.max(fullest.requests, Number(requests));
            fullest.bytes = Math.max(fullest.bytes, Number(bytes));
            await sleep(250);
          }),
        ]);
        const kept = Number((await readKept()).last) - Number(before.last);
        console.log(
          `${kind}: ${refusals.length} forgeries of ${body.length} bytes, ${kept} kept. The room held at most ${fullest.requests} requests and ${fullest.bytes} bytes. The slowest genuine answer took ${Math.round(slowestMs)} ms.`,
        );
        expect(new Set(refusals)).toEqual(new Set([401]));
        expect(kept).toBeGreaterThan(0);
        expect(fullest.requests).toBeLessThanOrEqual(ROOM.requests);
        expect(fullest.bytes).toBeLessThanOrEqual(ROOM.bytes);
        expect(slowestMs).toBeLessThan(ANSWER_MS);
      }
      expect(await cluster.inboxes.deskcomm.count()).toBe(genuine);
      expect(cluster.crashes()).toBe(0);
    });
  });
}

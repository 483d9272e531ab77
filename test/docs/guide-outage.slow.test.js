// The guide's service, while Postgres is away for 40 s. Both senders retry on their real schedules.
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { post } from "../support/http.js";
import { describeWith } from "../support/needs.js";
import { guideService, message, wonLead } from "./guide-service.js";
import { keepAliveProxy } from "./proxy.js";

const SENDERS = {
  crm: { sign: wonLead, pausesMs: [1000, 5000], retries: (status) => status >= 300 },
  chat: { sign: message, pausesMs: [2000, 4000, 8000, 16_000], retries: (status) => status >= 500 || status === 429 },
};
const TIMEOUT_MS = 10_000;
/** What a sender makes of a broken connection, or of its timeout. */
const NO_ANSWER = { status: 599 };

describeWith("postgres")("the guide's service", () => {
  test("loses and doubles nothing through an outage, a kill and a change of secret", { timeout: 240_000 }, async () => {
    const { postgres, pool, start, rowsOf, onDisk } = await guideService();
    await pool.query("INSERT INTO customers VALUES ('crm', 'bolt', 'bolt-secret'), ('chat', 'bolt', 'bolt-secret')");
    const secrets = {
      crm: { acme: "crm-secret", bolt: "bolt-secret" },
      chat: { acme: "chat-secret", bolt: "bolt-secret" },
    };
    const first = await start();
    const proxy = await keepAliveProxy(first.origin);

    const sent = { crm: [], chat: [] };
    const statuses = new Set();
    async function deliver(sender, tenant, name) {
      const { sign, pausesMs, retries } = SENDERS[sender];
      sent[sender].push(name);
      for (const pauseMs of [0, ...pausesMs]) {
        await sleep(pauseMs);
        const answer = post(
          `${proxy.origin}/hooks/${sender}/${tenant}`,
          sign(name, { secret: secrets[sender][tenant] }),
        );
        const { status } = await Promise.race([
          answer.catch(() => NO_ANSWER),
          sleep(TIMEOUT_MS, NO_ANSWER, { ref: false }),
        ]);
        statuses.add(status);
        if (!retries(status)) return;
      }
    }

    async function mishaps() {
      await sleep(3000);
      await postgres.crash();
      const outage = sleep(40_000);
      await sleep(10_000);
      // As in a rolling deploy, the new process listens before the old one goes. It has never seen a secret.
      proxy.target = (await start()).origin;
      await first.stop();
      await sleep(10_000);
      secrets.crm.acme = "new-secret";
      secrets.chat.acme = "new-secret";
      await outage;
      expect(onDisk()).not.toMatch(/(crm|chat|bolt|new)-secret/);
      await postgres.start();
      await expect.poll(() => statuses, { timeout: 60_000 }).toContain(401);
      await pool.query("INSERT INTO customers VALUES ('crm', 'acme', 'new-secret'), ('chat', 'acme', 'new-secret')");
      await sleep(2000);
    }

    const deliveries = [];
    const over = mishaps().then(() => true);
    do {
      for (const sender of ["crm", "chat"])
        for (const tenant of ["acme", "bolt"])
          deliveries.push(deliver(sender, tenant, `${tenant}-${deliveries.length}`));
    } while (!(await Promise.race([over, sleep(1000, false)])));
    await Promise.all(deliveries);

    const column = async (table, name) => (await rowsOf(table)).map((row) => row[name]).sort();
    await expect.poll(() => rowsOf("hooklatch_inbox_refused"), { timeout: 60_000 }).toEqual([]);
    await expect.poll(() => column("sales", "lead_id"), { timeout: 60_000 }).toEqual(sent.crm.sort());
    await expect.poll(() => column("messages", "body"), { timeout: 60_000 }).toEqual(sent.chat.sort());
    // The key of `sales` would hide an event that was stored twice.
    expect(await rowsOf("hooklatch_inbox_events")).toHaveLength(deliveries.length);
  });
});

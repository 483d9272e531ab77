// Postgres holds the customers and the inboxes, and is away for 40 s. Both senders retry on their real schedules.
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { describeWith, shared } from "../support/needs.js";
import { fromDeskcomm, fromZazz } from "../support/senders.js";
import { startPostgres } from "../support/servers.js";
import { tenantService } from "../support/tenant-service.js";
import { to } from "../support/tenants.js";

const SENDERS = {
  crm: { sign: fromDeskcomm, pausesMs: [1000, 5000], retries: (status) => status >= 300 },
  chat: { sign: fromZazz, pausesMs: [2000, 4000, 8000, 16_000], retries: (status) => status >= 500 },
};
/** What a sender makes of a connection that is refused. */
const NO_ANSWER = { status: 599 };

describeWith("postgres")("tenants through an outage", () => {
  const server = shared(startPostgres);

  test("with a restart and a changed secret, each event is handled once", { timeout: 150_000 }, async () => {
    const secrets = { 1: "secret-one", 2: "secret-two" };
    const service = await tenantService(server, secrets);
    let running = service.start();

    async function deliver(name, tenant, id) {
      const { sign, pausesMs, retries } = SENDERS[name];
      for (const pauseMs of [0, ...pausesMs]) {
        await sleep(pauseMs);
        const request = to(tenant, sign({ id, secret: secrets[tenant] }));
        if (!retries(((await running?.[name].send(request)) ?? NO_ANSWER).status)) break;
      }
      return id;
    }
    const STEPS = {
      2: service.goDown,
      10: () => {
        secrets[1] = "secret-new";
        return service.save(1, secrets[1]);
      },
      15: async () => {
        const ending = running;
        running = undefined;
        await ending.stop();
        running = service.start();
      },
      42: service.comeBack,
    };
    const deliveries = [];
    for (let second = 0; second < 44; second++) {
      for (const name of ["crm", "chat"])
        for (const tenant of [1, 2]) deliveries.push(deliver(name, tenant, `${name}-${tenant}-${second}`));
      await sleep(1000);
      await STEPS[second]?.();
      if (second === 30) expect(service.onDisk()).not.toContain("secret-");
    }
    const sent = (await Promise.all(deliveries)).sort();

    const handled = [];
    const note = ({ event }) => void handled.push(event.delivery_id ?? event.messageId);
    for (const { inbox } of [running.crm, running.chat]) inbox.work(note);
    const countKept = async () => (await service.query("SELECT 1 FROM @refused")).length;
    await expect.poll(countKept, { timeout: 30_000 }).toBe(0);
    await expect.poll(() => handled.toSorted(), { timeout: 30_000 }).toEqual(sent);
    expect(await service.stored()).toHaveLength(sent.length);
  });
});

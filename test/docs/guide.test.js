import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import * as providers from "hooklatch/providers";
import { expect, test } from "vitest";
import { post, refusal } from "../support/http.js";
import { STORED } from "../support/inbox.js";
import { describeWith } from "../support/needs.js";
import { blocksOf, FILES, guideService, message, read, wonLead } from "./guide-service.js";
import { keepAliveProxy, traffic, watchForLingering } from "./proxy.js";

const GUIDES = ["docs/start/guide.md", "docs/start/guide.pt-BR.md"];

test.each([[GUIDES], [["README.md", "README.pt-BR.md"]]])("%s have the same code, headings, rows and links", (pair) => {
  const PROSE = /(\/\/|#) .*|(?<=\()"[^"\n]* [^"\n]*"|(?<=SECRET=)\w+/g;
  const [english, portuguese] = pair.map((path) => ({
    code: blocksOf(path, "\\w+").map((code) => code.replace(PROSE, "")),
    outline: read(path).match(/^(#+|\||-|\d+\.) /gm),
    links: read(path)
      .match(/\]\([^#)][^)]*\)/g)
      .map((link) => link.replace(".pt-BR", "")),
  }));
  expect(portuguese).toEqual(english);
});

test("the guides' code is the same to the letter, so that running one tests both", () => {
  expect(blocksOf(GUIDES[1], "\\w+")).toEqual(blocksOf(GUIDES[0], "\\w+"));
});

test("the READMEs count the senders", () => {
  const apart = ["deskcomm", "deskcommLegacy", "zazz", "hmacProvider"];
  const count = Object.keys(providers).filter((name) => !apart.includes(name)).length;
  expect(read("README.md")).toContain(`[${count} other senders]`);
  expect(read("README.pt-BR.md")).toContain(`[outros ${count} serviços]`);
});

test("the service has at most 30 lines beside its handlers, imports included", () => {
  const lines = `${FILES["inboxes.ts"]}${FILES["server.ts"]}`.split("\n").filter((line) => /^(?!\/\/)./.test(line));
  expect(lines.length).toBeLessThanOrEqual(30);
});

const signedIn = (password) => ({ headers: { authorization: `Basic ${btoa(`admin:${password}`)}` } });

describeWith("postgres")("the guide", () => {
  test("works from its first file to an erasure", async () => {
    const { runCommand, start, rowsOf, notRun } = await guideService();
    const { origin } = await start();
    await runCommand("hooklatch send", origin);
    await expect.poll(() => rowsOf("sales")).toMatchObject([{ tenant: "acme", value_cents: "150000" }]);
    await expect.poll(() => rowsOf("messages")).toMatchObject([{ tenant: "acme", body: "Olá, quero um orçamento" }]);
    expect(await runCommand("--test")).toMatch(/pass 1\b/);
    expect(await runCommand("hooklatch inbox")).toContain("lead.won");

    const get = (path, options = signedIn("change-me")) => fetch(`${origin}/admin/${path}`, options);
    for (const path of ["webhooks", "health"])
      for (const options of [{}, signedIn(""), signedIn("a guess")])
        expect((await get(path, options)).status).toBe(401);
    expect(await (await get("webhooks?view=events&inbox=crm")).text()).toContain("lead.won");
    expect((await get("health")).status).toBe(200);

    const send = (path, request) => post(`${origin}/hooks/${path}`, request);
    for (const id of ["sent", "resent"]) expect(await send("crm/acme", wonLead("l-1", { id }))).toMatchObject(STORED);
    await expect.poll(() => rowsOf("hooklatch_inbox_states WHERE state = 'handled'")).toHaveLength(4);
    expect(await rowsOf("sales WHERE lead_id = 'l-1'")).toHaveLength(1);

    await send("crm/acme", wonLead("l-2", { cents: null }));
    await expect.poll(async () => (await get("health")).status).toBe(503);
    expect((await (await get("health")).json()).crm.problems).toMatchObject([{ code: "dead" }]);

    const REFUSED = refusal(401, "invalid_signature");
    const secret = "new-secret";
    expect(await send("chat/acme", message("before", { secret }))).toMatchObject(REFUSED);
    await expect.poll(() => rowsOf("hooklatch_inbox_refused")).toHaveLength(1);
    await runCommand("new-secret");
    expect(await send("chat/acme", message("after", { secret }))).toMatchObject(STORED);
    await expect.poll(() => rowsOf("messages")).toHaveLength(3);
    const strangers = ["other", "ACME", "%00"].map((tenant) => send(`crm/${tenant}`, wonLead("l-3")));
    expect(await Promise.all(strangers)).toMatchObject([REFUSED, REFUSED, REFUSED]);

    expect(await runCommand("erase.ts")).toBe("{ events: 1, rows: 1 }\n".repeat(2));
    // The packages are those of the tests' own folder. The install tests cover installing.
    expect([...notRun]).toEqual([expect.stringContaining("npm install GIT_URL")]);
  });

  test("ends on either signal under traffic, and records each message once", async () => {
    const { start, rowsOf, pool } = await guideService();
    const proxy = await keepAliveProxy();
    const acknowledged = [];
    for (const signal of ["SIGTERM", "SIGINT"]) {
      const server = await start({ preload: watchForLingering(signal) });
      proxy.target = server.origin;
      const stopTraffic = traffic(async () => {
        const name = randomUUID();
        if ((await post(`${proxy.origin}/hooks/chat/acme`, message(name))).status === 200) acknowledged.push(name);
        await sleep(20);
      });
      const goal = acknowledged.length + 20;
      await expect.poll(() => acknowledged.length).toBeGreaterThan(goal);

      // The lock holds the handlers in the middle of their transactions until the server has stopped listening.
      const lock = await pool.connect();
      await lock.query("BEGIN; LOCK TABLE messages");
      await expect.poll(() => rowsOf("pg_locks WHERE relation = 'messages'::regclass AND NOT granted")).not.toEqual([]);
      server.child.kill(signal);
      await expect.poll(async () => (await post(proxy.origin, {})).status).toBe(502);
      lock.release(true);
      expect(await server.exited).toEqual([0, null]);
      await stopTraffic();
      expect(server.output).not.toContain("lingering");
    }

    const { origin } = await start({ command: "ADMIN_PASSWORD= node --import tsx server.ts" });
    expect((await fetch(`${origin}/admin/webhooks`, signedIn(""))).status).toBe(401);
    const recorded = async () => (await rowsOf("messages")).map(({ body }) => body).sort();
    await expect.poll(recorded).toEqual(acknowledged.sort());
    expect(await rowsOf("hooklatch_inbox_states WHERE tries > 1")).toEqual([]);
  });
});

// `hooklatch inbox export`, and `add` of its lines.
import { sample, sign } from "hooklatch/testing";
import { describe, expect, test } from "vitest";
import { endpointOf } from "../support/inbox.js";
import { SECRET } from "../support/senders.js";
import { addLeads, appWith, idsIn, jsonLines, lead, lineOf, moduleOf } from "./inbox-app.js";

const withCopy = (settings) => appWith(settings, { "copy.js": moduleOf({ ...settings, file: "copy.db" }) });

async function eventsOf(crm) {
  const { events } = await crm.find({}, { limit: 1000 });
  return events.map(({ ref, rawBody, ...event }) => ({ ...event, rawBody: Buffer.from(rawBody).toString("hex") }));
}

const message = (id, from) => ({ id, from, timestamp: "1767225600", type: "text", text: { body: "olá" } });
const value = { metadata: { phone_number_id: "1" }, messages: [message("m1", "5511"), message("m2", "5522")] };
const HOOK = "https://example.com/hook/path-secret?key=query-secret";

describe("add of an export gives the same events, once", () => {
  test.each([
    [
      "an id and a type in headers, and a long integer",
      "github",
      2,
      () => [
        { body: '\ufeff{ "action": "opened", "number": 9007199254740993 }\r\n', type: "issues" },
        { body: Buffer.from('{"ref":"caf\xe9"}', "latin1"), type: "push" },
      ],
    ],
    ["an id that is a hash", "lemonSqueezy", 1, (provider) => [{ body: sample(provider) }]],
    [
      "no id, forms, and a body that is not UTF-8",
      "twilio",
      3,
      () => [
        { body: "From=%2B5511&Body=a+b%20c", url: HOOK },
        { body: "From=%2B5511&Body=a+b%20c", url: HOOK },
        { body: Buffer.from("From=1&Body=caf\xe9", "latin1"), url: HOOK },
      ],
    ],
    [
      "a form with no credential, from a sender that may have one",
      "slack",
      1,
      () => [{ body: `payload=${encodeURIComponent('{"type": "block_actions", "trigger_id": "1"}')}` }],
    ],
    [
      "split items",
      "meta",
      2,
      () => [
        {
          body: { object: "whatsapp_business_account", entry: [{ id: "1", changes: [{ field: "messages", value }] }] },
        },
      ],
    ],
    [
      "an event that needs its URL",
      "mercadoPago",
      1,
      () => [{ body: { type: "payment" }, url: `${HOOK}&data.id=ABC123` }],
    ],
  ])("%s: %s", async (_what, name, count, requestsFor) => {
    const app = await withCopy({ provider: name });
    const { provider } = app;
    const { send } = endpointOf(app.crm, { tenant: () => ({ id: "acme", secret: SECRET }) });
    for (const request of requestsFor(provider))
      await send({ url: request.url, ...(await sign({ provider, secret: SECRET, ...request })) });
    const originals = await eventsOf(app.crm);
    expect(originals).toHaveLength(count);

    const { stdout: input } = await app.command("inbox.js export");
    expect(input).not.toMatch(/-secret/);
    const { stdout } = await app.command("copy.js add --yes --json", { input: input + input });
    expect(JSON.parse(stdout)).toMatchObject({ stored: count, duplicates: count });
    expect(await eventsOf((await app.open("copy.js")).crm)).toEqual(originals);
  });
});

test("export keeps to its filter and its order over many steps, also among events of one millisecond", async () => {
  const ids = Array.from({ length: 2500 }, (_, index) => `lead-${index}`);
  const lines = ids.map((id, index) =>
    lineOf(id, { tenant: `t${index % 2}`, receivedAt: 1000 + Math.floor(index / 700) }),
  );
  const app = await appWith({}, { "all.jsonl": lines.join("\n") });
  await app.command("inbox.js add all.jsonl --yes");
  const { stdout } = await app.command("inbox.js export --tenant t1 --state waiting --text lead-1");
  expect(jsonLines(stdout).map(({ id }) => id)).toEqual(
    ids.filter((id, index) => index % 2 && id.startsWith("lead-1")),
  );
});

test("an event whose body is gone is exported without it, and skipped by add", async () => {
  const app = await withCopy({ options: "keepBodyMs: 0" });
  await addLeads(app.crm, ["pruned", "erased"]);
  await app.crm.workOnce(() => {});
  await app.crm.erase({ id: "erased" });
  await app.crm.prune();
  await addLeads(app.crm, ["whole"]);
  const { stdout: input, stderr } = await app.command("inbox.js export");
  expect(jsonLines(input)).toMatchObject([
    { id: "pruned", body: null },
    { body: null },
    { body: JSON.stringify(lead("whole")) },
  ]);
  expect(stderr).toContain("2 events had no body");
  expect((await app.command("copy.js add --yes", { input })).stdout).toBe(
    "Added 1 event. Skipped 2 events without a body.\n",
  );
  expect((await app.command("inbox.js show 1")).stdout).toContain("It has been pruned.");
});

describe("add", () => {
  test("takes a byte order mark, CRLF and blank lines, applies ignore, and doubles nothing the second time", async () => {
    const lines = `\ufeff${lineOf("a")}\r\n\r\n  \r\n${lineOf("noise")}\r\n${lineOf("b")}`;
    const app = await appWith({ options: 'ignore: ({ id }) => id === "noise"' }, { "week.jsonl": lines });
    const add = async () => (await app.command("inbox.js add week.jsonl --yes")).stdout;
    expect(await add()).toBe("Added 2 events. Skipped 1 event that it ignores.\n");
    expect(await add()).toContain("Added 0 events. Skipped 2 events that the inbox already has");
    expect(await idsIn(app.crm)).toEqual(["a", "b"]);
  });

  test("adds nothing without --yes or a terminal", async () => {
    const app = await appWith({}, { "week.jsonl": lineOf("a") });
    const refused = { code: 2, stderr: expect.stringContaining("Nothing has been changed") };
    expect(await app.command("inbox.js add week.jsonl")).toMatchObject(refused);
    expect(await app.command("inbox.js add", { input: lineOf("a") })).toMatchObject(refused);
    expect(await app.crm.count()).toBe(0);
  });

  test.each([
    [lineOf("b").slice(0, -5), "is not one whole JSON object."],
    [lineOf("b", { provider: "zazz" }), 'is an event from zazz, and the inbox "crm" is for deskcomm.'],
    [lineOf("b", { body: "{" }), "has a body that deskcomm would not send."],
    [lineOf("b", { tenant: 7 }), 'must have text that is not empty as its "tenant".'],
    [JSON.stringify(lead("b")), "is not a line that export has written"],
  ])("a file with the bad line %s adds nothing", async (bad, fault) => {
    const app = await appWith({}, { "week.jsonl": [lineOf("a"), "", bad].join("\n") });
    const { code, stderr } = await app.command("inbox.js add week.jsonl --yes");
    expect(code).toBe(2);
    expect(stderr).toContain(`Line 3 of week.jsonl ${fault}`);
    expect(stderr).toContain("Nothing has been added.");
    expect(await app.crm.count()).toBe(0);
  });

  test("from a pipe, the lines before a bad one are added, and it says so", async () => {
    const app = await appWith();
    expect(await app.command("inbox.js add --yes", { input: [lineOf("a"), "oops", lineOf("b")].join("\n") })).toEqual({
      code: 2,
      stdout: "Added 1 event.\n",
      stderr: expect.stringMatching(
        /Line 2 of standard input .* The lines before it have been added, and none after it/,
      ),
    });
    expect(await idsIn(app.crm)).toEqual(["a"]);
  });

  test("a line past the limit is refused before its end", async () => {
    const app = await appWith();
    const { stderr } = await app.shell(
      "(head -c 200000000 /dev/zero && echo all read >&2) | hooklatch inbox inbox.js add --yes",
    );
    expect(stderr).toContain("Line 1 of standard input is longer than 64 MiB.");
    expect(stderr).not.toContain("all read");
  });
});

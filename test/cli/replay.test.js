import { stripe } from "hooklatch/providers";
import { expect, test } from "vitest";
import { replaceFields } from "../../packages/cli/src/json-fields.ts";
import { TARGETS } from "../support/apps.js";
import { builtCommand } from "../support/command.js";
import { post } from "../support/http.js";
import { scratch } from "../support/programs.js";
import { fromDeskcomm } from "../support/senders.js";

const hooklatch = builtCommand();
const { start } = TARGETS[1];

const saved = ({ headers, body }, end = "\n") =>
  ["POST / HTTP/1.1", ...Object.entries(headers).map((pair) => pair.join(": ")), "", body].join(end);

test("--id makes a saved request a new delivery, and changes no other byte", async () => {
  const body = '{ "event": "é", "data": { "delivery_id": "old" },\r\n "delivery_id" : "old", "n": 1.0 }';
  const [app, input] = [await start(), saved(fromDeskcomm({ id: "old", body }))];
  for (const flags of [[], ["--id", "new"]]) {
    const result = await hooklatch(["send", "deskcomm", app.url, "--from", "-", ...flags], { input });
    expect(result).toMatchObject({ code: 0, stderr: "" });
  }
  expect(app.runs.map(({ id, rawBody }) => [id, Buffer.from(rawBody).toString()])).toEqual([
    ["old", body],
    ["new", body.replace(' : "old"', ' : "new"')],
  ]);
});

test("--id finds the id where the provider reads it, or says that it changes nothing", async () => {
  const [app, input] = [await start({ provider: stripe() }), 'A: b\n\n{"id":"evt_1","type":"a"}'];
  await hooklatch(["send", "stripe", app.url, "--from", "-", "--id", "evt_2"], { input });
  expect(app.runs).toMatchObject([{ id: "evt_2" }]);
  const { stderr } = await hooklatch(["send", "meta", app.url, "--from", "-", "--id", "2", "--curl"], { input });
  expect(stderr).toContain("--id changes nothing");
});

test.each([
  ['\uFEFF{"a":"\\":{", "b":[{"id":1}],"id":-1.5e3}', '\uFEFF{"a":"\\":{", "b":[{"id":1}],"id":"é"}'],
  ['{"id":{"id":1},"a":"id"}', '{"id":{"id":1},"a":"id"}'],
  ['[{"id":1}]', '[{"id":1}]'],
  ['{"id":1', '{"id":1'],
])("only a top-level field is replaced in %s", (body, expected) => {
  expect(replaceFields(Buffer.from(body), { id: "é" }).toString()).toBe(expected);
});

test("a folder is sent in order, with a warning for what listen refused alone", async () => {
  const cwd = scratch({ "notes.txt": "not a request" });
  const listener = await hooklatch.listen(["deskcomm", "--save", "."], { cwd });
  await post(listener.origin, fromDeskcomm({ id: "a" }));
  await post(listener.origin, fromDeskcomm({ id: "forged", secret: "a guess" }));
  await post(listener.origin, fromDeskcomm({ id: "c" }));
  const app = await start({ secret: "local" });
  const { code, stdout, stderr } = await hooklatch(["send", "deskcomm", app.url, "--from", "."], {
    cwd,
    secret: "local",
  });
  expect([code, app.runs.map(({ id }) => id)]).toEqual([0, ["a", "forged", "c"]]);
  expect(stdout).toMatch(/^0001.http {2}200.*\n0002.http {2}200.*\n0003.http {2}200.*\n$/);
  expect(stderr).toMatch(/^Warning: 0002.http: It was never shown to be genuine: .* invalid_signature.*\n$/);
});

test("a request that fails does not stop the folder, and a file with no verdict is checked", async () => {
  const cwd = scratch({
    "9.http": saved(fromDeskcomm({ body: "[]" })),
    "10.http": saved(fromDeskcomm({ id: "b", secret: "a guess" })),
  });
  const app = await start();
  const { code, stdout, stderr } = await hooklatch(["send", "deskcomm", app.url, "--from", ".", "--json"], { cwd });
  const requests = [
    { file: "9.http", ok: false },
    { file: "10.http", ok: true, id: "b" },
  ];
  expect([code, JSON.parse(stdout)]).toMatchObject([1, { ok: false, requests }]);
  expect(stderr).toMatch(/^Warning: 10.http: It was never shown to be genuine.*\n$/);
});

test.each([
  ["no .http file", {}, []],
  ["--id does not go with a folder", { "1.http": saved(fromDeskcomm()) }, ["--id", "a"]],
  [
    "2.http has lines that end in CR alone",
    { "1.http": saved(fromDeskcomm()), "2.http": saved(fromDeskcomm(), "\r") },
    [],
  ],
])("nothing is sent: %s", async (message, files, flags) => {
  const app = await start();
  const result = await hooklatch(["send", "deskcomm", app.url, "--from", ".", ...flags], { cwd: scratch(files) });
  expect([result, app.runs]).toMatchObject([{ code: 2, stderr: expect.stringContaining(message) }, []]);
});

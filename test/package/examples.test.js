import { expect, test } from "vitest";
import { DUPLICATE, post } from "../support/http.js";
import { run, startProgram } from "../support/programs.js";
import { fromDeskcomm, fromZazz, SECRET } from "../support/senders.js";

test.each(["express", "fastify", "hono"])("the %s example receives both senders", async (name) => {
  const env = { PORT: "0", DESKCOMM_SECRET: SECRET, ZAZZ_SECRET: "chat" };
  const { origin } = await startProgram("node", [`examples/dist/${name}.js`], { env });
  for (const [path, sent] of Object.entries({ crm: fromDeskcomm(), chat: fromZazz({ secret: "chat" }) })) {
    const first = await post(`${origin}/hooks/${path}`, sent);
    expect(first.status).toBe(200);
    expect(first).not.toMatchObject(DUPLICATE);
    expect(await post(`${origin}/hooks/${path}`, sent)).toMatchObject(DUPLICATE);
  }
});

test("the demo passes", async () => {
  const { code, stdout } = await run("node", ["examples/dist/demo/main.js"]);
  expect(stdout).toContain("All 63 results are right.");
  for (const mishap of ["Broken handler", "Out of order", "Changed secret"]) expect(stdout).toContain(mishap);
  expect(code).toBe(0);
});

test("the demo fails when a result is wrong", async () => {
  const sabotage = 'import { database } from "./examples/dist/handlers.js"; database.insert = async () => {};';
  const script = `${sabotage} await import("./examples/dist/demo/main.js");`;
  const { code, stdout } = await run("node", ["--input-type=module", "-e", script]);
  expect(stdout).toContain("WRONG: 200 not handled, not 200 handled");
  expect(stdout).toContain("WRONG: 0 saved, 0 failed, not 1 saved, 0 failed");
  expect(code).toBe(1);
});

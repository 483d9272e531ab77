// Runs the first example of each README as it is printed, in two processes that share a folder.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { DUPLICATE, post } from "../support/http.js";
import { ROOT, scratch, startProgram } from "../support/programs.js";
import { fromDeskcomm, SECRET } from "../support/senders.js";
import { freePort } from "../support/servers.js";

const ANNOUNCE = 'setImmediate(() => console.log("http://127.0.0.1:" + process.env.PORT + " "));';
const TITLE = "The one lead";

async function startIn(cwd) {
  const env = { PORT: await freePort(), DESKCOMM_SECRET: SECRET };
  const app = await startProgram(process.execPath, ["app.mjs"], { cwd, env });
  return Object.assign(app, { deliver: (request) => post(`${app.origin}/hooks/crm`, request) });
}

test.each(["README.md", "README.pt-BR.md"])(
  "the first example of %s runs a delivery once, with a kill -9 before its resend",
  async (readme) => {
    const [, example] = /```ts\n(.*?)```/s.exec(readFileSync(join(ROOT, readme), "utf8"));
    const cwd = scratch({ "app.mjs": example + ANNOUNCE }, join(ROOT, "test"));
    const [killed, other] = await Promise.all([startIn(cwd), startIn(cwd)]);
    const lead = fromDeskcomm({ data: { lead: { title: TITLE } } });

    expect((await killed.deliver(lead)).status).toBe(200);
    await killed.stop();
    expect(await killed.exited).toEqual([null, "SIGKILL"]);
    expect(await other.deliver(lead)).toMatchObject(DUPLICATE);
    const restarted = await startIn(cwd);
    expect(await restarted.deliver(lead)).toMatchObject(DUPLICATE);

    const runsIn = ({ output }) => output.split(TITLE).length - 1;
    await expect.poll(() => [killed, other, restarted].map(runsIn)).toEqual([1, 0, 0]);
  },
);

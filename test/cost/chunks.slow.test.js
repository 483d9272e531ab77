import { once } from "node:events";
import { connect } from "node:net";
import { join } from "node:path";
import { getDefaultHighWaterMark } from "node:stream";
import { expect, test } from "vitest";
import { BIN } from "../support/command.js";
import { post } from "../support/http.js";
import { startProgram } from "../support/programs.js";
import { fromDeskcomm, SECRET } from "../support/senders.js";

const BODY_BYTES = 10 * 2 ** 20;
const CHUNK = "1\r\nx\r\n";
/**
 * Node keeps each chunk apart until it is read. It stops at a stream's high-water mark, but first parses the rest of one read
 * of 64 KiB from the socket. So much may be held at any moment, however little of the body has arrived.
 */
const UNREAD_CHUNKS = getDefaultHighWaterMark(false) + 2 ** 16 / CHUNK.length;
const BYTES_PER_UNREAD_CHUNK = 500;

/** Sends a forged body in chunks of one byte, and gives the answer's status line. */
async function sendInBytes(origin) {
  const socket = connect(new URL(origin).port, "127.0.0.1");
  let answer;
  const answered = once(socket, "data").then(([data]) => (answer = String(data).split("\r")[0]));
  const head = Object.entries({ host: "test", "transfer-encoding": "chunked", ...fromDeskcomm().headers });
  socket.write(`POST / HTTP/1.1\r\n${head.map((pair) => pair.join(": ")).join("\r\n")}\r\n\r\n`);
  const batch = Buffer.from(CHUNK.repeat(2 ** 14));
  for (let sent = 0; sent < BODY_BYTES && !answer; sent += 2 ** 14) {
    if (!socket.write(batch)) await Promise.race([once(socket, "drain"), answered]);
  }
  socket.write("0\r\n\r\n");
  return answered.finally(() => socket.destroy());
}

test.each(["express", "fastify", "hono", "fetch", "listen"])(
  "%s, with a 128 MB heap, survives an upload of 10 MiB in one-byte chunks",
  async (name) => {
    const args =
      name === "listen"
        ? [BIN, "listen", "deskcomm", "--port", "0"]
        : [join(import.meta.dirname, "small-heap-server.js"), name];
    const app = await startProgram("node", ["--max-old-space-size=128", "--expose-gc", ...args], {
      env: { HOOKLATCH_SECRET: SECRET },
    });
    // A machine that cannot parse so many chunks within the 30 s of an upload answers 503.
    expect(await sendInBytes(app.origin)).toMatch(/ (401|503) /);
    expect((await post(app.origin, fromDeskcomm())).status).toBe(200);
    if (name === "listen") return;
    const reports = [...app.output.matchAll(/held (-?\d+) of (\d+)\n/g)];
    expect(reports.length).toBeGreaterThan(0);
    const arrived = Math.min(BODY_BYTES, reports.at(-1)[2] / CHUNK.length);
    const mostHeld = Math.max(...reports.map(([, held]) => Number(held)));
    console.log(`${name} held at most ${mostHeld} bytes, for ${Math.round(arrived)} that arrived.`);
    expect(mostHeld).toBeLessThan(2 * arrived + UNREAD_CHUNKS * BYTES_PER_UNREAD_CHUNK);
  },
);

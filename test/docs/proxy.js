import { Agent, request } from "node:http";
import { onTestFinished } from "vitest";
import { listen } from "../support/http.js";

/** A reverse proxy that never closes a connection to its `target`, which may be changed. It answers 502 if that fails. */
export async function keepAliveProxy(target) {
  const agent = new Agent({ keepAlive: true });
  onTestFinished(() => agent.destroy());
  const proxy = { target };
  const { origin } = await listen((incoming, outgoing) => {
    const headers = { ...incoming.headers, connection: "keep-alive" };
    const upstream = request(proxy.target + incoming.url, { method: incoming.method, headers, agent }, (answer) => {
      answer.on("error", () => outgoing.destroy()).pipe(outgoing.writeHead(answer.statusCode));
    });
    upstream.on("error", () => (outgoing.headersSent ? outgoing.destroy() : outgoing.writeHead(502).end()));
    outgoing.on("close", () => outgoing.writableFinished || upstream.destroy());
    incoming.pipe(upstream);
  });
  return Object.assign(proxy, { origin });
}

/** Keeps four calls of `send` under way. It gives a function that ends them. */
export function traffic(send) {
  let isOn = true;
  const loops = Array.from({ length: 4 }, async () => {
    while (isOn) await send();
  });
  async function stop() {
    isOn = false;
    await Promise.all(loops);
  }
  onTestFinished(stop);
  return stop;
}

/**
 * Code for a server's process, which prints "lingering" once that has sat idle for 2 s after the signal. Time in which it
 * works does not count, and a tick counts for 100 ms at most, so a slow machine does not set it off.
 */
export const watchForLingering = (signal) => `
  process.once("${signal}", () => {
    let last = performance.eventLoopUtilization().idle;
    let idleMs = 0;
    setInterval(() => {
      const { idle } = performance.eventLoopUtilization();
      idleMs += Math.min(idle - last, 100);
      last = idle;
      if (idleMs > 2000) console.log("lingering");
    }, 100).unref();
  });`;

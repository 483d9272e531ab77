import { once } from "node:events";
import { connect, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

/** A TCP link to a local port that takes `oneWayMs` each way. `stall(ms)` holds all traffic for that long. */
export async function delayingProxy(port, oneWayMs) {
  const sockets = new Set();
  let flowing = Promise.resolve();

  function relay(from, to) {
    let queue = Promise.resolve();
    from.on("data", (chunk) => {
      queue = Promise.all([queue, sleep(oneWayMs)])
        .then(() => flowing)
        .then(() => to.write(chunk));
    });
    from
      .setNoDelay()
      .on("error", () => {})
      .on("close", () => to.destroy());
    sockets.add(from);
  }

  const server = createServer((near) => {
    const far = connect(port, "127.0.0.1");
    relay(near, far);
    relay(far, near);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    port: server.address().port,
    stall(ms) {
      flowing = sleep(ms);
      return flowing;
    },
    stop() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}

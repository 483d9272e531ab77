import { once } from "node:events";
import { connect, createServer } from "node:net";

/** A TCP link to a local port. `switchTo(port)` cuts its connections and leads new ones there, as a database's address does in a failover. */
export async function switchingRelay(firstPort) {
  const sockets = new Set();
  let target = firstPort;

  function relay(from, to) {
    sockets.add(from);
    from
      .setNoDelay()
      .on("error", () => {})
      .on("close", () => to.destroy())
      .pipe(to);
  }
  function cut() {
    for (const socket of sockets) socket.destroy();
    sockets.clear();
  }

  const server = createServer((near) => {
    const far = connect(target, "127.0.0.1");
    relay(near, far);
    relay(far, near);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    port: server.address().port,
    switchTo(port) {
      target = port;
      cut();
    },
    stop() {
      server.close();
      cut();
    },
  };
}

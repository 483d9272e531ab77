import { once } from "node:events";
import { connect, createServer } from "node:net";

/** A TCP link to a local port, which behaves as a database's address does in a failover. */
export async function switchingRelay(firstPort) {
  const [sockets, silenced] = [new Set(), new Set()];
  let target = firstPort;
  let connections = 0;

  function relay(from, to) {
    sockets.add(from);
    from
      .setNoDelay()
      .on("error", () => {})
      .on("close", () => sockets.delete(from) && to?.destroy());
    if (to) from.pipe(to);
    else from.resume();
  }
  function cut() {
    for (const socket of [...sockets, ...silenced]) socket.destroy();
    sockets.clear();
    silenced.clear();
  }

  const server = createServer((near) => {
    connections++;
    if (target === "refuse") return near.destroy();
    if (target === "drop") return relay(near);
    const far = connect(target, "127.0.0.1");
    relay(near, far);
    relay(far, near);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    port: server.address().port,
    /** How many connections it has accepted. */
    connections: () => connections,
    /** Cuts the connections. New ones are led to the port, or closed at once with `"refuse"`, or never answered with `"drop"`. */
    switchTo(port) {
      target = port;
      cut();
    },
    /** As `switchTo`, but the connections stay open, and whatever is sent on them is dropped. Neither end hears if the other closes. */
    silenceAndSwitchTo(port) {
      target = port;
      for (const socket of sockets) silenced.add(socket.unpipe().resume());
      sockets.clear();
    },
    /** As `switchTo`, but the connections are left as they are. */
    leadTo(port) {
      target = port;
    },
    stop() {
      server.close();
      cut();
    },
  };
}

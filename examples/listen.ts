import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import gracefulShutdown from "http-graceful-shutdown";

/** Listens on `HOST` and `PORT`, and says where. On SIGTERM or SIGINT it closes the server, awaits `finish`, and exits. */
export async function listen(
  name: string,
  server: Server,
  finish: () => Promise<unknown>,
): Promise<{ server: Server; origin: string }> {
  gracefulShutdown(server, { onShutdown: async () => void (await finish()) });
  const host = process.env.HOST ?? "127.0.0.1";
  await once(server.listen(Number(process.env.PORT ?? 3000), host), "listening");
  const origin = `http://${host}:${(server.address() as AddressInfo).port}`;
  console.log(`${name} is listening on ${origin}`);
  return { server, origin };
}

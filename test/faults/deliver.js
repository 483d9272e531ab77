import { request } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { fromDeskcomm, fromMeta, fromZazz } from "../support/senders.js";

// The senders' timeouts and retry rules, from their guides.
const TIMEOUT_MS = 10_000;
const SENDERS = {
  deskcomm: { make: fromDeskcomm, gapsMs: [1000, 5000], retries: () => true },
  zazz: { make: fromZazz, gapsMs: [2000, 4000, 8000, 16_000], retries: (status) => status >= 500 || status === 429 },
  // Meta goes on for days, which would hide a receiver's failures. Here it gives up as soon as Deskcomm.
  meta: { make: fromMeta, gapsMs: [1000, 5000], retries: () => true },
};

function stageOf({ socket, reusedSocket }, gotSocketAt) {
  if (!socket || performance.now() - gotSocketAt < TIMEOUT_MS / 2) return "mostly waiting for a free connection";
  if (socket.connecting) return "connecting";
  return reusedSocket ? "sent on a connection that had been used" : "sent on a new connection";
}

/**
 * One attempt. Gives the status, "timeout" or "no answer". Without a port, it stands for a refused connection. With an
 * agent, a connection that has brought an answer stays open. `onTimeout` is told how far the request had got.
 */
export async function attempt(
  sender,
  id,
  { port, hangUpMs, agent = false, body: ownBody, secret, onTimeout, ...plan },
) {
  if (!port) return "no answer";
  const { headers, body } = SENDERS[sender].make({ id, body: ownBody, secret });
  const options = { host: "127.0.0.1", port, path: `/${sender}`, method: "POST", agent };
  return new Promise((resolve) => {
    const sent = request({ ...options, headers: { ...headers, "x-plan": JSON.stringify(plan) } });
    let gotSocketAt;
    sent.on("socket", () => (gotSocketAt = performance.now()));
    const end = (result) => {
      clearTimeout(timer);
      if (result === "timeout") onTimeout?.(stageOf(sent, gotSocketAt));
      if (!agent || typeof result !== "number") sent.destroy();
      resolve(result);
    };
    const timer = setTimeout(end, hangUpMs ?? TIMEOUT_MS, hangUpMs === undefined ? "timeout" : "no answer");
    sent.on("response", (response) => end(response.resume().statusCode)).on("error", () => end("no answer"));
    sent.end(body);
  });
}

export const acknowledged = (result) => result >= 200 && result < 300;

/** Delivers as the sender does. `planOf(index)` gives each attempt's port and behaviour. Gives each attempt's result. */
export async function deliver(sender, id, planOf) {
  const { gapsMs, retries } = SENDERS[sender];
  const results = [];
  for (const gapMs of [0, ...gapsMs]) {
    await sleep(gapMs);
    const result = await attempt(sender, id, await planOf(results.length));
    results.push(result);
    if (acknowledged(result) || (typeof result === "number" && !retries(result))) break;
  }
  return results;
}

/** The id that hooklatch gives a delivery that `attempt` sent. */
export const receivedId = (sender, id) => (sender === "zazz" ? `message_received:${id}` : id);

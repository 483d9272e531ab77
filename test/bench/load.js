import { randomUUID } from "node:crypto";
import { connect } from "node:net";
import { fromDeskcomm } from "../support/senders.js";
import { eventOf } from "./measure.js";

const CONNECTIONS = 32;
const TEMPLATE = eventOf(1000, "ID").replace('"data":{', '"data":{"lead":{"id":"LEAD"},');

/** Distinct Deskcomm deliveries of 1 kB. */
export function newRequests(count, subjects = 1000) {
  return Array.from({ length: count }, (_, index) => {
    const id = randomUUID();
    return fromDeskcomm({
      id,
      body: Buffer.from(TEMPLATE.replace("ID", id).replace("LEAD", `lead-${index % subjects}`)),
    });
  });
}

export function toWire({ headers, body }, path = "/") {
  const lines = Object.entries({ host: "localhost", "content-length": body.length, ...headers }).map((pair) =>
    pair.join(": "),
  );
  return Buffer.from(`POST ${path} HTTP/1.1\r\n${lines.join("\r\n")}\r\n\r\n${body}`);
}

/** Each connection sends its next request when the last is answered. An answer is small enough to come whole. */
export async function load(port, requests, spins) {
  const client = () =>
    new Promise((resolve, reject) => {
      const socket = connect(port, "127.0.0.1").setNoDelay().on("error", reject).on("close", resolve);
      const next = () => (requests.length ? socket.write(requests.pop()) : socket.destroy());
      socket
        .on("connect", next)
        .on("data", (answer) => (answer.includes("HTTP/1.1 200") ? next() : reject(new Error(`${answer}`))));
    });
  // Waking the client is charged to the server's writes, and more often to the slower server's, so it does not sleep,
  // unless a database needs the core.
  let spinning = setImmediate(function spin() {
    if (spins) spinning = setImmediate(spin);
  });
  await Promise.all(Array.from({ length: CONNECTIONS }, client)).finally(() => clearImmediate(spinning));
}

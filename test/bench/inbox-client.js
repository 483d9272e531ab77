// Sends a round of requests when it is asked to, and answers with the microseconds that each took.
import { load, newRequests, toWire } from "./load.js";

const COUNT = 1500;

process.on("message", async ({ port, path }) => {
  const requests = newRequests(COUNT).map((request) => toWire(request, path));
  const startedAt = performance.now();
  await load(port, requests, false);
  process.send(((performance.now() - startedAt) * 1000) / COUNT);
});

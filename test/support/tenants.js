// Endpoints whose tenants come from `tenants()`, with the id at the end of the URL.
import { tenants } from "hooklatch";
import { webhook } from "hooklatch/fetch";
import { deskcomm } from "hooklatch/providers";
import { vi } from "vitest";
import { fromDeskcomm } from "./senders.js";

export const lastPart = ({ url }) => decodeURIComponent(url.slice(url.lastIndexOf("/") + 1));
export const to = (id, request) => ({ ...request, url: `https://example.com/hooks/${encodeURIComponent(id)}` });

/** An inline endpoint. `source.load` may be replaced, and `source.loads` holds the time at which each load began. */
export function listedEndpoint(rows, { maxAgeMs, provider = deskcomm() } = {}) {
  const source = { rows, loads: [], load: () => structuredClone(source.rows) };
  const load = () => {
    source.loads.push(performance.now());
    return source.load();
  };
  const outcomes = [];
  const tenant = tenants({ key: lastPart, load, maxAgeMs });
  const hook = webhook({ provider, store: false, tenant, onOutcome: (outcome) => outcomes.push(outcome) }, () => {});

  async function start(id, secret, { headers, body } = fromDeskcomm({ secret })) {
    const startedAt = performance.now();
    const response = await hook(new Request(to(id).url, { method: "POST", headers, body }));
    return { status: response.status, tookMs: performance.now() - startedAt, text: await response.text() };
  }
  const send = (...values) => onFakeClock(start(...values));
  const statusOf = async (...values) => (await send(...values)).status;
  return { source, outcomes, start, send, statusOf, lastMessage: () => outcomes.at(-1).error.message };
}

/** Lets what needs no time happen, and then moves the fake clock. */
export async function pass(ms) {
  await new Promise(setImmediate);
  await vi.advanceTimersByTimeAsync(ms);
}

/** Moves the fake clock in steps of 50 ms until the work has ended. */
export async function onFakeClock(work) {
  let hasEnded = false;
  const ending = work.finally(() => {
    hasEnded = true;
  });
  for (await pass(0); !hasEnded; ) await pass(50);
  return ending;
}

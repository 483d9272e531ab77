// The deliveries whose ids and jobs are in stored.json. The recorder and the tests send the same ones.
import { webhook } from "hooklatch/fetch";
import * as providers from "hooklatch/providers";
import { NOW } from "../support/other-senders.js";
import { fromDeskcomm, SECRET } from "../support/senders.js";

export const ODD = 'nul \0, half \ud83d, São "João" \\ a:b %41 🙂';

/** Endpoint options that shape a key or its expiry, and how the first run ended. */
export const DELIVERIES = [
  { title: "plain" },
  { title: "kept-for-good", options: { retentionMs: Infinity } },
  { title: "odd-text", options: { name: "a:b é", tenant: () => ({ id: ODD, secret: SECRET }), id: () => ODD } },
  { title: "long-id", options: { id: () => "x".repeat(300) } },
  { title: "numeric-id", options: { id: () => 42 } },
  { title: "marked", end: "completeIn" },
  { title: "running", end: "never", options: { leaseMs: 3_600_000 } },
];

/** Sends one of them to a new endpoint, and gives the answer's text. */
export async function sendDelivery({ title, options }, store, handler) {
  const common = { provider: providers.deskcomm(), name: "crm", store, waitMs: 0, now: () => NOW, onOutcome() {} };
  const hook = webhook({ ...common, ...(options?.tenant ? {} : { secret: SECRET }), ...options }, handler);
  const { headers, body } = fromDeskcomm({ id: title, now: NOW, data: { note: ODD } });
  return (await hook(new Request("http://localhost/", { method: "POST", headers, body }))).text();
}

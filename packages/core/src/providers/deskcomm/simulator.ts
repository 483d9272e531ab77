import { header, type Simulator } from "../simulator.js";
import { SAMPLE_TYPES, sampleData } from "./samples.js";

const SHARED = { usualType: "lead.created", types: SAMPLE_TYPES, retryGapsSeconds: [1, 5] };

export const deskcomm: Simulator = {
  ...SHARED,
  sample: ({ type, id, at }) => ({
    event: type,
    occurred_at: at,
    happened_at: at,
    delivery_id: id,
    data: sampleData(type, at),
  }),
  idField: "delivery_id",
  otherHeaders: async ({ fields, attempt, nowMs, body }, key) => ({
    ...header("x-deskcomm-event", fields.event),
    "x-webhook-attempt": String(attempt),
    "x-webhook-timestamp": String(Math.floor(nowMs / 1000)),
    "x-deskcomm-signature": await key.sign([body]),
  }),
  otherSignatureHeaders: ["x-deskcomm-signature"],
  unsignedTimeHeader: "x-webhook-timestamp",
  legacy: {
    provider: "deskcommLegacy",
    risk: "A captured request can be replayed for ever, by removing X-Webhook-Signature. Never fall back to the legacy header.",
    explain: (matches) =>
      `Only Deskcomm's legacy header came, and it ${matches ? "matches" : "does not match"} the secret. Update that installation, or use deskcommLegacy() for it alone.`,
  },
};

export const deskcommLegacy: Simulator = {
  ...SHARED,
  // The id is a hash of the body, so two samples of one millisecond must differ in something.
  sample: ({ type, id, at }) => ({ event: type, occurred_at: at, data: { ...sampleData(type, at), sample: id } }),
  otherHeaders: ({ fields }) => header("x-deskcomm-event", fields.event),
  timeFields: (nowMs) => ({ occurred_at: new Date(nowMs).toISOString() }),
};

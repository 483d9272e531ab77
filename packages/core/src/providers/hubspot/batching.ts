import { isFields } from "../../verification/payload.js";
import type { Batching } from "../../verification/scheme.js";
import { listBatching } from "../items.js";
import { hashOf } from "../rule-parts.js";

/** HubSpot does not promise that `eventId` is unique, so the whole item is its id, but for the count that a retry changes. */
export const batching: Batching = /* @__PURE__ */ listBatching((item) =>
  hashOf(isFields(item) ? { ...item, attemptNumber: undefined } : item),
);

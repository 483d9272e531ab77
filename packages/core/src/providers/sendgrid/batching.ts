import { fieldOf } from "../../verification/payload.js";
import type { Batching } from "../../verification/scheme.js";
import { listBatching } from "../items.js";
import { hashOf, usableId } from "../rule-parts.js";

/** Some unsubscriptions come without `sg_event_id`. */
export const batching: Batching = /* @__PURE__ */ listBatching(
  (item) => usableId(fieldOf(item, "sg_event_id")) ?? hashOf(item),
);

import type { Simulator } from "../simulator.js";

export const zoom: Simulator = {
  usualType: "meeting.started",
  sample: ({ type, id, at }) => ({ event: type, event_ts: Date.parse(at), payload: { object: { uuid: id } } }),
  retryGapsSeconds: [300, 1200, 3600],
};

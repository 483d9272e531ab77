import type { Simulator } from "../simulator.js";

export const grafana: Simulator = {
  usualType: "alerting",
  sample: ({ type, id }) => ({ state: type, groupKey: id, alerts: [] }),
  options: { header: "text", timestampHeader: "text" },
};

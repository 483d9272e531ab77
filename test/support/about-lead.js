import { fromDeskcomm } from "./senders.js";

/** A Deskcomm event about a lead, which happened `at` seconds after `from`. */
export function aboutLead(
  id,
  lead,
  at = 0,
  { data, event = "lead.created", from = Date.UTC(2026, 0, 1), ...rest } = {},
) {
  const happened_at = new Date(from + at * 1000).toISOString();
  return fromDeskcomm({
    id,
    body: JSON.stringify({ event, happened_at, data: { lead: { id: lead }, ...data } }),
    ...rest,
  });
}

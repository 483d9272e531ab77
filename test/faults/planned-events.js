// The events of a run, each worked out from its number, so that none has to be kept.
import { seeded } from "../support/seeded.js";

const LONG_AGO = Date.UTC(2020, 0, 1);
/** The first has most of the subjects. */
export const TENANTS = Array.from({ length: 25 }, (_, index) => `tenant-${index}`);

/** One event in ten happened a little before those that were sent ahead of it. No two happened at the same time. */
export function eventsOf({ total, seed, withBatches }) {
  const subjects = Math.min(1000, Math.ceil(total / 10));
  return (n) => {
    const random = seeded(seed * 7919 + n);
    const subject = random.whole(subjects);
    const place = n - (random.chance(0.1) ? random.whole(3 * subjects) : 0);
    const happenedAt = LONG_AGO + place * 3 * subjects + (n - place);
    return {
      n,
      sender: withBatches && subject % 7 === 0 ? "meta" : subject % 2 ? "zazz" : "deskcomm",
      tenant: TENANTS[subject % 3 ? 0 : subject % TENANTS.length],
      subject: `s${subject}`,
      happenedAt,
    };
  };
}

/** What a request for this event holds. Meta's also repeats up to two recent events of its tenant, as a batch that is made anew would. */
export function itemsWith(event, eventOf) {
  const items = [event];
  if (event.sender !== "meta") return items;
  for (let n = event.n - 1; n >= Math.max(0, event.n - 15) && items.length < 3; n--) {
    const earlier = eventOf(n);
    if (earlier.sender === "meta" && earlier.tenant === event.tenant) items.push(earlier);
  }
  return items;
}

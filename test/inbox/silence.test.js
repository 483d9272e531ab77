// Weeks of traffic on a fake clock. On SQLite the inbox reads this process's.
import { DatabaseSync } from "@photostructure/sqlite";
import { expect, test, vi } from "vitest";
import { fakeTimers } from "../support/control.js";
import { aboutLead, inboxIn, openSqlite } from "../support/inbox.js";
import { seeded } from "../support/seeded.js";

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;
const MONDAY = Date.UTC(2026, 0, 5);

async function start(options) {
  fakeTimers(["Date"]);
  vi.setSystemTime(MONDAY);
  const { inbox, send, once } = await inboxIn(openSqlite(DatabaseSync), options);
  let sent = 0;
  return {
    inbox,
    once,
    async sendAt(time) {
      vi.setSystemTime(time);
      await send(aboutLead(`${++sent}`, "lead"));
    },
    async isSilentAt(time) {
      vi.setSystemTime(time);
      return (await inbox.health()).problems.some(({ code }) => code === "silent");
    },
  };
}

test("four weeks of office hours are silent only on the first weekend", async () => {
  const { inbox, sendAt, isSilentAt } = await start();
  const random = seeded(31);
  const silentDays = new Set();
  for (let hour = 0; hour < 28 * 24; hour++) {
    const day = Math.floor(hour / 24);
    const startsAt = MONDAY + hour * HOUR;
    if (await isSilentAt(startsAt)) silentDays.add(day);
    if (day % 7 < 5 && hour % 24 >= 9 && hour % 24 < 18 && random() < 0.8)
      await sendAt(startsAt + Math.floor(random() * HOUR));
    if (hour % 24 === 23) await inbox.prune();
  }
  // The first weekend lasts until the first event of the Monday after it.
  expect([...silentDays].filter((day) => day < 5 || day > 7)).toEqual([]);
  expect(await isSilentAt(MONDAY + 32 * DAY), "when the office stays shut").toBe(true);
});

async function afterSteadyDays(days, options) {
  const made = await start(options);
  const end = MONDAY + days * DAY;
  for (let time = MONDAY; time <= end; time += 20 * MINUTE) await made.sendAt(time);
  return { ...made, end };
}

test("steady traffic is silent after about an hour, and until an event comes", async () => {
  const { isSilentAt, sendAt, end } = await afterSteadyDays(3);
  expect(await isSilentAt(end + 59 * MINUTE)).toBe(false);
  expect(await isSilentAt(end + 2 * HOUR)).toBe(true);
  await sendAt(end + 6 * HOUR);
  expect(await isSilentAt(end + 6 * HOUR)).toBe(false);
});

test("it stays silent after every event has been pruned", async () => {
  const { inbox, once, isSilentAt, end } = await afterSteadyDays(3);
  await once(() => {});
  vi.setSystemTime(end + 60 * DAY);
  await inbox.prune();
  expect(await inbox.count()).toBe(0);
  expect(await isSilentAt(end + 60 * DAY)).toBe(true);
});

test.each([
  ["one day of history", 1, {}],
  ["silentAfterMs: Infinity", 3, { silentAfterMs: Infinity }],
])("it is never silent with %s", async (_name, days, options) => {
  const { isSilentAt, end } = await afterSteadyDays(days, options);
  expect(await isSilentAt(end + 5 * DAY)).toBe(false);
});

// Times as people type and read them.
import { UsageError } from "../usage.js";

const MINUTE_MS = 60_000;
const DAY_MS = 86_400_000;
const UNIT_MS: Record<string, number> = { s: 1000, m: MINUTE_MS, h: 3_600_000, d: DAY_MS, w: 7 * DAY_MS };

const SPAN = /(\d+(?:\.\d+)?) ?(sec(?:ond)?s?|min(?:ute)?s?|h(?:ou)?rs?|days?|weeks?|[smhdw]) ?/gi;
const AGO = new RegExp(`^-?(?:${SPAN.source})+(?:ago)?$`, "i");
const MOMENT =
  /^(?<day>\d{4}-\d\d-\d\d|today|yesterday)?[t ]?(?:(?<hour>\d\d?):(?<minute>\d\d)(?::(?<second>\d\d(?:\.\d+)?))?)? ?(?<zone>z|utc|[+-]\d\d(?::?\d\d)?)?$/;

const FORMS =
  'Write it as 90m, 2h, 7d, yesterday, 14:30, 2026-03-01 or "2026-03-01 14:30", with Z or an offset if it is not local.';

/** Gives epoch milliseconds. */
export function readTime(flag: "since" | "until", typed: string, now: number): number {
  const text = typed.trim();
  const wrong = (why: string): UsageError => new UsageError(`--${flag} "${typed}" ${why}`);
  if (text.toLowerCase() === "now") return now;
  if (/^(0|\d{13})$/.test(text)) return Number(text);
  if (/^\d{10}$/.test(text)) return Number(text) * 1000;
  if (/^\d+$/.test(text)) throw wrong(`has no unit. ${FORMS}`);
  if (/^\d\d?[/.-]\d\d?\b(?! ?[a-z])/i.test(text))
    throw wrong("could have its day or its month first. Write the date as 2026-03-01.");
  if (AGO.test(text)) {
    if (/\d ?M(?![A-Za-z])/.test(text))
      throw wrong("could be minutes or months. Write m for minutes, or count in days, as in 30d.");
    let time = now;
    for (const [, amount, unit = ""] of text.toLowerCase().matchAll(SPAN))
      time -= Number(amount) * (UNIT_MS[unit.charAt(0)] as number);
    return Math.max(0, Math.round(time));
  }

  const { day, hour, minute = "00", second = "0", zone } = MOMENT.exec(text.toLowerCase())?.groups ?? {};
  if (!day && !hour) throw wrong(`is not a time. ${FORMS}`);
  const offsetMs = zone === undefined ? undefined : offsetOf(zone);
  const today = now + (offsetMs ?? localOffsetMs(now));
  const date = day?.includes("-") ? day : wallClock(day === "yesterday" ? today - DAY_MS : today).slice(0, 10);
  const toMinute = `${date} ${(hour ?? "0").padStart(2, "0")}:${minute}`;
  const start = Date.parse(`${toMinute.replace(" ", "T")}Z`);
  if (Number.isNaN(start) || !wallClock(start).startsWith(toMinute) || Number(second) >= 60)
    throw wrong("is not in the calendar.");
  if (!hour && flag === "until")
    throw wrong(
      `could be the start or the end of that day. Write "${toMinute}" or "${wallClock(start + DAY_MS).slice(0, 16)}".`,
    );

  const wall = start + Math.round(Number(second) * 1000);
  const moments = offsetMs === undefined ? localMoments(wall) : [wall - offsetMs];
  const [time] = moments;
  if (time === undefined) throw wrong("was skipped when the clocks changed. Give a time with Z or an offset.");
  if (moments.length > 1)
    throw wrong(`came twice, as the clocks changed. Write ${moments.map((one) => `"${showTime(one)}"`).join(" or ")}.`);
  if (!day && time > now) throw wrong(`is still to come today. Write "yesterday ${text}", or give the date.`);
  return time;
}

function offsetOf(zone: string): number {
  const [, sign, hours = 0, minutes = 0] = /([+-])(\d\d):?(\d\d)?/.exec(zone) ?? [];
  return (sign === "-" ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) * MINUTE_MS;
}

const localOffsetMs = (time: number): number => -new Date(time).getTimezoneOffset() * MINUTE_MS;

/** The moments at which the local clock has shown this. There are none, or two, around a change of the clocks. */
function localMoments(wall: number): number[] {
  const offsets = new Set([localOffsetMs(wall - DAY_MS), localOffsetMs(wall + DAY_MS)]);
  return [...offsets].map((offset) => wall - offset).filter((time) => time + localOffsetMs(time) === wall);
}

const wallClock = (wall: number): string => new Date(wall).toISOString().slice(0, -5).replace("T", " ");

/** The local time with its offset, in a form that the flags take. */
export function showTime(time: number): string {
  const offsetMs = localOffsetMs(time);
  const zone = offsetMs === 0 ? "Z" : `${offsetMs < 0 ? "-" : "+"}${wallClock(Math.abs(offsetMs)).slice(11, 16)}`;
  return `${wallClock(time + offsetMs)}${zone}`;
}

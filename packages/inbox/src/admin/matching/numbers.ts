// Finds the phone numbers in a text. Each is taken whole, with its spaces and dashes, so none is found inside another.
import { type Phone, toPhone } from "./phones.js";
import { LETTER } from "./words.js";

/** Groups of digits that belong together. */
interface Span {
  readonly start: number;
  readonly end: number;
  readonly digits: number;
  readonly digitsOfLastGroup: number;
}

const MAX_GAP = 4;
const GAP = /^(?:\.|\)?[ \u00A0]?[\u2010-\u2015-]?[ \u00A0]?\(?)$/;
const LETTER_BEFORE = new RegExp(`${LETTER}$`, "v");
const LETTER_AFTER = new RegExp(`^${LETTER}`, "v");
/** WhatsApp's links and ids always have the country's code. */
const MARK_BEFORE = /(?:\+ ?\(?|wa\.me\/|send\/?\?phone=|"wa_id": ?")$/;
const MARK_AFTER = /^(?::\d{1,3})?@(?:s\.whatsapp\.net|c\.us)/;
/** In a field that is named as a time, these digits are epoch seconds. Elsewhere 1767225600 may be the number (17) 6722-5600. */
const EPOCH_SECONDS = /^1\d{9}$/;
const TIME_FIELD = /(?:time|stamp|(?<!candi|man)date|[_d]at|(?:cre|upd)ated|["_]ts|_start|_end)" ?: ?"?$/;

const before = (text: string, { start }: Span): string => text.slice(Math.max(0, start - 12), start);
const after = (text: string, { end }: Span): string => text.slice(end, end + 20);
const standsAlone = (text: string, span: Span): boolean =>
  !LETTER_BEFORE.test(before(text, span)) && !LETTER_AFTER.test(after(text, span));
const isTime = (text: string, span: Span): boolean =>
  EPOCH_SECONDS.test(text.slice(span.start, span.end)) && TIME_FIELD.test(before(text, span));
const isMarked = (text: string, span: Span): boolean =>
  MARK_BEFORE.test(before(text, span)) || MARK_AFTER.test(after(text, span));

export interface WrittenPhone extends Phone {
  readonly written: string;
}

/** Gives each phone number in a text, which must be in lower case. */
export function* phonesIn(text: string): Generator<WrittenPhone> {
  // Meta marks a number as `wa_id`, and repeats it bare as `from`.
  const marked = new Set<string>();
  for (const span of wholeSpans(text)) if (isMarked(text, span)) marked.add(text.slice(span.start, span.end));
  for (const span of wholeSpans(text)) {
    const written = text.slice(span.start, span.end);
    const phone = toPhone(written, marked.has(written));
    if (phone) yield { ...phone, written };
  }
}

function* wholeSpans(text: string): Generator<Span> {
  for (const span of spansIn(text)) if (span.digits >= 8 && standsAlone(text, span) && !isTime(text, span)) yield span;
}

function* spansIn(text: string): Generator<Span> {
  let open: Span | undefined;
  for (const { 0: group, index } of text.matchAll(/\d+/g)) {
    const { length } = group;
    if (open && !goesOn(text, open, index, length)) {
      yield open;
      open = undefined;
    }
    const digits = (open?.digits ?? 0) + length;
    open = { start: open?.start ?? index, end: index + length, digits, digitsOfLastGroup: length };
  }
  if (open) yield open;
}

/** Whether the group at `index` is more of the same number. A space may also stand between two numbers. */
function goesOn(text: string, open: Span, index: number, length: number): boolean {
  if (index - open.end > MAX_GAP) return false;
  const gap = text.slice(open.end, index);
  if (!GAP.test(gap)) return false;
  if (!/\s/.test(gap)) return true;
  // The end of a word, a time or a date starts no number.
  if (LETTER_BEFORE.test(before(text, open)) || (open.digits <= 4 && /\d[:/]$/.test(before(text, open)))) return false;
  if (open.digits < 8) return length < 10 || isMarked(text, open);
  if (length >= 8 || open.digitsOfLastGroup >= 8 || gap.includes("(")) return false;
  return toPhone(text.slice(open.start, open.end), isMarked(text, open))?.brazilian === undefined;
}

const LINK = /^(?:https?:\/\/)?(?:wa\.me\/|(?:api|web)\.whatsapp\.com\/send\/?\?phone=)\+?(\d+)(?:[/?&]|$)/;
const CHAT_ID = /^(\d+)(?::\d+)?@(?:s\.whatsapp\.net|c\.us)$/;
const NUMBER_ALONE = /^(?:tel:|whatsapp:)?[+(\d][\d\s()+.\u2010-\u2015-]{6,38}\d$/;

/** The phone number that a whole value is, if it is one. The value is in lower case. */
export function phoneOf(value: string): Phone | undefined {
  const linked = (LINK.exec(value) ?? CHAT_ID.exec(value))?.[1];
  if (linked) return toPhone(linked, true);
  if (!NUMBER_ALONE.test(value)) return undefined;
  const [first] = phonesIn(value);
  return first?.written === value.slice(value.search(/\d/)) ? first : undefined;
}

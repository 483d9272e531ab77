// Works out which values someone meant by what they pasted into the page, such as a line of JSON or a link.
import { asPhone } from "./matcher.js";
import { idsOfPhone } from "./phones.js";

const MAX_IDS_IN_URL = 3;

/** Takes off the quotes and the comma that a copy from JSON, a log, a chat or a word processor brings along. */
export function cleaned(pasted: string): string {
  return pasted
    .replace(/\p{Cf}/gu, "")
    .trim()
    .replace(/[,;]$/, "")
    .replace(/^["'`“‘«<]([^"]+)["'`”’»>]$/, "$1");
}

/** What was meant by a field of JSON, the end of a sentence or a link. A link gives the ids in it, and also itself. */
export function valuesIn(pasted: string): string[] {
  const withoutName = cleaned(pasted).replace(/^(?:"[\w.-]{1,80}" ?:|mailto:)/, "");
  const value = cleaned(withoutName.replace(/(?<=[^.!?])[.!?]$/, "")) || pasted;
  if (asPhone(value) || !/^https?:\/\//i.test(value) || !URL.canParse(value)) return [value];
  const { pathname, searchParams, hash } = new URL(value);
  const parts = [...pathname.split("/"), ...searchParams.values(), ...hash.split(/[#/?&=]/)];
  // A part without a digit is the name of a screen, and "v1" is a version.
  const ids = parts.filter((part) => /[\d@]/.test(part) && !/^v\d$/.test(part));
  const longestFirst = [...new Set(ids)].sort((one, other) => other.length - one.length);
  const long = longestFirst.filter((id) => id.length >= 8);
  return [...(long.length > 0 ? long : longestFirst).slice(0, MAX_IDS_IN_URL), value];
}

/** The ways in which an indexed field may hold what was pasted. Some tools show a UUID or an address in capitals. */
export function formsOf(pasted: string): string[] {
  const forms = valuesIn(pasted).flatMap((value) => {
    const phone = asPhone(value);
    return [value, value.toLowerCase(), ...(phone ? idsOfPhone(phone) : [])];
  });
  return [...new Set([pasted, cleaned(pasted), ...forms])].filter(Boolean);
}

export function isPhone(pasted: string): boolean {
  return valuesIn(pasted).some((value) => asPhone(value) !== undefined);
}

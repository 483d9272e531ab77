// Decides whether two spellings are one phone number. Erasing cannot be undone, so a doubt counts as a difference.

export interface Phone {
  readonly digits: string;
  /** The international numbers that it may be. Bare digits can be two, since 51987654321 is in Peru or in Brazil's area 51. */
  readonly readings: readonly string[];
  readonly hasCountry: boolean;
  /** With the country's code and, for a mobile, the ninth digit. */
  readonly brazilian?: string;
  /** Outside Brazil, the number as it is dialled within its country, without a leading zero. */
  readonly national?: string | undefined;
}

const IN_BRAZIL = String.raw`([14689][1-9]|2[12478]|3[1-578]|5[1345]|7[134579])(9\d{8}|[2-9]\d{7})$`;
const WITH_COUNTRY = new RegExp(`^550?${IN_BRAZIL}`);
/** A long-distance call starts with a zero, and may name a carrier. */
const WITHOUT_COUNTRY = new RegExp(String.raw`^(?:0(?:\d\d)?)?${IN_BRAZIL}`);
/** Brazilians set the area code apart, or end with two fours. (415) 555-2671 and the tax number 119.876.543-21 do neither. */
const BRAZILIAN_GROUPS = /^0?\d\d\D|\d{4}\D{0,3}\d{4}$/;
/** No country's code is the start of another's. */
const COUNTRY = /^(?:[17]|2[07]|3[0-469]|4[013-9]|5[1-8]|6[0-6]|8[1246]|9[0-58]|\d{3})/;
/** Without its area code, a number could be anyone's. */
const LOCAL = /^\d{4,5}\D?\d{4}$/;
/** A decimal, a day and an IP address. */
const OTHER_NUMBER = /^(?:\d+\.\d+|\d{4}-\d\d-\d\d|\d{1,3}(?:\.\d{1,3}){3})$/;

/** `written` runs from the first digit to the last. `isMarked` says that it is known to start with a country's code, as after a plus. */
export function toPhone(written: string, isMarked: boolean): Phone | undefined {
  if (written.length > 40 || (!isMarked && OTHER_NUMBER.test(written))) return undefined;
  const all = written.replace("(0)", "").replace(/\D/g, "");
  const isDialledAbroad = /^00[1-9]\d{9}/.test(all);
  const digits = isDialledAbroad ? all.slice(2) : all;
  if (digits.length < 8 || digits.length > 15) return undefined;

  const whole = inBrazil(WITH_COUNTRY, digits);
  if (whole) return { digits, readings: [whole], hasCountry: true, brazilian: whole };
  if (isMarked || isDialledAbroad) {
    const national = digits.startsWith("55") ? undefined : digits.replace(COUNTRY, "");
    return { digits, readings: [digits], hasCountry: true, national };
  }
  const brazilian = BRAZILIAN_GROUPS.test(written) && inBrazil(WITHOUT_COUNTRY, digits);
  if (brazilian)
    return { digits, readings: written === digits ? [brazilian, digits] : [brazilian], hasCountry: false, brazilian };
  const national = LOCAL.test(written) ? undefined : digits.replace(/^0/, "");
  return { digits, readings: [digits], hasCountry: false, national };
}

/** Only mobiles, which start with 6 to 9, were given the ninth digit. So 3456-7890 is a landline, and 93456-7890 is someone else. */
function inBrazil(pattern: RegExp, digits: string): string | undefined {
  const [, area, own = ""] = pattern.exec(digits) ?? [];
  return area && `55${area}${/^[6-9]\d{7}$/.test(own) ? "9" : ""}${own}`;
}

export function isSamePhone(one: Phone, other: Phone): boolean {
  if (one.readings.some((reading) => other.readings.includes(reading))) return true;
  return one.hasCountry !== other.hasCountry && one.national !== undefined && one.national === other.national;
}

/** The ways in which an id may hold this number. */
export function idsOfPhone({ readings, brazilian }: Phone): string[] {
  const inCountry = brazilian ? [brazilian, brazilian.replace(/^(\d{4})9(?=[6-9]\d{7}$)/, "$1")] : [];
  const international = [...readings, ...inCountry];
  return [...international, ...international.map((one) => `+${one}`), ...inCountry.map((one) => one.slice(2))];
}

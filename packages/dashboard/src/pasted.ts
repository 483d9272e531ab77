// What people paste is rarely the bare value.

/** Takes off what a copy from JSON, a log, a chat or a word processor brings along. */
export function cleaned(pasted: string): string {
  return pasted
    .replace(/\p{Cf}/gu, "")
    .trim()
    .replace(/[,;]$/, "")
    .replace(/^["'`“‘«](.+)["'`”’»]$/s, "$1");
}

/** The digits of a phone number that is written with brackets, spaces or a dash. */
export function phoneDigits(text: string): string | undefined {
  const digits = text.replace(/\D/g, "");
  const isPhone = /^[+(\d][\d\s().\u2010-\u2015-]+$/.test(text) && digits.length >= 8 && digits.length <= 15;
  return isPhone && digits !== text ? digits : undefined;
}

/** The ways in which a field may hold this value. */
export function valuesOf(text: string): string[] {
  const digits = phoneDigits(text) ?? (/^\d{8,15}$/.test(text) ? text : undefined);
  return [...new Set(digits ? [text, digits, `+${digits}`] : [text])];
}

/** The ways in which a body may hold this text. */
export function spellingsOf(text: string): string[] {
  const digits = phoneDigits(text);
  if (digits === undefined) return [text];
  return text.includes(digits) ? [digits] : [digits, text];
}

// Postgres refuses a NUL or half an emoji in text, so text from a request is stored as it would stand inside a JSON string.
// That changes no ordinary name. It is part of the stored formats: see docs/internals/formats.md.

export function toStoredText(text: string): string;
export function toStoredText(text: string | undefined): string | null;
export function toStoredText(text: string | undefined): string | null {
  return text === undefined ? null : JSON.stringify(text).slice(1, -1);
}

export function fromStoredText(stored: string): string;
export function fromStoredText(stored: string | null): string | undefined;
export function fromStoredText(stored: string | null): string | undefined {
  return stored === null ? undefined : JSON.parse(`"${stored}"`);
}

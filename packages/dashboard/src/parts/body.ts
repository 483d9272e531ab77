// Lays a body out from its text. Parsing it would round long numbers and drop repeated names.
import { jsonTokens } from "@hooklatch/inbox/internal";
import { html } from "hooklatch-hono/html";
import type { Html } from "../visit.js";
import { visible } from "./values.js";

/** These keep the page small for any body. The download has all of it. */
export const MAX_SHOWN_BYTES = 65_536;
const MAX_TOKENS = 10_000;
const MAX_INDENT = 20;

const opens = (token: string | undefined): boolean => token === "{" || token === "[";
const closes = (token: string | undefined): boolean => token === "}" || token === "]";

export function layOut(bytes: Uint8Array): { shown: Html; isCut: boolean } {
  const text = new TextDecoder().decode(bytes);
  if (!/^\s*[{[]/.test(text)) return { shown: html`${visible(text, Infinity)}`, isCut: false };

  const tokens = [...jsonTokens(text)].filter((token) => /[^ \t\r\n]/.test(token));
  let depth = 0;
  const newLine = (): string => `\n${"  ".repeat(Math.max(0, Math.min(depth, MAX_INDENT)))}`;
  const pieces = tokens.slice(0, MAX_TOKENS).map((token, index) => {
    if (opens(token)) depth++;
    if (closes(token)) depth--;
    if (opens(token)) return closes(tokens[index + 1]) ? token : token + newLine();
    if (closes(token)) return opens(tokens[index - 1]) ? token : newLine() + token;
    if (token === ",") return token + newLine();
    if (token === ":") return ": ";
    const kind = tokens[index + 1] === ":" ? "name" : token.startsWith('"') ? "string" : "literal";
    return html`<span class="${kind}">${visible(token, Infinity)}</span>`;
  });
  return { shown: html`${pieces}`, isCut: tokens.length > MAX_TOKENS };
}

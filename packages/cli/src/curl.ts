import { isUtf8 } from "node:buffer";
import { printable } from "./output.js";
import type { Outgoing } from "./post.js";

const quote = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;

/** A command for a POSIX shell. `secretHeader` and `secretParameter` read the secret from the environment, and do not show it. */
export function toCurl(
  { url, method, headers, body }: Outgoing,
  secretHeader?: string,
  secretParameter?: string,
): string {
  const shown = new URL(url);
  if (secretParameter) shown.searchParams.delete(secretParameter);
  const text = body.toString();
  const plain = isUtf8(body) && printable(text) === text;
  const octal = (byte: string): string => `\\${byte.charCodeAt(0).toString(8).padStart(3, "0")}`;
  const pipe = plain ? "" : `printf ${quote(body.toString("latin1").replace(/^-|[^ -~]|[\\%]/g, octal))} | `;
  return [
    `${pipe}curl --globoff --request ${method} ${quote(shown.href)}`,
    ...(secretParameter ? [`--url-query "${secretParameter}=$HOOKLATCH_SECRET"`] : []),
    ...Object.entries(headers).map(
      ([name, value]) =>
        `--header ${name === secretHeader ? `"${name}: $HOOKLATCH_SECRET"` : quote(printable(`${name}: ${value}`))}`,
    ),
    plain ? `--data-raw ${quote(text)}` : "--data-binary @-",
  ].join(" \\\n  ");
}

// Keeps credentials out of what the command prints.
import { fieldsOf } from "@hooklatch/core/internal/command";
import { replaceFields } from "./json-fields.js";
import type { Sender } from "./senders.js";

const HIDDEN = "(hidden)";

const CREDENTIAL_HEADERS = /^(authorization|proxy-authorization|cookie)$/;

/** An answer can quote the request, as Fastify's 404 quotes its URL. */
export function hideSecret({ scheme }: Sender, secret: string, text: string): string {
  if (!scheme.sendsSecret) return text;
  const inQuery = String(new URLSearchParams({ "": secret })).slice(1);
  return text.replaceAll(inQuery, HIDDEN).replaceAll(secret, HIDDEN);
}

export function hideInEvent({ scheme }: Sender, event: unknown): unknown {
  const { secretFields } = scheme;
  if (!secretFields || event === undefined) return event;
  try {
    return JSON.parse(JSON.stringify(event, (name, value) => (secretFields.includes(name) ? HIDDEN : value)));
  } catch {
    // The event is nested too deep to be searched, so none of it is shown.
    return HIDDEN;
  }
}

/** A body and its saved headers without their credentials, and the names of what was left out. */
export function hideInRequest(
  { scheme }: Sender,
  body: Buffer,
  headers: Record<string, string> = {},
): { body: Buffer; headers: Record<string, string>; hidden: string[] } {
  const fields = fieldsOf(body);
  const inBody = scheme.secretFields?.filter((name) => typeof fields[name] === "string") ?? [];
  // Signing replaces the sender's own headers.
  const inHeaders = Object.keys(headers).filter(
    (name) => CREDENTIAL_HEADERS.test(name) && !Object.hasOwn(scheme.template.headers, name),
  );
  return {
    body: replaceFields(body, Object.fromEntries(inBody.map((name) => [name, HIDDEN]))),
    headers: Object.fromEntries(Object.entries(headers).filter(([name]) => !inHeaders.includes(name))),
    hidden: [...inBody, ...inHeaders],
  };
}

import { hmacKey } from "#hmac";
import { WebhookError } from "../../delivery/errors.js";
import type { RequestHead } from "../../http/request.js";
import type { Message } from "../../util/bytes.js";
import type { Encoding } from "./encodings.js";
import { type Algorithm, DIGEST_BYTES } from "./key.js";
import type { SignatureHeaders, Signing, Template } from "./signing.js";

type Field = "signature" | "time" | "id";

const OTHER_SENDER = "Check that this endpoint has the provider for this sender.";
const NOT_SIGNED =
  "Check that a secret is set at the sender, that no proxy drops the header, and that the provider is this sender's.";

export function hmacSigning(template: Template, algorithm: Algorithm, encoding: Encoding): Signing {
  return templateSigning(
    template,
    (text) => encoding.read(text, DIGEST_BYTES[algorithm]),
    (secret) => hmacKey(algorithm, encoding, secret),
  );
}

/** The commonest scheme: one header that holds an HMAC of the body. */
export function bodySigning(header: string, algorithm: Algorithm, encoding: Encoding, prefix = ""): Signing {
  return hmacSigning({ headers: { [header]: `${prefix}{signature}` }, signedText: "{body}" }, algorithm, encoding);
}

/** Reads the headers through `read`, for a sender that spells them in more than one way. */
export function readThrough(signing: Signing, read: (head: RequestHead, name: string) => string | undefined): Signing {
  return {
    ...signing,
    readSignatureHeaders: (head) => signing.readSignatureHeaders({ header: (name) => read(head, name) } as RequestHead),
  };
}

/** An entry's value, or `undefined` if it has another prefix. There may be spaces on both sides of a prefix's `=`. */
function valueAfter(prefix: string, entry: string): string | undefined {
  if (entry.startsWith(prefix)) return entry.slice(prefix.length).trim();
  if (!prefix.endsWith("=") || !entry.startsWith(prefix.slice(0, -1))) return undefined;
  const rest = entry.slice(prefix.length - 1).trimStart();
  return rest.startsWith("=") ? rest.slice(1).trim() : undefined;
}

/** Reads signatures as the template lays them out. An entry that `readSignature` does not know is passed over. */
export function templateSigning(
  template: Template,
  readSignature: (text: string) => string | undefined,
  readKey: Signing["readKey"],
): Signing {
  const { separator = "\n", idBorder = "\n" } = template;
  const slots = Object.entries(template.headers).flatMap(([name, format]) =>
    format.split(separator).map((entry) => {
      const [prefix, field] = entry.trim().split(/[{}]/) as [string, Field];
      return { name, format, prefix, field };
    }),
  );
  // Literal text and fields take turns.
  const parts = template.signedText.split(/\{(\w+)\}/);

  const isTime = (text: string): boolean =>
    template.timeIsText ? Number.isFinite(template.readTime?.(text)) : /^\d{1,16}$/.test(text);

  /** Copies a field's entries to the signed. False if it is absent, unreadable or given two values. */
  function readField(header: string, prefix: string, field: Field, signed: SignatureHeaders): boolean {
    let found = false;
    for (let start = 0, end = 0; end >= 0; start = end + separator.length) {
      end = header.indexOf(separator, start);
      const value = valueAfter(prefix, header.slice(start, end < 0 ? undefined : end).trim());
      if (value === undefined) continue;
      if (field === "signature") {
        const signature = readSignature(value);
        if (!signature) continue;
        signed.signatures.push(signature);
      } else {
        signed[field] ??= value;
        if (signed[field] !== value || (field === "time" ? !isTime(value) : !value || value.includes(idBorder)))
          return false;
      }
      found = true;
    }
    return found;
  }

  return {
    template,
    readKey,
    messages: (signed, body): Message[] => [
      parts.map((part, index) =>
        index % 2 ? (part === "body" ? body : (signed[part as "time" | "id"] as string)) : part,
      ),
    ],
    readSignatureHeaders(head) {
      const signed: SignatureHeaders = { signatures: [] };
      for (const { name, format, prefix, field } of slots) {
        const value = head.header(name);
        if (value && readField(value, prefix, field, signed)) continue;
        throw new WebhookError(
          value ? "malformed_signature" : "missing_signature",
          `The ${name} header is ${value ? `not in the form ${format}` : "missing"}. ${template.hint?.(head) ?? (value ? OTHER_SENDER : NOT_SIGNED)}`,
        );
      }
      return signed;
    },
  };
}

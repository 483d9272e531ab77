// For senders that sign the URL, or put their proof in it. A query may hold a secret, so no message quotes one.
import { WebhookError } from "../../delivery/errors.js";
import type { RequestHead } from "../../http/request.js";
import { assertOption } from "../../util/option-checks.js";
import type { Signing } from "./signing.js";

/** The origin, the path and the query, each as it was written. */
const URL_PARTS = /^(\w+:\/\/[^/?#]*)?([^?#]*)(\?[^#]*)?/;

/** Each value of a query parameter. */
export function queryValues(url: string, name: string): string[] {
  return new URLSearchParams(URL_PARTS.exec(url)?.[3]).getAll(name);
}

export function assertPublicUrl(url: unknown, sender: string): void {
  const isWebUrl = url === undefined || (typeof url === "string" && /^https?:\/\//.test(url) && URL.canParse(url));
  assertOption(
    isWebUrl,
    "url",
    `the public origin or the whole URL that ${sender} calls, such as "https://example.com"`,
  );
}

/** The URL that the sender called: the parts that the `url` option gives, and the request's own for the rest. */
function calledUrl(head: RequestHead, publicUrl = ""): { origin: string; path: string; query: string } {
  const [, seenOrigin = `https://${head.header("host")}`, seenPath = "", seenQuery] = URL_PARTS.exec(head.url) ?? [];
  const [, origin = seenOrigin, ownPath = "", ownQuery] = URL_PARTS.exec(publicUrl.replace(/\/\/[^/]*@/, "//")) ?? [];
  return { origin, path: ownPath.length > 1 ? ownPath : seenPath, query: seenQuery ?? ownQuery ?? "" };
}

/** The ways in which the sender may have written that URL. */
export function calledUrlSpellings(head: RequestHead, publicUrl: string | undefined): string[] {
  const { origin, path, query } = calledUrl(head, publicUrl);
  // Behind a proxy that ends TLS, a framework sees http where the sender called https.
  const origins = publicUrl ? [origin] : [...new Set([origin.replace(/^http:/, "https:"), origin])];
  // A server cannot tell whether a bare origin was registered with its slash.
  const paths = path === "/" ? [path, ""] : [path];
  return origins.flatMap((start) => paths.map((rest) => start + rest + query));
}

export function explainSignedUrl(head: RequestHead, publicUrl: string | undefined): string {
  const { origin, path } = calledUrl(head, publicUrl);
  return `The URL is signed too, and was taken to be ${origin}${path} with its query. If the sender calls another, give that as the provider's "url".`;
}

/** For a sender whose signature of the body, or whose secret, is a query parameter. */
export function querySigning(
  parameter: string,
  signedText: "{body}" | "",
  readSignature: (text: string) => string | undefined,
  readKey: Signing["readKey"],
): Signing {
  return {
    template: { headers: {}, signedText },
    readKey,
    messages: (_signed, body) => [signedText ? [body] : []],
    readSignatureHeaders({ url }) {
      // The sender adds its own after any that the registered URL has.
      const value = queryValues(url, parameter).at(-1);
      const signature = value && readSignature(value);
      if (signature) return { signatures: [signature] };
      throw new WebhookError(
        value ? "malformed_signature" : "missing_signature",
        `The URL's ${parameter} parameter is ${value ? "not a signature of this sender's" : "missing"}. Check that no proxy or redirect drops the query, that verify() is given the URL, and that the provider is this sender's.`,
      );
    },
  };
}

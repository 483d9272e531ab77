import { hmacKey, sha256Hex } from "#hmac";
import type { TypedEvent } from "../../delivery/event-types.js";
import type { RequestHead } from "../../http/request.js";
import { assertOption, rejectUnknownOptions } from "../../util/option-checks.js";
import { type Fields, parseForm, parseJson } from "../../verification/payload.js";
import { noFailure } from "../../verification/retries.js";
import { defineProvider, type Provider } from "../../verification/scheme.js";
import { base64 } from "../../verification/signing/encodings.js";
import { sortedFormPieces } from "../../verification/signing/sorted-form.js";
import { templateSigning } from "../../verification/signing/template.js";
import { assertPublicUrl, calledUrlSpellings, explainSignedUrl } from "../../verification/signing/url.js";

/**
 * Twilio, which signs the URL that it called. Give `url` as the public origin, or as the whole URL if a proxy changes the path.
 * Equal requests can be distinct events, as in a `<Gather>` loop, so nothing is deduplicated unless you give `id`.
 *
 * @example
 * twilio({ url: "https://example.com" })
 */
export function twilio<Body = Record<string, unknown>>(
  options: { url?: string | undefined } = {},
): Provider<TypedEvent<"request", Body>> {
  rejectUnknownOptions(options, ["url"]);
  const { url } = options;
  assertPublicUrl(url, "Twilio");
  return defineProvider({
    name: "twilio",
    retries: noFailure,
    methods: ["POST", "GET"],
    timeoutMs: 15_000,
    acknowledgement: { status: 200, headers: { "content-type": "text/xml" }, body: "<Response/>" },
    ...templateSigning(
      { headers: { "x-twilio-signature": "{signature}" }, signedText: "" },
      (text) => base64.read(text, 20) ?? base64.read(text, 32),
      // The header that names the algorithm is not signed, and says no more than the signature's length does.
      (secret) => ({
        verify: (message, signatures) =>
          hmacKey(signatures[0]?.length === 28 ? "sha1" : "sha256", base64, secret).verify(message, signatures),
      }),
    ),
    async messages(_signed, body, head) {
      assertOption(
        head.url || url,
        "url",
        "the URL that Twilio called, since it signs that. Give it to verify() or twilio()",
      );
      const hash = queryOf(head.url).bodySHA256;
      if (hash && hash !== (await sha256Hex(body))) return [];
      const fields = hash ? [] : sortedFormPieces(body);
      return spellings(head, url).map((spelling) => [spelling, ...fields]);
    },
    explainMismatch: (head) => explainSignedUrl(head, url),
    otherHeaders: ["host"],
    parseEvent,
    eventNeedsUrl: true,
    readContent: (body, head) => ({ event: parseEvent(body, head.url), type: "request" }),
  });
}

function parseEvent(body: Uint8Array, url: string): unknown {
  const query = queryOf(url);
  if (query.bodySHA256) return parseJson(body);
  return body.length ? parseForm(body) : query;
}

function queryIn(url: string): string | undefined {
  return /^[^?#]*(\?[^#]*)/.exec(url)?.[1];
}

function queryOf(url: string): Fields {
  return parseForm(queryIn(url) ?? "");
}

/** The URL before its query, with and without a port. Twilio may also call plain HTTP, which a Node request does not show. */
function addresses(head: RequestHead, publicUrl: string): string[] {
  const called = calledUrlSpellings(head, publicUrl).map((url) => url.replace(/\?.*/s, ""));
  const plain = publicUrl ? [] : called.map((url) => url.replace(/^https:/, "http:"));
  return [...new Set([...called, ...plain])].flatMap((url) => [url, url.replace(/^\w+:\/\/[^/]*/, togglePort)]);
}

function togglePort(origin: string): string {
  return origin.replace(/:\d+$|$/, (port) => (port ? "" : origin.startsWith("https") ? ":443" : ":80"));
}

/** The query as it came, and as it is in the option if that has the same pairs: Twilio may send them in another order. */
function queries(head: RequestHead, publicUrl: string): string[] {
  const [seen, own] = [head.url, publicUrl].map(queryIn);
  if (seen === undefined || own === undefined) return [seen ?? own ?? ""];
  return sorted(seen) === sorted(own) ? [seen, own] : [seen];
}

function sorted(query: string): string {
  const pairs = new URLSearchParams(query);
  pairs.sort();
  return String(pairs);
}

/** The ways in which Twilio's back ends may have written the URL: its query as sent, or encoded again. */
function spellings(head: RequestHead, publicUrl = ""): string[] {
  const encodings = queries(head, publicUrl).flatMap((query) => {
    const pairs = [...new URLSearchParams(query)].map((pair) => pair.map(encodeURIComponent).join("="));
    return [query, query.replace(/'/g, "%27"), query && `?${pairs.join("&")}`];
  });
  return addresses(head, publicUrl).flatMap((address) => [...new Set(encodings)].map((query) => address + query));
}

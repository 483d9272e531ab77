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
  const isWebUrl = url === undefined || (typeof url === "string" && /^https?:\/\//.test(url) && URL.canParse(url));
  assertOption(isWebUrl, "url", 'the public origin or the whole URL that Twilio calls, such as "https://example.com"');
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
      const hash = queryOf(head.url).bodySHA256;
      if (hash && hash !== (await sha256Hex(body))) return [];
      const fields = hash ? [] : sortedFormPieces(body);
      return spellings(head, url).map((spelling) => [spelling, ...fields]);
    },
    otherHeaders: ["host"],
    parseEvent,
    eventNeedsUrl: true,
    readContent: (body, head) => ({ event: parseEvent(body, head.url), type: "request" }),
  });
}

const URL_PARTS = /^(\w+:\/\/[^/?#]*)?([^?#]*)(\?[^#]*)?/;

function parseEvent(body: Uint8Array, url: string): unknown {
  const query = queryOf(url);
  if (query.bodySHA256) return parseJson(body);
  return body.length ? parseForm(body) : query;
}

function queryOf(url: string): Fields {
  return parseForm(URL_PARTS.exec(url)?.[3] ?? "");
}

/** The ways in which Twilio's back ends may have written the URL: its query as sent or encoded again, and with or without a port. */
function spellings(head: RequestHead, publicUrl = ""): string[] {
  const [, seenOrigin = `https://${head.header("host")}`, seenPath, seenQuery] = URL_PARTS.exec(head.url) ?? [];
  const [, origin = seenOrigin, ownPath = "", ownQuery] = URL_PARTS.exec(publicUrl.replace(/\/\/[^/]*@/, "//")) ?? [];
  const path = ownPath.length > 1 ? ownPath : seenPath;
  const query = seenQuery ?? ownQuery ?? "";
  const pairs = [...new URLSearchParams(query)].map((pair) => pair.map(encodeURIComponent).join("="));
  const other = origin.replace(/:\d+$|$/, (port) => (port ? "" : origin.startsWith("https") ? ":443" : ":80"));
  return [...new Set([query, query.replace(/'/g, "%27"), query && `?${pairs.join("&")}`])].flatMap((one) => [
    origin + path + one,
    other + path + one,
  ]);
}

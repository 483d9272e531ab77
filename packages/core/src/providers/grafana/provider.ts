import type { EventsIn } from "../../delivery/event-types.js";
import { assertText, rejectUnknownOptions } from "../../util/option-checks.js";
import { fieldOf, parseAnything, typeOf } from "../../verification/payload.js";
import { noFailure } from "../../verification/retries.js";
import { defineProvider, type Provider } from "../../verification/scheme.js";
import { hex } from "../../verification/signing/encodings.js";
import { hmacSigning } from "../../verification/signing/template.js";

/** Grafana Alerting. Give the header names that the contact point has. With `timestampHeader`, a time is signed too. */
export function grafana<Body extends { state: string } = never>(
  options: { header?: string | undefined; timestampHeader?: string | undefined } = {},
): Provider<EventsIn<"state", Body>> {
  rejectUnknownOptions(options, ["header", "timestampHeader"]);
  const { header = "x-grafana-alerting-signature", timestampHeader } = options;
  assertText("header", header, "the name of the header that holds the signature");
  if (timestampHeader) assertText("timestampHeader", timestampHeader, "the name of the header that holds the time");
  const headers = { [header.toLowerCase()]: "{signature}" };
  if (timestampHeader) headers[timestampHeader.toLowerCase()] = "{time}";
  return defineProvider({
    name: "grafana",
    retries: noFailure,
    methods: ["POST", "PUT"],
    timeoutMs: 30_000,
    ...hmacSigning({ headers, signedText: timestampHeader ? "{time}:{body}" : "{body}" }, "sha256", hex),
    parseEvent: parseAnything,
    readContent(body) {
      const event = parseAnything(body);
      // A reminder for a firing alert can repeat the same bytes.
      return { event, type: typeOf(fieldOf(event, "state")), id: undefined };
    },
  });
}

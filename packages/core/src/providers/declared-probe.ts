// The `probe` of a sender that a user declares.
import { WebhookError } from "../delivery/errors.js";
import { assertFunction } from "../util/option-checks.js";
import { catchRejection } from "../util/rejections.js";
import { EMPTY_200, readProbeBody } from "../verification/probe.js";
import type { Scheme } from "../verification/scheme.js";
import type { Template } from "../verification/signing/signing.js";

export type Probe = (request: { method: string; header(name: string): string | undefined; body: string }) => boolean;

export function withProbe(probe: Probe, { headers }: Template): Pick<Scheme, "methods" | "probe"> {
  assertFunction("probe", probe);
  const signatureHeaders = Object.keys(headers).filter((name) => headers[name]?.includes("{signature}"));
  const isProbe: Probe = (request) => {
    try {
      // A promise is truthy whatever it holds.
      return catchRejection(probe(request)) === true;
    } catch {
      // Anyone can send a body that the function cannot parse.
      return false;
    }
  };
  return {
    methods: ["POST", "GET", "HEAD"],
    async probe(head, readBody) {
      const { method } = head;
      // A function that is too generous must not acknowledge a signed event.
      if (!signatureHeaders.some((name) => head.header(name))) {
        const body = method === "POST" ? await readProbeBody(head, readBody) : "";
        const header = (name: string): string | undefined => head.header(name.toLowerCase());
        if (body !== undefined && isProbe({ method, header, body })) return EMPTY_200;
      }
      if (method === "POST") return undefined;
      throw new WebhookError(
        "method_not_allowed",
        `Events come by POST, and this ${method} is not an unsigned request that "probe" names. Check that function, or look for a redirect that changes the method.`,
      );
    },
  };
}

// The likely cause of a receiver's answer to a request that the command signed.
import type { ErrorCode } from "@hooklatch/core";
import type { Reply } from "./post.js";
import type { Sender } from "./senders.js";

const SAME_SECRET = "Check that the receiver has the same secret, and that nothing parses the body before it.";

/** A hooklatch receiver names its reason in the answer, which says more than the status. */
function byCode({ name }: Sender): Partial<Record<ErrorCode, string>> {
  const otherProvider = `The receiver expects other signature headers. Check that its provider is ${name}.`;
  return {
    missing_signature: otherProvider,
    malformed_signature: otherProvider,
    invalid_signature: `${SAME_SECRET} If it has tenants, check the one in the URL.`,
    stale_timestamp:
      "The signed time is too far from the receiver's clock. Check both clocks, and any time in the body.",
    invalid_payload: `The signature is right, but the body is not an event of ${name}, or holds another id than the one that was signed. The receiver's log says which.`,
    body_already_consumed: "A body parser ran before hooklatch. The receiver's log says how to mend that.",
    invalid_secret: "The receiver has no usable secret. Its log says why.",
  };
}

function byStatus({ name }: Sender, status: number): string | undefined {
  if (status >= 300 && status < 400)
    return "Senders follow no redirect, so give the final URL. It often differs by https, or by a slash at its end.";
  if (status === 400 || status === 422)
    return `The receiver refused the body or its signature. Check that it expects ${name}, and has the same secret.`;
  if (status === 401) return `${SAME_SECRET} A login in front of the route answers 401 too.`;
  if (status === 403) return `A login, CSRF check or firewall may guard the route. If none does: ${SAME_SECRET}`;
  if (status === 404)
    return "Nothing takes a POST at this path. Check the URL's path and port, and the route's method.";
  if (status === 405) return "The route does not take this method. Check the URL's path, and the route's method.";
  if (status === 413) return "The body is over a limit of the receiver, or of a proxy or parser in front of it.";
  return undefined;
}

export function likelyCause(sender: Sender, { status, body = "" }: Reply): string | undefined {
  if (status === undefined) return undefined;
  const named = Object.entries(byCode(sender)).find(([code]) => body === JSON.stringify({ error: code }));
  return named?.[1] ?? byStatus(sender, status);
}

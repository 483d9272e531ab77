// The parts of a refused request's head that are kept. Only what the provider reads is, since the rest may hold credentials.
import { isSigned, type RequestHead, type Scheme } from "@hooklatch/core/internal/inbox";

type Headers = Readonly<Record<string, string | undefined>>;

/** Each parameter costs a trial, and a stranger chooses how many there are. */
const MAX_TRIED_PARAMETERS = 20;

/** Notes each header that the provider asks for while it looks for a signature. */
export function headersRead(scheme: Scheme, head: RequestHead): Headers {
  const headers: Record<string, string | undefined> = {};
  const header = (name: string): string | undefined => {
    headers[name] = head.header(name);
    return headers[name];
  };
  for (const version of [scheme, scheme.olderVersion])
    if (version) isSigned(version, { method: head.method, url: head.url, header });
  if (scheme.otherHeaders !== "unknown") scheme.otherHeaders?.forEach(header);
  return headers;
}

/**
 * The URL without the parameters that verifying does not need. A parameter is needed if the provider finds another signature, or
 * another signed text, without it. A provider that makes its event from the URL needs them all.
 */
export async function urlRead(
  scheme: Scheme,
  { method, url, headers }: { method: string; url: string; headers: Headers },
): Promise<string> {
  const queryAt = url.indexOf("?");
  if (queryAt < 0 || scheme.eventNeedsUrl) return url;
  const urlWith = (parameters: readonly string[]): string =>
    url.slice(0, queryAt) + (parameters.length > 0 ? `?${parameters.join("&")}` : "");

  async function signedWith(parameters: readonly string[]): Promise<string | undefined> {
    const head = { method, url: urlWith(parameters), header: (name: string) => headers[name] };
    try {
      const signed = scheme.readSignatureHeaders(head);
      return JSON.stringify([signed, await scheme.messages(signed, new Uint8Array(), head)]);
    } catch {
      return undefined;
    }
  }

  let needed = url.slice(queryAt + 1).split("&");
  const whole = await signedWith(needed);
  if (whole === undefined) return url;
  if ((await signedWith([])) === whole) return urlWith([]);
  for (let index = Math.min(needed.length, MAX_TRIED_PARAMETERS) - 1; index >= 0; index--) {
    const fewer = [...needed.slice(0, index), ...needed.slice(index + 1)];
    if ((await signedWith(fewer)) === whole) needed = fewer;
  }
  return urlWith(needed);
}

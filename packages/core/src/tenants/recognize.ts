// Verifies a request against a list of tenants. It is refused for good only by a list that was loaded after it arrived.
import { type ErrorCode, isWebhookError, WebhookError } from "../delivery/errors.js";
import { authenticateRequest, bodyReader, type Endpoint, type Recognize } from "../receiver/authenticate-request.js";
import type { Exchange } from "../receiver/exchange.js";
import type { Keeping } from "../receiver/intake.js";
import { tenantScheme } from "../receiver/resolve-endpoint.js";
import { ByteBudget } from "../util/byte-budget.js";
import { describeValue } from "../util/describe.js";
import { MAX_KEY_LENGTH, MAX_WAITING, MAX_WAITING_BYTES, RESOLVER_LIMIT_MS } from "../util/limits.js";
import { isSigned, type Scheme } from "../verification/scheme.js";
import { invalidSecret, type Keys, readKeys } from "../verification/signing/secrets.js";
import type { TenantList } from "./list.js";
import { type Entry, toTenantId } from "./rows.js";

/** What a newer list may mend. Another version of the provider can have other headers. */
const MENDABLE: readonly ErrorCode[] = [
  "invalid_signature",
  "missing_signature",
  "malformed_signature",
  "invalid_secret",
];
/** The share of a request's time that it waits for a load. The rest is for storing or handling it. */
const LOAD_SHARE = 0.75;
/** What even an empty request counts as, which limits how many wait. */
const LEAST_WAITING_BYTES = Math.floor(MAX_WAITING_BYTES / MAX_WAITING);

const waitLimitMs = <Context>(exchange: Exchange<Context>): number =>
  Math.min(RESOLVER_LIMIT_MS, exchange.timeLeftMs()) * LOAD_SHARE;

export function listRecognizer<Context>(
  list: TenantList,
  key: (context: Context) => unknown,
  usual: Scheme,
  { keepRefused, followTenants }: Keeping,
): Recognize<Context> {
  const followers = followTenants?.(list) ?? [];
  const endpoints = new WeakMap<Entry, Endpoint>();
  const waitingBodies = new ByteBudget(MAX_WAITING_BYTES);

  function endpointOf(entry: Entry): Endpoint {
    let endpoint = endpoints.get(entry);
    if (!endpoint) {
      endpoint = toEndpoint(entry, usual);
      endpoints.set(entry, endpoint);
    }
    return endpoint;
  }

  /** Anyone can make a request wait, so there is room for only so many. */
  async function waitInLine(
    bytes: number,
    wait: () => Promise<WebhookError | undefined>,
  ): Promise<WebhookError | undefined> {
    const leave = waitingBodies.take(Math.max(bytes, LEAST_WAITING_BYTES));
    if (!leave) return tooManyWaiting();
    return wait().finally(leave);
  }

  return async (exchange) => {
    const { background } = exchange;
    const { mark } = list;
    const claimed = await exchange.resolve("key", key);
    const id = toTenantId(claimed);
    if (id === undefined) return authenticateRequest(exchange, withoutKeys(undefined, usual, noId(claimed)));
    if (list.isOld) await list.renew(waitLimitMs(exchange), background);

    const readBody = bodyReader(exchange);
    let endsAt: number | undefined;
    for (;;) {
      const { current } = list;
      const isLastWord = list.isLoadedAfter(mark);
      const entry = current?.get(id);
      const endpoint = entry ? endpointOf(entry) : withoutKeys(undefined, usual, UNKNOWN);
      for (const follower of followers) follower.look(background);
      try {
        return await authenticateRequest(exchange, endpoint, undefined, readBody);
      } catch (error) {
        if (!isWebhookError(error)) throw error;
        const isStale = error.code === "stale_timestamp";
        if (!isStale && !MENDABLE.includes(error.code)) throw error;
        const { incoming: head, settings: age } = exchange;
        const versions = entry ? [endpoint.scheme] : [usual, usual.olderVersion];
        const signedAs = versions.find((version) => version && isSigned(version, head));
        // The body has not been read if the secret is malformed or the headers are another version's.
        const body = signedAs && (await readBody());
        let obstacle: WebhookError | undefined;
        if (!isStale && !isLastWord) {
          if (list.current !== current) continue;
          endsAt ??= performance.now() + waitLimitMs(exchange);
          const until = endsAt;
          obstacle = await waitInLine(body?.length ?? 0, () => list.untilChanged(mark, until, background));
          if (!obstacle) continue;
        }
        // A stranger chooses the id, and its length does not count towards the room for kept requests.
        if (signedAs && body && (entry || id.length <= MAX_KEY_LENGTH)) {
          const code = isStale ? "stale_timestamp" : "invalid_signature";
          keepRefused?.({ code, tenant: id, scheme: signedAs, head, body, age }, background);
          if (obstacle) for (const follower of followers) follower.catchUp(background);
        }
        throw obstacle ?? error;
      }
    }
  };
}

const UNKNOWN =
  'The list that "load" gave has no tenant with the id that this request claims. Check the URL that the sender was given.';

function noId(claimed: unknown): string {
  return `The "key" function gave ${describeValue(claimed)}, so this request names no tenant. Check the URL that the sender was given, and the name of the route's parameter.`;
}

function withoutKeys(tenant: string | undefined, scheme: Scheme, whyNoKeys: string): Endpoint {
  return { tenant, scheme, keys: () => [], whyNoKeys };
}

function toEndpoint(entry: Entry, usual: Scheme): Endpoint {
  const tenant = entry.id;
  let scheme = usual;
  let keys: Keys;
  try {
    scheme = tenantScheme(entry.provider, usual, "load");
    if (entry.isAmbiguous)
      throw invalidSecret('comes from rows with one "id" and different providers. Give each tenant one provider');
    if (entry.hasNoSecret)
      return withoutKeys(tenant, scheme, "This tenant's secret is null or empty. Save the one that its sender has.");
    keys = readKeys(scheme, entry.secret);
  } catch (cause) {
    const message = `The row that "load" gave for this tenant cannot be used. ${(cause as Error).message}`;
    return { tenant, scheme, keys: () => Promise.reject(new WebhookError("invalid_secret", message)) };
  }
  return { tenant, scheme, keys: () => keys };
}

function tooManyWaiting(): WebhookError {
  return new WebhookError(
    "in_flight",
    "Too many requests that do not verify are waiting for the list of tenants to be loaded again, so this one's sender is asked to try again. If it lasts, look for a flood of forgeries.",
  );
}

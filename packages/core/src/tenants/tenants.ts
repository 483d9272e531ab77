import type { TypedEvent } from "../delivery/event-types.js";
import { type RoutedRequest, TENANTS, type Tenants } from "../receiver/options.js";
import type { Awaitable } from "../util/awaitable.js";
import { THIS_COPY } from "../util/copies.js";
import { assertFunction, rejectUnknownOptions, wholeNumber } from "../util/option-checks.js";
import type { Provider } from "../verification/scheme.js";
import type { Secret } from "../verification/signing/secrets.js";
import { REST_MS, TenantList } from "./list.js";
import { listRecognizer } from "./recognize.js";

interface TenantRow<Events extends TypedEvent> {
  /** A number counts as its digits. Rows with one id are one tenant, which has all their secrets. */
  readonly id: string | number | bigint;
  /** A tenant whose secret is `null` or empty has every request refused. */
  readonly secret: Secret | null;
  /** Another version of the endpoint's provider, such as `deskcommLegacy()`. */
  readonly provider?: Provider<Events> | null | undefined;
}

interface TenantsOptions<Context, Events extends TypedEvent> {
  /** Gives the id that a request claims, such as a part of its URL. Anything but text or a number names no tenant. */
  key: (context: Context) => Awaitable<string | number | readonly string[] | null | undefined>;
  /** Gives every tenant. */
  load: () => Awaitable<readonly TenantRow<Events>[]>;
  /** The list is loaded again when it is older than this. It is 30 000 by default, and 1000 at least. */
  maxAgeMs?: number | undefined;
}

/**
 * Keeps your tenants and their secrets in memory, for an endpoint's `tenant` option. It goes on working while their database is
 * away. With an inbox, requests that were refused are readmitted once their tenant's secret is known.
 *
 * @example
 * const tenant = tenants({
 *   key: (req) => req.params.tenant,
 *   load: async () => (await pool.query("SELECT id, secret FROM customers")).rows,
 * });
 * app.post("/hooks/crm/:tenant", webhook({ inbox: crm, tenant }));
 */
export function tenants<Context = RoutedRequest, Events extends TypedEvent = never>(
  options: TenantsOptions<Context, Events>,
): Tenants<Context, NoInfer<Events>> {
  rejectUnknownOptions(options, ["key", "load", "maxAgeMs"]);
  const { key, load, maxAgeMs = 30_000 } = options;
  assertFunction("key", key);
  assertFunction("load", load);
  const list = new TenantList(load, wholeNumber("maxAgeMs", maxAgeMs, REST_MS));
  return { [TENANTS]: { copy: THIS_COPY, attach: (scheme, keeping) => listRecognizer(list, key, scheme, keeping) } };
}

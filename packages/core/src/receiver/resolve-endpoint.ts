import type { TypedEvent } from "../delivery/event-types.js";
import type { Awaitable } from "../util/awaitable.js";
import { describeValue } from "../util/describe.js";
import { isProvider, type Scheme, schemeOf } from "../verification/scheme.js";
import { type Keys, readKeys } from "../verification/signing/secrets.js";
import { type Exchange, wrongResult } from "./exchange.js";
import type { Tenant, WebhookOptions } from "./options.js";

/** Whom a request is for, and how that party's requests are signed. */
export interface Endpoint {
  readonly tenant: string | undefined;
  readonly scheme: Scheme;
  /** Gives no keys for an unknown tenant. It is called only once the signature headers have been read. */
  keys(): Awaitable<Keys>;
}

export type ResolveEndpoint<Context> = (exchange: Exchange<Context>) => Awaitable<Endpoint>;

/** Gives the first step of a request. A fixed secret is checked here, so that a bad one stops the app from starting. */
export function endpointResolver<Context>(
  { secret, tenant: findTenant }: Pick<WebhookOptions<TypedEvent, Context>, "secret" | "tenant">,
  scheme: Scheme,
): ResolveEndpoint<Context> {
  if (findTenant) return async (exchange) => tenantEndpoint(await exchange.resolve("tenant", findTenant), scheme);
  if (typeof secret === "function") {
    return (exchange) => ({
      tenant: undefined,
      scheme,
      keys: async () => readKeys(scheme, await exchange.resolve("secret", secret)),
    });
  }
  const keys = readKeys(scheme, secret);
  const endpoint = { tenant: undefined, scheme, keys: () => keys };
  return () => endpoint;
}

function tenantEndpoint(tenant: Tenant | undefined | null, usual: Scheme): Endpoint {
  if (!tenant) return { tenant: undefined, scheme: usual, keys: () => [] };
  if (typeof tenant !== "object") {
    throw wrongResult(
      "tenant",
      describeValue(tenant),
      "It must give { id, secret }, or undefined for an unknown tenant.",
    );
  }
  if (typeof tenant.id !== "string" || !tenant.id) {
    const fix = "Give the tenant's stored id as text that is not empty, with String(id) if it is a number.";
    throw wrongResult("tenant", `a tenant whose "id" is ${describeValue(tenant.id)}`, fix);
  }
  const scheme = tenantScheme(tenant.provider, usual);
  return { tenant: tenant.id, scheme, keys: () => readKeys(scheme, tenant.secret) };
}

function tenantScheme(provider: Tenant["provider"] | null, usual: Scheme): Scheme {
  if (provider === undefined || provider === null) return usual;
  const scheme = isProvider(provider) ? schemeOf(provider) : undefined;
  if (scheme?.name === usual.name) return scheme;
  const fix = `Leave it out, or give another version of the endpoint's own provider, ${usual.name}.`;
  throw wrongResult("tenant", `a tenant whose "provider" is ${scheme?.name ?? describeValue(provider)}`, fix);
}

import type { TypedEvent } from "../delivery/event-types.js";
import { assertFits } from "../util/copies.js";
import { describeValue } from "../util/describe.js";
import { isProvider, type Scheme, schemeOf } from "../verification/scheme.js";
import { readKeys } from "../verification/signing/secrets.js";
import { authenticateRequest, type Endpoint, type Recognize } from "./authenticate-request.js";
import { wrongResult } from "./exchange.js";
import type { Keeping } from "./intake.js";
import { TENANTS, type Tenant, type WebhookOptions } from "./options.js";

/** Gives the first step of a request. A fixed secret is checked here, so that a bad one stops the app from starting. */
export function recognizer<Context>(
  { secret, tenant: findTenant }: Pick<WebhookOptions<TypedEvent, Context>, "secret" | "tenant">,
  scheme: Scheme,
  keeping: Keeping,
): Recognize<Context> {
  const { keepRefused } = keeping;
  if (typeof findTenant === "function") {
    return async (exchange) =>
      authenticateRequest(exchange, tenantEndpoint(await exchange.resolve("tenant", findTenant), scheme), keepRefused);
  }
  if (findTenant) {
    const list = findTenant[TENANTS];
    assertFits("tenants()", list.copy);
    return list.attach(scheme, keeping) as Recognize<Context>;
  }
  if (typeof secret === "function") {
    return (exchange) => {
      const keys = async () => readKeys(scheme, await exchange.resolve("secret", secret));
      return authenticateRequest(exchange, { tenant: undefined, scheme, keys }, keepRefused);
    };
  }
  const keys = readKeys(scheme, secret);
  const endpoint = { tenant: undefined, scheme, keys: () => keys };
  return (exchange) => authenticateRequest(exchange, endpoint, keepRefused);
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
  const scheme = tenantScheme(tenant.provider, usual, "tenant");
  return { tenant: tenant.id, scheme, keys: () => readKeys(scheme, tenant.secret) };
}

/** `option` names the function that gave the provider. */
export function tenantScheme(provider: Tenant["provider"] | null, usual: Scheme, option: string): Scheme {
  if (provider === undefined || provider === null) return usual;
  const scheme = isProvider(provider) ? schemeOf(provider) : undefined;
  if (scheme?.name === usual.name) return scheme;
  const fix = `Leave it out, or give another version of the endpoint's own provider, ${usual.name}.`;
  throw wrongResult(option, `a tenant whose "provider" is ${scheme?.name ?? describeValue(provider)}`, fix);
}

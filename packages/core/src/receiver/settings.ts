import { assertStore } from "../stores/store.js";
import { MAX_TIMER_MS } from "../util/limits.js";
import {
  assertFunction,
  assertOption,
  assertText,
  rejectUnknownOptions,
  toClock,
  wholeNumber,
} from "../util/option-checks.js";
import { type Scheme, schemeOf } from "../verification/scheme.js";
import { type EndpointOptions, TENANTS, type WebhookOptions } from "./options.js";

/** The options that are plain values, checked and with their defaults. */
export interface Settings {
  readonly scheme: Scheme;
  readonly name: string;
  readonly toleranceMs: number;
  readonly maxBodyBytes: number;
  readonly retentionMs: number;
  readonly leaseMs: number;
  readonly waitMs: number;
  readonly maxHandlerMs: number;
  readonly onStoreError: "reject" | "process";
  readonly now: () => number;
}

const FUNCTIONS = ["id", "onOutcome", "now"] as const;
const OPTIONS = [
  ...["provider", "secret", "store", "name", "toleranceMs", "maxBodyBytes", "retentionMs", "leaseMs", "waitMs"],
  ...["maxHandlerMs", "onStoreError", "observer", "logger", "tenant", ...FUNCTIONS],
];

/** The share of the sender's timeout that a request may spend waiting. The rest is for the network, and for the answer. */
export const WAIT_SHARE = 0.8;

export function readSettings<Context>(options: EndpointOptions<Context>): Settings {
  rejectUnknownOptions(options, OPTIONS);
  const scheme = schemeOf(options.provider);
  for (const name of FUNCTIONS) if (options[name] !== undefined) assertFunction(name, options[name]);
  if (options.tenant !== undefined && !(TENANTS in Object(options.tenant))) assertFunction("tenant", options.tenant);
  assertOption(
    !options.tenant || options.secret === undefined,
    "secret",
    'left out when "tenant" is given, since each tenant has its own',
  );

  const { store, name = store ? undefined : scheme.name, onStoreError = "reject" } = options;
  if (store !== undefined && store !== false && typeof store !== "function") assertStore(store);
  assertText("name", name, 'text such as "crm", which separates the endpoints that share a store');
  assertOption(onStoreError === "reject" || onStoreError === "process", "onStoreError", '"reject" or "process"');

  const retentionMs = wholeNumber("retentionMs", options.retentionMs ?? scheme.retentionMs, 1);
  const idsStopReplays = store !== false && retentionMs >= 2 * scheme.toleranceMs;
  const usualToleranceMs = (!idsStopReplays && scheme.shortToleranceMs) || scheme.toleranceMs;
  const toleranceMs = wholeNumber("toleranceMs", options.toleranceMs ?? usualToleranceMs, 0);
  assertOption(
    store === false || retentionMs >= 2 * toleranceMs,
    "retentionMs",
    `at least ${2 * toleranceMs}, which is twice toleranceMs, or a replay could arrive after its id was forgotten`,
  );
  const defaultWaitMs = Math.floor(Math.min(8000, scheme.timeoutMs * WAIT_SHARE));
  return {
    scheme,
    name,
    toleranceMs,
    retentionMs,
    maxBodyBytes: wholeNumber("maxBodyBytes", options.maxBodyBytes ?? scheme.maxBodyBytes, 1),
    ...readLeaseTerms(options),
    waitMs: wholeNumber("waitMs", options.waitMs ?? defaultWaitMs, 0, MAX_TIMER_MS),
    onStoreError,
    now: toClock(options.now),
  };
}

/** An inbox's worker takes the same two. */
export function readLeaseTerms(
  options: Pick<WebhookOptions, "leaseMs" | "maxHandlerMs">,
): Pick<Settings, "leaseMs" | "maxHandlerMs"> {
  return {
    leaseMs: wholeNumber("leaseMs", options.leaseMs ?? 10_000, 1, MAX_TIMER_MS),
    maxHandlerMs: wholeNumber("maxHandlerMs", options.maxHandlerMs ?? 300_000, 1),
  };
}

import type { Provider } from "@hooklatch/core";
import { type Scheme, type Simulator, schemeOf, simulators, suggest } from "@hooklatch/core/internal/command";
import * as providers from "@hooklatch/core/providers";
import { ALIASES } from "./aliases.js";
import { UsageError } from "./usage.js";

const { hmacProvider: _, ...FACTORIES } = providers;

export type SenderName = keyof typeof FACTORIES;
export const SENDER_NAMES = Object.keys(FACTORIES) as SenderName[];

export interface Sender {
  name: SenderName;
  provider: Provider;
  scheme: Scheme;
  simulator: Simulator;
}

/** The name may be in any case, and with hyphens. Each setting is `name=value`. */
export function findSender(typed: string, settings: string[] = []): Sender {
  const plain = typed.toLowerCase().replace(/[-_]/g, "");
  const name = SENDER_NAMES.find((one) => one.toLowerCase() === plain);
  if (!name) {
    const meant = ALIASES.get(plain);
    const advice = meant ? `Did you mean ${meant.join(" or ")}?` : suggest(typed, SENDER_NAMES);
    throw new UsageError(`There is no provider "${typed}". ${advice}`);
  }
  const simulator = simulators[name];
  if (settings.length && !simulator.options) throw new UsageError(`${name} takes no --option.`);
  const options = settings.map((setting) => {
    const [, key, value] = /^([^=]+)=(.*)$/s.exec(setting) ?? [];
    if (!key) throw new UsageError("--option takes NAME=VALUE.");
    return [key, simulator.options?.[key] === "boolean" ? value === "true" : value];
  });
  try {
    const provider = (FACTORIES[name] as (options: object) => Provider)(Object.fromEntries(options));
    return { name, provider, scheme: schemeOf(provider), simulator };
  } catch (error) {
    throw new UsageError((error as Error).message);
  }
}

export function succeeded({ scheme }: Sender, status: number | undefined): boolean {
  return status !== undefined && (scheme.successStatuses?.includes(status) ?? (status >= 200 && status < 300));
}

import type { Provider } from "@hooklatch/core";
import { type Scheme, schemeOf, suggest } from "@hooklatch/core/internal";
import * as providers from "@hooklatch/core/providers";
import { UsageError } from "./usage.js";

const { hmacProvider: _, ...FACTORIES } = providers;

export type SenderName = keyof typeof FACTORIES;
export const SENDER_NAMES = Object.keys(FACTORIES) as SenderName[];

export interface Sender {
  name: SenderName;
  provider: Provider;
  scheme: Scheme;
}

const WITH_OPTIONS: SenderName[] = ["gitlab", "grafana", "meta", "twilio"];

/** The name may be in any case, and with hyphens. Each setting is `name=value`. */
export function findSender(typed: string, settings: string[] = []): Sender {
  const name = SENDER_NAMES.find((one) => one.toLowerCase() === typed.toLowerCase().replace(/[-_]/g, ""));
  if (!name) throw new UsageError(`No provider "${typed}". ${suggest(typed, SENDER_NAMES)}`);
  if (settings.length && !WITH_OPTIONS.includes(name)) throw new UsageError(`${name} takes no --option.`);
  const options = settings.map((setting) => {
    const [, key, value] = /^([^=]+)=(.*)$/s.exec(setting) ?? [];
    if (!key) throw new UsageError("--option takes NAME=VALUE.");
    return [key, key === "secretToken" ? value === "true" : value];
  });
  try {
    const provider = (FACTORIES[name] as (options: object) => Provider)(Object.fromEntries(options));
    return { name, provider, scheme: schemeOf(provider) };
  } catch (error) {
    throw new UsageError((error as Error).message);
  }
}

export function succeeded({ scheme }: Sender, status: number | undefined): boolean {
  return status !== undefined && (scheme.successStatuses?.includes(status) ?? (status >= 200 && status < 300));
}

export interface Schedule {
  gapsSeconds: number[];
}

const SVIX: Schedule = { gapsSeconds: [5, 300, 1800, 7200, 18_000, 36_000, 36_000] };

/** For the senders that publish theirs. */
export const SCHEDULES: Partial<Record<SenderName, Schedule>> = {
  deskcomm: { gapsSeconds: [1, 5] },
  deskcommLegacy: { gapsSeconds: [1, 5] },
  zazz: { gapsSeconds: [2, 4, 8, 16] },
  svix: SVIX,
  clerk: SVIX,
  resend: SVIX,
  dodoPayments: SVIX,
  github: { gapsSeconds: [] },
  slack: { gapsSeconds: [0, 60, 300] },
  twilio: { gapsSeconds: [0] },
  lemonSqueezy: { gapsSeconds: [5, 25, 125] },
  waha: { gapsSeconds: Array(15).fill(2) },
};

import type { Attributes } from "@opentelemetry/api";

/** The name of the tracer and of the meter. */
export const SCOPE = "hooklatch";

/** In the messaging conventions, an endpoint or an inbox is a destination. */
export function destination(name: string): Attributes {
  return { "messaging.system": "hooklatch", "messaging.destination.name": name };
}

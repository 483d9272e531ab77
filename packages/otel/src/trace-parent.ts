// The inbox stores a receipt's span as a W3C `traceparent`. The app's propagator is not used: a worker may have another, and it
// would also store baggage, which the sender can write.
import { isSpanContextValid, type Link, type SpanContext } from "@opentelemetry/api";

export function toTraceParent(span: SpanContext): string | undefined {
  if (!isSpanContextValid(span)) return undefined;
  return `00-${span.traceId}-${span.spanId}-${span.traceFlags.toString(16).padStart(2, "0")}`;
}

export function linksTo(traceParent = ""): Link[] {
  const [, traceId, spanId, flags] = /^00-([\da-f]{32})-([\da-f]{16})-([\da-f]{2})$/i.exec(traceParent) ?? [];
  if (!traceId || !spanId || !flags) return [];
  return [{ context: { traceId, spanId, traceFlags: Number.parseInt(flags, 16), isRemote: true } }];
}

// A metric's labels come from the options and from fixed lists, so that no request can add a series. What a request says goes on
// spans only, and an error's message nowhere, since it may quote the body.
import type { Delivery, Outcome } from "@hooklatch/core";
import {
  defineObserver,
  type Observer,
  type RequestObservation,
  type TryObservation,
  type TryStart,
} from "@hooklatch/core/internal/inbox";
import { type Attributes, context, ROOT_CONTEXT, type Span, SpanKind, SpanStatusCode, trace } from "@opentelemetry/api";
import { instruments, watchInbox } from "./metrics.js";
import { destination, SCOPE } from "./names.js";
import { linksTo, toTraceParent } from "./trace-parent.js";

const HANDLER_FAILED = "handler_failed";
const MAX_TEXT_LENGTH = 200;

/**
 * Gives spans and metrics to the OpenTelemetry SDK that your app has started. Pass it to `webhook()` and to an inbox.
 *
 * @example
 * webhook({ provider, secret, name: "crm", store, observer: openTelemetry() }, handler);
 */
export function openTelemetry(): Observer {
  return defineObserver({ startRequest, startTry, watchInbox });
}

function startRequest({ endpoint, provider }: { endpoint: string; provider: string }): RequestObservation {
  const labels = labelsOf("receive", endpoint, provider);
  const parent = context.active();
  const span = trace
    .getTracer(SCOPE)
    .startSpan(`receive ${endpoint}`, { kind: SpanKind.CONSUMER, attributes: labels }, parent);
  return {
    aroundHandler: (_delivery, handler) => context.with(trace.setSpan(parent, span), handler),
    traceContext: () => toTraceParent(span.spanContext()),
    end(outcome) {
      const ending = endingOf(outcome.outcome, errorTypeOf(outcome));
      if (outcome.code) ending["hooklatch.code"] = outcome.code;
      span.setAttributes({ ...namesOf(outcome), "hooklatch.status": outcome.status });
      endSpan(span, ending);
      const { requests, requestDuration } = instruments();
      requests.add(1, { ...labels, ...ending });
      requestDuration.record(outcome.durationMs / 1000, { ...labels, ...ending });
    },
  };
}

/** A try may come days after its receipt, so it starts a trace of its own, and links to that of each event's receipt. */
function startTry({ inbox, provider, ref, tries, traceContexts, burstSize }: TryStart): TryObservation {
  const labels = labelsOf("process", inbox, provider);
  const attributes = {
    ...labels,
    "hooklatch.inbox.ref": ref,
    "hooklatch.inbox.try": tries,
    "messaging.batch.message_count": burstSize,
  };
  const links = traceContexts.flatMap((traceContext) => linksTo(traceContext));
  const span = trace
    .getTracer(SCOPE)
    .startSpan(`process ${inbox}`, { kind: SpanKind.CONSUMER, attributes, links }, ROOT_CONTEXT);
  return {
    aroundHandler(job, handler) {
      span.setAttributes(namesOf(job));
      return context.with(trace.setSpan(ROOT_CONTEXT, span), handler);
    },
    end({ outcome, durationMs }, failure) {
      if (failure) {
        span.addEvent("exception", { "exception.type": failure.type, "exception.stacktrace": failure.stack });
        span.setAttributes({ "hooklatch.error.cause": failure.cause });
      }
      const ending = endingOf(outcome, outcome === "failed" || outcome === "dead" ? HANDLER_FAILED : undefined);
      endSpan(span, ending);
      instruments().tryDuration.record(durationMs / 1000, { ...labels, ...ending });
    },
  };
}

function labelsOf(operation: "receive" | "process", name: string, provider: string): Attributes {
  return {
    ...destination(name),
    "messaging.operation.name": operation,
    "messaging.operation.type": operation,
    "hooklatch.provider": provider,
  };
}

/** Only a genuine request has them. */
function namesOf({ id, type }: Outcome | Delivery): Attributes {
  return {
    "messaging.message.id": id?.slice(0, MAX_TEXT_LENGTH),
    "hooklatch.event.type": type?.slice(0, MAX_TEXT_LENGTH),
  };
}

/** As on an HTTP server's span, a 4xx refusal is the sender's fault, and no error of ours. */
function errorTypeOf({ outcome, status, code }: Outcome): string | undefined {
  if (outcome === "failed") return HANDLER_FAILED;
  return status >= 500 ? code : undefined;
}

function endingOf(outcome: string, errorType: string | undefined): Attributes {
  return { "hooklatch.outcome": outcome, ...(errorType && { "error.type": errorType }) };
}

function endSpan(span: Span, ending: Attributes): void {
  if (ending["error.type"]) span.setStatus({ code: SpanStatusCode.ERROR });
  span.setAttributes(ending).end();
}

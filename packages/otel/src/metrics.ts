// The instruments belong to the process, as the SDK does, so calling `openTelemetry()` many times adds nothing.
import { type Backlog, messageOf, STORE_LIMIT_MS, type WatchedInbox, within } from "@hooklatch/core/internal/inbox";
import { type Counter, diag, type Histogram, type Meter, type MeterProvider, metrics } from "@opentelemetry/api";
import { destination, SCOPE } from "./names.js";

interface Instruments {
  readonly requests: Counter;
  readonly requestDuration: Histogram;
  readonly tryDuration: Histogram;
}

/** The conventions' bounds, in seconds, and three more for slow handlers. The SDK's own are made for milliseconds. */
const BUCKETS = [0.005, 0.01, 0.025, 0.05, 0.075, 0.1, 0.25, 0.5, 0.75, 1, 2.5, 5, 7.5, 10, 30, 60, 300];
const STATES = ["waiting", "running", "retrying", "dead"] as const;

const inboxes = new Map<string, WatchedInbox>();
const made = new WeakMap<MeterProvider, Instruments>();

/** A meter taken before the SDK starts does nothing for good, so the provider is looked up on each use. */
export function instruments(): Instruments {
  const provider = metrics.getMeterProvider();
  const found = made.get(provider) ?? createInstruments(provider.getMeter(SCOPE));
  made.set(provider, found);
  return found;
}

export function watchInbox(name: string, inbox: WatchedInbox): () => void {
  inboxes.set(name, inbox);
  instruments();
  return () => {
    if (inboxes.get(name) === inbox) inboxes.delete(name);
  };
}

function createInstruments(meter: Meter): Instruments {
  const duration = (name: string, description: string): Histogram =>
    meter.createHistogram(name, { description, unit: "s", advice: { explicitBucketBoundaries: BUCKETS } });
  observeBacklogs(meter);
  observeSpools(meter);
  observeProblems(meter);
  return {
    requests: meter.createCounter("messaging.client.consumed.messages", {
      description: "Requests to a webhook endpoint, by outcome.",
      unit: "{message}",
    }),
    requestDuration: duration("messaging.client.operation.duration", "From a request's arrival to its outcome."),
    tryDuration: duration("messaging.process.duration", "How long a try of an inbox's event took."),
  };
}

function observeBacklogs(meter: Meter): void {
  const events = meter.createObservableGauge("hooklatch.inbox.events", {
    description: "An inbox's unfinished and dead events, by state.",
    unit: "{event}",
  });
  const age = meter.createObservableGauge("hooklatch.inbox.oldest_waiting.age", {
    description: "How long ago the oldest event that is waiting or retrying was received.",
    unit: "s",
  });
  const up = meter.createObservableGauge("hooklatch.inbox.up", {
    description: "1 if the inbox's backlog could be read, and 0 if it could not.",
  });
  meter.addBatchObservableCallback(
    async (result) => {
      const observe = async (inbox: string, read: () => Promise<Backlog>): Promise<void> => {
        const labels = destination(inbox);
        const backlog = await readInTime(inbox, read);
        result.observe(up, backlog ? 1 : 0, labels);
        if (!backlog) return;
        for (const state of STATES) result.observe(events, backlog[state], { ...labels, "hooklatch.state": state });
        result.observe(age, backlog.oldestWaitingMs / 1000, labels);
      };
      await Promise.all([...inboxes].map(([inbox, { readBacklog }]) => observe(inbox, readBacklog)));
    },
    [events, age, up],
  );
}

function observeSpools(meter: Meter): void {
  const spooled = meter.createObservableGauge("hooklatch.inbox.spooled", {
    description: "The deliveries in this process's spool, which have not reached Postgres yet.",
    unit: "{event}",
  });
  spooled.addCallback(async (result) => {
    for (const [inbox, { countSpooled }] of inboxes) {
      try {
        if (countSpooled) result.observe(await countSpooled(), destination(inbox));
      } catch (error) {
        diag.warn(`hooklatch: the spool of the inbox "${inbox}" could not be read. ${messageOf(error)}`);
      }
    }
  });
}

function observeProblems(meter: Meter): void {
  const problem = meter.createObservableGauge("hooklatch.inbox.problem", {
    description: "1 while the inbox's health() has the problem with this code, and otherwise 0.",
  });
  problem.addCallback(async (result) => {
    const observe = async (inbox: string, { readProblems }: WatchedInbox): Promise<void> => {
      for (const [code, isThere] of Object.entries(await readProblems()))
        result.observe(Number(isThere), { ...destination(inbox), "hooklatch.problem": code });
    };
    await Promise.all([...inboxes].map(([name, inbox]) => observe(name, inbox)));
  });
}

/** A database that is down or silent must not hold back the app's other metrics. */
async function readInTime(inbox: string, read: () => Promise<Backlog>): Promise<Backlog | undefined> {
  try {
    const answer = await within(STORE_LIMIT_MS, read());
    if (answer.kind === "ok") return answer.value;
    diag.warn(`hooklatch: the database gave no backlog for the inbox "${inbox}" in time. Check that it is up.`);
  } catch (error) {
    diag.warn(`hooklatch: the backlog of the inbox "${inbox}" could not be read. ${messageOf(error)}`);
  }
  return undefined;
}

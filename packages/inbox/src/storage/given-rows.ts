// Turns what the operations take into tables that a statement can join. Each is named `given`.
import { toStoredText } from "@hooklatch/core/internal/inbox";
import { toRecord } from "./burst-record.js";
import { withTry } from "./history.js";
import { given, type Sql } from "./sql.js";
import type { BurstStart, HeldLane, LaneRelease, SeenEvent, TryEnd, UnfinishedEvent } from "./values.js";

export function givenLanes(lanes: readonly HeldLane[]): Sql {
  return given({ lane: "text", token: "text" }, lanes);
}

export function givenReleases(releases: readonly LaneRelease[]): Sql {
  return given(
    { lane: "text", token: "text", version: "bigint", delay_ms: "bigint", failed_in: "text" },
    releases.map(({ lane, token, version, delayMs, failedIn }) => ({
      lane,
      token,
      version,
      delay_ms: delayMs,
      failed_in: failedIn ?? null,
    })),
  );
}

export function givenStarts(events: readonly UnfinishedEvent[]): Sql {
  return given({ ref: "bigint", fence: "bigint", state: "text" }, events);
}

/** No other event may come before `last_at` and `last_ref`, which are those of a new burst's last member. */
export function givenBursts(bursts: readonly BurstStart[]): Sql {
  return given(
    { lane: "text", last_at: "bigint", last_ref: "bigint", size: "bigint", record: "text" },
    bursts.map(({ lane, isRetry, members }) => {
      const last = isRetry ? undefined : members.at(-1);
      return {
        lane,
        last_at: last?.happenedAt ?? -1,
        last_ref: last?.ref ?? 0,
        size: members.length,
        record: toRecord(members),
      };
    }),
  );
}

const END_COLUMNS = {
  ref: "bigint",
  fence: "bigint",
  started_at: "bigint",
  state: "text",
  /** 1 for a try that is given back, and otherwise 0. */
  back: "bigint",
  delay_ms: "bigint",
  error: "text",
  history: "text",
} as const;

export function givenEnds(ends: readonly TryEnd[]): Sql {
  return given(END_COLUMNS, ends.map(toEndRow));
}

function toEndRow(end: TryEnd): Record<keyof typeof END_COLUMNS, string | number | null> {
  const { ref, fence, startedAt, storedHistory } = end.event;
  const { state } = end;
  if ("givenBack" in end) {
    const delay_ms = state === "retrying" ? 0 : null;
    return { ref, fence, started_at: startedAt, state, back: 1, delay_ms, error: null, history: null };
  }
  const failure =
    end.state === "handled"
      ? undefined
      : { error: end.error, number: end.event.tries, cause: end.cause, stack: end.stack };
  return {
    ref,
    fence,
    started_at: startedAt,
    state,
    back: 0,
    delay_ms: end.state === "retrying" ? end.delayMs : null,
    error: toStoredText(failure?.error),
    history: withTry(storedHistory, {
      at: startedAt,
      durationMs: end.durationMs,
      ...failure,
      burstSize: end.event.burstSize,
    }),
  };
}

export function givenTargets(events: readonly SeenEvent[]): Sql {
  return given(
    { ref: "bigint", received_at: "bigint", fence: "bigint" },
    events.map(({ ref, receivedAt, fence }) => ({ ref, received_at: receivedAt, fence })),
  );
}

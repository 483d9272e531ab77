// What must hold in every schedule. Each excuse here is a limit that docs/reference/guarantees.md states.

const SENDER_TIMEOUT_MS = 10_000;
const STORE_LIMIT_MS = 2000;
/** The 2 s count from when a request joins a poll, which may be resting for this long. */
const POLL_GAP_MS = 250;
/** For timers, which round to whole milliseconds. */
const SLACK_MS = 5;

export function must(holds, rule) {
  if (!holds) throw new Error(rule);
}

export function checkProcessAtRest({ requests }, process) {
  const waitedOn = requests.some((request) => request.process === process && request.waiting);
  const draining = process.drain && process.drain.to === undefined;
  must(
    process.liveTimers > 0 || !(waitedOn || draining),
    "A process would have ended while an answer or a drain was due.",
  );
  must(process.liveTimers === 0 || waitedOn || draining, "A timer keeps a process alive for nothing.");
}

export function checkHistory(history) {
  const arrived = history.requests.filter((request) => request.outcomes);
  for (const request of arrived) {
    const sameId = arrived.filter((other) => other.id === request.id);
    checkAcknowledgement(request, sameId);
    checkTiming(history, request);
    if (request.run) checkRun(history, request, sameId);
    if (request.process.killedAt === Infinity) checkReport(history, request);
  }
  checkClaimCalls(history, arrived);
  for (const process of history.processes) if (process.killedAt === Infinity) checkLeftovers(history, process);
}

const succeededBy = (request, time) => request.end === 200 && request.run?.endedAt <= time;
const callsOf = ({ calls }, { process, id }) => calls.filter((call) => call.process === process && call.id === id);
const graceMs = ({ options }) => Math.min(options.leaseMs / 3, STORE_LIMIT_MS);
const overdueBy = ({ options }, { run }, time) =>
  Math.min(run.endedAt, time) >= run.startedAt + options.maxHandlerMs - 1;

/** Whether `onStoreError: "process"` had a reason to let the request run: the store failed it, or was silent for 2 s. */
function mayBeUnguarded(history, request) {
  const { startedAt } = request.run;
  const letDown = (call) =>
    call.method === "claim" &&
    (call.fails && call.answeredAt === startedAt
      ? true
      : call.sentAt <= startedAt - STORE_LIMIT_MS + POLL_GAP_MS + 1 && call.answeredAt >= startedAt);
  return history.options.onStoreError === "process" && callsOf(history, request).some(letDown);
}

/** Whether a call that keeps the request's lease had failed, or been slow, by then. */
function renewalsTroubled(history, request, time) {
  const calls = callsOf(history, request).filter((call) => call.sentAt >= request.run.startedAt && call.sentAt <= time);
  const renewing = new Set(calls.flatMap((call) => (call.method === "renew" ? call.token : [])));
  return calls.some(
    (call) =>
      call.method !== "release" &&
      renewing.has(call.token) &&
      (call.fails || call.tookMs > graceMs(history) / 2 - SLACK_MS),
  );
}

function checkAcknowledgement(request, sameId) {
  if (request.status !== 200) return;
  const handled = request.run ? request.end === 200 : sameId.some((other) => succeededBy(other, request.answeredAt));
  must(handled, "A 2xx came without a handled run.");
}

function checkTiming(
  { options },
  { process, arrivedAt, lookupMs, decidedAt = Infinity, settlingAt, answeredAt = Infinity },
) {
  const undisturbed = (from, to) => process.killedAt > to && !process.pausesBetween(from, to);
  const patientMs = options.waitMs === 0 || options.onStoreError === "process" ? STORE_LIMIT_MS : 0;
  const byWait = lookupMs + Math.max(options.waitMs, patientMs);
  // A waitMs above the default is the user's word that the sender waits longer.
  const bySender = options.waitMs <= 8000 ? SENDER_TIMEOUT_MS - 1000 : options.waitMs + 500;
  const decideBy = arrivedAt + Math.min(byWait, bySender) + SLACK_MS;
  must(decidedAt <= decideBy || !undisturbed(arrivedAt, decideBy), "A request waited for too long.");
  if (settlingAt === undefined) return;
  const answerBy = settlingAt + STORE_LIMIT_MS + SLACK_MS;
  must(answeredAt <= answerBy || !undisturbed(settlingAt, answerBy), "An answer was held for too long.");
}

function checkRun(history, request, sameId) {
  const { startedAt, unwarned, abortedAt } = request.run;
  const unguarded = mayBeUnguarded(history, request);
  for (const earlier of unguarded ? [] : sameId) {
    if (
      !earlier.run ||
      earlier === request ||
      earlier.process.killedAt <= startedAt ||
      mayBeUnguarded(history, earlier)
    )
      continue;
    if (unwarned.includes(earlier)) {
      const paused = earlier.process.pausesBetween(startedAt - graceMs(history) - SLACK_MS, startedAt);
      must(paused, "Two runs overlapped, and the earlier one's signal had not aborted.");
    } else if (succeededBy(earlier, startedAt)) {
      const excused =
        earlier.process.pausesBetween(earlier.run.startedAt, startedAt) ||
        renewalsTroubled(history, earlier, startedAt) ||
        overdueBy(history, earlier, startedAt) ||
        startedAt >= earlier.run.endedAt + 60_000;
      must(excused, "A completed id ran again.");
    }
  }

  if (abortedAt === undefined || request.end === "times out" || overdueBy(history, request, abortedAt)) return;
  const own = new Set(callsOf(history, request).flatMap((call) => (call.method === "renew" ? call.token : [])));
  const rival = (call) =>
    call.id === request.id &&
    call.landedAt <= abortedAt &&
    (call.method === "complete" || (call.result === "in_flight" && own.has(call.token)));
  const excused =
    history.calls.some(rival) ||
    renewalsTroubled(history, request, abortedAt) ||
    request.process.pausesBetween(startedAt, abortedAt) > 1;
  must(excused, "A claim was given up although the store was well and nobody else had come for it.");
}

function checkReport(history, request) {
  const { outcomes, log, end, run } = request;
  must(outcomes.length === 1, `A request was reported ${outcomes.length} times.`);
  const logged = (pattern) => log.some((line) => pattern.test(line));
  if (outcomes[0].status === 0 && end === "throws" && outcomes[0].at < run.endedAt)
    must(logged(/broke/), "A late throw was not logged.");
  if (outcomes[0].status !== 0)
    must(outcomes[0].status === request.status, "The outcome has another status than the answer.");
  if (!run || end !== 200) return;
  const stored = callsOf(history, request).some(
    (call) => call.method === "complete" && !call.fails && call.answeredAt < Infinity,
  );
  must(stored || logged(/gave up on the store's complete/), "An outcome was never stored, and that was not logged.");
}

/** The claims that wait for a key, as apart from those that take a lapsed lease again. */
function checkClaimCalls({ calls }, arrived) {
  const renewedAt = (token) =>
    calls.find((call) => call.method === "renew" && call.token === token)?.sentAt ?? Infinity;
  const isOut = (call, time) => call.answeredAt > time;
  const latest = new Map();
  const earlier = [];
  for (const call of calls) {
    if (call.method !== "claim") continue;
    const previous = latest.get(call.token);
    if (previous && isOut(previous, call.sentAt))
      must(renewedAt(call.token) <= call.sentAt, "A claim was sent while the last was still out.");
    latest.set(call.token, call);
    if (previous) continue;
    // A new token is either a new poll, or the same poll going on after it has handed out a lease.
    const beside = earlier.filter((other) => other.process === call.process && other.id === call.id);
    for (const { token } of beside) {
      const other = latest.get(token);
      if (
        !isOut(other, call.sentAt) ||
        call.sentAt - other.sentAt >= STORE_LIMIT_MS ||
        renewedAt(token) <= other.sentAt
      )
        continue;
      if (
        beside.some((one) =>
          calls.some((slow) => slow.token === one.token && slow.answeredAt - slow.sentAt >= STORE_LIMIT_MS),
        )
      )
        continue;
      const stillWaiting = (request) =>
        request.process === call.process &&
        request.id === call.id &&
        request.lookedUpAt <= other.sentAt &&
        !(request.decidedAt <= call.sentAt);
      must(!arrived.some(stillWaiting), "Two copies in one process each had a poll.");
    }
    earlier.push(call);
  }
}

function checkLeftovers(history, process) {
  for (const [key, { token }] of history.entries) {
    const calls = callsOf(history, { process, id: key.at(-1) });
    if (!token || !calls.some((call) => call.token === token)) continue;
    const runs = history.requests.filter(
      (request) => request.process === process && request.id === key.at(-1) && request.run,
    );
    const excused =
      calls.some((call) => call.fails || call.tookMs === Infinity) ||
      runs.some((request) => overdueBy(history, request, Infinity));
    must(excused, "A claim was left in the store.");
  }
  if (!process.drain) return;
  const { to, begun } = process.drain;
  must(to !== undefined, "A drain never ended.");
  for (const request of begun) {
    must(request.outcomes[0].at <= to, "A drain ended before a request was answered.");
    if (!request.run || overdueBy(history, request, to)) continue;
    must(request.run.endedAt <= to, "A drain ended before a handler did.");
    const stored = callsOf(history, request).some(
      (call) => call.method === "complete" && !call.fails && call.answeredAt <= to,
    );
    if (request.end === 200)
      must(stored || to >= request.run.endedAt + 60_000, "A drain ended before an outcome was stored.");
  }
}

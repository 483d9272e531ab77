// Sets what the senders were told against what the inbox's handlers wrote. Events are numbers, and each costs a few bytes.

/** A client goes on failing for a while after its server is back, and a try is recorded a little after its write. */
const SLACK_MS = 5000;

/**
 * What the harness knows of each event. A replay is `unsure` if its call failed, since it may have committed all the same.
 * An event is `withdrawn` if it may have been discarded or erased.
 */
export function newHistory(total) {
  const [acknowledged, replays, unsure, withdrawn] = Array.from({ length: 4 }, () => new Uint8Array(total));
  return { acknowledged, replays, unsure, withdrawn, faults: [] };
}

/**
 * Counts the bursts, and those that share a member with their subject's last one and have a new member too. Only a replay
 * may cause that.
 */
export async function auditBursts({ replays, unsure }, eventOf, bursts) {
  const [lastOf, found] = [new Map(), { bursts: 0, ofSeveral: 0, changed: 0 }];
  for await (const { members } of bursts) {
    const { subject } = eventOf(members[0]);
    const last = lastOf.get(subject) ?? [];
    const shared = members.filter((n) => last.includes(n)).length;
    const wasReplayed = [...last, ...members].some((n) => replays[n] + unsure[n] > 0);
    found.bursts++;
    if (members.length > 1) found.ofSeveral++;
    if (shared > 0 && shared < members.length && !wasReplayed) found.changed++;
    lastOf.set(subject, members);
  }
  return found;
}

/**
 * `eventOf(n)` gives an event's subject and time as they were sent. `writes()` walks the handlers' writes in the order in
 * which they were made, and `handled()` the tries that a worker reported as handled. A fault without a `pid` struck every process.
 */
export async function auditInbox(
  { acknowledged, replays, unsure, withdrawn, faults },
  { eventOf, writes, handled, exactlyOnce },
) {
  const [count, unexcused, reported, lastTry] = Array.from({ length: 4 }, () => new Uint16Array(acknowledged.length));
  const struck = ({ pid, startedAt, at }) =>
    faults.some(
      (fault) => (fault.pid ?? pid) === pid && fault.from <= at + SLACK_MS && startedAt <= fault.to + SLACK_MS,
    );
  for await (const write of writes()) {
    count[write.n]++;
    lastTry[write.n] = Math.max(lastTry[write.n], write.tries);
  }
  for await (const { n } of handled()) reported[n]++;

  const found = {
    lost: 0,
    lostReplays: 0,
    twice: 0,
    unexplained: 0,
    late: 0,
    outOfOrder: 0,
    wronglyLate: 0,
    givenUp: 0,
  };
  const [newestWritten, newestHandled] = [new Map(), new Map()];
  for await (const write of writes()) {
    const { n, late, tries } = write;
    const { subject, happenedAt } = eventOf(n);
    // Without completeIn, a try that was cut off may have written too, and a frozen one writes whenever it wakes. The order
    // is that of each event's last try.
    const counts = exactlyOnce || tries === lastTry[n];
    if (counts || !struck(write)) unexcused[n]++;
    if (counts && late) found.late++;
    if (counts && !late && newestHandled.get(subject) > happenedAt) found.outOfOrder++;
    if (late && !(newestWritten.get(subject) > happenedAt)) found.wronglyLate++;
    for (const newest of counts ? [newestWritten, newestHandled] : [newestWritten]) {
      newest.set(subject, Math.max(newest.get(subject) ?? -Infinity, happenedAt));
    }
  }

  for (let n = 0; n < acknowledged.length; n++) {
    const allowed = 1 + replays[n] + unsure[n];
    if (!acknowledged[n]) found.givenUp++;
    else if (count[n] === 0 && !withdrawn[n]) found.lost++;
    if (replays[n] > 0 && count[n] <= replays[n] && !withdrawn[n]) found.lostReplays++;
    if (count[n] > allowed) found.twice++;
    if (unexcused[n] > allowed || reported[n] > allowed) found.unexplained++;
  }
  const broken = found.lost + found.lostReplays + found.unexplained + found.outOfOrder + found.wronglyLate;
  return { ...found, failed: broken > 0 || found.givenUp === acknowledged.length };
}

// A journal of every change to an inbox's events, kept by triggers in the same database. It commits and rolls back with the
// events themselves, so its rules speak of just what the database still holds. They share no code with the product.

const COLUMNS = "kind, ref, id, lane, happened_at, state, kept, started_at";
const entry = (kind, row, stem) =>
  `INSERT INTO journal (${COLUMNS}) VALUES (${kind}, ${row}.ref, (SELECT id FROM ${stem}_events WHERE ref = ${row}.ref),
    ${row}.lane, ${row}.happened_at, ${row}.state, ${row}.kept, ${row}.last_try_at)`;

export const SQLITE_JOURNAL = (stem) => `
  CREATE TABLE journal (place INTEGER PRIMARY KEY, kind TEXT, ref INTEGER, id TEXT, lane TEXT, happened_at INTEGER, state TEXT,
    kept TEXT, late INTEGER, started_at INTEGER);
  CREATE TRIGGER journal_insert AFTER INSERT ON ${stem}_states BEGIN ${entry("'INSERT'", "NEW", stem)}; END;
  CREATE TRIGGER journal_update AFTER UPDATE OF state, kept ON ${stem}_states BEGIN ${entry("'UPDATE'", "NEW", stem)}; END;
  CREATE TRIGGER journal_delete AFTER DELETE ON ${stem}_states BEGIN ${entry("'DELETE'", "OLD", stem)}; END;`;

export const POSTGRES_JOURNAL = (stem) => `
  CREATE TABLE journal (place serial, kind text, ref int, id text, lane text, happened_at float8, state text, kept text, late int,
    started_at float8);
  CREATE FUNCTION note() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    IF TG_OP = 'DELETE' THEN ${entry("TG_OP", "OLD", stem)}; ELSE ${entry("TG_OP", "NEW", stem)}; END IF;
    RETURN NULL;
  END $$;
  CREATE TRIGGER journal AFTER INSERT OR UPDATE OF state, kept OR DELETE ON ${stem}_states FOR EACH ROW EXECUTE FUNCTION note();`;

/** A handler's own write, for the transaction in which it calls `completeIn`. */
export const noteWrite = ({ ref, id, late }) =>
  `INSERT INTO journal (kind, ref, id, late) VALUES ('write', ${ref}, '${id}', ${Number(late)})`;

/** Goes before each call of `replay`. Those calls must not overlap. */
export const NOTE_REPLAY = "INSERT INTO journal (kind) VALUES ('replay')";

const MOVES = {
  waiting: ["running", "discarded"],
  running: ["handled", "retrying", "dead", "waiting", "discarded"],
  retrying: ["running", "waiting", "discarded"],
  dead: ["waiting", "discarded"],
  handled: ["handled", "waiting"],
  discarded: ["discarded", "waiting"],
};
const isUnfinished = ({ state }) => ["waiting", "running", "retrying"].includes(state);
const isOlder = (one, other) => (one.happened_at - other.happened_at || one.ref - other.ref) < 0;

/**
 * Throws at the first broken rule, and gives the events as the journal leaves them. `withCompleteIn` says that every handler
 * calls it. `inCommitOrder` says that the entries' order is that of their commits, as with SQLite's single writer. Only
 * then are a burst's members known: their starts follow each other.
 */
export function auditJournal(entries, { withCompleteIn, inCommitOrder, withBursts }) {
  const events = new Map();
  /** The events that the latest call of `replay` has revived, each with whether it has started since. */
  let revived = new Map();
  const must = (holds, rule, event) => {
    if (!holds) throw new Error(`${rule} (${event?.id})`);
  };
  const besides = (event) =>
    [...events.values()].filter((other) => other !== event && other.lane === event.lane && other.lane !== null);

  const outsideTry = (event) => besides(event).filter((other) => !withBursts || other.started_at !== event.started_at);
  /** For each lane, the `members` of its last burst, and whether a replay has dissolved it. */
  const lastBursts = new Map();
  /** The events that have been started in bursts since the last entry of another kind. */
  const starting = [];

  function onStart(event) {
    const isOverlapping = outsideTry(event).some(({ state }) => state === "running");
    must(!isOverlapping, "Two events of a subject were running at once.", event);
    if (withBursts && inCommitOrder) starting.push(event);
    else mustBeInOrder(event);
    if (revived.has(event)) revived.set(event, true);
  }

  function mustBeInOrder(event) {
    const isOvertaking = besides(event).some(
      (other) => isUnfinished(other) && other.state !== "running" && isOlder(other, event),
    );
    must(!inCommitOrder || !isOvertaking, "An event started out of order.", event);
  }

  function afterBursts() {
    const started = starting.splice(0);
    for (const lane of new Set(started.map((event) => event.lane))) {
      const [members, last] = [started.filter((event) => event.lane === lane), lastBursts.get(lane)];
      const left = last?.members.filter(isUnfinished) ?? [];
      const isRetry = members.every((member) => left.includes(member));
      const mustBeRetry = left.length > 0 && !last.isDissolved;
      must(!mustBeRetry || (isRetry && members.length === left.length), "A burst's members changed.", members[0]);
      if (!isRetry) members.forEach(mustBeInOrder);
      lastBursts.set(lane, { members, isDissolved: false });
    }
  }

  function onRevival(event) {
    must(event.kept === "body", "An event without a body was replayed.", event);
    must(!revived.has(event), "One replay revived an event twice.", event);
    const isBehind = besides(event).some((other) => revived.get(other) && isOlder(event, other));
    must(!isBehind, "A replay ran a subject's events out of order.", event);
    revived.set(event, false);
    const last = lastBursts.get(event.lane);
    if (last?.members.includes(event)) last.isDissolved = true;
  }

  function onUpdate(event, { state, kept, lane, started_at }) {
    const from = event.state;
    must(event.kept !== "nothing", "An erased event came back.", event);
    must(MOVES[from].includes(state), `An event went from ${from} to ${state}.`, event);
    must(from !== "running" || state !== "discarded" || kept === "nothing", "A running event was discarded.", event);
    Object.assign(event, { state, kept, lane, started_at });
    if (state === "running") onStart(event);
    if (state === "waiting" && from !== "running") onRevival(event);
    if (state === "handled" && from === "running") event.successes++;
  }

  function onWrite(event, { id, late }) {
    must(event?.id === id, "A handler's write was committed for another event.", event);
    must(++event.writes === event.successes, "A handler's write was committed twice for one success.", event);
    const isOvertaken = outsideTry(event).some((other) => other.successes > 0 && isOlder(event, other));
    must(late || !isOvertaken, "An event committed out of order, and was not late.", event);
  }

  const forgotten = [];
  for (const entry of entries) {
    const event = events.get(entry.ref);
    if (entry.state !== "running" && starting.length > 0) afterBursts();
    if (entry.kind === "replay") revived = new Map();
    if (entry.kind === "INSERT") events.set(entry.ref, { ...entry, successes: 0, writes: 0 });
    if (entry.kind === "UPDATE") onUpdate(event, entry);
    if (entry.kind === "write") onWrite(event, entry);
    if (entry.kind === "DELETE") {
      must(event.kept !== "body" && !isUnfinished(event), "An event was pruned before it had ended.", event);
      forgotten.push(Object.assign(event, { isForgotten: true }));
      events.delete(entry.ref);
    }
  }
  const all = [...events.values(), ...forgotten];
  for (const event of all) {
    must(!isUnfinished(event), "An event was never handled.", event);
    must(!withCompleteIn || event.writes === event.successes, "An event was handled with nothing written.", event);
  }
  return all;
}

/** Gives a row for each erased event of which something is left. */
export const LEFT_AFTER_ERASURE = (stem) => `
  SELECT ref FROM ${stem}_events JOIN ${stem}_states USING (ref)
  WHERE kept = 'nothing' AND (body IS NOT NULL OR coalesce(id, subject, person, lane, error, nullif(history, '')) IS NOT NULL)`;

/** Gives a row for each unfinished event that no worker would come to: it has no lane, or one that is set aside for no pause. */
export const STRANDED = (stem) => `
  SELECT ref FROM ${stem}_states AS event LEFT JOIN ${stem}_lanes AS lanes ON lanes.lane = event.lane
  WHERE state IN ('waiting', 'running', 'retrying') AND (status IS NULL OR
    status = 'paused' AND tenant_key NOT IN (SELECT tenant_key FROM ${stem}_paused_tenants))`;

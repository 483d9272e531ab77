// biome-ignore-all lint/suspicious/noTemplateCurlyInString: The texts are pieces of the source.
// Faults to put into the source, each of which the simulation must find. A row is what the fault is, its file, the text there, the
// replacement, the rule that breaks, and perhaps a rule to pass over.
const TRANSITIONS = "inbox/src/storage/transitions.ts";
const LANE_MOVES = "inbox/src/storage/lane-moves.ts";
const TAKE = "inbox/src/storage/sqlite/take.ts";
const TRIES = "inbox/src/storage/common/tries.ts";
const WORKER = "inbox/src/working/worker.ts";
const TIME_BOX = "inbox/src/hosts/time-box.ts";
const ALARM = "inbox/src/hosts/alarm.ts";

export const IN_WORKING = [
  [
    "a try is not fenced",
    TRANSITIONS,
    "fence = given_fence AND last_try_at = given_started_at",
    "true",
    /recorded for another|replaced worker/,
  ],
  [
    "an ended try can still commit",
    TRANSITIONS,
    'from: ["running"],',
    "from: STATES,",
    /commit|ran again|went from|came back|revived/,
    // That fault also upsets the lanes, which is found sooner.
    /stranded|sleeps past/,
  ],
  ["no event is late", "inbox/src/storage/tables.ts", "byTime = sql`SELECT 1", "byTime = sql`SELECT 0", /not late/],
  [
    "a cut-off try is not settled first",
    "inbox/src/storage/tables.ts",
    "ORDER BY (state <> 'running'), happened_at",
    "ORDER BY happened_at",
    /running at once|overlapped/,
    // That fault also upsets the lanes, which can be found sooner.
    /sleeps past/,
  ],
  [
    "a lane that is held can be taken",
    LANE_MOVES,
    'to: ["leased"],\n    guard: sql`due_at <= ${NOW}`',
    'to: ["leased"],\n    guard: sql`due_at <= ${NOW} + given_lease_ms * 0.9`',
    /overlapped|healthy try/,
  ],
  [
    "a receipt ends its lane's lease",
    "inbox/src/storage/sqlite/receiving.ts",
    "SET version = known.version + 1,",
    "SET version = known.version + 1, due_at = excluded.due_at,",
    /overlapped|healthy try/,
  ],
  [
    "a receipt does not wake a lane that backs off",
    LANE_MOVES,
    'from: ["later", "resting"],\n    to: ["first"],',
    'from: ["resting"],\n    to: ["first"],',
    /sleeps past/,
  ],
  [
    "a replay does not wake its lane",
    LANE_MOVES,
    "IN ('later', 'resting') THEN ${NOW}",
    "IN ('resting') THEN ${NOW}",
    /sleeps past/,
  ],
  [
    "a lane is released by a worker that has lost it",
    LANE_MOVES,
    '"none"],\n    guard: sql`token = given_token`',
    '"none"],\n    guard: ALWAYS',
    /overlapped|healthy try/,
  ],
  [
    "a renewal leaves the lease as it is",
    LANE_MOVES,
    "sql`due_at = ${NOW} + given_lease_ms`",
    "sql`due_at = due_at`",
    /overlapped|healthy try/,
  ],
  [
    "a lost lease aborts nothing",
    "inbox/src/working/try.ts",
    "this.#delivery.controller.abort(new Error(message));",
    "",
    /overlapped|healthy try/,
  ],
  [
    "a lane is deleted with events in it",
    LANE_MOVES,
    "WHEN head_state IS NULL THEN 'none'",
    "WHEN head_state IS NULL OR given_has_failed = 1 THEN 'none'",
    /stranded/,
  ],
  [
    "a discard deletes a lane with events in it",
    "inbox/src/storage/sqlite/changes.ts",
    'raw("idle.lane"))}) IS NULL',
    'raw("idle.lane"))}) IS NOT -1',
    /stranded/,
  ],
  [
    "workOnce does not abort its handlers in time",
    TIME_BOX,
    "worker.interruptAll(reason, this.#forMs / 2)",
    "void worker",
    /left a handler running/,
  ],
  [
    "workOnce waits for a silent database past its deadline",
    TIME_BOX,
    "this.#after(recordingMs, this.#end);",
    "",
    /workOnce took too long/,
  ],
  [
    "a try that starts after its worker was stopped is run",
    WORKER,
    "if (this.#isStopping) return STOPPED_EARLY;",
    "",
    /started after/,
  ],
  ["stop() waits for ever", "inbox/src/hosts/loop.ts", "within(timeoutMs, ended)", "within(1e9, ended)", /too long/],
];

export const WHERE_FEATURES_MEET = [
  [
    "a try is named by its ref and fence alone, which a failover gives out again",
    TRANSITIONS,
    " AND last_try_at = given_started_at",
    "",
    /recorded for another|committed for another/,
  ],
  [
    "a replay changes the retrying events before it looks for handled ones",
    "inbox/src/admin/changes.ts",
    'if (change === "replay") return replay(context, filter, onStep);',
    `if (change === "replay") return statesFor(change, filter).reduce(
      async (total, state) => (await total) + (await replay(context, { ...filter, state })), 0);`,
    /revived an event twice/,
    // That fault also upsets the order, which is found sooner.
    /out of order/,
  ],
  [
    "a replay takes the newest events first",
    "inbox/src/admin/replay-list.ts",
    "by(this.#happenedAts, a, b) || by(this.#ranks, a, b) || by(refs, a, b)",
    "by(refs, b, a)",
    /replay ran a subject's events out of order/,
  ],
  [
    "readmit goes by the provider's tolerance",
    "inbox/src/receiving/readmit.ts",
    "toleranceMs ?? ageCheck?.toleranceMs",
    "toleranceMs",
    /stale request/,
  ],
  [
    "a take-over needs no live lease",
    TRIES,
    "given_held_with IS NULL OR",
    "true OR",
    /healthy try|its own running try/,
  ],
  [
    "a worker does not know its own lanes",
    WORKER,
    "if (unstarted.has(lane.lane))",
    "if (false)",
    /its own running try/,
  ],
  [
    "a return counts as success although completeIn was rolled back",
    "inbox/src/working/try.ts",
    "this.#calledCompleteIn = true;",
    "",
    /nothing written|without a run/,
  ],
  [
    "reading a thrown value's message can throw",
    "core/src/util/describe.ts",
    "} catch {\n    return `",
    "} catch (error) {\n    if (error) throw error;\n    return `",
    /because of what its handler threw/,
  ],
  [
    "a worker prunes by its own retentionMs",
    "inbox/src/admin/prune.ts",
    "recorded?.retentionMs ?? 0",
    "0",
    /forgotten although/,
  ],
  [
    "SQLite is read during the app's transaction",
    "inbox/src/storage/sqlite/database.ts",
    "connection.outsideTransaction(work)",
    "work()",
    /then rolled back/,
  ],
  [
    "a replay takes erased events",
    TRANSITIONS,
    "kept = 'body' AND (state <> 'handled'",
    "(state <> 'handled'",
    /came back|without a body|stranded|failed/,
  ],
  [
    "a discard takes running events",
    "inbox/src/admin/changes.ts",
    'change === "discard" && !withRetriesUnderWay',
    "false",
    /running event/,
  ],
];

export const IN_TURNS_AND_BURSTS = [
  [
    "a planned try starts although an older event has come since",
    TRIES,
    " OR (happened_at, rank, ref) < (given_last_at, given_last_rank, given_last_ref)",
    "",
    /out of order/,
  ],
  [
    "tries start in two statements, and a failure of the second forgets the first",
    "inbox/src/working/plan-tries.ts",
    "await inTime(inbox.storage.start(tries, token, maxBodyBytes))",
    `[...(await inTime(inbox.storage.start(tries.slice(0, 1), token, maxBodyBytes))),
      ...(await inTime(inbox.storage.start(tries.slice(1), token, maxBodyBytes)))]`,
    /had no outcome/,
  ],
  [
    "a burst's members are not read",
    "inbox/src/working/lane-plan.ts",
    "if (kept.length > 0)",
    "if (false)",
    /members changed/,
  ],
  [
    "a burst that was given back is dissolved",
    TRANSITIONS,
    "burst = CASE WHEN given_outcome IN ('handled',",
    "burst = CASE WHEN given_outcome IN ('givenBack', 'handled',",
    /members changed/,
  ],
  [
    "some members of a burst may start without the others",
    TRIES,
    "(given_lane, given_size) IN (SELECT lane, count(*)",
    "given_lane IN (SELECT lane",
    /went from|came back|members changed/,
  ],
  [
    "a release does not look at the lane's version",
    LANE_MOVES,
    "THEN given_rest_ms ELSE 0 END",
    "THEN given_rest_ms ELSE given_rest_ms END",
    /sleeps past/,
  ],
  [
    "a receipt does not wake a lane that waits for its burst",
    LANE_MOVES,
    'from: ["later", "resting"],\n    to: ["first"],',
    'from: ["later"],\n    to: ["first"],',
    /sleeps past/,
  ],
  ["a tenant's pause is not checked by take", TAKE, "if (found.is_paused)", "if (false)", /paused tenant/],
  [
    "a tenant's pause is not checked at a planned start",
    TRIES,
    'raw("held.tenant_key"))} IS NULL',
    'raw("held.tenant_key"))} IS NOT -1',
    /paused tenant/,
  ],
  [
    "the inbox's pause is not checked at a planned start",
    TRIES,
    "AND is_paused = 1)",
    "AND is_paused = 2)",
    /inbox was paused/,
  ],
  [
    "lanes that were set aside are never brought back",
    "inbox/src/storage/sqlite/working.ts",
    "AND status = 'paused'",
    "AND false",
    /stranded|never handled/,
  ],
  [
    "a resume skips its first step",
    "inbox/src/admin/pause.ts",
    "await storage.beginResume(tenant);",
    "",
    /stranded|never handled/,
  ],
  ["a tenant's running tries are not counted", WORKER, "this.#countForTenant(start.lane, 1);", "", /its cap/],
];

export const IN_ALARMS = [
  [
    "nothing rings after a reset in the middle of an alarm",
    ALARM,
    "await this.#set(Date.now() + Math.min(...leases, DEFAULT_WATCHDOG_MS));",
    "",
    /never handled/,
  ],
  [
    "an alarm sets no next one",
    ALARM,
    "await this.#set(await this.#nextTime(stuckMs));",
    "await this.#set(Infinity);",
    /never handled/,
  ],
  [
    "the alarm does not ring for a lease that will run out",
    "inbox/src/storage/common/next-times.ts",
    "AND status = 'leased'",
    "AND false",
    /never handled/,
  ],
  [
    "an alarm has no time limit",
    "inbox/src/hosts/alarm-run.ts",
    "RUN_FOR_MS = 14 * 60_000",
    "RUN_FOR_MS = Infinity",
    /longer than the platform allows/,
  ],
];

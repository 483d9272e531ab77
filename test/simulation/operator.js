// What an operator does to an inbox while its workers run, chosen by a seed.

/** A filter that picks one event, one subject, one state or everything. */
function pickFilter(random, { refs, subjects }, states) {
  return random.pick(
    { ref: String(1 + random.whole(refs)) },
    { ref: String(1 + random.whole(refs)) },
    { subject: random.pick(...subjects) },
    { state: random.pick(...states) },
    { since: 0 },
  );
}

/** `known` has the number of `refs` that may exist, the `subjects`, the `tenants`, and the `secret` to readmit with. */
export function planReplay(random, known) {
  const filter = pickFilter(random, known, ["dead", "dead", "retrying", "handled", "discarded"]);
  return (inbox) => inbox.replay(filter);
}

export function planOtherAction(random, known) {
  const filter = pickFilter(random, known, ["waiting", "retrying", "dead", "running"]);
  const tenant = known.tenants[0] && random.pick(...known.tenants);
  const scope = tenant !== undefined && random.chance(0.7) ? { tenant } : undefined;
  return random.pick(
    (inbox) => inbox.discard(filter),
    (inbox) => inbox.erase(filter),
    (inbox) => inbox.readmit({ secret: known.secret, tenant }),
    (inbox) => inbox.readmit({ secret: known.secret, tenant }),
    (inbox) => inbox.pause(scope),
    (inbox) => inbox.resume(scope),
    (inbox) => inbox.prune(),
  );
}

export function planTakingOut(random, known) {
  const filter = { subject: random.pick(...known.subjects) };
  const change = random.pick("erase", "erase", "discard");
  return (inbox) => inbox[change](filter);
}

/** Gives two calls: a pause of one tenant or of all, and its resume. */
export function planPause(random, known) {
  const tenant = known.tenants[0] && random.pick(...known.tenants);
  const scope = tenant !== undefined && random.chance(0.7) ? { tenant } : undefined;
  return [(inbox) => inbox.pause(scope), (inbox) => inbox.resume(scope)];
}

export async function resumeAll(inbox) {
  await inbox.resume();
  for (const tenant of (await inbox.stats()).pausedTenants) await inbox.resume({ tenant });
}

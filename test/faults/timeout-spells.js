// When the timeouts of a chaos run came, and what state their receiver was in. A count alone does not tell one bad minute from many.

/** A timeout that comes this long after a receiver's last one starts another spell. */
const GAP_MS = 10_000;

const seconds = (ms) => Math.round(ms / 1000);

export function timeoutSpells(startedAt) {
  const spells = [];
  const lastSpellAt = (framework) => spells.findLast((spell) => spell.framework === framework);
  return {
    /** `describeState()` is called for the first timeout of each spell. */
    add(framework, describeState, at = Date.now()) {
      const last = lastSpellAt(framework);
      if (last && at - last.to < GAP_MS) Object.assign(last, { to: at, count: last.count + 1 });
      else spells.push({ framework, from: at, to: at, count: 1, state: describeState() });
    },
    lines: () =>
      spells.map(
        ({ framework, from, to, count, state }) =>
          `${seconds(from - startedAt)} to ${seconds(to - startedAt)} s: ${count} timed out at ${framework}. ${state}`,
      ),
  };
}

export const ago = (at) => (at ? `${seconds(Date.now() - at)} s ago` : "never");

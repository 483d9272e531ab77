/** Sets what the senders were told against what the handlers wrote. Without ledger entries, no second run has an excuse. */
export function audit({ sent, acknowledged, killed, outages }, written, entries) {
  const counts = new Map();
  for (const id of written) counts.set(id, (counts.get(id) ?? 0) + 1);
  const twice = [...counts].filter(([, count]) => count > 1).map(([id]) => id);

  /** Whether, for each write but the last, a kill or an outage came before its outcome was stored. */
  function excused(id) {
    const story = entries.filter((entry) => entry.id === id);
    const writes = story.filter((entry) => entry.what === "wrote").slice(0, -1);
    const interrupted = (write) => {
      const own = (entry) => entry.pid === write.pid;
      const end = story.slice(story.indexOf(write)).find((entry) => own(entry) && /stored/.test(entry.what));
      if (!end) return killed.has(write.pid);
      const began = story.slice(0, story.indexOf(write)).findLast((entry) => own(entry) && entry.what === "started");
      const startedAfter = story.slice(story.indexOf(end)).some((entry) => entry.what === "started");
      if (end.what === "stored" && startedAfter) return false;
      // A write that has not got through in time is still being repeated, so a kill soon after it loses the outcome too.
      const isKilledSoon = killed.has(write.pid) && entries.findLast(own).at <= end.at + 5000;
      if (end.what === "unstored" && isKilledSoon) return true;
      // A client goes on failing for a while after its server is back.
      return outages.some(({ from, to }) => from <= end.at && began.at <= to + 5000);
    };
    return writes.length > 0 && writes.every(interrupted);
  }

  return {
    lost: [...acknowledged].filter((id) => !counts.has(id)).length,
    twice: twice.length,
    unexplained: twice.filter((id) => !excused(id)).length,
    givenUp: sent.size - acknowledged.size,
  };
}

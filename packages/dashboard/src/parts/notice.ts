import { html } from "hooklatch-hono/html";
import { CHANGES, readCount } from "../address.js";
import type { Html, Visit } from "../visit.js";

const SWITCHES = ["pause", "resume", "pauseTenant", "resumeTenant"] as const;

function newsOf(visit: Visit): string | undefined {
  const { done } = visit.words;
  const name = visit.query.get("done");
  const switched = SWITCHES.find((one) => one === name);
  if (switched) return done[switched];
  const [change, count] = [CHANGES.find((one) => one === name), readCount(visit, "count")];
  if (!change || count === undefined) return undefined;
  // An erasure that finds no event may still have deleted refused requests.
  if (change === "erase") return `${count > 0 ? done.erase(count) : done.noneErased} ${done.outOfReach}`;
  if (count === 0) return done.nothing;
  const missing = (readCount(visit, "counted") ?? count) - count;
  const difference = missing > 0 ? done.fewer(missing) : missing < 0 ? done.more(-missing) : "";
  return `${done[change](count)} ${difference}`.trim();
}

/** What the last action did. The address holds only its name and numbers, so a link cannot put words here. */
export function notice(visit: Visit): Html | undefined {
  const news = visit.hasNews && newsOf(visit);
  if (!news) return undefined;
  const inbox = visit.inboxes.find(({ name }) => name === visit.query.get("inbox"));
  return html`<p class="notice" role="status" tabindex="-1" autofocus>${inbox && `${inbox.name}: `}${news}</p>`;
}

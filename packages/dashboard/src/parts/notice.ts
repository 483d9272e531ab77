// What the last action did. The script asks for it again at each refresh, so it goes or changes when what it tells of does.
import type { InboxView, State } from "@hooklatch/inbox/internal";
import { html } from "hooklatch-hono/html";
import { CHANGES, readCount } from "../address.js";
import type { Html, Visit } from "../visit.js";
import { visible } from "./values.js";

const SWITCHES = ["pause", "resume", "pauseTenant", "resumeTenant"] as const;

/** How an event that was changed stands now. */
export interface Standing {
  readonly state: State;
  readonly hasError: boolean;
}

export const hasFailedAgain = ({ state, hasError }: Standing): boolean =>
  state === "dead" || state === "retrying" || (state === "running" && hasError);

function show({ inboxes, query }: Visit, news: string, tone: "calm" | "retrying" = "calm"): Html {
  const inbox = inboxes.find(({ name }) => name === query.get("inbox"));
  return html`<p id="notice" class="notice ${tone}" data-key="notice" role="status" tabindex="-1" autofocus>${inbox && `${inbox.name}: `}${news}</p>`;
}

/** For a replay or a discard. The address holds only its name and numbers, so a link cannot put words here. */
export function notice(visit: Visit, changed: readonly Standing[] = []): Html | false {
  const { done } = visit.words;
  const change = CHANGES.find((one) => one === visit.query.get("done"));
  const count = readCount(visit, "count");
  if (!visit.hasNews || !change || count === undefined) return false;
  if (count === 0) return show(visit, done.nothing, "retrying");
  if (change === "discard" && changed.length > 0 && changed.every(({ state }) => state !== "discarded")) return false;

  const missing = (readCount(visit, "counted") ?? count) - count;
  const failed = change === "replay" ? changed.filter(hasFailedAgain).length : 0;
  const sentences = [
    done[change](count),
    missing > 0 && done.fewer(missing),
    missing < 0 && done.more(-missing),
    failed > 0 && done.failedAgain(failed),
  ];
  return show(visit, sentences.filter(Boolean).join(" "), failed > 0 ? "retrying" : "calm");
}

/** For a pause or a resume, while it holds. Only a tenant that is paused or has an event is named, so a link cannot put words here. */
export async function pauseNotice(visit: Visit, inbox: InboxView): Promise<Html | false> {
  const { query, words } = visit;
  const done = SWITCHES.find((one) => one === query.get("done"));
  if (!visit.hasNews || !done || visit.tenant !== undefined || query.get("inbox") !== inbox.name) return false;
  if (done === "pause" || done === "resume")
    return (await inbox.pauses([])).inbox === (done === "pause") && show(visit, words.done[done]);

  const tenant = query.get("tenant") ?? "";
  const isPaused = (await inbox.pauses([tenant])).tenants.length > 0;
  if (isPaused !== (done === "pauseTenant")) return false;
  const isKnown = isPaused || (await inbox.find({ tenant }, { limit: 1, withinMs: 1000 })).events.length > 0;
  return isKnown && show(visit, words.done[done](visible(tenant, 60)));
}

// The overview's first lines, one for each inbox. Each says whether anything needs action, and what.
import type { InboxView, Overview } from "@hooklatch/inbox/internal";
import { html } from "hooklatch-hono/html";
import { eventsLink, link } from "../address.js";
import type { Html, Visit } from "../visit.js";
import { count, duration } from "./values.js";

const BEHIND_AFTER_MS = 15 * 60_000;

export interface InboxStatus {
  readonly inbox: InboxView;
  /** Undefined if the database cannot be read. */
  readonly overview: Overview | undefined;
  /** Undefined if the spool cannot be read. */
  readonly spooled: number | undefined;
}

interface Concern {
  readonly text: string;
  readonly address?: string;
  /** Whether it will not mend itself. */
  readonly isUrgent?: true;
}

function concernsOf({ words }: Visit, { inbox, overview, spooled }: InboxStatus): (Concern | false)[] {
  const { health } = words;
  const spool: Concern | false =
    spooled === undefined
      ? { text: health.spoolUnreadable, isUrgent: true }
      : spooled > 0 && { text: health.spooled(spooled) };
  if (!overview) return [{ text: health.down, isUrgent: true }, spool];
  const { counts, refused, paused, pausedTenants, noWorkerSince, oldestWaitingAt, now } = overview;
  const waitedMs = now - (oldestWaitingAt ?? now);
  const pausedCount = { value: pausedTenants.listed.length, orMore: pausedTenants.hasMore };
  return [
    noWorkerSince !== undefined && { text: health.noWorker, isUrgent: true },
    refused !== undefined &&
      refused.value > 0 && { text: health.refused(count(words, refused)), address: link("refused"), isUrgent: true },
    counts.dead.value > 0 && {
      text: health.dead(count(words, counts.dead)),
      address: eventsLink(inbox, { state: "dead" }),
      isUrgent: true,
    },
    counts.retrying.value > 0 && {
      text: health.retrying(count(words, counts.retrying)),
      address: eventsLink(inbox, { state: "retrying" }),
    },
    paused && { text: health.paused },
    pausedCount.value > 0 && { text: health.pausedTenants(count(words, pausedCount)) },
    waitedMs > BEHIND_AFTER_MS && { text: health.behind(duration(words, waitedMs)) },
    spool,
  ];
}

export function healthLine(visit: Visit, status: InboxStatus): Html {
  const { health, overview } = visit.words;
  const concerns = concernsOf(visit, status).filter((concern) => concern !== false);
  const tone = concerns.some(({ isUrgent }) => isUrgent) ? "urgent" : concerns.length > 0 ? "retrying" : "calm";
  const calm =
    status.overview?.lastReceivedAt === undefined
      ? overview.empty
      : status.overview.refused
        ? health.calm
        : health.calmAsFarAsKnown;
  const sentences = concerns.map(
    ({ text, address }) => html`${address ? html`<a href="${address}">${text}</a>` : text} `,
  );
  return html`<li class="${tone}"><strong>${status.inbox.name}</strong> ${concerns.length > 0 ? sentences : calm}</li>`;
}

import type { InboxView, ListedEvent } from "@hooklatch/inbox/internal";
import { html } from "hooklatch-hono/html";
import { eventsLink, readInbox } from "../address.js";
import { eventButtons } from "../parts/buttons.js";
import { eventType, summary, tenantName, trail } from "../parts/event-table.js";
import { failedWith, failureWarning } from "../parts/hold-up.js";
import { notice } from "../parts/notice.js";
import { badge, isLate, isUnfinished, live, time, visible } from "../parts/values.js";
import { waitWarnings } from "../parts/warnings.js";
import { type Html, Problem, type Screen, type Visit } from "../visit.js";
import { readEvent } from "./event.js";

const SHOWN = 100;
/** So many of the latest tries in which several events may have died are looked into. */
const DEAD_BURSTS = 5;

/** A subject is addressed by any one of its events, which also says whose it is. */
export async function subjectScreen(visit: Visit): Promise<Screen> {
  const { words } = visit;
  const inbox = readInbox(visit);
  const named = await readEvent(visit, inbox);
  const { subject, tenant } = named;
  if (subject === undefined) throw new Problem(404, words.problems.noSubject);
  const { events: listed, hasOlder } = await inbox.ofSubject(named, SHOWN);
  const events = await inbox.withGists(listed);
  const asOf = await inbox.asOfNow();
  const blockers = await failedWith(inbox, named.firstInLine);
  const failures = [blockers, ...(await deadBursts(inbox, events))];
  const waits = await waitWarnings(visit, inbox, events);
  const news = notice(visit, [{ state: named.state, hasError: named.error !== undefined }]);
  // The screen opens at the event that was just changed, or else at the one that holds up the rest, or else at the one in the link.
  const opensAt = news ? undefined : (blockers[0] ?? named).ref;
  const waitsAt = (events.find(isUnfinished) ?? named).ref;
  const isGroup = new Set(events.filter(({ speaker }) => speaker === "person").map(({ person }) => person)).size > 1;

  const item = (event: ListedEvent): Html => {
    const { ref, speaker, person, error } = event;
    const failed = failures.find((members) => members.some((member) => member.ref === ref)) ?? [];
    const said = summary(visit, event);
    return html`<li data-key="${ref}">
      <div>${ref === named.ref && news}${ref === waitsAt && waits}${ref === failed[0]?.ref && failureWarning(visit, inbox, failed)}</div>
      <div class="entry ${speaker} ${failed.length > 0 && "blocker"}" tabindex="-1" ${ref === opensAt && "autofocus"}>
        <div class="speaker">${speaker && words.speakers[speaker]} ${isGroup && speaker === "person" && visible(person ?? "", 40)}</div>
        <div class="said">${said}</div>
        <div class="facts">${badge(words, event)}
          ${failed.length > 0 && html`<span>${failed.length > 1 ? words.subject.together : words.subject.blocker}</span>`}
          ${eventType(visit, inbox, event)} ${event.tries > 1 && html`<span class="muted">${words.fields.tries}: ${event.tries}</span>`}</div>
        <div class="line error">${error && visible(error, 140)}</div>
        <div class="line">${isLate(event) && words.event.late}</div>
        <div class="facts">${times(visit, event)}</div>
        ${event.state !== "handled" && eventButtons(visit, inbox, event, { asOf, from: "subject" })}
      </div></li>`;
  };
  const kind = events.some(({ speaker }) => speaker) ? words.subject.chat : words.fields.subject;
  const timeline = html`<div>${hasOlder && html`<p>${words.subject.latest(SHOWN)} <a href="${eventsLink(inbox, { subject, tenant })}">${words.search.showAll}</a></p>`}</div>
    <ol class="timeline">${events.map(item)}</ol>`;
  const content = html`<div class="narrow">${trail(visit, inbox)}
    <div class="heading"><h1>${kind} <span class="code muted">${visible(subject, 80)}</span></h1>
      ${tenant !== undefined && html`<span class="tag">${words.fields.tenant}: ${tenantName(inbox, tenant)}</span>`}</div>
    <p class="muted">${words.subject.order}</p>
    ${live("timeline", timeline)}</div>`;
  return { title: `${kind} ${visible(subject, 80)}`, section: "events", hasNotice: true, content };
}

async function deadBursts(inbox: InboxView, events: readonly ListedEvent[]): Promise<ListedEvent[][]> {
  const dead = events.filter(({ state }) => state === "dead");
  const firsts = dead.filter(
    ({ lastTryAt }, index) => lastTryAt === dead[index + 1]?.lastTryAt && lastTryAt !== dead[index - 1]?.lastTryAt,
  );
  const bursts = await Promise.all(firsts.slice(-DEAD_BURSTS).map((first) => failedWith(inbox, first)));
  return bursts.filter((members) => members.length > 1);
}

/** The times of an event that is out of order show how it came to be. */
function times({ words }: Visit, event: ListedEvent): Html {
  const { fields } = words;
  const labelled = (label: string, at: number | undefined): Html | false =>
    at !== undefined && html`<span><span class="muted">${label}:</span> ${time(words, at)}</span>`;
  return html`${labelled(fields.happened, event.happenedAt)}
    ${isLate(event) && labelled(fields.received, event.receivedAt)}
    ${event.state === "running" ? labelled(fields.runningSince, event.lastTryAt) : isLate(event) && labelled(fields.lastTry, event.lastTryAt)}`;
}

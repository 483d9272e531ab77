// The list of what an erasure's search has found, with a tick for each group. Nothing is ticked for the visitor.
import type { Choice, Group, InboxView, ListedEvent } from "@hooklatch/inbox/internal";
import { html } from "hooklatch-hono/html";
import { eventLink } from "../address.js";
import { summaryLine } from "../parts/event-table.js";
import { count, visible } from "../parts/values.js";
import type { Html, Visit } from "../visit.js";
import { toField } from "./fields.js";

export interface Listed extends Group {
  readonly inbox: InboxView;
  readonly events: readonly ListedEvent[];
}

export async function withSamples(inbox: InboxView, groups: readonly Group[]): Promise<Listed[]> {
  const events = await inbox.withGists(await inbox.listed(groups.flatMap(({ samples }) => samples)));
  return groups.map((group) => ({
    ...group,
    inbox,
    events: events.filter(({ ref }) => group.samples.includes(Number(ref))),
  }));
}

/** Whose a choice is, and where. */
export function nameOf({ words }: Visit, inbox: InboxView, { kind, name, tenant }: Choice): Html {
  const { kinds, unnamed } = words.erase;
  const whose =
    name === undefined
      ? unnamed[kind === "refused" ? kind : "events"]
      : html`${kinds[kind]} <bdi class="code">${visible(name, 80)}</bdi>`;
  return html`<strong>${whose}</strong> <span class="tag">${inbox.name}</span>
    ${tenant !== undefined && html`<span class="tag">${words.fields.tenant}: ${visible(tenant, 40)}</span>`}`;
}

export function groupLists(visit: Visit, groups: readonly Listed[]): Html {
  const sectionOf = ({ choice: { kind } }: Listed): string => (kind === "subject" ? "events" : kind);
  const sections = (["person", "events", "refused"] as const).map((section) => {
    const own = groups.filter((group) => sectionOf(group) === section);
    const { title, about } = visit.words.erase.sections[section];
    return (
      own.length > 0 &&
      html`<section class="card"><h2>${title}</h2><p class="muted">${about}</p>${own.map((group) => item(visit, group))}</section>`
    );
  });
  return html`${sections}`;
}

function item(visit: Visit, { inbox, choice, count: total, part, foundBy, ledBy, events, offers }: Listed): Html {
  const { words, form } = visit;
  const { erase } = words;
  const tick = (chosen: Choice, label: string): Html => {
    const value = toField(inbox, chosen);
    return html`<label class="tick"><input type="checkbox" name="tick" value="${value}" ${form.getAll("tick").includes(value) && "checked"}>${label}</label>`;
  };
  const values = (texts: readonly string[]): Html =>
    html`<bdi class="code">${texts.map((text) => visible(text, 80)).join(", ")}</bdi>`;
  // A new tab keeps the list, which Back would have to ask for again.
  const samples = events.map(
    (event) => html`<li>${summaryLine(visit, event)}
      <a class="line" target="_blank" href="${eventLink("event", inbox, event.ref)}">${visible(event.type, 80)} #${event.ref}</a></li>`,
  );
  const buttons = offers.map(
    (offer) => html`<button name="add" value="${offer}"><bdi class="code">${visible(offer, 80)}</bdi></button>`,
  );
  const label = erase[choice.kind === "refused" ? "tickRefused" : "tickAll"](count(words, total));
  return html`<fieldset class="found"><legend>${nameOf(visit, inbox, choice)}</legend>
    <p class="muted">${ledBy === undefined ? html`${erase.foundBy} ${values(foundBy)}` : html`${erase.ledBy} ${values([ledBy])}`}</p>
    ${samples.length > 0 && html`<ul class="samples">${samples}</ul>`}
    ${tick(choice, label)}${part && tick(part, erase.tickPart(part.refs.length))}
    ${buttons.length > 0 && html`<div class="buttons offers"><span class="muted">${erase.offers}</span>${buttons}</div>`}</fieldset>`;
}

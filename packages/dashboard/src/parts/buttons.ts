import type { AsOf, InboxView, ListedEvent, Mending } from "@hooklatch/inbox/internal";
import { html } from "hooklatch-hono/html";
import { eventLink, link } from "../address.js";
import type { Html, Visit } from "../visit.js";
import { isFailing } from "./values.js";

type Fields = readonly (readonly [name: string, value: string])[];

export function formAction({ formToken }: Visit, address: string): string {
  return formToken === undefined ? address : `${address}&form=${formToken}`;
}

export function hiddenFields(fields: Fields): Html {
  return html`${fields.map(([name, value]) => html`<input type="hidden" name="${name}" value="${value}">`)}`;
}

export function postButton(
  visit: Visit,
  address: string,
  label: string,
  kind: "primary" | "danger" | "" = "",
  fields: Fields = [],
): Html {
  return html`<form method="post" action="${formAction(visit, address)}" data-key="${label}">${hiddenFields(fields)}<button class="${kind}">${label}</button></form>`;
}

/** Leads to an erasure that has looked for these values. */
export function eraseButton(visit: Visit, values: readonly string[], tenant = ""): Html | false {
  const fields = Object.entries({ values: values.join("\n"), tenant });
  return (
    visit.canWrite && values.length > 0 && postButton(visit, link("look"), `${visit.words.erase.title}…`, "", fields)
  );
}

/** What can be done with one event. Running a handled event again, and erasing, ask first. */
export function eventButtons(
  visit: Visit,
  inbox: InboxView,
  event: ListedEvent,
  { asOf, from }: { asOf: AsOf; from: "event" | "subject" },
): Html {
  const { words, canWrite } = visit;
  const { ref, state, kept } = event;
  const params = { inbox: inbox.name, ref, from, list: visit.list };
  const atOnce = (change: Mending, kind?: "primary"): Html =>
    postButton(visit, link("change", { ...params, change, ...asOf }), words.changes[change], kind);
  const askFirst = (change: Mending): Html =>
    html`<a class="button" href="${link("confirm", { ...params, change })}">${words.changes[change]}…</a>`;
  const canRun = canWrite && kept === "body";
  const failed = state === "retrying" || state === "dead";
  return html`<div class="buttons">
    ${canRun && (failed || state === "discarded") && atOnce("replay", "primary")}
    ${canRun && state === "handled" && inbox.mayRerun && askFirst("replay")}
    ${canRun && (failed || isFailing(event) || state === "waiting") && atOnce("discard")}
    ${canWrite && kept !== "nothing" && from === "event" && html`<a class="button" href="${link("erase", { inbox: inbox.name, ref })}">${words.changes.erase}…</a>`}
    ${kept === "body" && from === "event" && html`<a class="button" href="${eventLink("body", inbox, ref)}">${words.event.download}</a>`}
  </div>`;
}

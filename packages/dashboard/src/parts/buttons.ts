import type { AsOf, Change, InboxView, ListedEvent } from "@hooklatch/inbox/internal";
import { html } from "hooklatch-hono/html";
import { eventLink, link } from "../address.js";
import type { Html, Visit } from "../visit.js";
import { isFailing } from "./values.js";

export function postButton(
  { formToken }: Visit,
  address: string,
  label: string,
  kind: "primary" | "danger" | "" = "",
): Html {
  const action = formToken === undefined ? address : `${address}&form=${formToken}`;
  return html`<form method="post" action="${action}" data-key="${label}"><button class="${kind}">${label}</button></form>`;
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
  const atOnce = (change: Change, kind?: "primary"): Html =>
    postButton(visit, link("change", { ...params, change, ...asOf }), words.changes[change], kind);
  const askFirst = (change: Change): Html =>
    html`<a class="button" href="${link("confirm", { ...params, change })}">${words.changes[change]}…</a>`;
  const canRun = canWrite && kept === "body";
  const failed = state === "retrying" || state === "dead";
  return html`<div class="buttons">
    ${canRun && (failed || state === "discarded") && atOnce("replay", "primary")}
    ${canRun && state === "handled" && inbox.mayRerun && askFirst("replay")}
    ${canRun && (failed || isFailing(event) || state === "waiting") && atOnce("discard")}
    ${canWrite && kept !== "nothing" && from === "event" && askFirst("erase")}
    ${kept === "body" && from === "event" && html`<a class="button" href="${eventLink("body", inbox, ref)}">${words.event.download}</a>`}
  </div>`;
}

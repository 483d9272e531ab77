// Whom an erasure would reach, and the form that widens or narrows it.
import type { Survey } from "@hooklatch/inbox/internal";
import { html } from "hooklatch-hono/html";
import { link } from "../address.js";
import type { Sought } from "../person.js";
import type { Html, Visit } from "../visit.js";
import { visible } from "./values.js";

const LISTED = 10;

type Found = Pick<Survey, "persons" | "tenants" | "unidentified">;

export function whom({ words }: Visit, sought: Sought, { persons, tenants, unidentified }: Found): Html {
  const isLeftOut = sought.text.length > 0 && persons.some((person) => !sought.person.includes(person));
  const searches = [...sought.text, ...sought.person].map(
    (q) => html` <a class="code" href="${link("search", { q, bodies: 1 })}">${visible(q, 80)}</a>`,
  );
  const row = (label: string, values: readonly string[]): Html | false =>
    values.length > 0 &&
    html`<dt>${label}</dt><dd>${values.slice(0, LISTED).map((value) => html`<span class="line code">${visible(value, 80)}</span>`)}
      ${values.length > LISTED && words.erase.andMore(values.length - LISTED)}</dd>`;
  return html`${persons.length > 1 && html`<p class="warning">${words.erase.severalPersons}</p>`}
    ${tenants.length > 1 && html`<p class="warning">${words.erase.severalTenants}</p>`}
    ${unidentified > 0 && searches.length > 0 && html`<p class="warning">${words.erase.unidentified(unidentified)}${searches}</p>`}
    ${isLeftOut && html`<p class="warning">${words.erase.leftOut}</p>`}
    ${persons.length + tenants.length > 0 && html`<dl class="details">${row(words.erase.persons, persons)}${row(words.erase.tenants, tenants)}</dl>`}`;
}

/** Only what the screen's own action takes is ticked. The script disables that action once the form says anything else. */
export function soughtForm({ words, tenant: confinedTo }: Visit, sought: Sought, found: Found): Html {
  const { erase, fields } = words;
  const choice = (type: string, name: "person" | "text" | "tenant", value: string, isChosen: boolean): Html =>
    html`<label><input type="${type}" name="${name}" value="${value}" ${isChosen && "checked"}>${
      value === "" ? erase.everyTenant : html`${fields[name]}: <span class="code">${visible(value, 80)}</span>`
    }</label>`;
  const persons = [...new Set([...sought.person, ...found.persons.slice(0, LISTED)])];
  const tenants =
    confinedTo !== undefined ? [] : sought.tenant !== undefined ? [sought.tenant] : found.tenants.slice(0, LISTED);
  return html`<form autocomplete="off" data-sought><fieldset><legend>${erase.everywhere}</legend>
    <input type="hidden" name="view" value="erase">
    <p class="muted">${erase.why}</p>
    ${persons.map((person) => choice("checkbox", "person", person, sought.person.includes(person)))}
    ${sought.text.map((text) => choice("checkbox", "text", text, true))}
    <label>${erase.another}<input name="more"></label>
    ${tenants.length > 0 && ["", ...tenants].map((tenant) => choice("radio", "tenant", tenant, tenant === (sought.tenant ?? "")))}
    <button>${erase.look}</button> <span class="line muted">${erase.onlyAfterLook}</span></fieldset></form>`;
}

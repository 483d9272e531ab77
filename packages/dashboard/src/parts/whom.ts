// Whom an erasure would reach, and the form that widens or narrows it.
import type { Survey } from "@hooklatch/inbox/internal";
import { html } from "hooklatch-hono/html";
import type { Sought } from "../person.js";
import type { Html, Visit } from "../visit.js";
import { visible } from "./values.js";

const LISTED = 10;

type Found = Pick<Survey, "persons" | "tenants">;

export function whom({ words }: Visit, { persons, tenants }: Found): Html {
  const row = (label: string, values: readonly string[]): Html | false =>
    values.length > 0 &&
    html`<dt>${label}</dt><dd>${values.slice(0, LISTED).map((value) => html`<span class="line code">${visible(value, 80)}</span>`)}
      ${values.length > LISTED && words.erase.andMore(values.length - LISTED)}</dd>`;
  return html`${persons.length > 1 && html`<p class="warning">${words.erase.severalPersons}</p>`}
    ${tenants.length > 1 && html`<p class="warning">${words.erase.severalTenants}</p>`}
    ${persons.length + tenants.length > 0 && html`<dl class="details">${row(words.erase.persons, persons)}${row(words.erase.tenants, tenants)}</dl>`}`;
}

/** A person who was found is ticked only if there is no other, since the rest may be strangers. */
export function soughtForm({ words, tenant: confinedTo }: Visit, sought: Sought, found: Found): Html {
  const { erase, fields } = words;
  const choice = (type: string, name: "person" | "text" | "tenant", value: string, isChosen: boolean): Html =>
    html`<label><input type="${type}" name="${name}" value="${value}" ${isChosen && "checked"}>${
      value === "" ? erase.everyTenant : html`${fields[name]}: <span class="code">${visible(value, 80)}</span>`
    }</label>`;
  const persons = [...new Set([...sought.person, ...found.persons.slice(0, LISTED)])];
  const tenants =
    confinedTo !== undefined ? [] : sought.tenant !== undefined ? [sought.tenant] : found.tenants.slice(0, LISTED);
  return html`<form autocomplete="off"><fieldset><legend>${erase.everywhere}</legend>
    <input type="hidden" name="view" value="erase">
    <p class="muted">${erase.why}</p>
    ${persons.map((person) => choice("checkbox", "person", person, sought.person.includes(person) || persons.length === 1))}
    ${sought.text.map((text) => choice("checkbox", "text", text, true))}
    <label>${erase.another}<input name="more"></label>
    ${tenants.length > 0 && ["", ...tenants].map((tenant) => choice("radio", "tenant", tenant, tenant === (sought.tenant ?? "")))}
    <button>${erase.look}</button> <span class="line muted">${erase.onlyAfterLook}</span></fieldset></form>`;
}

// Fills in the erasure's forms as a browser would.
import { request, SAME_ORIGIN, unescaped } from "./site.js";

async function submit(site, view, fields, headers) {
  const body = new URLSearchParams(fields);
  const screen = await request(`${site.url}?view=${view}`, { method: "POST", headers, body });
  const inputs = (type) =>
    [...screen.html.matchAll(new RegExp(`<input type="${type}" name="(\\w+)" value="([^"]*)"`, "g"))]
      .map(([, name, value]) => [name, unescaped(value)])
      .filter(([name]) => name !== "view");
  const hidden = inputs("hidden");
  const ticks = inputs("checkbox").map(([, value]) => ({
    value,
    inbox: JSON.parse(value)[0],
    ...JSON.parse(value)[1],
  }));
  return {
    ...screen,
    ticks,
    offers: [...screen.html.matchAll(/name="add" value="([^"]*)"/g)].map(([, value]) => unescaped(value)),
    press: (to, more = [], own = headers) => submit(site, to, [...hidden, ...more], own),
    erase: (chosen = ticks, own = headers) =>
      submit(site, "erase", [...hidden, ...chosen.map(({ value }) => ["tick", value])], own),
  };
}

export const look = (site, values, headers, tenant = "") =>
  submit(site, "look", { values: [values].flat().join("\n"), tenant }, { ...SAME_ORIGIN, ...headers });

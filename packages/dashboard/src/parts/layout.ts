import { THIS_COPY } from "@hooklatch/core/internal/inbox";
import { html } from "hooklatch-hono/html";
import { CHANGES, link } from "../address.js";
import { SCRIPT } from "../assets/script.js";
import { STYLE } from "../assets/style.js";
import type { Html, Screen, Visit } from "../visit.js";
import type { Words } from "../words/english.js";
import { visible } from "./values.js";

/** Browsers keep the two assets for good, so a new release must give them new addresses. */
const version = `${THIS_COPY.version}-${STYLE.length}-${SCRIPT.length}`;

/** What the last action did. The address holds only its name and a number, so a link cannot put words here. */
function notice({ query, words }: Visit): Html | undefined {
  const [done, count] = [query.get("done"), query.get("count") ?? ""];
  const say = (text: string): Html => html`<p class="notice" role="status">${text}</p>`;
  if (done === "pause" || done === "resume") return say(words.done[done]);
  const change = CHANGES.find((one) => one === done);
  if (!change || !/^\d{1,15}$/.test(count)) return undefined;
  return say(count === "0" ? words.done.nothing : words.done[change](Number(count)));
}

export function layout(visit: Visit, { title, content, section }: Screen, nonce: string | undefined): Html {
  const { words, tenant, canWrite, query } = visit;
  const menu = (["overview", "events", "refused"] as const).map(
    (view) =>
      html`<a href="${link(view)}" aria-current="${view === section ? "page" : "false"}">${words[view].title}</a>`,
  );
  return html`<!doctype html>
<html lang="${words.language}">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>${title} · hooklatch</title>
  <link rel="stylesheet" nonce="${nonce}" href="${link("style", { version })}">
  <script type="module" nonce="${nonce}" src="${link("script", { version })}"></script>
</head>
<body>
  <header class="top"><div>
    <a class="skip" href="#main">${words.skip}</a>
    <span class="brand">hooklatch</span>
    <nav aria-label="${words.menu}">${menu}</nav>
    ${tenant !== undefined && html`<span class="tag">${words.fields.tenant}: ${visible(tenant, 40)}</span>`}
    ${!canWrite && html`<span class="tag">${words.readOnly}</span>`}
    <form role="search">
      <input type="hidden" name="view" value="search">
      <input type="search" name="q" value="${query.get("q")}" required aria-label="${words.search.label}" placeholder="${words.search.label}">
      <button>${words.search.title}</button>
    </form>
  </div></header>
  <main id="main">${notice(visit)}${content}</main>
</body>
</html>`;
}

export function problemScreen(words: Words, status: keyof Words["problemTitles"], message: string): Screen {
  const title = words.problemTitles[status];
  const content = html`<div class="card dialog"><h1>${title}</h1><p>${message}</p>
    <p><a href="${link("overview")}">${words.toOverview}</a></p></div>`;
  return { title, content };
}

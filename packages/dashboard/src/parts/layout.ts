import { html } from "hooklatch-hono/html";
import { link } from "../address.js";
import { ASSETS_VERSION as version } from "../assets.generated.js";
import type { Html, Problem, Screen, Visit } from "../visit.js";
import { postButton } from "./buttons.js";
import { notice } from "./notice.js";
import { exactTime, visible } from "./values.js";

/** The `referrer` tag overrides an app's own `no-referrer` header, under which the page's forms would have no origin. */
export function layout(visit: Visit, { title, content, section, hasNotice }: Screen, nonce: string | undefined): Html {
  const { words, tenant, canWrite, query } = visit;
  const menu = (["overview", "events", "refused", ...(canWrite ? ["erase" as const] : [])] as const).map(
    (view) =>
      html`<a href="${link(view)}" aria-current="${view === section ? "page" : "false"}">${words[view].title}</a>`,
  );
  return html`<!doctype html>
<html lang="${words.language}">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta name="referrer" content="same-origin">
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
    <form role="search" autocomplete="off">
      <input type="hidden" name="view" value="search">
      <input type="search" name="q" value="${query.get("q")}" required aria-label="${words.search.label}" placeholder="${words.search.label}">
      <button>${words.search.title}</button>
    </form>
  </div></header>
  <main id="main">
    <p class="warning stale" role="status" data-stale="failed" hidden>${words.stale.failed}</p>
    <p class="warning stale" role="status" data-stale="selected" hidden>${words.stale.selected}</p>
    <p class="warning stale" role="status" data-stale="old" hidden>${words.stale.old}</p>
    ${!hasNotice && notice(visit)}${content}
    <noscript><p class="muted">${words.stale.asOf} ${exactTime(words, Date.now())}.</p></noscript></main>
</body>
</html>`;
}

export function problemScreen(visit: Visit, { status, message, actionUnderWay }: Problem): Screen {
  const { words } = visit;
  const title = actionUnderWay ? words.stillChanging : words.problemTitles[status];
  const content = html`<div class="card dialog"><h1>${title}</h1><p>${message}</p>
    ${actionUnderWay && postButton(visit, actionUnderWay, words.askAgain, "primary", [...visit.form])}
    <p><a href="${link("overview")}">${words.toOverview}</a></p></div>`;
  return { title, content, status };
}

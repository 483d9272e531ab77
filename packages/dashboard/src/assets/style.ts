export const STYLE: string = `
:root {
  color-scheme: light dark;
  --page: #f5f6f8; --card: #fff; --soft: #f0f2f5; --border: #dde1e7; --field: #848d9a;
  --text: #1a202b; --muted: #586273; --accent: #3b4fd0; --on-accent: #fff; --bar: #8593ea; --caution: #fff8e3;
  --red: #b42323; --amber: #855000; --green: #146c3c; --blue: #1b5cb8; --violet: #6b3bbf;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #0f1218; --card: #181c25; --soft: #212733; --border: #2d3543; --field: #6b7688;
    --text: #e6e9ef; --muted: #a0aabb; --accent: #a0adff; --on-accent: #10142a; --bar: #6474d8; --caution: #2b2619;
    --red: #ff9891; --amber: #f0bd62; --green: #6fd49b; --blue: #88bbff; --violet: #c5a8ff;
  }
}
.waiting { --tone: var(--blue); }
.running { --tone: var(--violet); }
.retrying, .warning, .blocker { --tone: var(--amber); }
.handled, .notice { --tone: var(--green); }
.dead { --tone: var(--red); }
.discarded { --tone: var(--muted); }

* { box-sizing: border-box; }
body { margin: 0; background: var(--page); color: var(--text); font: 0.875rem/1.45 Inter, system-ui, sans-serif; }
main, .top > div { max-width: 76rem; margin: 0 auto; padding: 1.25rem; }
h1, h2, h3, p, dd, .tag { overflow-wrap: anywhere; }
h1 { margin: 0 0 1rem; font-size: 1.4rem; letter-spacing: -0.01em; }
h2 { margin: 0 0 0.75rem; font-size: 1.1rem; }
h3 { font-size: 0.95rem; }
h2 a { color: inherit; }
p { margin: 0.75rem 0; }
a { color: var(--accent); text-underline-offset: 0.15em; }
:is(td, h2, nav, .tiles, .trail) a:not(:hover) { text-decoration: none; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }
.code, pre { font-family: ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace; }
.code { font-size: 0.9em; }
.muted { color: var(--muted); font-weight: 400; }
.error { color: var(--red); }
.trail { margin: 0 0 0.25rem; }
.skip:not(:focus) { position: absolute; clip-path: inset(50%); }

.top { background: var(--card); border-bottom: 1px solid var(--border); }
.top > div { display: flex; flex-wrap: wrap; align-items: center; gap: 0.5rem 1rem; padding-block: 0.6rem; }
.top form { display: flex; flex: 0 1 26rem; gap: 0.4rem; margin-left: auto; }
.brand { font-size: 1.05rem; font-weight: 700; letter-spacing: -0.02em; }
nav { display: flex; flex-wrap: wrap; gap: 0.2rem; }
nav a { padding: 0.4rem 0.7rem; border-radius: 6px; color: var(--muted); font-weight: 500; }
nav a:not([aria-current="false"]) { background: var(--soft); color: var(--text); box-shadow: inset 0 -2px var(--accent); }
.tabs a[aria-current="true"] { background: var(--card); }

input, select, button, .button {
  min-height: 2.1rem; padding: 0.35rem 0.7rem; border: 1px solid var(--field); border-radius: 6px;
  background: var(--card); color: var(--text); font: inherit;
}
input, select { width: 100%; min-width: 0; height: 2.1rem; }
::placeholder { color: var(--muted); }
button, .button { display: inline-block; border-color: var(--border); font-weight: 500; text-decoration: none; white-space: nowrap; cursor: pointer; }
button:hover, .button:hover { border-color: var(--field); }
.primary, .danger { border-color: transparent; background: var(--accent); color: var(--on-accent); }
.danger { background: var(--red); }
.copy { min-height: 1.5rem; padding: 0 0.4rem; color: var(--muted); font-size: 0.75rem; }
[hidden] { display: none; }
.buttons, .heading { display: flex; flex-wrap: wrap; align-items: center; gap: 0.5rem; }
.bulk { justify-content: end; margin-bottom: 0.5rem; }
.heading { gap: 0.5rem 0.75rem; margin-bottom: 0.75rem; }
.heading > :is(h1, h2, h3) { margin: 0; }
.heading > :is(form, .buttons, .button) { margin-left: auto; }
table + .heading, p + .heading:has(h3) { margin-top: 1.25rem; }

.card { min-width: 0; margin-bottom: 1rem; padding: 1rem 1.25rem; border: 1px solid var(--border); border-radius: 10px; background: var(--card); }
.card > p:last-child { margin-bottom: 0; }
.dialog { max-width: 38rem; margin: 2rem auto; padding: 1.5rem; }
.empty { max-width: 34rem; margin: 1.5rem auto; color: var(--muted); text-align: center; }
.empty strong { color: var(--text); font-size: 1rem; }
.tag { padding: 0.1rem 0.5rem; border-radius: 5px; background: var(--soft); color: var(--muted); font-size: 0.78rem; }
.badge, .notice { background: color-mix(in srgb, var(--tone) 11%, var(--card)); }
.warning, .blocker { background: var(--caution); }
.badge { padding: 0.15rem 0.6rem; border-radius: 1rem; color: var(--tone); font-size: 0.78rem; font-weight: 600; white-space: nowrap; }
.notice, .warning { padding: 0.6rem 0.9rem; border-left: 3px solid var(--tone); border-radius: 6px; }
.notice { margin: 0 0 1rem; font-weight: 500; }
.when > span { display: block; white-space: nowrap; }
.when time { color: var(--muted); font-size: 0.75rem; font-variant-numeric: tabular-nums; white-space: nowrap; }
:is(dd, li) .when > span { display: inline; margin-right: 0.3rem; }

.tiles { display: grid; grid-template-columns: repeat(6, 1fr); gap: 0.6rem; margin: 0; padding: 0; list-style: none; }
.tiles a { display: block; padding: 0.55rem 0.8rem; border: 1px solid var(--border); border-radius: 8px; color: var(--muted); }
.tiles a:hover { border-color: var(--field); text-decoration: none; }
.tiles strong { display: block; color: var(--tone, var(--muted)); font-size: 1.5rem; font-weight: 600; line-height: 1.25; }
.activity { display: grid; grid-template-columns: 1fr 19rem; gap: 0.5rem 2rem; margin: 1rem 0; }
.activity dd { margin-bottom: 0.7rem; }
figure, dl, dd { margin: 0; }
dt, figcaption, label, .axis { color: var(--muted); }
svg { display: block; width: 100%; height: 4rem; margin: 0.4rem 0 0.2rem; fill: var(--bar); }
rect.none { fill: var(--field); }
rect:hover { fill: var(--accent); }
.axis { display: flex; justify-content: space-between; font-size: 0.75rem; }

table { width: 100%; border-collapse: collapse; }
th { color: var(--muted); font-size: 0.75rem; font-weight: 500; text-align: left; white-space: nowrap; }
th, td { padding: 0.4rem 0.6rem; }
tbody tr { border-top: 1px solid var(--border); }
td { white-space: nowrap; }
td .buttons { flex-wrap: nowrap; justify-content: end; }
.wide { width: 100%; white-space: normal; overflow-wrap: anywhere; }
.type { font-weight: 600; }
.line { display: block; font-size: 0.78rem; }

.filter { display: grid; grid-template-columns: repeat(auto-fill, minmax(13rem, 1fr)); align-items: end; gap: 0.6rem 0.75rem; }
.filter label { display: grid; gap: 0.15rem; font-size: 0.8rem; }
.fixed { grid-column: 1 / -1; margin: 0; }
.columns { display: grid; grid-template-columns: minmax(0, 1fr) minmax(0, 1fr); align-items: start; gap: 0 1rem; }
.details { display: grid; grid-template-columns: auto minmax(0, 1fr); align-items: baseline; gap: 0.5rem 1.25rem; }
.history { margin: 0; padding: 0; list-style: none; }
.history li { margin-top: 0.6rem; padding: 0.1rem 0 0.1rem 0.75rem; border-left: 3px solid var(--tone, var(--field)); }
.history li > * { margin-right: 0.4rem; }
.history p { margin: 0.15rem 0 0; white-space: pre-wrap; }
pre { margin: 0; padding: 0.8rem; border-radius: 8px; background: var(--soft); font-size: 0.78rem; white-space: pre-wrap; overflow-wrap: anywhere; }
pre .name { color: var(--blue); }
pre .string { color: var(--green); }
pre .literal { color: var(--amber); }

@media (max-width: 62rem) {
  .columns, .activity { grid-template-columns: minmax(0, 1fr); }
  .tiles { grid-template-columns: repeat(3, 1fr); }
  thead { display: none; }
  table, tbody { display: block; }
  tr { display: flex; flex-wrap: wrap; align-items: center; gap: 0.35rem 0.9rem; padding: 0.7rem 0.25rem; }
  td { padding: 0; white-space: normal; overflow-wrap: anywhere; }
  td:empty { display: none; }
  td a:not(.button) { display: inline-block; min-height: 1.5rem; }
  td[data-label]::before { content: attr(data-label) ": "; color: var(--muted); }
  td .buttons { flex-wrap: wrap; justify-content: start; }
  .wide { order: -2; }
  .subject { order: 1; }
  tr:first-child { border-top: 0; }
  .when > span { display: inline; margin-right: 0.3rem; }
}
@media (max-width: 40rem) {
  main, .top > div { padding-inline: 0.75rem; }
  .card { padding-inline: 0.8rem; }
  .top form { flex-basis: 100%; }
  .tiles a { padding-inline: 0.5rem; font-size: 0.8rem; }
  .tiles strong { font-size: 1.2rem; }
  .details { display: block; }
  .details dd { margin-bottom: 0.5rem; }
  .filter { grid-template-columns: 1fr 1fr; }
  .filter .time, .filter .buttons { grid-column: 1 / -1; }
  .bulk { justify-content: start; }
  .bulk > span { flex-basis: 100%; }
  .heading > .buttons { flex-basis: 100%; }
  .heading > .button { margin-left: 0; }
}
`;

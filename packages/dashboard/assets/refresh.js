// Keeps the live parts of a screen fresh, or says that they are old. It is served in one module with page.js, after that.
const REFRESH_EVERY_MS = 5000;
const STALE_AFTER_MS = 7000;
const GIVE_UP_AFTER_MS = 20_000;
const OLD_AFTER_MS = 60_000;
const IGNORE_CLICKS_MS = 800;

const keyOf = (element) => `${element.nodeName} ${element.dataset.key ?? element.getAttribute("href")}`;

/** Makes an element like its fresh copy. What is in both stays in the document, and so keeps the focus and stays open. */
function update(element, fresh) {
  if (element.isEqualNode(fresh)) return;
  for (const name of new Set([...element.getAttributeNames(), ...fresh.getAttributeNames()])) {
    if (name === "open") continue;
    if (fresh.hasAttribute(name)) element.setAttribute(name, fresh.getAttribute(name));
    else element.removeAttribute(name);
  }
  if (element.hasAttribute("data-steady")) updateRows(element, fresh);
  else updateChildren(element, fresh);
}

function updateChildren(parent, fresh) {
  const unused = [...parent.children];
  const wanted = [...fresh.childNodes].map((child) => {
    const place = child.nodeType === Node.ELEMENT_NODE ? unused.findIndex((old) => keyOf(old) === keyOf(child)) : -1;
    if (place < 0) return child;
    const [old] = unused.splice(place, 1);
    update(old, child);
    return old;
  });
  // A try loses its stack when a later one fails, but someone may be reading it.
  const kept = new Set([...wanted, ...unused.filter((old) => old.matches("details[open]"))]);
  for (const child of [...parent.childNodes]) if (!kept.has(child)) child.remove();
  let next = parent.firstChild;
  for (const child of wanted) {
    if (child === next) next = next.nextSibling;
    else parent.insertBefore(child, next);
  }
}

/** Rows keep their places, and new ones go last. While the pointer is on the list, a row that has gone leaves a gap. */
function updateRows(list, fresh) {
  const freshRows = new Map([...fresh.children].map((row) => [keyOf(row), row]));
  for (const row of [...list.children]) {
    const freshRow = freshRows.get(keyOf(row));
    freshRows.delete(keyOf(row));
    if (freshRow) update(row, freshRow);
    else if (list.matches(":hover")) row.classList.add("gone");
    else row.remove();
  }
  list.append(...freshRows.values());
}

/** What is under the pointer stays there if the window can scroll that far. Otherwise a click that is on its way is ignored. */
function withoutMovingTargets(change) {
  const target = document.querySelector("main :is(button, [data-steady] > li):hover");
  const top = target?.getBoundingClientRect().top;
  change();
  if (!target) return;
  const moved = () => target.getBoundingClientRect().top - top;
  if (target.isConnected) scrollBy(0, moved());
  if (!target.isConnected || Math.abs(moved()) > 1)
    document.querySelector("main").animate({ pointerEvents: ["none", "none"] }, IGNORE_CLICKS_MS);
}

/** What a link or a button does, apart from the moment at which its screen was drawn. */
const purposeOf = (control) =>
  control.getAttribute("href") ?? control.form?.getAttribute("action")?.replace(/&upToRef=.*/, "");

function show(page) {
  const focused = document.activeElement;
  const purpose = purposeOf(focused);
  addComforts(page);
  withoutMovingTargets(() => {
    for (const part of document.querySelectorAll("[data-live], #notice:not([data-live] *)")) {
      const fresh = page.getElementById(part.id);
      if (fresh) update(part, fresh);
      else part.remove();
    }
  });
  if (!purpose || document.activeElement === focused) return;
  [...document.querySelectorAll("main a, main button")]
    .find((control) => purposeOf(control) === purpose)
    ?.focus({ preventScroll: true });
}

function sayStale(reason) {
  for (const note of document.querySelectorAll("[data-stale]")) note.hidden = note.dataset.stale !== reason;
}

/** An address without the time of its action gets the notice again, as it stands now. */
function freshAddress() {
  const address = new URL(location.href);
  address.searchParams.delete(document.getElementById("notice") ? "at" : "done");
  return address;
}

async function refresh() {
  const tooSlow = setTimeout(sayStale, STALE_AFTER_MS, "failed");
  const text = await fetch(freshAddress(), { signal: AbortSignal.timeout(GIVE_UP_AFTER_MS) })
    .then((response) => response.text())
    .catch(() => "");
  clearTimeout(tooSlow);
  const page = new DOMParser().parseFromString(text, "text/html");
  if (![...document.querySelectorAll("[data-live]")].every(({ id }) => page.getElementById(id)))
    return sayStale("failed");
  if (!getSelection().isCollapsed) return sayStale("selected");
  sayStale(undefined);
  show(page);
}

while (document.querySelector("[data-live]")) {
  await new Promise((resolve) => setTimeout(resolve, REFRESH_EVERY_MS));
  if (document.hidden)
    await new Promise((resolve) => document.addEventListener("visibilitychange", resolve, { once: true }));
  await refresh();
}

// A list stays as it was drawn, since its rows would move while they are read.
if (document.querySelector("main :is(table, .empty)")) setTimeout(sayStale, OLD_AFTER_MS, "old");

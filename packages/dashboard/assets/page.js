// Comforts only: local times, copying, and fresh figures. Every screen and action works without this script.
const [REFRESH_EVERY_MS, STALE_AFTER_MS, GIVE_UP_AFTER_MS] = [5000, 7000, 20_000];

const zoneFormat = new Intl.DateTimeFormat(document.documentElement.lang, { timeZoneName: "shortOffset" });
const zoneOf = (date) => zoneFormat.formatToParts(date).find((part) => part.type === "timeZoneName").value;
const localIso = (date) => new Date(date - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 19);
const isLocalUtc = (date) => date.getTimezoneOffset() === 0;

function addComforts(root) {
  for (const time of root.querySelectorAll("time")) {
    const date = new Date(time.dateTime);
    if (!isLocalUtc(date)) time.textContent = `${localIso(date).replace("T", " ")} ${zoneOf(date)}`;
  }
  for (const tooltip of root.querySelectorAll("[data-hour]")) {
    const date = new Date(tooltip.dataset.hour);
    if (!isLocalUtc(date))
      tooltip.textContent = tooltip.textContent.replace(/.* UTC/, `${localIso(date).slice(11, 16)} ${zoneOf(date)}`);
  }
  for (const button of root.querySelectorAll("[data-copy]")) button.hidden = !navigator.clipboard;
}
addComforts(document);

for (const input of document.querySelectorAll("[type=datetime-local]")) {
  const date = input.defaultValue ? new Date(`${input.defaultValue}Z`) : new Date();
  if (input.defaultValue) input.value = localIso(date);
  if (!isLocalUtc(date)) input.closest("label").querySelector("[data-zone]").textContent = zoneOf(date);
  input.form.addEventListener("formdata", ({ formData }) => {
    if (input.value) formData.set(input.name, new Date(input.value).toISOString());
  });
}

document.querySelector("[data-sought]")?.addEventListener("input", () => {
  for (const button of document.querySelectorAll("button.danger")) button.disabled = true;
});

if (matchMedia("(max-width: 40rem)").matches) document.querySelector(".filter-box")?.removeAttribute("open");

// A screen that Back brings out of the browser's memory has old figures, and a form that no longer fits its list.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

document.addEventListener("click", async ({ target }) => {
  if (!target.matches("[data-copy]")) return;
  await navigator.clipboard.writeText(target.dataset.copy);
  target.textContent = target.dataset.copied;
  setTimeout(() => {
    target.textContent = target.dataset.label;
  }, 1500);
});

/** Makes a node like its fresh copy. What has the same shape is changed in place, and so keeps the focus. */
function update(node, fresh) {
  if (node.nodeType !== Node.ELEMENT_NODE) {
    if (node.data !== fresh.data) node.data = fresh.data;
    return;
  }
  for (const name of new Set([...node.getAttributeNames(), ...fresh.getAttributeNames()])) {
    if (name === "open") continue;
    if (fresh.hasAttribute(name)) node.setAttribute(name, fresh.getAttribute(name));
    else node.removeAttribute(name);
  }
  const shapeOf = (parent) => [...parent.childNodes].map((child) => child.nodeName + (child.dataset?.key ?? "")).join();
  const children = [...fresh.childNodes];
  if (shapeOf(node) !== shapeOf(fresh)) node.replaceChildren(...children);
  else for (const [index, child] of children.entries()) update(node.childNodes[index], child);
}

/** What a link or a button does, apart from the moment at which its screen was drawn. */
const purposeOf = (control) =>
  control.getAttribute("href") ?? control.form?.getAttribute("action")?.replace(/&upToRef=.*/, "");

function show(page) {
  const focused = document.activeElement;
  const purpose = purposeOf(focused);
  addComforts(page);
  for (const part of document.querySelectorAll("[data-live]")) update(part, page.getElementById(part.id));
  if (!purpose || document.activeElement === focused) return;
  [...document.querySelectorAll("main a, main button")]
    .find((control) => purposeOf(control) === purpose)
    ?.focus({ preventScroll: true });
}

function sayStale(reason) {
  for (const note of document.querySelectorAll("[data-stale]")) note.hidden = note.dataset.stale !== reason;
}

async function refresh() {
  const tooSlow = setTimeout(sayStale, STALE_AFTER_MS, "failed");
  const text = await fetch(location.href, { signal: AbortSignal.timeout(GIVE_UP_AFTER_MS) })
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

/** Comforts only: local times, copying, and fresh counts. Every screen and action works without it. */
export const SCRIPT: string = `
const zoneFormat = new Intl.DateTimeFormat(document.documentElement.lang, { timeZoneName: "shortOffset" });
const zoneOf = (date) => zoneFormat.formatToParts(date).find((part) => part.type === "timeZoneName").value;
const localIso = (date) => new Date(date - date.getTimezoneOffset() * 60000).toISOString().slice(0, 19);

function showLocalTimes(root) {
  for (const time of root.querySelectorAll("time")) {
    const date = new Date(time.dateTime);
    if (date.getTimezoneOffset() !== 0) time.textContent = localIso(date).replace("T", " ") + " " + zoneOf(date);
  }
}
showLocalTimes(document);

for (const input of document.querySelectorAll("[type=datetime-local]")) {
  const date = input.defaultValue ? new Date(input.defaultValue + "Z") : new Date();
  if (input.defaultValue) input.value = localIso(date);
  if (date.getTimezoneOffset() !== 0) input.closest("label").querySelector("[data-zone]").textContent = zoneOf(date);
  input.form.addEventListener("formdata", ({ formData }) => {
    if (input.value) formData.set(input.name, new Date(input.value).toISOString());
  });
}

for (const button of navigator.clipboard ? document.querySelectorAll("[data-copy]") : []) {
  const label = button.textContent;
  button.hidden = false;
  button.addEventListener("click", async () => {
    await navigator.clipboard.writeText(button.dataset.copy);
    button.textContent = button.dataset.copied;
    setTimeout(() => (button.textContent = label), 1500);
  });
}

// Nothing is replaced under a visitor who is about to press it, or is selecting text.
const isInUse = (live) =>
  live.querySelector(":focus, a:hover, button:hover") || !getSelection().isCollapsed;

async function refresh(live) {
  if (!document.hidden && !isInUse(live)) {
    const text = await fetch("?view=overview").then((response) => response.text()).catch(() => "");
    const fresh = new DOMParser().parseFromString(text, "text/html").querySelector("[data-live]");
    document.querySelector("[data-stale]").hidden = Boolean(fresh);
    if (fresh && !isInUse(live)) {
      showLocalTimes(fresh);
      live.replaceChildren(...fresh.children);
    }
  }
  setTimeout(refresh, 5000, live);
}
for (const live of document.querySelectorAll("[data-live]")) setTimeout(refresh, 5000, live);
`;

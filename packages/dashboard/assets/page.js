// Comforts only: local times and copying here, and fresh figures in refresh.js. Every screen and action works without them.

const zoneFormat = new Intl.DateTimeFormat(document.documentElement.lang, { timeZoneName: "shortOffset" });
const zoneOf = (date) => zoneFormat.formatToParts(date).find((part) => part.type === "timeZoneName").value;
const localIso = (date) => new Date(date - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 19);
const isLocalUtc = (date) => date.getTimezoneOffset() === 0;

const { lang } = document.documentElement;
const dayOf = (date) => localIso(date).slice(0, 10);
const writtenDay = (date) => (lang === "pt-BR" ? dayOf(date).split("-").reverse().join("/") : dayOf(date));

function isYesterday(date) {
  const yesterday = new Date();
  yesterday.setDate(yesterday.getDate() - 1);
  return dayOf(date) === dayOf(yesterday);
}

function addComforts(root) {
  for (const time of root.querySelectorAll("time")) {
    const date = new Date(time.dateTime);
    if (!isLocalUtc(date)) time.textContent = `${writtenDay(date)} ${localIso(date).slice(11)} ${zoneOf(date)}`;
  }
  for (const rough of root.querySelectorAll("[data-yesterday]")) {
    const { yesterday, otherwise } = rough.dataset;
    rough.textContent = isYesterday(new Date(rough.nextElementSibling.dateTime)) ? yesterday : otherwise;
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

if (matchMedia("(max-width: 40rem)").matches && !document.querySelector("[role=alert]"))
  document.querySelector(".filter-box")?.removeAttribute("open");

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

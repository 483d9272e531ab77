// Puts what `health()` has found into the visitor's words. Whether something is a problem is not decided here.
import type { Finding, InboxView } from "@hooklatch/inbox/internal";
import { html } from "hooklatch-hono/html";
import { eventsLink, link } from "../address.js";
import type { Html, Visit } from "../visit.js";
import { tenantName } from "./event-table.js";
import { count, duration, time } from "./values.js";

interface Telling {
  readonly headline: string;
  readonly address?: string | false;
  readonly details?: Html | string | false;
  /** What those who run the app can do. */
  readonly advice?: string;
}

const KEPT_CAUSES = ["invalid_signature", "stale_timestamp"];

const lookUp = (texts: Readonly<Record<string, string>>, code = ""): string | undefined =>
  Object.hasOwn(texts, code) ? texts[code] : undefined;

export function tell(visit: Visit, inbox: InboxView, finding: Finding, now: number): Html {
  const { headline, address, details, advice } = tellingOf(visit, inbox, finding, now);
  const ownAdvice = advice && (visit.tenant === undefined ? advice : visit.words.health.tenantAdvice);
  return html`<strong>${address ? html`<a href="${address}">${headline}</a>` : headline}</strong> ${details} ${ownAdvice && html`<span class="advice">${ownAdvice}</span>`}`;
}

/** How long the workers have stood still, and what is in the spool, are facts of every tenant, so a confined visitor gets neither. */
function tellingOf(visit: Visit, inbox: InboxView, finding: Finding, now: number): Telling {
  const { words } = visit;
  const { health } = words;
  const { advice } = health;
  const isStaff = visit.tenant === undefined;
  const since = (at: number): string => duration(words, now - at);
  switch (finding.code) {
    case "database": {
      const fault = finding.fault === "read" ? "unreadable" : "unwritable";
      return { headline: health[fault], advice: advice[fault] };
    }
    case "failing":
    case "refused":
      return tellRefusals(visit, inbox, finding);
    case "silent":
      return { headline: health.silent(since(finding.since)), advice: advice.silent };
    case "no_worker":
      return {
        headline: health.noWorker,
        details: isStaff && health.due(since(finding.since)),
        advice: advice.noWorker,
      };
    case "behind":
      return finding.isHung
        ? { headline: health.hung, details: isStaff && health.noneEnded(since(finding.since)), advice: advice.hung }
        : { headline: health.behind(since(finding.since)), advice: advice.behind };
    case "dead":
      return {
        headline: health.dead(count(words, { value: finding.count, orMore: finding.orMore })),
        address: eventsLink(inbox, { state: "dead" }),
      };
    case "spool": {
      const own = finding.count === undefined ? health.spoolUnreadable : health.spooled(finding.count);
      return { headline: isStaff ? own : health.delayed, advice: advice.spool };
    }
  }
}

function tellRefusals(
  { words, tenant }: Visit,
  inbox: InboxView,
  finding: Extract<Finding, { causes: unknown }>,
): Telling {
  const { health } = words;
  const { code, causes, lastAt } = finding;
  const named = causes.map(
    (cause) =>
      (lookUp(health.causes, cause.code) ?? cause.code) + (causes.length > 1 ? ` (${words.number(cause.count)})` : ""),
  );
  // A tenant with a long id is named by a hash, which starts with a quote and would tell nobody anything.
  const tenants = tenant === undefined ? finding.tenants.filter((one) => !/^"[\da-f]{64}$/.test(one)) : [];
  const links = tenants.map((one, index) => html`${index > 0 && ","} ${tenantName(inbox, one)}`);
  return {
    headline: health[code](count(words, { value: finding.count, orMore: finding.orMore })),
    address: inbox.keepsRefused && causes.some((cause) => KEPT_CAUSES.includes(cause.code)) && link("refused"),
    // Why the app itself has failed is not for its tenants to see.
    details: html`${(tenant === undefined || code === "refused") && health.cause(named.join("; "))}
      ${health.latest} ${time(words, lastAt)}. ${links.length > 0 && html`${health.tenants}${links}.`}`,
    advice: lookUp(health.advice, causes[0]?.code) ?? health.advice.other,
  };
}

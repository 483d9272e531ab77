// `health()`: the findings, each with a message that says what to do. An app may serve them, so none holds a body or a tenant's id.
import { assertText, rejectUnknownOptions } from "@hooklatch/core/internal/inbox";
import type { InboxContext } from "../shared/context.js";
import { examine } from "./examine.js";
import type { Finding, RefusalFinding } from "./findings.js";

export interface HealthProblem {
  readonly code: "database" | "failing" | "refused" | "silent" | "no_worker" | "behind" | "dead" | "spool";
  /** Says what is wrong, and what to do. */
  readonly message: string;
  /** When it began, in epoch milliseconds, where that is known. */
  readonly since?: number;
}

export interface InboxHealth {
  /** Whether there is no problem. */
  readonly ok: boolean;
  readonly problems: readonly HealthProblem[];
}

export const PROBLEM_CODES: readonly HealthProblem["code"][] = [
  "database",
  "failing",
  "refused",
  "silent",
  "no_worker",
  "behind",
  "dead",
  "spool",
];

const ADVICE: Readonly<Record<string, string>> = {
  invalid_signature:
    "Check that the secret is the one that the sender has now. The requests that were kept are then recovered by readmit, or by tenants() at the next request.",
  unknown_tenant: "They name no tenant that the app knows. Check the URL that the sender was given.",
  stale_timestamp:
    "Check this machine's clock and the sender's. Then readmit, with a larger toleranceMs, recovers the requests that were kept.",
  missing_signature: "Check that the sender has been given a secret, and that no proxy drops its headers.",
  malformed_signature: "Check that the inbox has the provider for this sender.",
  invalid_payload: "Check that the inbox has the provider for this sender.",
  body_too_large: "If they are genuine, raise the endpoint's maxBodyBytes.",
  method_not_allowed: "A redirect turns a POST into a GET, so give the sender the final URL.",
  store_unavailable: "Check that the database is up and takes writes, and that its disk has room.",
  resolver_failed:
    "A function of the endpoint's, such as its lookup of tenants, has thrown or hung. The log has the error.",
  invalid_secret: "The secret is empty or of the wrong form. Check where it is read from.",
  body_already_consumed: "A body parser runs before the endpoint. Mount the endpoint first.",
};

/** A wrong argument throws at once, so that a lookup that has missed does not give one tenant everyone's problems. */
export function readHealth(context: InboxContext, options: { tenant?: string } = {}): Promise<InboxHealth> {
  rejectUnknownOptions(options, ["tenant"]);
  const { tenant } = options;
  if ("tenant" in options) assertText("tenant", tenant, "a tenant's id. To mean the whole inbox, give no argument");
  return examine(context, tenant).then(({ findings, now }) => {
    const problems = findings.map((finding) => {
      const since = "since" in finding ? finding.since : undefined;
      const message = messageFor(finding, now, tenant !== undefined);
      return { code: finding.code, message, ...(since !== undefined && { since }) };
    });
    return { ok: problems.length === 0, problems };
  });
}

function messageFor(finding: Finding, now: number, isOneTenant: boolean): string {
  switch (finding.code) {
    case "database": {
      const fault = finding.fault === "read" ? "cannot be read" : "cannot be written";
      const advice =
        finding.fault === "read" ? "is up, and that its pool has a free connection" : "is not read-only or locked";
      return `The inbox's database ${fault}${isOneTenant ? "." : `: ${finding.cause}`} Check that it ${advice}.`;
    }
    case "failing":
      return refusalMessage(finding, "failed here", now);
    case "refused":
      return refusalMessage(finding, "been refused", now);
    case "silent":
      return `Nothing has arrived for ${span(now - finding.since)}, which is unusual. Check that the webhook is still on at the sender, and that its URL reaches this app.`;
    case "no_worker":
      return `Events have been due for ${span(now - finding.since)}, and no worker is taking them. Start a process that calls work(), or check the schedule that calls workOnce().`;
    case "behind":
      return finding.isHung
        ? `No handler has ended for ${span(now - finding.since)}, and events are waiting for a free slot. Give the handlers' slow calls a timeout, or raise concurrency or concurrencyPerTenant.`
        : `An event has been waiting for ${span(now - finding.since)}. Raise concurrency, add a worker, or make the handler faster.`;
    case "dead":
      return `${finding.orMore ? "Over " : ""}${counted(finding.count, "event is", "events are")} dead, and will not be tried again. Mend the cause and replay, or discard.`;
    case "spool": {
      if (!finding.isReadable)
        return "This process's spool cannot be read. Keep its file, and see the log for the cause.";
      const some =
        finding.count === undefined ? "Some deliveries are" : counted(finding.count, "delivery is", "deliveries are");
      return `${some} in this process's spool, waiting to be moved to Postgres. Keep its disk. If Postgres is up, the log says what holds the spool up.`;
    }
  }
}

function refusalMessage({ count, orMore, causes, tenants, lastAt }: RefusalFinding, fate: string, now: number): string {
  const listed = causes.map((cause) =>
    causes.length > 1 ? `${cause.count} with ${cause.code}` : `with ${cause.code}`,
  );
  const advice = ADVICE[causes[0]?.code ?? ""] ?? "The log has the details.";
  const whose = tenants.length > 0 ? " The log and the page name the tenants." : "";
  return `${orMore ? "At least " : ""}${counted(count, "request has", "requests have")} ${fate}, ${listed.join(" and ")}. The last was ${span(now - lastAt)} ago. ${advice}${whose}`;
}

function counted(count: number, one: string, several: string): string {
  return `${count} ${count === 1 ? one : several}`;
}

const UNITS = [
  { name: "day", ms: 86_400_000, from: 2 },
  { name: "hour", ms: 3_600_000, from: 2 },
  { name: "minute", ms: 60_000, from: 1 },
];

function span(ms: number): string {
  const { name, ms: unitMs } = UNITS.find((unit) => ms >= unit.from * unit.ms) ?? { name: "second", ms: 1000 };
  return counted(Math.max(1, Math.floor(ms / unitMs)), name, `${name}s`);
}

// The dispatch that stores the delivery in an inbox, for a worker to handle later.

import { type Acquisition, KeyAcquirer } from "../claims/acquire.js";
import type { TypedEvent } from "../delivery/event-types.js";
import { allEnded } from "../util/all-ended.js";
import { RECEIPT_LIMIT_MS, SPOOL_AFTER_MS } from "../util/limits.js";
import { assertOption, rejectUnknownOptions } from "../util/option-checks.js";
import { within } from "../util/within.js";
import type { WorkInProgress } from "../util/work-in-progress.js";
import { type Acknowledged, acknowledge, isSigned, schemeOf } from "../verification/scheme.js";
import { answerWith, type Dispatch } from "./dispatch.js";
import { resolveStore } from "./dispatch-inline.js";
import type { Intake, Keeping, KeepRefused, Receipt, TenantFollower } from "./intake.js";
import { claimableIn } from "./items.js";
import { type EndpointOptions, type InboxWebhookOptions, WITH_INBOX } from "./options.js";
import type { OnRefusal } from "./refuse.js";
import type { Settings } from "./settings.js";

export interface Attached<Context> extends Keeping {
  readonly options: EndpointOptions<Context>;
  dispatchWith(settings: Settings): Dispatch<Context>;
  readonly onRefusal?: OnRefusal<Context>;
  /** What the endpoint's requests also count as work of. */
  readonly owners?: readonly WorkInProgress[];
  readonly afterDrain?: (() => Promise<void>) | undefined;
}

/** Checks an endpoint's options beside its inboxes, and fills in those that come from them. */
export function attachInbox<Context>(
  intakes: readonly [Intake, ...Intake[]],
  own: Omit<InboxWebhookOptions<TypedEvent, Context>, "inbox">,
): Attached<Context> {
  for (const name of ["provider", "name", "retentionMs"]) {
    assertOption(!(name in own), name, 'left out when "inbox" is given. Give it to sqliteInbox or postgresInbox');
  }
  for (const name of ["leaseMs", "maxHandlerMs"]) {
    assertOption(!(name in own), name, 'left out when "inbox" is given. Give it to inbox.work');
  }
  rejectUnknownOptions(own, WITH_INBOX);
  assertOption(
    !(own.id && intakes.some(({ mustKeepRefused }) => mustKeepRefused)),
    "id",
    'left out when the inbox has "keepRefused": readmit has no request to call it with, so the event would get another id',
  );
  const [intake] = intakes;
  const { provider, name } = intake;
  assertOneList(intakes, own.store);
  const retentionMs = Math.min(...intakes.map((one) => one.retentionMs));
  const mostBytes = Math.min(...intakes.map((one) => one.maxBodyBytes ?? Infinity));
  const maxBodyBytes = own.maxBodyBytes ?? Math.min(schemeOf(provider).maxBodyBytes, mostBytes);
  assertOption(
    !(maxBodyBytes > mostBytes),
    "maxBodyBytes",
    `at most ${mostBytes}, since this inbox's database holds no larger row`,
  );
  for (const one of intakes) one.noteEndpoint(own.store);
  const keepers = own.id ? [] : intakes.flatMap((one) => one.keepRefused ?? []);
  const keepRefused: KeepRefused = (request, background) => {
    for (const keep of keepers) keep(request, background, Boolean(own.store));
  };
  let followers: readonly TenantFollower[] = [];
  return {
    options: {
      ...own,
      provider,
      name,
      retentionMs,
      maxBodyBytes,
      observer: own.observer ?? intake.observer,
      logger: own.logger ?? intake.logger,
    },
    dispatchWith: (settings) => inboxDispatch(settings, intakes, own.store),
    keepRefused: keepers.length > 0 ? keepRefused : undefined,
    followTenants(source) {
      followers = own.id ? [] : intakes.flatMap((one) => one.followTenants?.(source) ?? []);
      return followers;
    },
    onRefusal({ incoming, report, background }, scheme, code) {
      // A visit by a browser or an uptime monitor says nothing of the sender. A delivery that a redirect has made a GET is still signed.
      const mayBeVisit = code === "method_not_allowed" || incoming.method === "GET";
      if (mayBeVisit && !isSigned(scheme, incoming)) return;
      const { tenant } = report.facts;
      const isUnknown = code === "invalid_signature" && own.tenant && tenant === undefined;
      for (const one of intakes) one.countRefusal(tenant, isUnknown ? "unknown_tenant" : code, background);
    },
    owners: intakes.map(({ inProgress }) => inProgress),
    async afterDrain() {
      // Unlike the followers' own timers, the one in `within` keeps the process alive.
      await Promise.all(followers.map((follower) => within(Infinity, follower.drain())));
      await Promise.all(intakes.map(({ spool }) => spool?.logLeftRows()));
    },
  };
}

function assertOneList(intakes: readonly Intake[], store: unknown): void {
  const senders = new Set(
    intakes.map(({ provider }) => schemeOf(provider)).map(({ name, variant }) => variant ?? name),
  );
  assertOption(
    senders.size === 1,
    "inbox",
    `a list of inboxes for one sender, but they are for ${[...senders].join(" and ")}`,
  );
  assertOption(
    new Set(intakes.map(({ name }) => name)).size === intakes.length,
    "inbox",
    "a list that holds each inbox once, each with a name of its own. In one database, two of one name are one inbox, and each handler would miss some events",
  );
  assertOption(
    intakes.length === 1 || !store,
    "store",
    "left out beside a list of inboxes. It holds the ids of one handler, so move that to one inbox first, and add the others once the store has gone",
  );
}

/** It waits for every inbox before it throws. The sender's retry is then a duplicate to those that have the request. */
async function storeInAll(intakes: readonly Intake[], receipt: Receipt): Promise<Acknowledged> {
  const results = await allEnded(intakes.map((intake) => intake.store(receipt)));
  return results.includes("stored") ? "stored" : results.includes("duplicate") ? "duplicate" : "ignored";
}

function inboxDispatch<Context>(
  settings: Settings,
  intakes: readonly [Intake, ...Intake[]],
  earlierStore: EndpointOptions<Context>["store"],
): Dispatch<Context> {
  const acquirer = new KeyAcquirer(settings);
  const [intake] = intakes;
  const { spool } = intake;
  const { toleranceMs } = settings;
  /** How the earlier store failed when it was last asked, if it did. */
  let storeOutage: unknown;

  return async (exchange, { scheme }, arrived) => {
    const { background, incoming, report } = exchange;
    const answer = (result: Acknowledged) =>
      answerWith(exchange, result === "duplicate" ? "duplicate" : "handled", acknowledge(scheme, result));
    const receipt = (deliveries = arrived.items): Receipt => {
      const limitMs = Math.min(exchange.timeLeftMs(), RECEIPT_LIMIT_MS);
      return { deliveries, url: incoming.url, traceContext: report.traceContext(), toleranceMs, limitMs, background };
    };

    const earlier = await resolveStore(exchange, earlierStore);
    const claimable = earlier && claimableIn(earlier, arrived);
    if (!claimable)
      return answer(await (intakes.length === 1 ? intake.store(receipt()) : storeInAll(intakes, receipt())));
    if (typeof earlierStore === "function") spool?.noteStore(arrived.whole.tenant, earlier);

    // The id is claimed and marked in the earlier store too, since during a deploy some processes still handle it inline.
    const acquire = async (limitMs: number): Promise<Acquisition> => {
      const acquired = await acquirer.acquire(claimable.store, claimable.key, limitMs, background);
      storeOutage = acquired.kind === "unavailable" ? acquired.error : undefined;
      return acquired;
    };

    // That store is often in the inbox's own Postgres. With a spool it gets a short try, or none while its outage is known.
    let acquisition: Acquisition | undefined;
    if (spool) {
      const isKnownToBeAway = storeOutage !== undefined && spool.isInUse();
      if (!isKnownToBeAway) acquisition = await acquire(Math.min(SPOOL_AFTER_MS, exchange.timeLeftMs() / 2));
      if (!acquisition || acquisition.kind === "unavailable") {
        // A spool that is full or broken must not make things worse than having none, so the store then gets the time that is left.
        const spooled = await spool.storeUnchecked(receipt(), storeOutage).catch(() => undefined);
        if (spooled) return answer(spooled);
      }
    }
    if (acquisition?.kind !== "owned" && acquisition?.kind !== "duplicate")
      acquisition = await acquire(exchange.timeLeftMs());

    if (acquisition.kind === "duplicate") return answer("duplicate");
    if (acquisition.kind !== "owned") throw acquisition.error;
    try {
      const result = await intake.store(receipt(claimable.openItems()));
      background.waitUntil(acquisition.claim.complete());
      return answer(result);
    } catch (error) {
      background.waitUntil(acquisition.claim.release());
      throw error;
    }
  };
}

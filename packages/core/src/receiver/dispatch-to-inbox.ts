// The dispatch that stores the delivery in an inbox, for a worker to handle later.
import { type Acquisition, KeyAcquirer } from "../claims/acquire.js";
import type { TypedEvent } from "../delivery/event-types.js";
import { RECEIPT_LIMIT_MS, SPOOL_AFTER_MS } from "../util/limits.js";
import { assertOption, rejectUnknownOptions } from "../util/option-checks.js";
import { type Acknowledged, acknowledge, schemeOf } from "../verification/scheme.js";
import { answerWith, type Dispatch } from "./dispatch.js";
import { resolveStore } from "./dispatch-inline.js";
import type { Intake, KeepRefused, Receipt } from "./intake.js";
import { type EndpointOptions, type InboxWebhookOptions, WITH_INBOX } from "./options.js";
import type { Settings } from "./settings.js";

export interface Attached<Context> {
  readonly options: EndpointOptions<Context>;
  dispatchWith(settings: Settings): Dispatch<Context>;
  readonly keepRefused?: KeepRefused | undefined;
  readonly afterDrain?: (() => Promise<void>) | undefined;
}

/** Checks an endpoint's options beside an inbox, and fills in those that come from it. */
export function attachInbox<Context>(
  intake: Intake,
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
    !(own.id && intake.mustKeepRefused),
    "id",
    'left out when the inbox has "keepRefused": readmit has no request to call it with, so the event would get another id',
  );
  const { provider, name, retentionMs, keepRefused, maxBodyBytes: mostBytes = Infinity } = intake;
  const maxBodyBytes = own.maxBodyBytes ?? Math.min(schemeOf(provider).maxBodyBytes, mostBytes);
  assertOption(
    !(maxBodyBytes > mostBytes),
    "maxBodyBytes",
    `at most ${mostBytes}, since this inbox's database holds no larger row`,
  );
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
    dispatchWith: (settings) => inboxDispatch(settings, intake, own.store),
    keepRefused:
      keepRefused && !own.id
        ? (request, background) => keepRefused(request, background, Boolean(own.store))
        : undefined,
    afterDrain: intake.spool?.logLeftRows,
  };
}

function inboxDispatch<Context>(
  settings: Settings,
  intake: Intake,
  earlierStore: EndpointOptions<Context>["store"],
): Dispatch<Context> {
  const acquirer = new KeyAcquirer(settings);
  const { spool } = intake;
  const { toleranceMs } = settings;
  /** How the earlier store failed when it was last asked, if it did. */
  let storeOutage: unknown;

  return async (exchange, { scheme }, delivery) => {
    const { background, incoming, report } = exchange;
    const answer = (result: Acknowledged) =>
      answerWith(exchange, result === "duplicate" ? "duplicate" : "handled", acknowledge(scheme, result));
    const receipt = (): Receipt => {
      const limitMs = Math.min(exchange.timeLeftMs(), RECEIPT_LIMIT_MS);
      return { delivery, url: incoming.url, traceContext: report.traceContext(), toleranceMs, limitMs, background };
    };

    const earlier = await resolveStore(exchange, earlierStore);
    const { key } = delivery;
    if (!earlier || key === undefined) return answer(await intake.store(receipt()));
    if (typeof earlierStore === "function") spool?.noteStore(delivery.tenant, earlier);

    // The id is claimed and marked in the earlier store too, since during a deploy some processes still handle it inline.
    const acquire = async (limitMs: number): Promise<Acquisition> => {
      const acquired = await acquirer.acquire(earlier, key, limitMs, background);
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
      const result = await intake.store(receipt());
      background.waitUntil(acquisition.claim.complete());
      return answer(result);
    } catch (error) {
      background.waitUntil(acquisition.claim.release());
      throw error;
    }
  };
}

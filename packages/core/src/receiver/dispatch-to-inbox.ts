// The dispatch that stores the delivery in an inbox, for a worker to handle later.
import { KeyAcquirer } from "../claims/acquire.js";
import type { TypedEvent } from "../delivery/event-types.js";
import { RECEIPT_LIMIT_MS } from "../util/limits.js";
import { assertOption, rejectUnknownOptions } from "../util/option-checks.js";
import { type Acknowledged, acknowledge, schemeOf } from "../verification/scheme.js";
import { answerWith, type Dispatch } from "./dispatch.js";
import { resolveStore } from "./dispatch-inline.js";
import type { Intake } from "./intake.js";
import { type EndpointOptions, type InboxWebhookOptions, WITH_INBOX } from "./options.js";
import type { Settings } from "./settings.js";

export interface Attached<Context> {
  readonly options: EndpointOptions<Context>;
  dispatchWith(settings: Settings): Dispatch<Context>;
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
    !(own.id && intake.keepRefused),
    "id",
    'left out when the inbox has "keepRefused": readmit has no request to call it with, so the event would get another id',
  );
  const { provider, name, retentionMs, maxBodyBytes: mostBytes = Infinity } = intake;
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
  };
}

function inboxDispatch<Context>(
  settings: Settings,
  intake: Intake,
  earlierStore: EndpointOptions<Context>["store"],
): Dispatch<Context> {
  const acquirer = new KeyAcquirer(settings);

  return async (exchange, { scheme }, delivery) => {
    const { background, incoming, report } = exchange;
    const answer = (result: Acknowledged) =>
      answerWith(exchange, result === "duplicate" ? "duplicate" : "handled", acknowledge(scheme, result));
    const store = (): Promise<Acknowledged> => {
      const limitMs = Math.min(exchange.timeLeftMs(), RECEIPT_LIMIT_MS);
      return intake.store({ delivery, url: incoming.url, traceContext: report.traceContext(), limitMs, background });
    };

    const earlier = await resolveStore(exchange, earlierStore);
    if (!earlier || delivery.key === undefined) return answer(await store());

    // The id is claimed and marked in the earlier store too, since during a deploy some processes still handle it inline.
    const acquisition = await acquirer.acquire(earlier, delivery.key, exchange.timeLeftMs(), background);
    if (acquisition.kind === "duplicate") return answer("duplicate");
    if (acquisition.kind !== "owned") throw acquisition.error;
    try {
      const result = await store();
      background.waitUntil(acquisition.claim.complete());
      return answer(result);
    } catch (error) {
      background.waitUntil(acquisition.claim.release());
      throw error;
    }
  };
}

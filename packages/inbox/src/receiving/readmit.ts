import { type Delivery, type Provider, type Secret, type TypedEvent, verify, WebhookError } from "@hooklatch/core";
import {
  assertOption,
  assertText,
  DeliveryContext,
  fromStoredText,
  readKeys,
  rejectUnknownOptions,
  schemeOf,
  storeKey,
  toStoredText,
  VerifiedDelivery,
  wholeNumber,
} from "@hooklatch/core/internal";
import { type Blob, type Integer, toBuffer } from "../database/database.js";
import { sql } from "../database/sql.js";
import { nextTurn } from "../next-turn.js";
import type { InboxContext } from "../options.js";
import { toNewEvent } from "./new-event.js";
import { storeEvents } from "./receipts.js";

export interface ReadmitOptions<Events extends TypedEvent = TypedEvent> {
  secret: Secret;
  /** The tenant whose requests to try. Without it, those of an endpoint that has no tenants. */
  tenant?: string | undefined;
  /** That tenant's own version of the provider. */
  provider?: Provider<Events> | undefined;
  /** A larger one mends a clock that was wrong. */
  toleranceMs?: number | undefined;
}

interface RefusedRow {
  number: Integer;
  received_at: Integer;
  method: string;
  url: string;
  headers: string;
  body: Blob;
}

/** Few are read at once, since each may be as large as a body can be. */
const ROWS_PER_STEP = 10;

export async function readmit(
  context: InboxContext,
  options: ReadmitOptions,
): Promise<Record<"admitted" | "duplicates" | "refused", number>> {
  rejectUnknownOptions(options, ["secret", "tenant", "provider", "toleranceMs"]);
  const { database, inbox, name } = context;
  const { secret, tenant, provider = context.provider, toleranceMs } = options;
  const scheme = schemeOf(provider);
  assertOption(
    scheme.name === context.scheme.name,
    "provider",
    `a version of the inbox's own provider, ${context.scheme.name}`,
  );
  if (tenant !== undefined) assertText("tenant", tenant, "a tenant's id");
  if (toleranceMs !== undefined) wholeNumber("toleranceMs", toleranceMs, 0);
  readKeys(scheme, secret);

  async function verifyAgain({ method, url, headers, body, received_at }: RefusedRow): Promise<Delivery | undefined> {
    const request = { method, url: fromStoredText(url), headers: JSON.parse(headers), body: toBuffer(body) };
    const verified = await verify({ provider, secret, toleranceMs, now: Number(received_at), ...request }).catch(
      (error) => {
        if (!(error instanceof WebhookError) || error.status >= 500) throw error;
      },
    );
    if (!verified || scheme.handshake?.(verified)) return undefined;
    const identity = { provider: scheme.name, tenant, id: verified.id, key: await storeKey(name, tenant, verified.id) };
    return new VerifiedDelivery(identity, verified, new DeliveryContext(context.retentionMs));
  }

  const { refused } = database.tables;
  const ofTenant = tenant === undefined ? sql`tenant IS NULL` : sql`tenant = ${toStoredText(tenant)}`;
  // Only what is there now is tried, or a flood could keep this going for ever.
  const [newest] = await database.read<{ last: Integer | null }>(
    sql`SELECT max(number) AS last FROM ${refused} WHERE inbox = ${inbox}`,
  );
  const counts = { admitted: 0, duplicates: 0, refused: 0 };
  for (let after = -1; ; await nextTurn()) {
    const rows = await database.read<RefusedRow>(sql`
      SELECT number, received_at, method, url, headers, body FROM ${refused}
      WHERE inbox = ${inbox} AND number > ${after} AND number <= ${Number(newest?.last ?? -1)} AND ${ofTenant}
      ORDER BY number LIMIT ${ROWS_PER_STEP}`);
    for (const row of rows) {
      after = Number(row.number);
      const delivery = await verifyAgain(row);
      if (!delivery) {
        counts.refused++;
        continue;
      }
      const arrival = {
        delivery,
        url: fromStoredText(row.url),
        receivedAt: Number(row.received_at),
        standInKey: `refused ${after}`,
      };
      const [stored] = await storeEvents(context, [toNewEvent(context, arrival)]);
      counts[stored ? "admitted" : "duplicates"]++;
      await database.write(sql`DELETE FROM ${refused} WHERE inbox = ${inbox} AND number = ${after} RETURNING 1`);
    }
    if (rows.length < ROWS_PER_STEP) return counts;
  }
}

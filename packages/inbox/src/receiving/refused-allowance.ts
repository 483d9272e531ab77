// Limits what strangers can spend of a Durable Object's billed rows by sending requests that are refused.
import type { InboxContext } from "../shared/context.js";
import type { NewRefusedRequest, RefusedLimits } from "../storage/values.js";

/** A tenth of what Cloudflare's free plan allows. A larger `maxRequests` takes its place, since its user has chosen to keep more. */
const ROWS_A_DAY = 10_000;
/** A write also changes the day's count and the inbox's totals, and may set the alarm and record the inbox's limits. */
const ROWS_FOR_A_WRITE = 4;
/**
 * A request takes a row and an index entry. It pays in advance for its pruning, which is a deletion and three changes of the alarm.
 * The two rows that are left allow for a day on which the requests of more than one earlier day are pruned.
 */
const ROWS_FOR_A_REQUEST = 8;
/** A deletion is one row. It is charged twice, so that a day of them still leaves room for the pruning that earlier days have paid for. */
const ROWS_FOR_A_DISPLACED_REQUEST = 2;

/** Takes the cost of keeping these requests from today's allowance, if there is one. Throws if too little is left. */
export async function payForRefused(
  { refusedRows, storage }: InboxContext,
  requests: readonly NewRefusedRequest[],
  limits: RefusedLimits,
): Promise<void> {
  if (!refusedRows) return;
  const allowance = Math.max(ROWS_A_DAY, limits.maxRequests);
  const canPay = (rows: number): boolean => refusedRows.spent() + rows <= allowance;
  let rows = ROWS_FOR_A_WRITE + requests.length * ROWS_FOR_A_REQUEST;
  // One large body can push out thousands of small ones.
  if (canPay(rows)) rows += ROWS_FOR_A_DISPLACED_REQUEST * (await storage.countDisplacedRefused(requests, limits));
  if (canPay(rows)) return refusedRows.spend(rows);
  throw new Error(
    `Refused requests have used up the ${allowance} written rows that they may cost this object until midnight UTC. On a paid plan, a larger keepRefused: { maxRequests } allows that many rows a day.`,
  );
}

// Fetches the events that Stripe could not deliver, as after an outage, and adds them to an inbox. It needs the package `stripe`.
import type { Inbox } from "hooklatch/inbox";
import type Stripe from "stripe";

/**
 * Events that were delivered too count as duplicates, so it is safe to start well before the outage, and to run it again. Stripe lists
 * every event of the last 30 days, so give the `types` that your endpoint subscribes to, of which it takes up to 20.
 *
 * @example
 * await catchUp(new Stripe(apiKey), payments, new Date("2027-01-15T09:00Z"), ["customer.subscription.updated", "invoice.paid"]);
 */
export async function catchUp(stripeApi: Stripe, payments: Pick<Inbox, "add">, since: Date, types: string[]) {
  const events: Stripe.Event[] = [];
  const created = { gte: Math.floor(since.getTime() / 1000) };
  for await (const event of stripeApi.events.list({ created, types, limit: 100 })) events.push(event);

  const total = { stored: 0, duplicates: 0, ignored: 0 };
  // Stripe lists the newest first. In that order a running worker would handle it, and then get the older ones as `late`.
  for (const event of events.reverse()) {
    const { stored, duplicates, ignored } = await payments.add(event);
    total.stored += stored;
    total.duplicates += duplicates;
    total.ignored += ignored;
  }
  return total;
}

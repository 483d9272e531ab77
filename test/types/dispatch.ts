import type { Queue } from "bullmq";
import { type Delivery, dispatch } from "hooklatch";
import type { Inbox, InboxJob } from "hooklatch/inbox";
import { type DeskcommEvent, deskcomm } from "hooklatch/providers";
import { readJob, toBullMQ, toPgBoss } from "hooklatch/queues";
import type PgBoss from "pg-boss";

type Same<A, B> = [A, B] extends [B, A] ? (0 extends 1 & A ? false : true) : false;
declare function same<A, B>(proof: Same<A, B>): void;

type Paid = { event: "invoice.paid"; total: number };
type Voided = { event: "invoice.voided"; reason: string };
type Events = DeskcommEvent<Paid | Voided>;
declare const delivery: Delivery<Events>;

const result = dispatch(delivery, {
  "invoice.paid": (paid) => {
    same<typeof paid.event, Paid>(true);
    same<typeof paid.signal, AbortSignal>(true);
    return paid.event.total;
  },
  "invoice.voided": async ({ event }) => event.reason,
});
same<typeof result, number | Promise<string> | undefined>(true);

const always = dispatch(delivery, { "invoice.paid": ({ event }) => event.total }, (other) => {
  // @ts-expect-error That type has its own function.
  if (other.type === "invoice.paid") return "";
  return other.type === "invoice.voided" ? other.event.reason : "";
});
same<typeof always, number | string>(true);

// @ts-expect-error With no `otherwise`, there may be no result.
export const total: number = dispatch(delivery, { "invoice.paid": ({ event }) => event.total });
// @ts-expect-error A misspelt type.
dispatch(delivery, { "invoice.payed": () => {} });
// @ts-expect-error A misspelt type beside a right one.
dispatch(delivery, { "invoice.paid": () => {}, "invoice.viod": () => {} });
// @ts-expect-error The same, with `otherwise`.
dispatch(delivery, { "invoice.paid": () => {}, "invoice.viod": () => {} }, String);
// @ts-expect-error A field of another type.
dispatch(delivery, { "invoice.paid": ({ event }) => event.reason });
// @ts-expect-error A function for another type.
dispatch(delivery, { "invoice.paid": (voided: { event: Voided }) => voided });

// Jobs keep their own fields.
const queued = dispatch(readJob(deskcomm<Paid>(), {}), { "invoice.paid": (job) => job.eventText + job.event.total });
same<typeof queued, string | undefined>(true);
declare const inbox: Inbox<Events>;
inbox.work((job) =>
  dispatch(job, { "invoice.paid": (paid): InboxJob<Events> => (paid.tries > paid.event.total ? paid : job) }),
);

// Where the provider lists no types, every name is one.
declare const untyped: Delivery;
const named = dispatch(untyped, { anything: ({ rawBody }) => rawBody.length, constructor: () => "" });
same<typeof named, number | string | undefined>(true);

// `jobOptions` gives the queue's own options, and sees what the helper is given.
declare const queue: Queue;
declare const boss: PgBoss;
toBullMQ(queue, { jobOptions: ({ type }) => (type === "lead.won" ? { priority: 1 } : undefined) })(delivery);
toBullMQ(queue, { jobOptions: () => ({ backoff: { type: "fixed", delay: 1 } }) });
toPgBoss(boss, "crm", { retryLimit: undefined, jobOptions: async () => ({ startAfter: 5 }) })(delivery);
inbox.work(toBullMQ(queue, { jobOptions: (job) => ({ delay: job.tries }) }));
inbox.workOnce(toPgBoss(boss, "crm"));
// @ts-expect-error Not a priority.
toBullMQ(queue, { jobOptions: () => ({ priority: "high" }) });
// @ts-expect-error Not a priority.
toPgBoss(boss, "crm", { jobOptions: () => ({ priority: "high" }) });

// Code that the pages quote inside a sentence. A test compiles this file, and checks that a page has each part between two marks.
import type { Queue } from "bullmq";
import express from "express";
import { type Delivery, type Store, verify } from "hooklatch";
import { webhook } from "hooklatch/express";
import type { Inbox } from "hooklatch/inbox";
import { type DeskcommEvent, deskcomm } from "hooklatch/providers";
import { toBullMQ } from "hooklatch/queues";
import { checkStore } from "hooklatch/testing";

declare const [queue, inbox, myStore, headers, body]: [Queue, Inbox, Store, Headers, Uint8Array];
declare function findCustomer(slug: string | undefined): Promise<{ id: string; secret: string } | undefined>;

const provider = /*<*/ deskcomm<{ event: "invoice.paid"; data: { total: number } }>() /*>*/;
type Body = { event: "invoice.paid"; data: { total: number } };
export const total = (delivery: /*<*/ Delivery<DeskcommEvent<Body>> /*>*/): number =>
  delivery.type === "invoice.paid" ? delivery.event.data.total : 0;

/*<*/ await verify({ provider, secret, headers, body }) /*>*/;
/*<*/ await checkStore(myStore) /*>*/;
/*<*/ toBullMQ(queue, { jobOptions: ({ type }) => ({ priority: type === "lead.won" ? 1 : 10 }) }) /*>*/;
express().post("/:customer", webhook({ inbox, /*<*/ tenant: (req) => findCustomer(req.params.customer) /*>*/ }));
webhook({ provider, secret, name: "crm", store }, async (req) => {
  /*<*/ await toBullMQ(queue)(req.webhook) /*>*/;
});

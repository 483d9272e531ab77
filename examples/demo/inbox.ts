// Mishaps that lose or disorder events with an inline handler, played over HTTP on inboxes in SQLite.
import { createServer } from "node:http";
import { DatabaseSync } from "@photostructure/sqlite";
import express from "express";
import { webhook } from "hooklatch/express";
import { type InboxJob, sqliteInbox } from "hooklatch/inbox";
import { deskcomm, type ZazzEvent, zazz } from "hooklatch/providers";
import { sample, sign } from "hooklatch/testing";
import { database, onChatEvent, onCrmEvent } from "../handlers.js";
import { listen } from "../listen.js";
import { SECRET } from "./requests.js";

type Check = [step: string, result: string, expected: string];

const db = new DatabaseSync(":memory:");
const crm = sqliteInbox(db, { name: "crm", provider: deskcomm() });
const chat = sqliteInbox(db, { name: "chat", provider: zazz() });

let zazzSecret = SECRET;
const app = express();
app.post("/hooks/crm", webhook({ inbox: crm, secret: SECRET }));
const receiveChat = webhook({ inbox: chat, secret: () => zazzSecret });
app.post("/hooks/chat", receiveChat);
const { server, origin } = await listen("The inbox", createServer(app), () => Promise.all([crm.close(), chat.close()]));

async function post(path: string, signed: Promise<RequestInit>): Promise<string> {
  const response = await fetch(origin + path, { method: "POST", ...(await signed) });
  const { status, error } = (await response.json()) as { status?: string; error?: string };
  return `${response.status} ${status ?? error}`;
}
const fromDeskcomm = (body: object): Promise<string> =>
  post("/hooks/crm", sign({ provider: deskcomm(), secret: SECRET, body }));
const fromZazz = (secret: string): Promise<string> =>
  post("/hooks/chat", sign({ provider: zazz(), secret, body: sample(zazz()) }));

/** Runs a worker until nothing is due, and tells from the database what it did. */
async function work(workOnce: () => Promise<{ failed: number }>): Promise<string> {
  const rowsBefore = database.rows.length;
  const { failed } = await workOnce();
  return `${database.rows.length - rowsBefore} saved, ${failed} failed`;
}

async function* brokenHandler(): AsyncGenerator<Check> {
  const lead = sample(deskcomm(), "lead.created");
  const broken = (): never => {
    throw new Error("A bad deploy.");
  };
  // The next try is an hour off, so that only the replay can bring it about.
  const failing = () => crm.workOnce(broken, { backoffMs: () => 3_600_000 });
  const mended = () => crm.workOnce(onCrmEvent);

  yield ["Deskcomm sends a lead", await fromDeskcomm(lead), "200 stored"];
  yield ["the handler throws", await work(failing), "0 saved, 1 failed"];
  yield ["the event is kept", `${(await crm.stats()).retrying} retrying`, "1 retrying"];
  yield ["it is mended, and replay() is called", `${await crm.replay({ state: "retrying" })} due`, "1 due"];
  yield ["the handler runs again", await work(mended), "1 saved, 0 failed"];
  yield ["Deskcomm resends the lead", await fromDeskcomm(lead), "200 duplicate"];
  yield ["nothing runs twice", await work(mended), "0 saved, 0 failed"];
}

async function* outOfOrder(): AsyncGenerator<Check> {
  const send = (type: "lead.created" | "lead.assigned" | "lead.tag_added" | "lead.won", minutesAgo: number) =>
    fromDeskcomm({
      ...sample(deskcomm(), type),
      happened_at: new Date(Date.now() - minutesAgo * 60_000).toISOString(),
      data: { lead: { id: "another lead" } },
    });
  async function order(): Promise<string> {
    const seen: string[] = [];
    await crm.workOnce((job) => seen.push(job.type.replace("lead.", "") + (job.late ? " (late)" : "")));
    return seen.join(", ");
  }

  yield ["first comes won, from 1 min ago", await send("lead.won", 1), "200 stored"];
  yield ["then created, from 9 min ago", await send("lead.created", 9), "200 stored"];
  yield ["then assigned, from 5 min ago", await send("lead.assigned", 5), "200 stored"];
  yield ["the handler gets", await order(), "created, assigned, won"];
  yield ["then tag_added, from 7 min ago", await send("lead.tag_added", 7), "200 stored"];
  yield ["the handler gets", await order(), "tag_added (late)"];
}

async function* changedSecret(): AsyncGenerator<Check> {
  const newSecret = "the secret that Zazz has just generated";
  yield ["Zazz signs with its new secret", await fromZazz(newSecret), "401 invalid_signature"];
  yield ["a stranger signs with a guess", await fromZazz("a guess"), "401 invalid_signature"];
  await receiveChat.drain();
  zazzSecret = newSecret;
  const { admitted, refused } = await chat.readmit({ secret: newSecret });
  yield ["readmit() gets the new secret", `${admitted} admitted, ${refused} refused`, "1 admitted, 1 refused"];
  yield ["Zazz sends its next message", await fromZazz(newSecret), "200 stored"];
  yield ["the handler gets Zazz's two", await work(() => chat.workOnce(onChatEvent)), "2 saved, 0 failed"];
}

async function* shortMessages(): AsyncGenerator<Check> {
  const say = (text: string): Promise<string> =>
    post("/hooks/chat", sign({ provider: zazz(), secret: zazzSecret, body: { ...sample(zazz()), content: { text } } }));
  const bursts: string[] = [];
  const textOf = (job: InboxJob<ZazzEvent>): unknown => job.type === "message_received" && job.event.content.text;
  async function answer(): Promise<string> {
    // The burst is due when the chat has been quiet for a minute, or has three messages.
    await chat.workOnce((jobs) => bursts.push(jobs.map(textOf).join(" + ")), {
      burst: { quietMs: 60_000, maxEvents: 3 },
    });
    return bursts.join(", ") || "nothing yet";
  }

  for (const text of ["Hi", "one pizza"]) yield [`someone types "${text}"`, await say(text), "200 stored"];
  yield ["the bot gets", await answer(), "nothing yet"];
  yield ['they add "no onion"', await say("no onion"), "200 stored"];
  yield ["the bot gets one burst", await answer(), "Hi + one pizza + no onion"];
}

export const MISHAPS = {
  "Broken handler": brokenHandler,
  "Out of order": outOfOrder,
  "Changed secret": changedSecret,
  "Short messages": shortMessages,
};
export { server };

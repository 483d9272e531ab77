import { schemeOf } from "hooklatch/internal/inbox";
import * as providers from "hooklatch/providers";
import { expect, test } from "vitest";

const whatsapp = (field, list) => ({
  object: "whatsapp_business_account",
  entry: [{ id: "1", changes: [{ field, value: { [list]: [{ id: "m", from: "5511999990000", type: "text" }] } }] }],
});
const messenger = (item) => ({ object: "page", entry: [{ id: "1", messaging: [{ sender: { id: "2" }, ...item }] }] });
const telegram = (from) => ({ business_message: { from: { id: from }, chat: { id: 7, type: "private" } } });

test.each([
  ["zazz", "message_received", {}, "person"],
  ["zazz", "message_sent", {}, "account"],
  ["deskcomm", "message.received", {}, "person"],
  ["deskcomm", "lead.won", {}, undefined],
  ["chatwoot", "message_created", { message_type: "incoming" }, "person"],
  ["chatwoot", "message_created", { message_type: "outgoing" }, "account"],
  ["evolutionApi", "messages.upsert", { data: { key: { fromMe: false } } }, "person"],
  ["evolutionApi", "messages.upsert", { data: { key: { fromMe: true } } }, "account"],
  ["waha", "message.any", { payload: { id: "false_1@c.us_A" } }, "person"],
  ["waha", "message.any", { payload: { id: "true_1@c.us_A" } }, "account"],
  ["meta", "whatsapp_business_account", whatsapp("messages", "messages"), "person"],
  ["meta", "whatsapp_business_account", whatsapp("smb_message_echoes", "message_echoes"), "account"],
  ["meta", "whatsapp_business_account", whatsapp("messages", "statuses"), undefined],
  ["meta", "page", messenger({ message: { is_echo: true } }), "account"],
  ["meta", "page", messenger({ read: {} }), undefined],
  ["telegram", "business_message", telegram(7), "person"],
  ["telegram", "business_message", telegram(8), "account"],
  ["slack", "message", { event: { text: "Hi", user: "U1" } }, "person"],
  ["slack", "message", { event: { text: "Hi", bot_id: "B1" } }, "account"],
])("who spoke in %s's %s %j is %s", (name, type, event, speaker) => {
  expect(schemeOf(providers[name]()).about({ type, event }).speaker).toBe(speaker);
});

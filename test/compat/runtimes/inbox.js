// Receives and works through an inbox on the runtime's own SQLite, and prints what happened.
import { webhook } from "hooklatch/fetch";
import { sqliteInbox } from "hooklatch/inbox";
import { zazz } from "hooklatch/providers";
import { sign } from "hooklatch/testing";

const db = globalThis.Bun
  ? new (await import("bun:sqlite")).Database(":memory:")
  : new (await import("node:sqlite")).DatabaseSync(":memory:");
const inbox = sqliteInbox(db, { name: "chat", provider: zazz(), keepRefused: true });
const hook = webhook({ inbox, secret: "key", onOutcome() {} });
for (const [second, secret] of [
  [2, "key"],
  [1, "new"],
  [2, "key"],
]) {
  const body = {
    eventType: "message.incoming",
    messageId: `m${second}`,
    chatId: "c",
    timestamp: `2026-01-01T00:00:0${second}Z`,
    content: { text: "olá \0" },
  };
  const response = await hook(
    new Request("http://app.test/", { method: "POST", ...(await sign({ provider: zazz(), secret, body })) }),
  );
  console.log(await response.text());
}
await hook.drain();
await inbox.readmit({ secret: "new" });
await inbox.workOnce((job) => {
  db.exec("BEGIN");
  inbox.completeIn(db, job);
  db.exec("COMMIT");
  console.log(job.id, JSON.stringify(job.event.content.text));
});
console.log(String(await inbox.erase({ text: "olá", state: "handled" })));

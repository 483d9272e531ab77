// People read what was said, and why it failed.
import { NonRetryableError } from "hooklatch/inbox";
import { contextOfInbox } from "hooklatch/inbox/internal";
import { expect, test, vi } from "vitest";
import { post } from "../support/http.js";
import { onBothDatabases, onSqlite, QUIET, startSite } from "./site.js";

const IN_BURSTS = { ...QUIET, burst: { quietMs: 0 }, backoffMs: () => 3_600_000 };
const ofChat = (site, view, language = "en") => site.get(`?inbox=chat&view=${view}`, { "accept-language": language });

async function burstOfThree(site, Failure) {
  const refs = [await site.say("Oi"), await site.say({ type: "audio" }), await site.say("Conseguiu ouvir?")];
  const handler = (jobs) => {
    if (jobs.some(({ event }) => event.content.type === "audio")) throw new Failure("Cannot transcribe");
  };
  await site.chat.workOnce(handler, IN_BURSTS);
  return { refs, handler };
}

onBothDatabases((start) => {
  test("every list has the summary, with the characters and not their escapes, and the download stays as it was", async () => {
    const site = await start();
    const ref = await site.say("São\nPaulo <b>", { respell: (json) => json.replace("ã", "\\u00e3") });
    const views = [
      "overview",
      "events",
      `event&ref=${ref}`,
      `subject&ref=${ref}`,
      `result&refs=${ref}`,
      "search&q=chat-1",
    ];
    for (const view of [...views, `confirm&change=discard&ref=${ref}`])
      expect((await ofChat(site, view)).html, view).toContain("<bdi>São Paulo &lt;b&gt;</bdi>");
    expect((await ofChat(site, `body&ref=${ref}`)).html).toContain("S\\u00e3o\\nPaulo");
    await site.chat.erase({ ref });
    expect((await ofChat(site, "events")).text).not.toContain("Paulo");
  });

  test("a burst that fails on its audio blames none of its members, and shows the next try", async () => {
    const site = await start();
    const { refs, handler } = await burstOfThree(site, Error);
    const behind = await site.say("Alô?");
    for (const view of [`subject&ref=${behind}`, `event&ref=${refs[0]}`, `event&ref=${refs[1]}`, "search&q=chat-1"]) {
      const { text } = await ofChat(site, view);
      expect(text, view).toMatch(
        /3 events failed together, in one try, and any of them may be the cause.* Next try: in \d+ minutes/,
      );
      expect(text, view).not.toMatch(/Holds up the rest|is failing|It waits for another/);
    }
    for (const view of ["overview", `event&ref=${behind}`])
      expect((await ofChat(site, view)).text, view).toContain("It is behind 3 events that failed together");
    expect((await ofChat(site, `subject&ref=${behind}`, "pt")).text).toContain("3 eventos falharam juntos");

    const { actions } = await ofChat(site, `subject&ref=${behind}`);
    await site.post(actions.find((action) => action.includes(`ref=${refs[1]}&`) && action.includes("discard")));
    await site.sql("UPDATE @states SET next_try_at = 1 WHERE state = 'retrying'");
    await site.sql("UPDATE @lanes SET due_at = 1");
    await site.chat.workOnce(handler, IN_BURSTS);
    const states = await Promise.all(refs.map(async (ref) => (await site.chat.get(ref)).state));
    expect(states).toEqual(["handled", "discarded", "handled"]);
  });
});

test("a chat reads as a conversation, with who spoke", async () => {
  const site = await startSite();
  const ref = await site.say("Cadê o boleto?");
  await site.say("Já enviamos.", { isOwn: true });
  expect((await ofChat(site, `subject&ref=${ref}`)).text).toMatch(
    /Conversation chat-1 .* Contact Cadê o boleto\? .* Your account Já enviamos\./,
  );
  expect((await ofChat(site, `subject&ref=${ref}`, "pt")).text).toMatch(
    /Conversa chat-1 .* Contato Cadê .* Sua conta Já/,
  );
  expect((await ofChat(site, "events")).text).toMatch(/Your account: Já enviamos\..* Contact: Cadê/);
});

test("a burst that has died says so too", async () => {
  const site = await startSite();
  const { refs } = await burstOfThree(site, NonRetryableError);
  expect((await ofChat(site, `subject&ref=${refs[0]}`)).text).toMatch(
    /3 events failed together.* replay the others without it/,
  );
});

test("an event that arrived late is marked, and each of its times has a label", async () => {
  const site = await startSite();
  await site.say("second");
  await site.chat.workOnce(() => {}, QUIET);
  const late = await site.say("first", { at: Date.now() - 600_000 });
  await site.chat.workOnce(() => {}, QUIET);
  expect((await ofChat(site, `subject&ref=${late}`)).text).toMatch(
    /first Handled Out of order .* Happened: 10 minutes ago .* Received: .* Last try: .* second Handled message_received/,
  );
  expect((await ofChat(site, "events")).text.match(/Out of order/g)).toHaveLength(1);
});

test("not even the app's own summary can show a credential", async () => {
  const inboxOf = onSqlite();
  const about = ({ event, rawBody }) => ({ summary: `${event.qrcode} ${rawBody.toString()}` });
  const site = await startSite(Object.assign((options) => inboxOf({ ...options, about }), inboxOf));
  const body = '{"event":"messages.upsert","qrcode":"KEY-1","apikey":"KEY-2","data":{}}';
  await post(`${site.origin}/whatsapp`, { headers: { authorization: "a-token-for-the-tests" }, body });
  const { text } = await site.get("?view=events&inbox=whatsapp");
  expect(text).toContain('(hidden) {"event":"messages.upsert"');
  expect(text).not.toContain("KEY-");
});

test("a list reads only as many bodies as its budget allows, the smallest first", async () => {
  const site = await startSite();
  await site.say("Oi");
  for (let count = 0; count < 3; count++) await site.say("x".repeat(900_000));
  const readEvents = vi.spyOn(contextOfInbox(site.chat).storage, "readEvents");
  const { text } = await ofChat(site, "events");
  expect(readEvents.mock.calls.flat(2)).toHaveLength(3);
  expect(text).toMatch(/Too large to sum up here \(900\.\d kB\).* Contact: Oi/);
});

function lookUpPlan() {
  return new RangeError("no such plan");
}

test.each([
  [
    "a timeout",
    () =>
      new Promise((_, reject) =>
        AbortSignal.timeout(1).addEventListener("abort", ({ target }) => reject(target.reason)),
      ),
    /due to timeout Cause: TimeoutError /,
  ],
  [
    "an error with a cause",
    function charge() {
      throw new Error("Charging failed", { cause: lookUpPlan() });
    },
    /Charging failed at charge .* Cause: RangeError: no such plan at lookUpPlan \S*messages\.test\.js:\d+\S* Stack/,
  ],
  [
    "an error without a message",
    () => Promise.reject(new TypeError()),
    /TypeError, with no message at \S*messages\.test\.js/,
  ],
])("%s is told by its name and its own line", async (_name, handler, told) => {
  const site = await startSite();
  const ref = await site.send();
  await site.work(handler);
  expect((await site.get(`?view=event&ref=${ref}`)).text).toMatch(told);
});

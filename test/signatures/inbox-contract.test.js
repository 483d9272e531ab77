// The inbox keeps only the headers that a provider names, and parses a stored body without any.
import { verify } from "hooklatch";
import { expect, test } from "vitest";
import { ALL_SENDERS, NOW, senderCalled } from "../support/other-senders.js";

/** Each sender's usual request, then bodies that take another branch. */
const CASES = [
  ...ALL_SENDERS.map(({ title }) => [title, undefined]),
  ["github", '{"sender":{}}'],
  ["github", "payload=%7B%22a%22%3A1%7D"],
  ["slack", "command=%2Fgo&trigger_id=1"],
  ["shopify", "<order/>"],
  ["grafana", "Disk full"],
  ["svix", "not JSON"],
  ["standardWebhooks", "not JSON"],
];

test.each(CASES)("%s names each header that it reads, and parses alike without them: %s", async (title, text) => {
  const { provider, newKeys, request } = senderCalled(title);
  const keys = newKeys();
  const sent = request(keys, text && { body: text });
  const body = Buffer.from(sent.body);
  const headOf = (read, has = () => true) => ({
    method: "POST",
    url: new URL(sent.url).pathname + new URL(sent.url).search,
    header(name) {
      read.add(name);
      return has(name) ? sent.headers[name] : undefined;
    },
  });

  const [forSignature, read] = [new Set(), new Set()];
  const signed = provider.readSignatureHeaders(headOf(forSignature));
  // Without the other headers, a provider goes on to those that stand in for them.
  for (const head of [headOf(read), headOf(read, (name) => forSignature.has(name))]) {
    await provider.messages(signed, body, head);
    await provider.readContent(body, head, signed).id;
  }
  expect([...read].filter((name) => !forSignature.has(name) && !provider.otherHeaders?.includes(name))).toEqual([]);

  const { event } = await verify({ provider, secret: keys.secret, now: NOW, ...sent });
  const storedUrl = provider.eventNeedsUrl ? sent.url : "";
  expect(provider.parseEvent ? provider.parseEvent(body, storedUrl) : JSON.parse(sent.body)).toEqual(event);
});

import { verify } from "hooklatch";
import { schemeOf } from "hooklatch/internal/inbox";
import { describe, expect, test } from "vitest";
import { watchedStore } from "../support/control.js";
import { ALL_SENDERS, NOW, senderCalled } from "../support/other-senders.js";
import { VECTORS, vectorsAtHand } from "../support/published-vectors.js";
import { bareReceiver } from "../support/receiver.js";
import { orderTable, retryTable, senderTable } from "../support/sender-table.js";
import { withHeaders } from "../support/senders.js";
import { verdict } from "../support/verdict.js";

const UNITS = { minute: 60_000, hour: 3_600_000, day: 86_400_000 };
const duration = (text) => {
  const [, count, unit] = /(\d+) (minute|hour|day)/.exec(text);
  return count * UNITS[unit];
};

test("the table has every sender", () => {
  const titles = ALL_SENDERS.map(({ title }) => title).filter((title) => !title.endsWith("v1a"));
  expect(
    senderTable()
      .map(({ title }) => title)
      .sort(),
  ).toEqual(titles.sort());
});

describe.each(senderTable())("the table's row for $title", (row) => {
  const { title, name, signed, tooOldAfter, id, kept, tested } = row;
  const { provider, signs, newKeys, request, expected } = senderCalled(title);
  const keys = newKeys();
  const sent = { provider, secret: keys.secret, now: NOW, ...request(keys) };

  test("what is signed, and whether the secret is sent", () => {
    const secret = schemeOf(provider).sendsSecret && "**sends the secret**";
    expect(signed.toLowerCase()).toBe([signs.join(", "), secret].filter(Boolean).join(", and "));
  });

  test("the id, and how long it is kept", async () => {
    if (id === "Nothing") return expect([expected.id, kept]).toEqual([undefined, ""]);
    expect(/[\da-f]{64}$/.test(expected.id)).toBe(/^Hash|and hash/.test(id));
    const store = watchedStore();
    const { run } = await bareReceiver({ provider, secret: keys.secret, now: () => NOW, store }).send(sent).over;
    await run.finish(200);
    expect(store.of("complete")[0].args[1]).toBe(kept === "For good" ? Infinity : duration(kept));

    const idsAfterForging = await Promise.all(
      Object.keys(sent.headers).map((header) =>
        verify(withHeaders(sent, { [header]: "other" })).then(
          (delivery) => delivery.id,
          () => expected.id,
        ),
      ),
    );
    expect(idsAfterForging.some((other) => other !== expected.id)).toBe(id.includes("unsigned"));
  });

  test("when a replay is too old", async () => {
    if (!signs.includes("time")) return expect(tooOldAfter).toBe("");
    expect(await verdict({ ...sent, now: NOW + duration(tooOldAfter) })).toBe("accepted");
    expect(await verdict({ ...sent, now: NOW + duration(tooOldAfter) + 1000 })).toBe("stale_timestamp");
  });

  test.runIf(vectorsAtHand(name) && !/deskcomm|zazz/.test(name))("whether it has a published vector", () => {
    expect(tested.includes("example")).toBe(
      VECTORS.some((vector) => [vector.provider, ...Object.keys(vector.options ?? {})].join(" ") === title),
    );
  });
});

const RETRIED = {
  "": () => true,
  None: () => false,
  "All but 410": (status) => status !== 410,
  "All but 400, 401, 403, 404 and 422": (status) => ![400, 401, 403, 404, 422].includes(status),
  "Above 400": (status) => status > 400,
  "429 or 500": (status) => status === 429 || status === 500,
  "429 or 5xx": (status) => status === 429 || status >= 500,
  "5xx": (status) => status >= 500,
  "5xx is assumed": (status) => status >= 500,
};

test.each(ALL_SENDERS)("the table of retries says what $title's provider does", ({ name, provider }) => {
  const { within, after, success } = retryTable().find(({ sender }) => name.toLowerCase().startsWith(sender));
  const { retries, timeoutMs, successStatuses } = schemeOf(provider);
  const failures = Array.from({ length: 200 }, (_, index) => 400 + index);
  expect(failures.filter(retries)).toEqual(failures.filter(RETRIED[after]));
  expect(success).toBe(successStatuses?.join(" or ") ?? "");
  if (/^\d/.test(within)) expect(timeoutMs).toBeLessThanOrEqual(Number.parseInt(within, 10) * 1000);
});

test("the table of order has each sender that has a rule once, and no other", () => {
  const withRule = ALL_SENDERS.filter(({ provider }) => schemeOf(provider).about !== undefined);
  const listed = orderTable().map(({ name }) => name);
  expect(listed.sort()).toEqual([...new Set(withRule.map(({ name }) => name))].sort());
  expect(orderTable().filter(({ subject, person }) => !subject || !person)).toEqual([]);
});

test.each(ALL_SENDERS)("the table of order says whether $title splits its requests", ({ name, provider }) => {
  const split = orderTable().find((row) => row.name === name)?.split;
  expect(Boolean(split)).toBe(schemeOf(provider).batching !== undefined);
});

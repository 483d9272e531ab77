import { verify } from "hooklatch";
import { deskcomm, deskcommLegacy, github, hmacProvider, shopify, zazz } from "hooklatch/providers";
import { sample, sign } from "hooklatch/testing";
import { expect, test } from "vitest";
import * as simulators from "../../packages/core/src/providers/simulators.ts";
import { ALL_SENDERS, URL } from "../support/other-senders.js";

async function deliver(provider, body, more, { secret, signer } = { secret: "key", signer: "key" }) {
  const signed = await sign({ provider, secret: signer, body, url: URL, ...more });
  return verify({ provider, secret, url: URL, ...signed });
}

test.each(ALL_SENDERS)("$title: each sample is a new event of its usual type", async ({ name, provider, newKeys }) => {
  const keys = newKeys();
  const body = sample(provider);
  const first = await deliver(provider, body, {}, keys);
  for (const field of provider.secretFields ?? []) delete body[field];
  expect([first.type, first.event]).toMatchObject([Array.isArray(body) ? "batch" : simulators[name].usualType, body]);
  const second = await deliver(provider, sample(provider), {}, keys);
  if (first.id) expect(second.id).not.toBe(first.id);
});

test.each([
  ...simulators.deskcomm.types.flatMap((type) => [
    [type, deskcomm()],
    [type, deskcommLegacy()],
  ]),
  ...simulators.zazz.types.map((type) => [type, zazz()]),
  ["pull_request.closed", github()],
  ["push", github()],
  ["products/delete", shopify()],
])("a sample of %s arrives as that type", async (type, provider) => {
  expect((await deliver(provider, sample(provider, type))).type).toBe(type);
});

test("a copy of a sample is told its type, where a header carries that", async () => {
  const copy = { ...sample(shopify(), "orders/paid"), total_price: "1.00" };
  expect((await deliver(shopify(), copy, { type: "orders/paid" })).type).toBe("orders/paid");
});

test("Deskcomm's samples show things as they are after the event", () => {
  const dataOf = (type) => sample(deskcomm(), type).data;
  for (const type of simulators.deskcomm.types) {
    expect("lead" in dataOf(type)).toBe(type.startsWith("lead."));
    expect(Object.keys(dataOf(type)).filter((key) => key !== "lead" && key !== "contact")).not.toEqual([]);
  }
  const moved = dataOf("lead.stage_changed");
  expect(moved.lead.stage_id).toBe(moved.to_stage_id);
  expect(dataOf("appointment.rescheduled")).toMatchObject({ transicao: "rescheduled", situacao: "confirmed" });
  expect(dataOf("message.failed").contact).toMatch(/^\+\d+$/);
});

test("changing a sample changes no later one", () => {
  sample(deskcomm(), "contact.tag_added").data.added_tags.push("mine");
  expect(sample(deskcomm(), "contact.tag_added").data.added_tags).toEqual(["vip"]);
});

test("a sample that cannot be made says why", () => {
  expect(() => sample(deskcomm(), "lead.wonn")).toThrow("Did you mean lead.won?");
  expect(() => sample(deskcomm(), { type: "lead.won" })).toThrow('"type"');
  expect(() => sample(deskcomm)).toThrow("with its parentheses");
  const declared = hmacProvider({ name: "github", headers: { s: "{signature}" }, signedText: "{body}" });
  expect(() => sample(declared)).toThrow("a body of your own");
});

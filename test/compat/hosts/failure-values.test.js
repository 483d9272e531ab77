// The values that fetch-style hosts let a handler fail with, from their own packages.

import { HttpResponse } from "@azure/functions";
import { fail, json } from "@sveltejs/kit";
import { status as elysiaStatus } from "elysia/error";
import { createError } from "h3";
import { webhook } from "hooklatch/fetch";
import { deskcomm } from "hooklatch/providers";
import { memoryStore } from "hooklatch/stores";
import { NextResponse } from "next/server.js";
import { data } from "react-router";
import { expect, test } from "vitest";
import { fromDeskcomm, SECRET } from "../../support/senders.js";

test.each([
  ["Azure's HttpResponseInit", (status) => ({ status, jsonBody: { ok: false } })],
  ["Azure's HttpResponse", (status) => new HttpResponse({ status })],
  ["React Router's data() with an init", (status) => data({}, { status })],
  ["React Router's data() with a number", (status) => data({}, status)],
  ["SvelteKit's fail()", (status) => fail(status, { ok: false })],
  ["SvelteKit's json()", (status) => json({}, { status })],
  ["Elysia's status()", (status) => elysiaStatus(status, "text")],
  ["h3's createError()", (status) => (status === 200 ? "ok" : createError({ status }))],
  ["NextResponse", (status) => NextResponse.json({}, { status })],
])("%s", async (_name, valueFor) => {
  const [outcomes, statuses, sent] = [[], [400, 500, 200], fromDeskcomm()];
  const options = {
    provider: deskcomm(),
    secret: SECRET,
    name: "crm",
    store: memoryStore(),
    onOutcome: ({ outcome }) => outcomes.push(outcome),
  };
  const hook = webhook(options, () => valueFor(statuses.shift()));
  const answers = [];
  for (const _ of [1, 2, 3])
    answers.push((await hook(new Request("http://app.test/", { method: "POST", ...sent }))).status < 300);
  expect([answers, outcomes]).toEqual([
    [false, false, true],
    ["failed", "failed", "handled"],
  ]);
});

// Where equal bodies can be distinct events, and what each such id costs against replays.
import { verify } from "hooklatch";
import { expect, test } from "vitest";
import { NOW, senderCalled, sha256 } from "../support/other-senders.js";
import { withHeaders } from "../support/senders.js";

async function idOf(title, body, headers) {
  const { provider, newKeys, request } = senderCalled(title);
  const keys = newKeys();
  return (await verify({ provider, secret: keys.secret, now: NOW, ...withHeaders(request(keys, { body }), headers) }))
    .id;
}

test.each([
  [{ "x-shopify-event-id": "e-1" }, "orders/create:e-1:"],
  [{ "shopify-event-id": "e-2" }, "orders/create:e-2:"],
  [{ "x-shopify-event-id": "" }, "orders/create:"],
  [{ "x-shopify-webhook-id": "w-1" }, "orders/create:"],
])("shopify: with %o the id is %s and the body's hash", async (headers, start) => {
  expect(await idOf("shopify", "{}", headers)).toBe(start + sha256("{}"));
});

const byOctocat = (fields) => JSON.stringify({ ...fields, repository: { id: 1 }, sender: { login: "octocat" } });

test.each([
  ["workflow_dispatch", { inputs: null, ref: "refs/heads/main", workflow: ".github/workflows/deploy.yml" }],
  ["repository_dispatch", { action: "deploy", client_payload: {} }],
  ["membership", { action: "added", member: { id: 2 }, team: { id: 3 } }],
  ["check_run", { action: "rerequested", check_run: { id: 4 } }],
  ["issues", { action: "pinned", issue: { id: 5 } }],
])("github: %s can recur, so its delivery is part of the id, if it has one", async (name, fields) => {
  const body = byOctocat(fields);
  const under = (delivery) => idOf("github", body, { "x-github-event": name, "x-github-delivery": delivery });
  expect([await under("d-1"), await under("d-2"), await under(undefined)]).toEqual(
    ["d-1:", "d-2:", ""].map((start) => start + sha256(body)),
  );
});

test.each([
  ["push", { pusher: { name: "octocat" } }],
  ["issues", { action: "closed", issue: { id: 5 } }],
  ["pull_request", { action: "opened", pull_request: { id: 6 } }],
  ["status", { updated_at: "2026-01-01T00:00:00Z" }],
])("github: %s holds its time, so no header makes a replay of it new", async (_name, fields) => {
  const body = byOctocat(fields);
  expect(await idOf("github", body, { "x-github-event": "workflow_dispatch", "x-github-delivery": "new" })).toBe(
    sha256(body),
  );
});

// Each sender's own package must agree with us on every request: ours signed or its own, whole or altered.
import "@shopify/shopify-api/adapters/web-api";
import { verifyWebhook as verifyClerk } from "@clerk/backend/webhooks";
import { Signature as HubSpot } from "@hubspot/api-client";
import { LinearWebhookClient } from "@linear/sdk/webhooks";
import Mux from "@mux/mux-node";
import * as notion from "@notionhq/client";
import * as octokit from "@octokit/webhooks-methods";
import { Paddle } from "@paddle/paddle-node-sdk";
import { webhooks as polar } from "@polar-sh/sdk/2026-10";
import * as sanity from "@sanity/webhook";
import { EventWebhook } from "@sendgrid/eventwebhook";
import { ApiVersion, LogSeverity, shopifyApi } from "@shopify/shopify-api";
import { isValidSlackRequest } from "@slack/bolt";
import { WorkOS } from "@workos-inc/node";
import { verifyKey } from "discord-interactions";
import DodoPayments from "dodopayments";
import { sign } from "hooklatch/testing";
import { WebhookSignatureValidator as MercadoPago } from "mercadopago";
import OpenAI from "openai";
import Razorpay from "razorpay";
import { validateWebhook as verifyReplicate } from "replicate";
import { Resend } from "resend";
import { WebhooksHelper as Square } from "square";
import { Webhook as Standard } from "standardwebhooks";
import Stripe from "stripe";
import { Webhook as Svix } from "svix";
import twilio from "twilio";
import { describe, expect, test } from "vitest";
import { senderCalled, sha256, URL } from "../support/other-senders.js";
import { senderTable } from "../support/sender-table.js";
import { verdict } from "../support/verdict.js";

const toRequest = ({ headers, body }) => new Request(URL, { method: "POST", headers, body });
const standardSigner = (Signer, prefix) => (secret, body) => {
  const now = new Date();
  return {
    [`${prefix}-id`]: "id",
    [`${prefix}-timestamp`]: String(Math.floor(now / 1000)),
    [`${prefix}-signature`]: new Signer(secret).sign("id", now, body),
  };
};
const formOf = (body) =>
  Object.fromEntries(
    [...new URLSearchParams(body).keys()].map((name) => [name, new URLSearchParams(body).getAll(name)]),
  );

/** `check` gives `false` or throws for a request that the package refuses. `sign` is there where the package can sign. */
const ORACLES = {
  standardWebhooks: {
    from: "standardwebhooks",
    check: (secret, { body, headers }) => new Standard(secret).verify(body, headers),
    sign: standardSigner(Standard, "webhook"),
  },
  svix: {
    from: "svix",
    check: (secret, { body, headers }) => new Svix(secret).verify(body, headers),
    sign: standardSigner(Svix, "svix"),
  },
  clerk: { from: "@clerk/backend", check: (signingSecret, sent) => verifyClerk(toRequest(sent), { signingSecret }) },
  resend: {
    from: "resend",
    check: (webhookSecret, { body, headers }) =>
      new Resend("re_unused").webhooks.verify({
        payload: body,
        webhookSecret,
        headers: { id: headers["svix-id"], timestamp: headers["svix-timestamp"], signature: headers["svix-signature"] },
      }),
  },
  openai: {
    from: "openai",
    check: (secret, { body, headers }) => new OpenAI({ apiKey: "unused" }).webhooks.unwrap(body, headers, secret),
  },
  replicate: { from: "replicate", check: (secret, sent) => verifyReplicate(toRequest(sent), secret) },
  dodoPayments: {
    from: "dodopayments",
    check: (key, { body, headers }) =>
      new DodoPayments({ bearerToken: "unused" }).webhooks.unwrap(body, { headers, key }),
  },
  polar: {
    from: "@polar-sh/sdk",
    fields: { type: "order.paid", data: {} },
    check: (secret, { body, headers }) => polar.validateEvent(body, headers, secret),
  },
  stripe: {
    from: "stripe",
    check: (secret, { body, headers }) => Stripe.webhooks.constructEvent(body, headers["stripe-signature"], secret),
    sign: (secret, payload) => ({ "stripe-signature": Stripe.webhooks.generateTestHeaderString({ payload, secret }) }),
  },
  github: {
    from: "@octokit/webhooks-methods",
    check: (secret, { body, headers }) => octokit.verify(secret, body, headers["x-hub-signature-256"]),
    sign: async (secret, body) => ({ "x-hub-signature-256": await octokit.sign(secret, body) }),
  },
  shopify: {
    from: "@shopify/shopify-api",
    async check(apiSecretKey, { body, headers }) {
      const config = {
        apiKey: "unused",
        apiSecretKey,
        hostName: "example.com",
        apiVersion: Object.values(ApiVersion)[0],
        isEmbeddedApp: false,
      };
      const others = {
        "x-shopify-topic": "a/b",
        "x-shopify-shop-domain": "a.myshopify.com",
        "x-shopify-api-version": "2026-01",
        "x-shopify-webhook-id": "1",
      };
      const rawRequest = toRequest({ body, headers: { ...others, ...headers } });
      return (
        await shopifyApi({ ...config, logger: { level: LogSeverity.Error } }).webhooks.validate({
          rawBody: body,
          rawRequest,
        })
      ).valid;
    },
  },
  slack: {
    from: "@slack/bolt",
    check: (signingSecret, { body, headers }) => isValidSlackRequest({ signingSecret, body, headers }),
  },
  twilio: {
    from: "twilio",
    check: (secret, { body, headers }) =>
      twilio.validateRequest(secret, headers["x-twilio-signature"], URL, formOf(body)),
    sign: (secret, body) => ({
      "x-twilio-signature": twilio.getExpectedTwilioSignature(secret, URL, formOf(body), "HMAC_SHA256"),
    }),
  },
  paddle: {
    from: "@paddle/paddle-node-sdk",
    check: (secret, { body, headers }) =>
      new Paddle("unused").webhooks.isSignatureValid(body, secret, headers["paddle-signature"]),
  },
  linear: {
    from: "@linear/sdk",
    fields: () => ({ webhookTimestamp: Date.now() }),
    check: (secret, { body, headers }) =>
      new LinearWebhookClient(secret).verify(Buffer.from(body), headers["linear-signature"]),
  },
  workos: {
    from: "@workos-inc/node",
    check: (secret, { body, headers }) =>
      new WorkOS("sk_unused").webhooks.verifyHeader({
        payload: JSON.parse(body),
        sigHeader: headers["workos-signature"],
        secret,
      }),
  },
  sanity: {
    from: "@sanity/webhook",
    check: (secret, { body, headers }) => sanity.isValidSignature(body, headers["sanity-webhook-signature"], secret),
    sign: async (secret, body) => ({
      "sanity-webhook-signature": await sanity.encodeSignatureHeader(body, Date.now(), secret),
    }),
  },
  razorpay: {
    from: "razorpay",
    check: (secret, { body, headers }) =>
      Razorpay.validateWebhookSignature(body, headers["x-razorpay-signature"], secret),
  },
  discord: {
    from: "discord-interactions",
    check: (key, { body, headers }) =>
      verifyKey(body, headers["x-signature-ed25519"], headers["x-signature-timestamp"], key),
  },
  sendgrid: {
    from: "@sendgrid/eventwebhook",
    check(key, { body, headers }) {
      const [webhook, prefix] = [new EventWebhook(), "x-twilio-email-event-webhook-"];
      return webhook.verifySignature(
        webhook.convertPublicKeyToECDSA(key),
        body,
        headers[`${prefix}signature`],
        headers[`${prefix}timestamp`],
      );
    },
  },
  mercadoPago: {
    from: "mercadopago",
    check: (secret, { headers, url }) =>
      MercadoPago.validate({
        xSignature: headers["x-signature"],
        xRequestId: headers["x-request-id"],
        dataId: new URLSearchParams(url.split("?")[1]).get("data.id"),
        secret,
      }),
    // It signs no body.
    alter: (sent) => ({ ...sent, url: sent.url.replace("123", "124"), body: sent.body.replace("123", "124") }),
  },
  hubspot: {
    from: "@hubspot/api-client",
    check: (clientSecret, { body, headers }) =>
      HubSpot.isValid({
        ...{ clientSecret, url: URL, requestBody: body, signatureVersion: "v3" },
        signature: headers["x-hubspot-signature-v3"],
        timestamp: Number(headers["x-hubspot-request-timestamp"]),
      }),
    sign(clientSecret, requestBody) {
      const timestamp = Date.now();
      return {
        "x-hubspot-request-timestamp": String(timestamp),
        "x-hubspot-signature-v3": HubSpot.getSignature("POST", "v3", {
          clientSecret,
          url: URL,
          requestBody,
          timestamp,
        }),
      };
    },
  },
  square: {
    from: "square",
    check: (signatureKey, { body, headers }) =>
      Square.verifySignature({
        ...{ signatureKey, notificationUrl: URL, requestBody: body },
        signatureHeader: headers["x-square-hmacsha256-signature"],
      }),
  },
  notion: {
    from: "@notionhq/client",
    check: (verificationToken, { body, headers }) =>
      notion.verifyWebhookSignature({ body, verificationToken, signature: headers["x-notion-signature"] }),
    sign: async (verificationToken, body) => ({
      "x-notion-signature": await notion.signWebhookPayload({ body, verificationToken }),
    }),
  },
  mux: {
    from: "@mux/mux-node",
    check: (secret, { body, headers }) =>
      new Mux({ tokenId: "unused", tokenSecret: "unused" }).webhooks.verifySignature(body, headers, secret),
  },
};

describe.each(Object.entries(ORACLES))("%s", (name, oracle) => {
  const sender = senderCalled(name);
  const keys = sender.newKeys();
  const makeBody = () =>
    oracle.fields
      ? JSON.stringify({ ...JSON.parse(sender.body), ...(oracle.fields.call?.() ?? oracle.fields) })
      : sender.body;
  const ours = async (sent) =>
    (await verdict({ provider: sender.provider, secret: keys.secret, url: URL, ...sent })) === "accepted";
  const theirs = (sent) =>
    Promise.resolve()
      .then(() => oracle.check(keys.secret, sent))
      .then(
        (result) => result !== false,
        () => false,
      );
  const altered = oracle.alter ?? ((sent) => ({ ...sent, body: sent.body.replace(/ação|joão|ol%C3/, "x$&") }));

  test.each([
    ["sign()", (body) => sign({ provider: sender.provider, secret: keys.signer, body, url: URL })],
    ["the tests' own signer", (body) => sender.request(keys, { body, now: Date.now() })],
  ])("both accept a request from %s, and both refuse it altered", async (_by, make) => {
    // Paddle's package allows 5 s, so a slow machine gets more tries.
    await expect.poll(async () => theirs(await make(makeBody())), { timeout: 20_000, interval: 500 }).toBe(true);
    const sent = await make(makeBody());
    expect([await ours(sent), await ours(altered(sent)), await theirs(altered(sent))]).toEqual([true, false, false]);
  });

  test.runIf(oracle.sign)("we accept what it signs", async () => {
    const sent = { body: sender.body, headers: await oracle.sign(keys.secret, sender.body) };
    expect([await ours(sent), await ours(altered(sent))]).toEqual([true, false]);
  });
});

test("Twilio's JSON form", async () => {
  const { provider } = senderCalled("twilio");
  const [body, secret] = ['{"text":"olá"}', "key"];
  const url = `${URL}&bodySHA256=${sha256(body)}`;
  const { headers } = await sign({ provider, secret, body, url });
  expect(twilio.validateRequestWithBody(secret, headers["x-twilio-signature"], url, body)).toBe(true);
  expect(await verdict({ provider, secret, body, url, headers })).toBe("accepted");
});

test("the docs name these packages and no others", () => {
  const named = senderTable().flatMap(({ name, tested }) =>
    [...tested.matchAll(/`(.*?)`/g)].map(([, from]) => [name, from]),
  );
  expect(Object.fromEntries(named)).toEqual(
    Object.fromEntries(Object.entries(ORACLES).map(([name, { from }]) => [name, from])),
  );
});

// How Meta, Evolution API, SendGrid and HubSpot have their requests taken apart, and what each item is about.
import { verify } from "hooklatch";
import { parseJson, schemeOf } from "hooklatch/internal/inbox";
import { evolutionApi, hubspot, meta, sendgrid } from "hooklatch/providers";
import { sample, sign } from "hooklatch/testing";
import { describe, expect, test } from "vitest";
import { ANA, BIA, contactOf, receipt, SECONDS, said, whatsappBody, whatsappChange } from "../support/meta.js";
import { publishedBodies } from "../support/payloads.js";
import { fc } from "../support/properties.js";

const PROVIDERS = { meta: meta(), evolutionApi: evolutionApi(), sendgrid: sendgrid(), hubspot: hubspot() };
const META = schemeOf(meta());
const WHATSAPP_SAMPLES = {
  message: "text image video audio document sticker location contacts reaction button interactive".split(" "),
  status: ["sent", "delivered", "read", "failed"],
  echo: ["echo"],
  call: ["call"],
};
const EVOLUTION_SAMPLES = [
  ...["upsert", "set", "update", "delete"].map((verb) => `messages.${verb}`),
  ..."send.message contacts.upsert contacts.update presence.update connection.update qrcode.updated".split(" "),
];

const aboutOf = (scheme, event) => scheme.about({ type: typeof event?.event === "string" ? event.event : "", event });
const idsOf = ({ batching }, event) => Promise.all(batching.split(event).map((one) => batching.idOf(one)));
const verified = async (provider, body) =>
  verify({ provider, secret: "key", ...(await sign({ provider, secret: "key", body })) });

/** Each value with the path to it, in which the places in lists are left out. */
function leavesOf(value, path = "") {
  if (typeof value !== "object" || value === null) return [`${path}=${JSON.stringify(value)}`];
  return Object.entries(value).flatMap(([key, one]) => leavesOf(one, Array.isArray(value) ? path : `${path}/${key}`));
}

async function expectSoundSplit(scheme, event) {
  const { split, idOf, join } = scheme.batching;
  const envelopes = split(event);
  if (envelopes.length === 0) return;
  const leaves = new Set(leavesOf(event));
  expect(new Set(leavesOf(envelopes))).toEqual(leaves);
  expect(new Set(leavesOf(join(envelopes)))).toEqual(leaves);
  for (const envelope of envelopes) {
    const stored = JSON.parse(JSON.stringify(envelope));
    expect(split(stored)).toEqual([stored]);
    const id = await idOf(envelope);
    expect(await idOf(stored)).toBe(id);
    // A request of that item alone is not split.
    expect(await scheme.readContent(new TextEncoder().encode(JSON.stringify(stored))).id).toBe(id);
  }
}

const PUBLISHED = [...publishedBodies("whatsapp"), ...publishedBodies("messenger-and-pages")];

describe.skipIf(PUBLISHED.length === 0)("Meta's published bodies", () => {
  test.each(PUBLISHED)("%s is accepted and splits without loss", async (_name, body) => {
    expect((await verified(meta(), body)).items).not.toEqual([]);
    expect(META.batching.split(body)).not.toEqual([]);
    await expectSoundSplit(META, body);
  });

  const hasMessage = ([, body]) =>
    body.entry.some((entry) => (entry.messaging ?? entry.standby)?.[0].message ?? entry.changes?.[0].value?.messages);
  test.each(PUBLISHED.filter(hasMessage))("%s has a subject, a person and a summary", (_name, body) => {
    const text = expect.stringMatching(/./);
    for (const envelope of META.batching.split(body)) {
      expect(aboutOf(META, envelope)).toMatchObject({
        subject: text,
        person: expect.arrayContaining([text]),
        summary: text,
      });
    }
  });
});

const thread = ({ phone }) => ({ id: phone, messages: [{ id: `old${phone}`, from: phone, timestamp: "1" }] });
const HISTORY = { history: [{ metadata: { phase: 0 }, threads: [thread(ANA), thread(BIA)] }] };
const CROWDED = whatsappBody([said(ANA, "a"), said(BIA, "b"), receipt(ANA, "read")], {
  errors: [{ code: 1 }],
  novelties: [{ wa_id: BIA.phone }],
  ...HISTORY,
});

describe("Meta", () => {
  test("no envelope holds two people", () => {
    const texts = META.batching.split(CROWDED).map((envelope) => JSON.stringify(envelope));
    const peopleIn = (text) => [ANA, BIA].filter(({ phone }) => text.includes(phone)).map(({ name }) => name);
    expect(texts.map(peopleIn)).toEqual([["Ana"], ["Bia"], ["Ana"], ["Ana"], ["Bia"], ["Bia"]]);
  });

  test("errors, unknown lists and history are not lost", () => expectSoundSplit(META, CROWDED));

  test("items that are joined are back in one list, with only their own contacts", () => {
    const [a, , c] = META.batching.split(whatsappBody([said(ANA, "a"), said(BIA, "b"), said(ANA, "c")]));
    expect(META.batching.join([a, c])).toEqual(whatsappBody([said(ANA, "a"), said(ANA, "c")]));
  });

  test("a contact whose number is spelt otherwise goes with the one message that has none", () => {
    const contact = { profile: { name: "Caio" }, wa_id: "551133330000" };
    const items = [said(ANA, "a"), said({ phone: "5511933330000" }, "c")];
    const [, caio] = META.batching.split(whatsappBody(items, { contacts: [contact, contactOf(ANA)] }));
    expect(aboutOf(META, caio).person).toEqual(["5511933330000", "551133330000"]);
  });

  test("a contact with another user id is never given to a message", () => {
    const envelopes = META.batching.split(whatsappBody([said(ANA, "a")], { contacts: [contactOf(BIA)] }));
    expect(envelopes.map((one) => aboutOf(META, one).person)).toEqual([
      [ANA.userId, ANA.phone],
      [BIA.userId, BIA.phone],
    ]);
  });

  test("an old message's media is no live message", async () => {
    const old = whatsappBody([said(ANA, "a")], {}, "history");
    expect(META.listItems(old)).toMatchObject([{ kind: "other", field: "history" }]);
    expect(aboutOf(META, old).subject).toBe(`7:history:${ANA.userId}`);
    expect(await idsOf(META, old)).not.toEqual(await idsOf(META, whatsappBody([said(ANA, "a")])));
  });

  test("items that share a message's id are distinct", async () => {
    const id = "wamid.a";
    const inGroup = ({ phone }) => ({ id, recipient_type: "group", recipient_participant_id: phone });
    const body = whatsappBody([
      said(ANA, "a"),
      said(ANA, "a", { type: "unsupported" }),
      receipt(ANA, "sent", { id }),
      receipt(ANA, "read", { id }),
      receipt(ANA, "read", inGroup(ANA)),
      receipt(BIA, "read", inGroup(BIA)),
    ]);
    expect(new Set(await idsOf(META, body)).size).toBe(6);
  });

  test("a reaction, an edit and a deletion on Messenger are not taken for their message", async () => {
    const mid = "m";
    const contents = [
      { message: { mid } },
      { message: { mid, is_deleted: true } },
      { reaction: { mid } },
      { message_edit: { mid } },
    ];
    const messaging = contents.map((content) => ({ sender: { id: "5" }, ...content }));
    expect(new Set(await idsOf(META, { object: "page", entry: [{ id: "1", messaging }] })).size).toBe(4);
  });

  test("on Messenger an echo is in its recipient's chat, and a receipt is not", () => {
    const messaging = [
      { sender: { id: "5" }, message: { mid: "a" } },
      { sender: { id: "1" }, recipient: { id: "5" }, message: { mid: "b", is_echo: true } },
      { sender: { id: "5" }, read: { watermark: 1 } },
    ];
    const body = { object: "page", entry: [{ id: "1", messaging }] };
    expect(META.batching.split(body).map((one) => aboutOf(META, one).subject)).toEqual(["1:5", "1:5", "1:receipts:5"]);
    expect(META.listItems(body).map(({ kind }) => kind)).toEqual([
      "messenger.message",
      "messenger.echo",
      "messenger.read",
    ]);
  });

  test("a whole request has a subject and a person only if its items agree", () => {
    const ofOne = aboutOf(META, whatsappBody([said(ANA, "a"), said(ANA, "b")]));
    expect(ofOne).toMatchObject({ subject: `7:${ANA.userId}`, person: [ANA.userId, ANA.phone] });
    expect(aboutOf(META, whatsappBody([said(ANA, "a"), said(BIA, "b")]))).toEqual({ summary: "2 items" });
  });

  test("a message's item has what an answer needs", async () => {
    const { id, items } = await verified(meta(), whatsappBody([said(ANA, "a")]));
    const { phone, userId } = ANA;
    const own = { contact: contactOf(ANA), message: said(ANA, "a").item, text: "a" };
    expect(items).toEqual([{ kind: "message", accountId: "9", phoneNumberId: "7", phone, userId, ...own }]);
    expect(id).toBe("7/messages/message/text/wamid.a");
  });

  const samples = Object.entries(WHATSAPP_SAMPLES).flatMap(([kind, names]) => names.map((name) => [name, kind]));
  test.each(samples)("the sample of %s is a %s of the sample's person", async (name, kind) => {
    const delivery = await verified(meta(), sample(meta(), name));
    expect(delivery).toMatchObject({ type: "whatsapp_business_account", items: [{ kind, phone: "5511999999999" }] });
  });
});

describe("Evolution API", () => {
  const scheme = schemeOf(evolutionApi());
  const idOf = async (event, data) =>
    (await verified(evolutionApi(), { event, data, date_time: `${Math.random()}` })).id;
  const key = { id: "m", remoteJid: `${ANA.phone}@s.whatsapp.net`, fromMe: true };

  test.each(EVOLUTION_SAMPLES)("the sample of %s arrives as that type, with a summary", async (type) => {
    const delivery = await verified(evolutionApi(), sample(evolutionApi(), type));
    expect(delivery.type).toBe(type);
    expect(scheme.about(delivery).summary).toMatch(/./);
  });

  test("a broadcast is a message in each chat", async () => {
    const toBia = { ...key, remoteJid: `${BIA.phone}@s.whatsapp.net` };
    expect(await idOf("send.message", { key })).not.toBe(await idOf("send.message", { key: toBia }));
  });

  test("a status that is announced twice has one id, and two equal edits have two", async () => {
    const update = { keyId: "m", remoteJid: key.remoteJid, status: "SERVER_ACK" };
    const edit = { ...update, message: { conversation: "a" } };
    expect(await idOf("messages.update", update)).toBe(await idOf("messages.update", update));
    expect(await idOf("messages.update", edit)).not.toBe(await idOf("messages.update", edit));
  });

  test.each([
    [
      "a voice note",
      { messageType: "audioMessage", message: { audioMessage: { seconds: 12 } } },
      { summary: "audio, 12 s" },
    ],
    [
      "a group",
      { key: { remoteJid: "1-2@g.us", participant: "8@lid", participantAlt: "55:3@c.us" } },
      { subject: "i:1-2@g.us", person: ["55", "8@lid"] },
    ],
    ["a long integer's time", { messageTimestamp: { low: SECONDS, high: 0 } }, { happenedAt: SECONDS * 1000 }],
  ])("its rule reads %s", (_name, data, about) => {
    expect(aboutOf(scheme, { event: "messages.upsert", instance: "i", data: { key, ...data } })).toMatchObject(about);
  });

  test("old messages stay out of the live chat", () => {
    expect(aboutOf(scheme, { event: "messages.set", instance: "i", data: [{ key }] }).subject).toBe(
      `i:history:${ANA.phone}`,
    );
  });
});

test.each([
  [
    "sendgrid",
    { event: "open", email: "Ana@example.com", sg_message_id: "m", timestamp: 5 },
    {
      subject: "m:ana@example.com",
      person: ["ana@example.com", "Ana@example.com"],
      happenedAt: 5000,
      summary: "open, Ana@example.com",
    },
  ],
  [
    "sendgrid",
    { event: "bounce", email: "a@example.com", sg_message_id: "" },
    { subject: undefined, happenedAt: undefined },
  ],
  [
    "hubspot",
    { subscriptionType: "contact.deletion", portalId: 1, objectId: 2, occurredAt: 5 },
    { subject: "1:contact:2", person: ["2", "1:contact:2"], happenedAt: 5, rank: 2 },
  ],
  [
    "hubspot",
    { subscriptionType: "object.creation", objectTypeId: "0-3", portalId: 1, objectId: 2 },
    { subject: "1:deal:2", person: undefined, rank: 0 },
  ],
  [
    "hubspot",
    { subscriptionType: "deal.associationChange", portalId: 1, fromObjectId: 2 },
    { subject: "1:deal:2", rank: 1 },
  ],
])("the rule of %s reads %j", (name, item, about) => {
  expect(aboutOf(schemeOf(PROVIDERS[name]), [item])).toMatchObject(about);
});

/** For each sender: the item with a number, and a body of such items, cut into groups where the sender has any. */
const GROUPINGS = {
  whatsapp: {
    scheme: META,
    item: (n) =>
      [said(ANA, `${n}`), said(BIA, `${n}`), receipt(ANA, "read", { id: `${n}` }), receipt(BIA, `new${n}`)][n % 4],
    body: (groups) => ({
      object: "whatsapp_business_account",
      entry: [{ id: "9", changes: groups.map((group) => whatsappChange(group)) }],
    }),
  },
  instagram: {
    scheme: META,
    item: (n) => ({ sender: { id: `${n % 2}` }, timestamp: 1, message: { mid: `${n}` } }),
    body: (groups) => ({
      object: "instagram",
      entry: groups.map((messaging) => ({ id: "1", time: messaging.length, messaging })),
    }),
  },
  evolutionApi: {
    scheme: schemeOf(evolutionApi()),
    item: (n) => ({ key: { id: `${n}`, remoteJid: `${n % 2}@lid` } }),
    body: (groups) => ({ event: "messages.set", date_time: `${groups.length}`, data: groups.flat() }),
  },
  sendgrid: {
    scheme: schemeOf(sendgrid()),
    item: (n) => (n % 2 ? { sg_event_id: `${n}` } : { email: `${n}@example.com` }),
    body: (groups) => groups.flat(),
  },
  hubspot: {
    scheme: schemeOf(hubspot()),
    item: (n) => ({ eventId: 1, objectId: n }),
    body: (groups) => groups.flat().map((item) => ({ ...item, attemptNumber: groups.length })),
  },
};

describe.each(Object.entries(GROUPINGS))("%s", (_name, { scheme, item, body }) => {
  test("property: any grouping of the same items gives the same ids", async () => {
    const alone = await Promise.all(
      Array.from({ length: 12 }, async (_, n) => (await idsOf(scheme, body([[item(n)]])))[0]),
    );
    expect(new Set(alone).size).toBe(12);
    const groupings = fc.array(fc.array(fc.nat(11), { minLength: 1, maxLength: 5 }), { minLength: 1, maxLength: 4 });
    await fc.assert(
      fc.asyncProperty(groupings, async (groups) => {
        const event = body(groups.map((group) => group.map(item)));
        const expected = groups.flat().map((n) => alone[n]);
        expect((await idsOf(scheme, event)).sort()).toEqual(expected.sort());
        const rest = scheme.batching.split(event).slice(1);
        if (rest.length === 0) return;
        const restIds = await Promise.all(rest.map(scheme.batching.idOf));
        expect((await idsOf(scheme, scheme.batching.join(rest))).sort()).toEqual(restIds.sort());
      }),
    );
  });

  test("twice the items take twice the reads of the body", () => {
    function readsFor(count) {
      let reads = 0;
      const watch = (value) =>
        typeof value === "object" && value !== null
          ? new Proxy(value, { get: (target, key) => ++reads && watch(target[key]) })
          : value;
      const items = Array.from({ length: count }, (_, n) => {
        const one = item(n);
        return one.person ? said({ name: `${n}`, phone: `${n}` }, `${n}`) : one;
      });
      const event = watch(body([items]));
      scheme.batching.split(event);
      scheme.about({ type: "messages.set", event });
      return reads;
    }
    expect(readsFor(400) / readsFor(200)).toBeLessThan(2.1);
  });
});

const SEEDS = {
  meta: [CROWDED, ...[...Object.values(WHATSAPP_SAMPLES).flat(), "page"].map((name) => sample(meta(), name))],
  evolutionApi: EVOLUTION_SAMPLES.map((type) => sample(evolutionApi(), type)),
  sendgrid: [[...sample(sendgrid()), ...sample(sendgrid())]],
  hubspot: [[...sample(hubspot()), ...sample(hubspot())]],
};
const oddValue = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.constantFrom(null, [], [null], {}, "constructor", "__proto__", { toString: 1 }, JSON.parse('{"__proto__":[1]}')),
);

/** Puts a value at one of the places in a copy of the body, under the key that is there or under another of the body's keys. */
function mutate(body, changes) {
  const copy = structuredClone(body);
  const placesIn = (value) =>
    typeof value === "object" && value !== null
      ? Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])])
      : [];
  const places = placesIn(copy);
  for (const [at, keyAt, value] of changes) {
    const [holder, key] = places[at % places.length];
    const isRenamed = keyAt !== null && !Array.isArray(holder);
    holder[isRenamed ? places[keyAt % places.length][1] : key] = value;
  }
  return copy;
}

describe.each(Object.keys(PROVIDERS))("%s", (name) => {
  const scheme = schemeOf(PROVIDERS[name]);
  async function readAll(value) {
    const event = parseJson(JSON.stringify(value));
    for (const one of [event, ...scheme.batching.split(event)]) {
      expect(aboutOf(scheme, one).person?.length ?? 0).toBeLessThanOrEqual(4);
      expect(await scheme.batching.idOf(one)).toMatch(/./s);
      scheme.listItems?.(one);
    }
    await expectSoundSplit(scheme, event);
  }

  test("property: any JSON is read, and splits without loss", () => fc.assert(fc.asyncProperty(oddValue, readAll)));

  test("property: a damaged sample is read, and splits without loss", async () => {
    const changes = fc.array(fc.tuple(fc.nat(999), fc.option(fc.nat(999), { freq: 2 }), oddValue), { maxLength: 4 });
    const damaged = fc.tuple(fc.oneof(fc.constant(SEEDS[name][0]), fc.constantFrom(...SEEDS[name])), changes);
    await fc.assert(
      fc.asyncProperty(damaged, ([body, made]) => readAll(mutate(body, made))),
      { numRuns: 300 },
    );
  });
});

describe("the status of a WhatsApp payment", () => {
  const failedAt = (seconds) => {
    const status = { id: "wamid.order", from: "5511900000001", type: "payment", status: "failed" };
    const value = { metadata: { phone_number_id: "100" }, statuses: [{ ...status, timestamp: String(seconds) }] };
    return { object: "whatsapp_business_account", entry: [{ id: "1", changes: [{ field: "messages", value }] }] };
  };

  test("is a new event each time that an attempt fails", async () => {
    expect(await idsOf(META, failedAt(SECONDS))).not.toEqual(await idsOf(META, failedAt(SECONDS + 60)));
  });

  test("names the person who pays", () => {
    expect(aboutOf(META, failedAt(SECONDS)).person).toEqual(["5511900000001"]);
  });
});

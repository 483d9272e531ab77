import { randomBytes } from "node:crypto";
import { expect } from "vitest";
import { TARGETS } from "./apps.js";
import { DUPLICATE, HANDLED } from "./http.js";
import { fromDeskcomm, SECRET } from "./senders.js";

/** Random, because Postgres compresses an index entry, and repeated text would fit. */
const longText = () => randomBytes(3000).toString("base64");

/** Checks that a store deduplicates under a name, a tenant and an id of 4,000 characters each. */
export async function expectLongTextToWork(store, handle) {
  const [name, tenant, id] = [longText(), longText(), longText()];
  let last = "a";
  const options = { store, name, tenant: () => ({ id: tenant, secret: SECRET }), id: () => id + last };
  const app = await TARGETS[1].start(options, handle);
  expect(await app.send(fromDeskcomm())).toMatchObject(HANDLED);
  expect(await app.send(fromDeskcomm())).toMatchObject(DUPLICATE);
  last = "b";
  expect(await app.send(fromDeskcomm())).toMatchObject(HANDLED);
}

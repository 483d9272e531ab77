// Compares a guarded route with the bare one, for every way to answer in every kind of app.
import { zazz } from "hooklatch/providers";
import { memoryStore } from "hooklatch/stores";
import { beforeAll, describe, test, vi } from "vitest";
import { gate } from "../../support/control.js";
import { listen, open } from "../../support/http.js";
import { fromZazz, SECRET, withHeaders } from "../../support/senders.js";

export const BIG = "an answer that is worth compressing ".repeat(600);
export const later = () => new Promise((resolve) => setTimeout(resolve, 2));
export const httpError = (status) => Object.assign(new Error("broke"), { status });
export const raise = (thrown) => {
  throw thrown;
};

/** Every combination of the choices. */
const combinations = (choices) =>
  Object.entries(choices).reduce(
    (all, [name, values]) => all.flatMap((one) => values.map((value) => ({ ...one, [name]: value }))),
    [{}],
  );

/** Names the row if it hangs. */
function settled(promise, label) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(reject, Number(process.env.POLL_MS ?? 60_000), new Error(`It hangs: ${label}`));
    promise.then(resolve).finally(() => clearTimeout(timer));
  });
}

const allClosed = (sockets) =>
  Promise.all([...sockets].map((socket) => new Promise((resolve) => socket.once("close", resolve))));

function send(origin, name) {
  const sent = withHeaders(fromZazz(), { "x-way": name, "accept-encoding": "gzip" });
  const { request, answer } = open(`${origin}/hook`, sent);
  request.end(sent.body);
  const seen = answer.then(
    ({ status, text }) => ({ status, text }),
    () => ({ status: "cut off" }),
  );
  return { key: `test::message_received%3A${sent.id}`, request, seen };
}

/**
 * `build(app, handler, options)` gives a server: the bare one if `options` is undefined. `app` has the `form` and one value of
 * each of `choices`. `handler(name)` gives the way of that name. A way is `[name, act, traits]`, with these traits:
 *
 * - `throws`: the handler fails, so no status of an error handler's acknowledges it.
 * - `pipes`: after a hang-up the end of its stream may be unknown, and the id is then freed.
 * - `breaksBare`: with anything async after the handler, the bare framework sends twice or crashes, so a plain bare app is taken.
 * - `silentAfterHangUp`: the framework then neither answers nor tells anyone, so only `maxHandlerMs` frees the id.
 * - `skip(app)`: the framework has no such way in this app.
 */
export function compareWithBare(build, choices, ways) {
  beforeAll(() => {
    const quiet = vi.spyOn(console, "error").mockImplementation(() => {});
    return () => quiet.mockRestore();
  });

  describe.concurrent.each(combinations({ form: ["guard", "handler"], ...choices }))("%j", (app) => {
    async function start(whenFinished, shape, options) {
      const ran = [];
      const handler =
        (name) =>
        (...args) =>
          ran.push(name) && ways.find((way) => way[0] === name)[1](...args);
      return { ran, ...(await listen(await build(shape, handler, options), whenFinished)) };
    }

    test("every way to answer, with and without a hang-up", async ({ expect, onTestFinished }) => {
      const store = memoryStore();
      let step;
      const guarded = await start(onTestFinished, app, {
        ...{ provider: zazz(), secret: SECRET, name: "test", store, leaseMs: 600_000 },
        id: ({ id }) => step.arrive().then(() => id),
        onOutcome: (outcome) => step.ended.open(outcome),
      });
      const bares = [
        await start(onTestFinished, app),
        await start(onTestFinished, { ...app, asyncHooks: false, compress: false, errorHandler: false }),
      ];

      for (const [name, , { throws, pipes, breaksBare, silentAfterHangUp, skip } = {}] of ways) {
        if (skip?.(app)) continue;
        const bare = bares[breaksBare ? 1 : 0];
        const plain = await settled(send(bare.origin, name).seen, `${name}, bare`);
        const ran = bare.ran.includes(name);
        const meant = !throws && plain.status >= 200 && plain.status < 300;

        for (const hangsUp of silentAfterHangUp ? [false] : [false, true]) {
          const label = `${name}${hangsUp ? ", after a hang-up" : ""}`;
          await allClosed(guarded.sockets);
          guarded.ran.length = 0;
          const { key, request, seen } = send(guarded.origin, name);
          const hangUp = () => {
            request.destroy();
            return allClosed(guarded.sockets).then(() => new Promise(setImmediate));
          };
          step = { ended: gate(), arrive: hangsUp ? hangUp : async () => {} };
          await settled(step.ended.opened, `${label}, for its outcome`);

          expect(guarded.ran.includes(name), label).toBe(ran);
          const allowed = meant ? ["done", ...(pipes && hangsUp ? ["claimed"] : [])] : ["claimed"];
          expect(allowed, label).toContain(store.claim(key, "the retry", 1));
          if (hangsUp) continue;
          const { status, text } = await settled(seen, label);
          const retried = plain.status >= 500 || plain.status === 429;
          if (plain.status === "cut off") expect([500, "cut off"], label).toContain(status);
          else expect(status, label).toBe(throws && !retried ? 500 : plain.status);
          if (meant) expect(text, label).toBe(plain.text);
        }
      }
    });
  });
}

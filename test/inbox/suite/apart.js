// Inboxes share tables, and tenants share an inbox.
import { expect, test } from "vitest";
import { aboutLead, broken, endpointOf } from "../../support/inbox.js";
import { fromDeskcomm, SECRET, withHeaders } from "../../support/senders.js";

const DAY = 86_400_000;

export function apartSuite(start) {
  test("a retrying event holds up its subject only for its own tenant and inbox, and one without a subject holds up nothing", async () => {
    const tenant = (request) => ({ id: request.headers.get("x-tenant"), secret: SECRET });
    const { send, once, ran, another } = await start({}, { tenant });
    const to = (id, sent) => withHeaders(sent, { "x-tenant": id });
    const aboutNothing = (id) => fromDeskcomm({ id, body: '{"event":"x"}' });
    await send(to("a", aboutLead("stuck", "lead", 1)));
    await send(to("a", aboutNothing("stuck alone")));
    await once(broken, { backoffMs: () => DAY });

    const other = another({ name: "other" });
    await endpointOf(other, { tenant }).send(to("a", aboutLead("other inbox", "lead", 2)));
    await send(to("b", aboutLead("other tenant", "lead", 2)));
    await send(to("a", aboutNothing("alone")));
    expect((await ran()).sort()).toEqual(["alone", "other tenant"]);
    expect(await other.workOnce(() => {})).toEqual({ handled: 1, failed: 0 });
  });

  test("an inbox cannot pause, complete, read, prune or readmit what is another's", async () => {
    const { send, drain, once, one, age, db, another } = await start({ keepRefused: true });
    const other = another({ name: "other", keepBodyMs: 0 });
    await send(aboutLead("a", "lead"));
    await send(fromDeskcomm({ secret: "new" }));
    await drain();
    await other.pause();
    const errors = [];
    await once((job) =>
      db.transaction((open) => other.completeIn(open, job)).catch((error) => errors.push(error.message)),
    );
    expect(errors).toEqual([expect.stringContaining("this inbox's worker")]);
    await age(1000);
    expect([await other.get((await one("a")).ref), await other.prune()]).toEqual([undefined, 0]);
    const endpoint = endpointOf(other);
    await endpoint.send(fromDeskcomm({ secret: "a guess" })).then(endpoint.drain);
    expect(await other.readmit({ secret: "new" })).toEqual({ admitted: 0, duplicates: 0, ignored: 0, refused: 1 });
  });
}

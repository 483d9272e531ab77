import { d1Store } from "hooklatch/stores";
import { onTestFinished, test } from "vitest";
import { expectRemembered, restoreSqlite } from "../../released/restore.js";
import stored from "../../released/stored.json";
import { startWorker } from "./miniflare.js";

test("the ids that commit 3b67487 wrote to D1 are remembered", async () => {
  const { worker, stop } = await startWorker("export default {}", { d1Databases: ["DB"] });
  onTestFinished(stop);
  const db = await worker.getD1Database("DB");
  await restoreSqlite(stored.d1, (sql, values) =>
    db
      .prepare(sql)
      .bind(...values)
      .run(),
  );
  await d1Store(db).migrate();
  await expectRemembered(d1Store(db));
});

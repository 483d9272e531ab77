import pg from "pg";
import { onTestFinished } from "vitest";

/** Runs the statement in a Postgres transaction that keeps its locks until the function that it gives is called, or the test ends. */
export async function longTransaction(url, statement) {
  const client = new pg.Client(url).on("error", () => {});
  await client.connect();
  onTestFinished(() => client.end());
  await client.query(`BEGIN; ${statement}`);
  return () => client.query("COMMIT");
}

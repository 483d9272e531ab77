// Counts the rows that refused requests have cost a Durable Object today. The count is stored, so an eviction does not reset it,
// and its table has a fixed name, so all the object's inboxes share it whatever their own tables are.
import { DAY_MS } from "@hooklatch/core/internal/inbox";
import type { Integer } from "../rows.js";
import type { DailyRows } from "../values.js";
import type { SqliteDriver } from "./driver.js";

const CREATE = `CREATE TABLE IF NOT EXISTS hooklatch_refused_rows (
  only_row INTEGER PRIMARY KEY, day INTEGER NOT NULL, spent INTEGER NOT NULL
)`;
const READ = "SELECT spent FROM hooklatch_refused_rows WHERE day = ?";
const ADD = `INSERT INTO hooklatch_refused_rows VALUES (1, ?, ?)
  ON CONFLICT (only_row) DO UPDATE SET spent = excluded.spent + iif(day = excluded.day, spent, 0), day = excluded.day`;

export function dailyRows(driver: SqliteDriver): DailyRows {
  function forToday<Row>(statement: string, ...values: number[]): Row[] {
    driver.exec(CREATE);
    return driver.rows(statement, [Math.floor(Date.now() / DAY_MS), ...values]);
  }
  return {
    spent: () => Number(forToday<{ spent: Integer }>(READ)[0]?.spent ?? 0),
    spend: (rows) => void forToday(ADD, rows),
  };
}

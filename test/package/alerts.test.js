// Runs the alert rules of the docs under promtool.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { describeWith } from "../support/needs.js";
import { findProgram } from "../support/servers.js";

const docs = readFileSync(new URL("../../docs/tasks/tracing.md", import.meta.url), "utf8");
const [, rules] = /```yaml\n(groups:.*?)```/s.exec(docs);
const NAME = 'messaging_destination_name="crm"';
const requests = (outcome) =>
  `messaging_client_consumed_messages_total{${NAME},messaging_system="hooklatch",hooklatch_outcome="${outcome}"}`;
const problem = (code) => `hooklatch_inbox_problem{${NAME},hooklatch_problem="${code}"}`;

describeWith("promtool")("after 45 minutes, with a sample each minute", () => {
  test.each([
    [
      "healthy traffic",
      undefined,
      { [requests("handled")]: "0+10x45", [requests("refused")]: "0+1x45", [problem("dead")]: "0x45" },
    ],
    [
      "a burst of refusals that is over",
      undefined,
      { [requests("handled")]: "0+1x45", [requests("refused")]: "_x5 60x40" },
    ],
    ["steady refusals", "WebhooksNotAccepted", { [requests("handled")]: "9x45", [requests("refused")]: "0+1x45" }],
    [
      "a first burst of refusals",
      "WebhooksNotAccepted",
      { [requests("handled")]: "0+1x45", [requests("refused")]: "_x33 60x12" },
    ],
    ["a problem of health()", "InboxNeedsAttention", { [problem("dead")]: "1x45", [problem("silent")]: "0x45" }],
    ["a problem that has only begun", undefined, { [problem("no_worker")]: "0x43 1 1" }],
  ])("%s fires %s", (_name, alert, samples) => {
    const folder = mkdtempSync(join(tmpdir(), "hooklatch-alerts-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const firing = alert ? [{ labels: `{alertname="${alert}",${NAME}}`, value: 1 }] : [];
    const expr = 'count by (alertname, messaging_destination_name) (ALERTS{alertstate="firing"})';
    const scenario = {
      interval: "1m",
      input_series: Object.entries(samples).map(([series, values]) => ({ series, values })),
      promql_expr_test: [{ expr, eval_time: "45m", exp_samples: firing }],
    };
    writeFileSync(join(folder, "rules.yml"), rules);
    writeFileSync(join(folder, "test.yml"), JSON.stringify({ rule_files: ["rules.yml"], tests: [scenario] }));
    const { status, stdout, stderr } = spawnSync(findProgram("promtool"), ["test", "rules", "test.yml"], {
      cwd: folder,
    });
    expect(status, `${stdout}${stderr}`).toBe(0);
  });
});

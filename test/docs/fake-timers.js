import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../support/programs.js";

/** A user's test that fakes timers as docs/tasks/testing.md says. `runner` is "vi" or "jest". */
export function fakeTimersTest(runner) {
  const page = readFileSync(join(ROOT, "docs/tasks/testing.md"), "utf8");
  const [setting] = new RegExp(`${runner}\\.useFakeTimers\\(.*\\)`).exec(page);
  return `
    import { DatabaseSync } from "@photostructure/sqlite";
    import { sqliteInbox } from "hooklatch/inbox";
    import { deskcomm } from "hooklatch/providers";
    import { sample } from "hooklatch/testing";

    test("workOnce runs a retry once the faked time has come", async () => {
      ${setting};
      const inbox = sqliteInbox(new DatabaseSync(":memory:"), { name: "crm", provider: deskcomm() });
      await inbox.add(sample(deskcomm()));
      const options = { backoffMs: () => 3_600_000, onOutcome() {} };
      expect(await inbox.workOnce(() => Promise.reject(new Error("No.")), options)).toEqual({ handled: 0, failed: 1 });
      expect(await inbox.workOnce(() => {})).toEqual({ handled: 0, failed: 0 });
      await ${runner}.advanceTimersByTimeAsync(3_600_001);
      expect(await inbox.workOnce(() => {})).toEqual({ handled: 1, failed: 0 });
    });`;
}

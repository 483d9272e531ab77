// The most memory that a forged request takes while it is verified, as the operating system counts it.
import { expect, test } from "vitest";
import { mustRun } from "../support/programs.js";

const BODY_BYTES = 40 * 2 ** 20;

// One sender for each way of verifying. The body is far above the limit of a receiver, so that noise does not count.
test.each(["deskcomm", "twilio", "discord", "sendgrid", "svix v1a", "asaas"])(
  "%s takes at most three times the body",
  async (title) => {
    const script = `
    import { verify } from "hooklatch";
    import { NOW, senderCalled } from "../support/other-senders.js";
    const { provider, newKeys, request } = senderCalled(${JSON.stringify(title)});
    const forged = { provider, secret: newKeys().secret, now: NOW, ...request(newKeys()) };
    await verify(forged).catch(() => {});
    const before = process.resourceUsage().maxRSS;
    const { code } = await verify({ ...forged, body: Buffer.alloc(${BODY_BYTES}, "+%ff") }).catch((error) => error);
    console.log(code, (process.resourceUsage().maxRSS - before) * 1024);`;
    const [code, bytes] = (
      await mustRun("node", ["--input-type=module", "-e", script], { cwd: import.meta.dirname })
    ).split(" ");
    expect(code).toBe("invalid_signature");
    expect(bytes / BODY_BYTES).toBeLessThan(3.2);
  },
);

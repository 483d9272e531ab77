import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

// The senders' own test vectors are theirs, so they are kept beside the checkout and not in it.
const file = process.env.HOOKLATCH_VECTORS ?? join(import.meta.dirname, "../../../shared/vectors/published.json");

const read = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : []);

const more = read(file.replace(/(\.json)?$/, "-more.json"));

/** Whether the file that would hold this sender's vector is there. The second file has those of three senders. */
export const vectorsAtHand = (name) => (/^(hubspot|ifood|woovi)$/.test(name) ? more.length > 0 : existsSync(file));

export const VECTORS = [...read(file), ...more].map(({ sender, options, secret, headers, body, url, nowMs }) => ({
  provider: sender.startsWith("standard-webhooks") ? "standardWebhooks" : sender,
  options,
  request: { secret, headers, body, url, now: nowMs },
  // GitHub's is not JSON, which is found only once its signature has passed.
  expected: sender === "github" ? "invalid_payload" : "accepted",
}));

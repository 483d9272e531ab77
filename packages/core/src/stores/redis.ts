import { hasMethods, rejectUnknownOptions, wrongOption } from "../util/option-checks.js";
import type { ClaimResult, Store } from "./store.js";

interface IoRedis {
  defineCommand: unknown;
  eval(script: string, keyCount: number, ...args: string[]): Promise<unknown>;
}

interface NodeRedis {
  eval(script: string, options: { keys: string[]; arguments: string[] }): Promise<unknown>;
}

// Stored format, version 1: the value is `claim:<token>` or `done`. Each script is sent whole, since EVALSHA would need
// a second round trip after every restart, and names one key, so that a cluster can route it.
const CLAIM = `local held = redis.call("GET", KEYS[1])
if held == "done" then return 2 end
if held and held ~= ARGV[1] then return 1 end
redis.call("SET", KEYS[1], ARGV[1], "PX", ARGV[2])
return 0`;
const RENEW = `return redis.call("GET", KEYS[1]) == ARGV[1] and redis.call("PEXPIRE", KEYS[1], ARGV[2]) or 0`;
const COMPLETE = `return redis.call("SET", KEYS[1], "done", unpack(ARGV))`;
const RELEASE = `return redis.call("GET", KEYS[1]) == ARGV[1] and redis.call("DEL", KEYS[1]) or 0`;

/** By the script's reply as text, since a client may give numbers as text or as bigints. No other reply is taken for a claim. */
const RESULTS: Record<string, ClaimResult> = { 0: "claimed", 1: "in_flight", 2: "done" };

/**
 * Keeps ids in Redis, through your own ioredis or node-redis client or cluster.
 *
 * @example
 * webhook({ provider, secret, name: "crm", store: redisStore(new Redis(url)) });
 */
export function redisStore(client: IoRedis | NodeRedis, options: { prefix?: string | undefined } = {}): Store {
  rejectUnknownOptions(options, ["prefix"]);
  const { prefix = "hooklatch:" } = options;
  if (typeof prefix !== "string") throw wrongOption("prefix", "text", prefix);
  if (!hasMethods(client, "eval")) throw wrongOption("client", "an ioredis or node-redis client", client);

  const run = (script: string, key: string, args: string[]): Promise<unknown> =>
    "defineCommand" in client
      ? client.eval(script, 1, prefix + key, ...args)
      : client.eval(script, { keys: [prefix + key], arguments: args });

  return {
    claim: (key, token, leaseMs) =>
      run(CLAIM, key, [`claim:${token}`, String(leaseMs)]).then((reply) => RESULTS[String(reply)] as ClaimResult),
    renew: (key, token, leaseMs) =>
      run(RENEW, key, [`claim:${token}`, String(leaseMs)]).then((reply) => Number(reply) === 1),
    async complete(key, retentionMs) {
      await run(COMPLETE, key, Number.isSafeInteger(retentionMs) ? ["PX", String(retentionMs)] : []);
    },
    async release(key, token) {
      await run(RELEASE, key, [`claim:${token}`]);
    },
  };
}

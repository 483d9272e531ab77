import { hasMethods, rejectUnknownOptions, wrongOption } from "../util/option-checks.js";
import { surviveRedisErrors } from "./connection-errors.js";
import type { ClaimResult, Store } from "./store.js";

interface IoRedis {
  defineCommand: unknown;
  eval(script: string, keyCount: number, ...args: string[]): Promise<unknown>;
}

interface NodeRedis {
  eval(script: string, options: { keys: string[]; arguments: string[] }): Promise<unknown>;
}

interface Upstash {
  createScript: unknown;
  eval(script: string, keys: string[], args: string[]): Promise<unknown>;
}

type RedisClient = IoRedis | NodeRedis | Upstash;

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

function evaluate(client: RedisClient, script: string, key: string, args: string[]): Promise<unknown> {
  if ("defineCommand" in client) return client.eval(script, 1, key, ...args);
  if ("createScript" in client) return client.eval(script, [key], args).then(assertFromRedis);
  return client.eval(script, { keys: [key], arguments: args });
}

/** Once its `signal` has aborted, Upstash's client resolves with a reply of its own making, though nothing was stored. */
function assertFromRedis(reply: unknown): unknown {
  if (typeof reply === "number" || reply === "OK") return reply;
  throw new Error(
    'Upstash\'s client gave no reply from Redis. Its "signal" option has probably aborted: set that option to a function that makes a new signal for each call.',
  );
}

/**
 * Keeps ids in Redis, through your own ioredis or node-redis client or cluster, or Upstash's client.
 *
 * @example
 * webhook({ provider, secret, name: "crm", store: redisStore(new Redis(url)) });
 */
export function redisStore(client: RedisClient, options: { prefix?: string | undefined } = {}): Store {
  rejectUnknownOptions(options, ["prefix"]);
  const { prefix = "hooklatch:" } = options;
  if (typeof prefix !== "string") throw wrongOption("prefix", "text", prefix);
  if (!hasMethods(client, "eval"))
    throw wrongOption("client", "a client of ioredis, node-redis or @upstash/redis", client);
  surviveRedisErrors(client);

  const run = (script: string, key: string, args: string[]): Promise<unknown> =>
    evaluate(client, script, prefix + key, args);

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

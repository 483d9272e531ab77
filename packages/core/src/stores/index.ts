export { d1Store } from "./d1.js";
export { memoryStore } from "./memory.js";
export { type PostgresStore, postgresStore } from "./postgres.js";
export { fromDrizzle, fromKysely, fromPostgresJs, fromPrisma } from "./postgres-wrappers.js";
export { redisStore } from "./redis.js";
export type { SqlStore } from "./sql.js";
export { type SqliteStore, sqliteStore } from "./sqlite.js";

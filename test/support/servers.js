// Starts the machine's own redis-server, Postgres and PgBouncer on free loopback ports.
import { execFile, execFileSync, spawn } from "node:child_process";
import { hash } from "node:crypto";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { basename, delimiter, join } from "node:path";
import { promisify } from "node:util";
import { keptFolder } from "./kept-folder.js";

const DEBIAN = "/usr/lib/postgresql";
const folders = [
  ...process.env.PATH.split(delimiter),
  ...(existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, "bin")) : []),
  "/usr/sbin",
];

/** What tests are skipped without. */
export const SERVERS = ["redis-server", "postgres", "pgbouncer", "chromium", "promtool", "strace"];
export const findProgram = (name) => folders.map((folder) => join(folder, name)).find(existsSync);

// Postgres refuses to run as root.
const user = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : {};

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** `prepare(folder, port)` gives the arguments. The server can be crashed and started again on its own data. */
async function launch(program, ready, crashSignal, prepare) {
  const name = basename(program);
  const folder = mkdtempSync(join(tmpdir(), `hooklatch-${name}-`));
  if (user.uid) chownSync(folder, user.uid, user.gid);
  let [port, args, child] = [];

  const start = () =>
    new Promise((resolve, reject) => {
      child = spawn(program, args, { cwd: folder, ...user, env: { ...process.env, LC_ALL: "C" } });
      let output = "";
      const listen = (chunk) => {
        output = output.slice(-2000) + chunk;
        if (ready.test(output)) resolve();
      };
      child.stdout.on("data", listen);
      child.stderr.on("data", listen);
      child.on("exit", () => reject(new Error(`${name} ended:\n${output}`)));
    });
  const signal = (which) => {
    const children = execFileSync("ps", ["-A", "-o", "pid=,ppid="], { encoding: "utf8" })
      .split("\n")
      .map((line) => line.trim().split(/\s+/).map(Number))
      .filter(([, parent]) => parent === child.pid);
    for (const [pid] of [[child.pid], ...children]) {
      try {
        process.kill(pid, which);
      } catch {
        // It ended since it was listed.
      }
    }
  };
  const crash = async () => {
    if (child.exitCode !== null || child.signalCode) return;
    signal("SIGCONT");
    child.kill(crashSignal);
    await once(child, "exit");
  };

  // Another test can take the port between finding it free and binding it.
  for (let tries = 1; ; tries++) {
    port = await freePort();
    args = await prepare(folder, port);
    try {
      await start();
      break;
    } catch (error) {
      if (tries === 3) throw error;
    }
  }
  return {
    port,
    start,
    crash,
    freeze: () => signal("SIGSTOP"),
    thaw: () => signal("SIGCONT"),
    async stop() {
      await crash();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

export async function startRedis({ cluster = false, durable = true } = {}) {
  const server = await launch(findProgram("redis-server"), /ready to accept/i, "SIGKILL", async (_folder, port) => [
    ...["--port", String(port), "--bind", "127.0.0.1", "--save", ""],
    ...(durable ? ["--appendonly", "yes", "--appendfsync", "always"] : []),
    ...(cluster ? ["--cluster-enabled", "yes", "--cluster-announce-ip", "127.0.0.1"] : []),
    ...(cluster ? ["--cluster-port", String(await freePort())] : []),
  ]);
  return { ...server, url: `redis://127.0.0.1:${server.port}` };
}

/** Gives a data folder to copy. It is made once for each version of Postgres, since that takes longer than most tests. */
async function emptyData(initdb) {
  const version = hash("sha256", `${initdb} ${statSync(initdb).mtimeMs} ${process.getuid?.()}`).slice(0, 12);
  const folder = await keptFolder(`hooklatch-empty-postgres-${version}`, async (cwd) => {
    if (user.uid) chownSync(cwd, user.uid, user.gid);
    const args = ["-D", "data", "-U", "postgres", "--no-sync", "-A", "trust", "-E", "UTF8", "--no-locale"];
    await promisify(execFile)(initdb, args, { cwd, ...user });
  });
  return join(folder, "data");
}

/**
 * `bin` is the folder of another version's programs. With `copyOf`, the server is a standby that holds what that server holds
 * now and never receives more, like a replica that lags. `SELECT pg_promote()` makes it a primary.
 */
export async function startPostgres({ synced = false, bin, copyOf } = {}) {
  const program = (name) => (bin ? join(bin, name) : findProgram(name));
  async function makeData(folder) {
    const run = (name, ...args) =>
      promisify(execFile)(program(name), ["-D", "data", "-U", "postgres", "--no-sync", ...args], {
        cwd: folder,
        ...user,
      });
    if (copyOf) {
      await run("pg_basebackup", "-h", "127.0.0.1", "-p", String(copyOf.port), "--checkpoint=fast");
      writeFileSync(join(folder, "data", "standby.signal"), "");
    } else
      await promisify(execFile)("cp", ["-pR", await emptyData(program("initdb")), "data"], { cwd: folder, ...user });
  }
  const server = await launch(program("postgres"), /ready to accept/, "SIGQUIT", async (folder, port) => {
    if (!existsSync(join(folder, "data"))) await makeData(folder);
    // Without fsync, commits still outlive the server's crash, though not the machine's.
    return ["-D", "data", "-p", String(port), "-h", "127.0.0.1", "-k", "", "-c", `fsync=${synced ? "on" : "off"}`];
  });
  return { ...server, url: `postgres://postgres@127.0.0.1:${server.port}/postgres` };
}

/** Its clients reach `database` under the name "postgres". */
export async function startPooler(postgres, database = "postgres") {
  const server = await launch(findProgram("pgbouncer"), /process up/, "SIGKILL", (folder, port) => {
    const lines = [
      ...[
        "[databases]",
        `postgres = host=127.0.0.1 port=${postgres.port} dbname=${database} user=postgres`,
        "[pgbouncer]",
      ],
      ...["listen_addr = 127.0.0.1", `listen_port = ${port}`, "unix_socket_dir =", "auth_type = any"],
      ...["pool_mode = transaction", "default_pool_size = 3", "server_reset_query_always = 1"],
      // A connection keeps the plans of every function that it has run, and many tests make their own. Hundreds slow it tenfold.
      "server_lifetime = 2",
    ];
    writeFileSync(join(folder, "pooler.ini"), lines.join("\n"));
    return ["pooler.ini"];
  });
  return { ...server, url: `postgres://postgres@127.0.0.1:${server.port}/postgres` };
}

// Loads the user's module, and finds its inboxes.
import { statSync } from "node:fs";
import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { types } from "node:util";
import { suggest } from "@hooklatch/core/internal/command";
import type { Inbox } from "@hooklatch/inbox";
import { commandState, contextOfInbox, type InboxContext } from "@hooklatch/inbox/internal";
import { fileFault, UsageError } from "../usage.js";
import type { Request } from "./request.js";

export interface Exported {
  readonly inbox: Inbox;
  readonly context: InboxContext;
  readonly exportedAs: string;
}

const LOAD_LIMIT_S = 30;
/** A CommonJS module's exports are one level down, and may hold a list or an object of inboxes. */
const MAX_DEPTH = 3;

const TYPESCRIPT_FAULTS = [
  "ERR_UNKNOWN_FILE_EXTENSION",
  "ERR_UNSUPPORTED_TYPESCRIPT_SYNTAX",
  "ERR_MODULE_NOT_FOUND",
  "ERR_UNSUPPORTED_DIR_IMPORT",
];

export async function loadInboxes(path: string): Promise<Exported[]> {
  commandState().isRunning = true;
  const exports = await importInTime(path);
  const found = new Map<InboxContext, Exported>();
  // Level by level, so that an inbox that is exported twice goes by its plainest name.
  let level = Object.entries(exports);
  for (let depth = 0; depth < MAX_DEPTH; depth++) {
    level = level.flatMap(([exportedAs, value]) => {
      if (!isPlain(value)) return [];
      const context = contextOfInbox(value);
      if (!context) return entriesOf(value);
      if (!found.has(context)) found.set(context, { inbox: value as Inbox, context, exportedAs });
      return [];
    });
  }
  if (found.size > 0) return [...found.values()];
  const names = Object.keys(exports).join(", ") || "nothing";
  throw new UsageError(
    `${path} exports no inbox. It exports ${names}. Export what sqliteInbox() or postgresInbox() gives, as in: export const crm = sqliteInbox(db, options).`,
  );
}

/** A pool or an ORM's client is not looked into. */
function isPlain(value: unknown): value is object {
  if (typeof value !== "object" || value === null || types.isProxy(value)) return false;
  return [Object.prototype, Array.prototype, null].includes(Object.getPrototypeOf(value));
}

function entriesOf(holder: object): [string, unknown][] {
  return Object.keys(holder).flatMap((name): [string, unknown][] => {
    try {
      return [[name, Reflect.get(holder, name)]];
    } catch {
      // A bundler's exports are getters, so they must be called. One that throws holds no inbox.
      return [];
    }
  });
}

async function importInTime(path: string): Promise<Record<string, unknown>> {
  try {
    if (statSync(path).isDirectory()) throw { code: "EISDIR" };
  } catch (error) {
    throw fileFault("load", path, error);
  }
  const loading = import(pathToFileURL(resolve(path)).href).catch((error) => {
    throw loadFault(path, error);
  });
  const exports = await Promise.race([loading, sleep(LOAD_LIMIT_S * 1000, undefined, { ref: false })]);
  if (exports) return exports;
  throw new Error(
    `${path} has not finished loading in ${LOAD_LIMIT_S} s. Look for an await at its top level, such as for a database that does not answer.`,
  );
}

function loadFault(path: string, error: NodeJS.ErrnoException | undefined): Error {
  const isTypeScript = /\.[cm]?tsx?$/.test(path) || /"\.[cm]?tsx?"/.test(String(error?.message));
  if (isTypeScript && TYPESCRIPT_FAULTS.includes(error?.code ?? "")) {
    return new UsageError(
      `Node ${process.versions.node} cannot load this TypeScript by itself: ${error?.message}. Give the compiled JavaScript, or install tsx and set NODE_OPTIONS="--import tsx".`,
    );
  }
  const frames = String(error?.stack).split("\n");
  const own = frames.find((line) => /^\s+at .*:\d+/.test(line) && !/node_modules|\bnode:/.test(line));
  const where = own ? `, ${own.trim()}` : `. To see where, run: node ${path}`;
  // A connection that fails on each of a host's addresses has only a code.
  const cause = error?.message === "" && error.code ? error.code : String(error);
  return new Error(`${path} threw as it was loaded: ${cause.replace(/\.$/, "")}${where}`);
}

/** An inbox goes by its own name, unless another has that too. */
export function nameOf(one: Exported, all: readonly Exported[]): string {
  const isShared = all.some((other) => other !== one && other.context.name === one.context.name);
  return isShared ? one.exportedAs : one.context.name;
}

export function chooseAll(exported: readonly Exported[], { module, inbox }: Request): readonly Exported[] {
  if (inbox === undefined) return exported;
  const names = exported.map((one) => nameOf(one, exported));
  const chosen = exported[names.indexOf(inbox)] ?? exported.find(({ exportedAs }) => exportedAs === inbox);
  if (chosen) return [chosen];
  throw new UsageError(`${module} exports no inbox "${inbox}". ${suggest(inbox, names)}`);
}

export function chooseOne(exported: readonly Exported[], request: Request): Exported {
  const [chosen, ...others] = chooseAll(exported, request);
  if (chosen && others.length === 0) return chosen;
  const names = exported.map((one) => nameOf(one, exported)).join(", ");
  throw new UsageError(`${request.module} exports several inboxes: ${names}. Choose one with --inbox.`);
}

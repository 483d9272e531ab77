// Turns saved requests into what `send --from` signs again.
import { randomUUID } from "node:crypto";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { fieldsOf, toRequestHead } from "@hooklatch/core/internal/command";
import { judge } from "./diagnose.js";
import { replaceFields } from "./json-fields.js";
import { isConnectionHeader } from "./post.js";
import { parseRequest, type SavedRequest } from "./request-file.js";
import type { Sender } from "./senders.js";
import { fileFault, readInput, UsageError } from "./usage.js";

export interface Payload {
  body: Buffer;
  id: string;
  type?: string | undefined;
  /** Where a saved request came from, with its own method and headers. */
  file?: string;
  method?: string;
  headers?: Record<string, string>;
  warnings?: string[];
}

/** The saved requests in a folder, in the order that `listen` numbered them. Undefined if the path is no folder. */
export function filesIn(path: string): string[] | undefined {
  let names: string[];
  try {
    if (path === "-" || !statSync(path).isDirectory()) return undefined;
    names = readdirSync(path).filter((name) => /^[^.].*\.http$/i.test(name));
  } catch (error) {
    throw fileFault("read", path, error);
  }
  if (names.length === 0) throw new UsageError(`${path} holds no .http file. Fill it with hooklatch listen --save.`);
  return names.sort(new Intl.Collator("en", { numeric: true }).compare).map((name) => join(path, name));
}

function idInBody({ simulator }: Sender, body: Buffer): string {
  const own = fieldsOf(body)[simulator.idField ?? ""];
  return typeof own === "string" && /^[!-~]+$/.test(own) ? own : randomUUID();
}

/** A bare body is sent as it is, unless it holds the delivery's id and is given a new one. */
export async function readBody(sender: Sender, file: string, newId: string | undefined): Promise<Payload> {
  const body = await readInput(file);
  if (newId === undefined) return { body, id: idInBody(sender, body) };
  const idFields = await fieldsWithId(sender, { body, headers: {}, method: "POST", url: "/" }, newId);
  return { body: replaceFields(body, idFields), id: newId, warnings: warnOfUnusedId(sender, idFields) };
}

function idHeadersOf({ scheme, simulator }: Sender): string[] {
  const signed = Object.keys(scheme.template.headers).find((name) => scheme.template.headers[name] === "{id}");
  return [signed, simulator.idHeader].filter((name) => name !== undefined);
}

function warnOfUnusedId(sender: Sender, idFields: Record<string, string>): string[] {
  if (idHeadersOf(sender).length > 0 || Object.keys(idFields).length > 0) return [];
  return ["--id changes nothing, since no single field or header holds this request's id. Edit the body instead."];
}

/** Keeps the body and the headers, and the id unless it is given a new one. A time that is signed in the body is renewed. */
export async function readSaved(sender: Sender, secret: string, file: string, newId?: string): Promise<Payload> {
  const saved = parseRequest(await readInput(file), file);
  const { simulator } = sender;
  const idHeaders = idHeadersOf(sender);
  const oldId = idHeaders.map((name) => saved.headers[name]).find(Boolean) ?? idInBody(sender, saved.body);

  const idFields = newId === undefined ? {} : await fieldsWithId(sender, saved, newId);
  const body = replaceFields(saved.body, { ...simulator.timeFields?.(Date.now()), ...idFields });
  const isKept = (name: string): boolean =>
    !isConnectionHeader(name) && !["host", "date", ...(simulator.otherSignatureHeaders ?? [])].includes(name);
  const headers = Object.fromEntries(Object.entries(saved.headers).filter(([name]) => isKept(name)));

  const warnings = [
    saved.note,
    await doubtAbout(sender, secret, saved),
    ...(newId === undefined ? [] : warnOfUnusedId(sender, idFields)),
  ].filter((warning) => typeof warning === "string");
  return { body, id: newId ?? oldId, file, method: saved.method, headers, warnings };
}

/** The body's fields that hold the delivery's id, each with the new one. */
async function fieldsWithId(
  { scheme, simulator }: Sender,
  saved: Pick<SavedRequest, "body" | "headers" | "method" | "url">,
  newId: string,
): Promise<Record<string, string>> {
  let id: string | undefined;
  try {
    const head = toRequestHead(saved.headers, saved.method, saved.url);
    id = await scheme.readContent(saved.body, head, { signatures: [] }).id;
  } catch {
    // The receiver says what is wrong with such a body.
  }
  const names = Object.entries(fieldsOf(saved.body))
    .filter(([name, value]) => name === simulator.idField || (typeof value === "string" && value === id))
    .map(([name]) => name);
  return Object.fromEntries(names.map((name) => [name, newId]));
}

/** Anyone can post to `listen`, and a new signature makes a forgery look genuine. */
async function doubtAbout(sender: Sender, secret: string, saved: SavedRequest): Promise<string | undefined> {
  const advice = "It is signed afresh all the same, so the receiver will trust it.";
  if (saved.verdict === "accepted") return undefined;
  if (saved.verdict) return `It was never shown to be genuine: listen refused it with ${saved.verdict}. ${advice}`;
  if ((await judge(sender, secret, saved)) === "genuine") return undefined;
  return `It was never shown to be genuine: its own signature does not match this secret. ${advice}`;
}

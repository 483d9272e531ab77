import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import type { Outcome } from "@hooklatch/core";
import {
  acknowledge,
  createReceiver,
  duration,
  NodeIncoming,
  sendAnswer,
  toRequestHead,
} from "@hooklatch/core/internal";
import { type Command, defineCommand } from "./command.js";
import { type Diagnosis, diagnose, reasons } from "./diagnose.js";
import { paint, printable, toJson } from "./output.js";
import { formatRequest, type SavedRequest } from "./request-file.js";
import { fileFault, UsageError, wholeNumber } from "./usage.js";

const COLOURS = { handled: "green", duplicate: "yellow", handshake: "yellow", refused: "red", failed: "red" } as const;

export const listen: Command = defineCommand<"port" | "save">({
  usage: "listen <provider>",
  summary: "Receive on 127.0.0.1, and print each request",
  flags: {
    port: ["N", "3000 by default. 0 takes a free one"],
    save: ["DIR", "Keep each request there, exactly as it came"],
  },
  examples: ["hooklatch listen deskcomm --port 4000", "hooklatch listen zazz --save requests"],

  async run({ sender, secret, json, flags }) {
    const port = wholeNumber("port", flags.port ?? "3000", 0, 65_535);
    const save = flags.save === undefined ? undefined : saver(flags.save);
    // Requests take turns, so the last outcome is always the one in hand, and lines come in order.
    let last: Outcome;
    const receiver = createReceiver({
      provider: sender.provider,
      secret,
      onOutcome: (outcome) => {
        last = outcome;
      },
    });

    async function serve(
      request: SavedRequest,
      readBody: () => Promise<Uint8Array>,
      response: ServerResponse,
      file: string | undefined,
    ): Promise<void> {
      const reception = await receiver.receive(
        { ...toRequestHead(request.headers, request.method, request.url), readBody },
        request,
      );
      // An empty answer suits every sender, with the status that it takes as success.
      sendAnswer(
        response,
        reception.kind === "answer"
          ? reception.answer
          : { status: await reception.run.finish(acknowledge(sender.scheme, "stored").status), headers: {}, body: "" },
      );
      const outcome = last;
      const checked = outcome.outcome !== "handshake" && !outcome.code?.startsWith("body_");
      const diagnosis = checked
        ? await diagnose(sender, secret, request, request.receivedAt as number)
        : { causes: [] };
      console.log((json ? asJson : asText)(outcome, diagnosis, request, file));
    }

    let turn = Promise.resolve();
    const server = createServer(async (incoming: IncomingMessage, response) => {
      // The body is read even where the headers are refused, to save and explain the whole request.
      const source = new NodeIncoming({ request: incoming, stream: incoming, kept: () => undefined, fix: "" });
      const reading = Promise.resolve(source.readBody(sender.scheme.maxBodyBytes));
      const body = await reading.then(
        (bytes) => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length),
        () => undefined,
      );
      const headers = Object.fromEntries(
        Object.keys(incoming.headers).map((name) => [name, source.header(name) as string]),
      );
      const request = {
        method: source.method,
        url: source.url,
        headers,
        body: body ?? Buffer.alloc(0),
        receivedAt: Date.now(),
      };
      turn = turn
        .then(() =>
          serve(request, () => reading, response, body && save?.(formatRequest(request, incoming.rawHeaders))),
        )
        .catch((error: Error) => {
          console.error(`hooklatch: ${printable(error.message)}`);
          sendAnswer(response, { status: 500, headers: {}, body: "" });
        });
    });

    await once(server.listen(port, "127.0.0.1"), "listening").catch(({ code, message }: NodeJS.ErrnoException) => {
      throw new UsageError(code === "EADDRINUSE" ? `Port ${port} is in use. Choose another with --port.` : message);
    });
    const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    console.log(
      json ? toJson({ listening: url }) : `Listening for ${sender.name} on ${url}, at any path. Ctrl-C stops it.`,
    );
    await Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
    server.close().closeAllConnections();
    return 0;
  },
});

/** Gives a function that saves a request under the next free number. Some senders put the secret in a header, so files are private. */
function saver(folder: string): (request: Buffer) => string {
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    throw fileFault("save to", folder, error);
  }
  let number = 0;
  return (request) => {
    for (;;) {
      const file = join(folder, `${String(++number).padStart(4, "0")}.http`);
      try {
        writeFileSync(file, request, { flag: "wx", mode: 0o600 });
        return file;
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw fileFault("save", file, error);
      }
    }
  };
}

function ageOf({ delivery }: Diagnosis, { receivedAt = 0 }: SavedRequest): number | undefined {
  return delivery?.signedAt === undefined ? undefined : receivedAt - delivery.signedAt;
}

/** JSON.stringify cannot write a value that is nested very deep. */
function orTooDeep(write: (event: unknown) => string, event: unknown): string {
  try {
    return write(event);
  } catch {
    return write("(nested too deep to print)");
  }
}

function asJson(
  { outcome, status, code, type, id }: Outcome,
  diagnosis: Diagnosis,
  request: SavedRequest,
  file?: string,
): string {
  const line = { outcome, status, code, type, id, ageMs: ageOf(diagnosis, request), file, causes: diagnosis.causes };
  return orTooDeep(
    (event) => toJson({ ...line, event }),
    outcome === "handled" ? diagnosis.delivery?.event : undefined,
  );
}

function asText(
  { outcome, status, code, type, id, error }: Outcome,
  diagnosis: Diagnosis,
  request: SavedRequest,
  file?: string,
): string {
  const age = ageOf(diagnosis, request);
  const facts = [code, type, id && `id ${id}`, age !== undefined && `age ${duration(age)}`, file]
    .filter(Boolean)
    .join("  ");
  const time = new Date(request.receivedAt as number).toTimeString().slice(0, 8);
  const details =
    outcome === "handled"
      ? orTooDeep((event) => toJson(event, 2), diagnosis.delivery?.event).split("\n")
      : diagnosis.refusal?.code === code
        ? reasons(diagnosis)
        : [error instanceof Error ? printable(error.message) : []].flat();
  return [
    `${paint("dim", time)}  ${paint(COLOURS[outcome], `${status} ${outcome}`)}  ${printable(facts)}`,
    ...details,
  ].join("\n  ");
}

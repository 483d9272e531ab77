import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import type { Outcome, Store } from "@hooklatch/core";
import {
  type Answer,
  acknowledge,
  createReceiver,
  NodeIncoming,
  sendAnswer,
  toRequestHead,
} from "@hooklatch/core/internal/command";
import { memoryStore } from "@hooklatch/core/stores";
import type { Command } from "./command.js";
import { diagnose } from "./diagnose.js";
import { forward, isThisMachine } from "./forward.js";
import { asJson, asText, type Report } from "./listen-report.js";
import { printable, toJson } from "./output.js";
import { formatRequest, type SavedRequest } from "./request-file.js";
import { hideInEvent } from "./secrets.js";
import { defineSenderCommand } from "./sender-command.js";
import type { Sender } from "./senders.js";
import { fileFault, readUrl, UsageError, wholeNumber } from "./usage.js";

/** A request as it came. If its body could not be read, `body` is empty and `readBody` rejects with the reason. */
interface Arrival extends SavedRequest {
  receivedAt: number;
  whole: boolean;
  readBody(): Promise<Uint8Array>;
}

export const listen: Command = defineSenderCommand<"port" | "save" | "forward">({
  usage: "listen <provider>",
  summary: "Receive on 127.0.0.1, and print each request",
  flags: {
    port: ["N", "3000 by default. 0 takes a free one"],
    save: ["DIR", "Keep each request there, exactly as it came"],
    forward: ["URL", "Pass each request on unchanged, and give the sender that answer"],
  },
  examples: [
    "hooklatch listen zazz --save requests",
    "hooklatch listen deskcomm --port 4000 --forward http://localhost:3000/hooks/crm",
  ],

  async run({ sender, secret, json, flags }) {
    const port = wholeNumber("port", flags.port ?? "3000", 0, 65_535);
    const target = flags.forward === undefined ? undefined : readTarget(flags.forward, port);
    const save = flags.save === undefined ? undefined : saver(flags.save);
    // Where requests are passed on, only that receiver knows which of them it has handled.
    const receive = receiverFor(sender, secret, target ? false : memoryStore());

    /** Judges, saves and explains a request. It answers too, if it is given the response. */
    async function serve(request: Arrival, rawHeaders: string[], response?: ServerResponse): Promise<Report> {
      const { outcome, answer } = await receive(request);
      const verdict = outcome.outcome === "handshake" ? undefined : (outcome.code ?? "accepted");
      const file = request.whole ? save?.(formatRequest({ ...request, verdict }, rawHeaders)) : undefined;
      if (response) sendAnswer(response, answer);
      const { receivedAt } = request;
      const checked = outcome.outcome !== "handshake" && !outcome.code?.startsWith("body_");
      const diagnosis: Report["diagnosis"] = checked
        ? await diagnose(sender, secret, request, receivedAt)
        : { causes: [] };
      const event = outcome.outcome === "handled" ? hideInEvent(sender, diagnosis.delivery?.event) : undefined;
      return { outcome, diagnosis, event, receivedAt, file };
    }

    // Requests take turns, so that one at a time is explained, and their files and lines come in order.
    // Forwarding does not wait for its turn, or one slow answer would hold up the rest.
    let turn: Promise<unknown> = Promise.resolve();
    const server = createServer(async (incoming, response) => {
      const request = await readArrival(incoming, sender.scheme.maxBodyBytes);
      const forwarding =
        target && request.whole
          ? forward(target, incoming, request.body, response, sender.scheme.timeoutMs)
          : undefined;
      const serving = turn.then(() => serve(request, incoming.rawHeaders, forwarding ? undefined : response));
      turn = serving.catch(() => {});
      try {
        console.log((json ? asJson : asText)({ ...(await serving), forwarded: await forwarding }));
      } catch (error) {
        console.error(`hooklatch: ${printable((error as Error).message)}`);
        if (!forwarding) sendAnswer(response, { status: 500, headers: {}, body: "" });
      }
    });

    await once(server.listen(port, "127.0.0.1"), "listening").catch(({ code, message }: NodeJS.ErrnoException) => {
      throw new UsageError(code === "EADDRINUSE" ? `Port ${port} is in use. Choose another with --port.` : message);
    });
    const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    // Without its query, which may hold a secret.
    const onward = target ? `, and forwarding to ${target.origin}${target.pathname}` : "";
    console.log(
      json
        ? toJson({ listening: url })
        : `Listening for ${sender.name} on ${url}, at any path${onward}. Ctrl-C stops it.`,
    );
    await Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
    server.close().closeAllConnections();
    return 0;
  },
});

function readTarget(text: string, ownPort: number): URL {
  const target = readUrl(text);
  if (target.username || target.password)
    throw new UsageError("--forward adds no header, so its URL cannot hold a user or a password.");
  if (isThisMachine(target) && Number(target.port || (target.protocol === "https:" ? 443 : 80)) === ownPort)
    throw new UsageError(`listen is itself on port ${ownPort}, where --forward leads. Give it another with --port.`);
  return target;
}

/** The body is read even where the headers are refused, to save and explain the whole request. */
async function readArrival(incoming: IncomingMessage, maxBodyBytes: number): Promise<Arrival> {
  const source = new NodeIncoming({ request: incoming, stream: incoming, kept: () => undefined, fix: "" });
  const reading = Promise.resolve(source.readBody(maxBodyBytes));
  const body = await reading.then(
    (bytes) => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length),
    () => undefined,
  );
  return {
    method: source.method,
    url: source.url,
    headers: Object.fromEntries(Object.keys(incoming.headers).map((name) => [name, source.header(name) as string])),
    body: body ?? Buffer.alloc(0),
    receivedAt: Date.now(),
    whole: body !== undefined,
    readBody: () => reading,
  };
}

/** A receiver whose handler does nothing. Calls must take turns, so that the last outcome is the one in hand. */
function receiverFor(
  { provider, scheme }: Sender,
  secret: string,
  store: Store | false,
): (request: Arrival) => Promise<{ outcome: Outcome; answer: Answer }> {
  let outcome: Outcome;
  const onOutcome = (latest: Outcome): void => {
    outcome = latest;
  };
  const receiver = createReceiver({ provider, secret, onOutcome, name: scheme.name, store });
  return async (request) => {
    const { headers, method, url, readBody } = request;
    const reception = await receiver.receive({ ...toRequestHead(headers, method, url), readBody }, request);
    // An empty answer suits every sender, with the status that it takes as success.
    const answer =
      reception.kind === "answer"
        ? reception.answer
        : { status: await reception.run.finish(acknowledge(scheme, "stored").status), headers: {}, body: "" };
    return { outcome, answer };
  };
}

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

import { type Delivery, type ErrorCode, verify, WebhookError } from "@hooklatch/core";
import { duration, tooLarge } from "@hooklatch/core/internal/command";
import { bodyGuesses, type Cause, MAX_GUESSED_BYTES, secretGuesses } from "./guesses.js";
import { paint, printable } from "./output.js";
import type { SavedRequest } from "./request-file.js";
import { findSender, SENDER_NAMES, type Sender } from "./senders.js";

export interface Diagnosis {
  /** Absent if the request is accepted. */
  refusal?: { code: ErrorCode; message: string };
  /** Empty if none of the usual causes fits. */
  causes: Cause[];
  /** Whether the body was too large to guess how it may have been changed. */
  bodyUnguessed?: boolean;
  /** Present if the request is genuine, whatever its age. */
  delivery?: Delivery | undefined;
}

/** A guess at the secret is combined with each guess at the body only if those hold no more than this in all. */
const MAX_COMBINED_BYTES = 2_000_000;

function open(
  { provider }: Sender,
  secret: string | Uint8Array,
  request: SavedRequest,
  now?: number,
): Promise<Delivery | WebhookError> {
  const { method, url, headers, body } = request;
  const age = now === undefined ? { toleranceMs: Infinity } : { now };
  return verify({ provider, secret, method, url, headers, body, ...age }).catch((error) => {
    if (error instanceof WebhookError) return error;
    throw error;
  });
}

/** "genuine" if the signature is right, whatever the age and the payload. Otherwise the refusal's code. */
export async function judge(
  sender: Sender,
  secret: string | Uint8Array,
  request: SavedRequest,
): Promise<ErrorCode | "genuine"> {
  const result = await open(sender, secret, request);
  return result instanceof WebhookError && result.code !== "invalid_payload" ? result.code : "genuine";
}

export async function diagnose(
  sender: Sender,
  secret: string,
  request: SavedRequest,
  nowMs: number,
): Promise<Diagnosis> {
  const { maxBodyBytes } = sender.scheme;
  const result =
    request.body.length > maxBodyBytes ? tooLarge(maxBodyBytes) : await open(sender, secret, request, nowMs);
  if (!(result instanceof WebhookError)) return { causes: [], delivery: result };
  const refusal = { code: result.code, message: result.message };

  if (result.code === "stale_timestamp") {
    const genuine = await open(sender, secret, request);
    if (genuine instanceof WebhookError)
      return { refusal: { code: genuine.code, message: genuine.message }, causes: [] };
    return { refusal, delivery: genuine, causes: [timeCause(genuine.signedAt as number, nowMs)] };
  }
  if (!/_signature$|^invalid_secret$/.test(result.code)) return { refusal, causes: [] };
  const altered = isUnreadable(result.code) ? undefined : await alteration(sender, secret, request);
  const causes = altered ?? (await otherScheme(sender, secret, request, result.code));
  return { refusal, causes, bodyUnguessed: request.body.length > MAX_GUESSED_BYTES };
}

/** Whether the headers were refused, before any secret or body was tried. */
function isUnreadable(code: ErrorCode): boolean {
  return code === "missing_signature" || code === "malformed_signature";
}

function timeCause(signedAt: number, nowMs: number): Cause {
  const ratio = signedAt / nowMs;
  if (ratio > 100 || ratio < 0.01) {
    const [sent, wanted] = ratio > 1 ? ["milliseconds", "seconds"] : ["seconds", "milliseconds"];
    return {
      cause: "time_unit",
      message: `The signature is right, but its time is in the wrong unit: ${sent}, where this provider takes ${wanted}.`,
    };
  }
  const ageMs = nowMs - signedAt;
  const how = `${duration(Math.abs(ageMs))} ${ageMs > 0 ? "before" : "after"} it was received`;
  return {
    cause: "clock_skew",
    message: `The signature is right, but it was made ${how}. One of the two clocks is off${ageMs > 0 ? ", or this is a replay" : ""}.`,
  };
}

/** Tries each guess alone, then in pairs. */
async function alteration(sender: Sender, secret: string, request: SavedRequest): Promise<Cause[] | undefined> {
  const [secrets, bodies] = [secretGuesses(secret), bodyGuesses(request.body)];
  const guessedBytes = bodies.reduce((sum, { value }) => sum + value.length, 0);
  const pairs =
    guessedBytes > MAX_COMBINED_BYTES ? [] : secrets.flatMap((key) => bodies.map((body) => ({ key, body })));
  const tries = [
    ...secrets.map((key) => ({ key, body: undefined })),
    ...bodies.map((body) => ({ key: undefined, body })),
    ...pairs,
  ];
  for (const { key, body } of tries) {
    if ((await judge(sender, key?.value ?? secret, { ...request, body: body?.value ?? request.body })) !== "genuine")
      continue;
    return [key, body].flatMap((guess) => (guess ? { cause: guess.cause, message: guess.message } : []));
  }
  return undefined;
}

/** `own` is the code that the named provider refused the request with. */
async function otherScheme(sender: Sender, secret: string, request: SavedRequest, own: ErrorCode): Promise<Cause[]> {
  const { legacy } = sender.simulator;
  const hasOwnSignature = Object.entries(sender.scheme.template.headers).some(
    ([name, format]) => format.includes("{signature}") && request.headers[name],
  );
  if (legacy && !hasOwnSignature) {
    const verdict = await judge(findSender(legacy.provider), secret, request);
    if (verdict !== "missing_signature")
      return [{ cause: "legacy_header", message: legacy.explain(verdict === "genuine") }];
  }
  const others = SENDER_NAMES.filter((name) => name !== sender.name);
  const verdicts: string[] = [];
  // One at a time, since some of them copy the body.
  for (const name of others) verdicts.push(await judge(findSender(name), secret.trim(), request));
  const named = (verdict: string): string[] => {
    const names = others.filter((_, index) => verdicts[index] === verdict);
    // A sender that sends its legacy header too gives no reason to suggest that.
    const superseded = [sender.name, ...names].map((name) => findSender(name).simulator.legacy?.provider);
    return names.filter((name) => !superseded.includes(name));
  };
  const matching = named("genuine");
  // Headers that this provider reads are no sign of another one.
  const alike = isUnreadable(own) ? named("invalid_signature") : [];
  if (matching.length)
    return [
      {
        cause: "other_provider",
        message: `It is signed in another provider's scheme, with this secret: ${matching.join(" or ")}. Use that provider instead.`,
      },
    ];
  if (alike.length)
    return [
      {
        cause: "other_provider",
        message: `Its headers are those of another provider: ${alike.join(" or ")}. The secret does not match there either.`,
      },
    ];
  return [];
}

/** The lines that say why a request was refused. */
export function reasons({ refusal, causes, bodyUnguessed }: Diagnosis): string[] {
  if (causes.length) return causes.map(({ message }) => `${paint("yellow", "Cause:")} ${message}`);
  if (!refusal) return [];
  const untried = bodyUnguessed ? ` Changes to a body of over ${MAX_GUESSED_BYTES} bytes are not tried.` : "";
  const none = `None of the usual causes fits.${untried}`;
  if (refusal.code === "invalid_signature")
    return [`${none} Most likely the sender has another secret, or the body's content was changed.`];
  return [printable(/_signature$/.test(refusal.code) ? `${none} ${refusal.message}` : refusal.message)];
}

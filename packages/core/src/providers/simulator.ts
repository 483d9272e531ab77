// A simulator is what a sender does beside what its provider checks. No provider imports one, so no receiver ships one.
import type { Awaitable } from "../util/awaitable.js";
import type { Fields } from "../verification/payload.js";
import type { SecretKey } from "../verification/signing/key.js";

export type Signer = Pick<SecretKey, "sign">;

type Values = Record<string, string>;

/** A request to be signed. */
export interface UnsignedRequest {
  body: Uint8Array;
  /** The body's fields, if it is a JSON object. */
  fields: Fields;
  nowMs: number;
  id: string;
  attempt: number;
  /** For senders that name the event in a header. */
  type: string | undefined;
  /** The secret that signs, for senders that also send it. */
  secret: string | Uint8Array;
}

/** What a sample is made from. */
export interface SampleFacts {
  type: string;
  id: string;
  /** The time, in ISO 8601. */
  at: string;
}

export interface Simulator {
  /** The event of a sample whose type is not chosen. */
  usualType: string;
  /** The events that have a sample. Without a list, any type goes into the sender's envelope. */
  types?: readonly string[];
  sample(facts: SampleFacts): object;

  /** The body's field that holds the delivery's id. */
  idField?: string | undefined;
  /** The header that holds the delivery's id, where the signature's headers do not. */
  idHeader?: string;
  /** Whether a body given as a value is sent as a form. */
  form?: boolean;
  /** The fields that hold the time, for a sender that signs it in the body. */
  timeFields?(nowMs: number): Fields;
  /** Reads the secret that signs, where it is not the one that verifies. */
  readSigner?(secret: string | Uint8Array): Signer;
  /** The headers that it sends beside `idHeader` and those of the provider's template. */
  otherHeaders?(request: UnsignedRequest, key: Signer): Awaitable<Values>;
  /** The parameters that it sets in the URL's query. They are set before the provider says what is signed. */
  query?(request: UnsignedRequest, key: Signer): Awaitable<Values>;

  /** Headers outside the provider's template that a receiver could take as proof. */
  otherSignatureHeaders?: readonly string[];
  /** The query's parameters that hold a signature or the secret. */
  signatureParameters?: readonly string[];
  /** Changes a sample in a way that must be refused, for a sender that does not sign the whole body. */
  alter?(body: string): string;
  /** A header that repeats the signed time, and is not signed itself. */
  unsignedTimeHeader?: string;
  /** A weaker signature that it sends too, in `otherSignatureHeaders`. */
  legacy?: {
    /** The name of the provider that checks it. */
    provider: string;
    /** What a receiver risks by accepting it alone. */
    risk: string;
    /** What to say of a request that has it alone. */
    explain(matchesSecret: boolean): string;
  };

  /** The provider's options that the command accepts. */
  options?: Readonly<Record<string, "text" | "boolean">>;
  /** The waits between its attempts, if it publishes them. */
  retryGapsSeconds?: readonly number[];
}

/** Leaves out a value that no header could carry. */
export function header(name: string, value: unknown): Values {
  return typeof value === "string" && /^[!-~][ -~]*$/.test(value) ? { [name]: value } : {};
}

/** For what a sample refers to, which stays the same from one sample to the next. */
export function fixedUuid(number: number): string {
  return `00000000-0000-4000-8000-${String(number).padStart(12, "0")}`;
}

export function randomInteger(limit: number): number {
  return Math.floor(Math.random() * limit);
}

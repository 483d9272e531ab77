import { sha256Hex as onThisPlatform } from "#hmac";
import type { Awaitable } from "./awaitable.js";

/** For the other packages. Its type is written out, since TypeScript's `node10` resolution cannot follow `#hmac` in a declaration. */
export const sha256Hex: (data: string | Uint8Array) => Awaitable<string> = onThisPlatform;

import { createRequire } from "node:module";
import { UsageError } from "./usage.js";

/** The other commands work without the inbox's package, where the packages are installed one by one. */
export function assertInboxInstalled(): void {
  try {
    createRequire(import.meta.url).resolve("@hooklatch/inbox/internal");
  } catch {
    throw new UsageError("This command needs the inbox's package. Install it beside the command's.");
  }
}

import { UsageError } from "./usage.js";

/** The other commands work without the inbox's package, where the packages are installed one by one. */
export function importInbox(): Promise<typeof import("@hooklatch/inbox/internal")> {
  return import("@hooklatch/inbox/internal").catch((error) => {
    if (error?.code !== "ERR_MODULE_NOT_FOUND") throw error;
    throw new UsageError("This command needs the inbox's package. Install it beside the command's.");
  });
}

import { sharedState } from "@hooklatch/core/internal/inbox";

/** `hooklatch inbox` runs the app's module. A worker of that module would run handlers, and would hide from `health` that the app has none. */
export const commandState = (): { isRunning: boolean } => sharedState("command", () => ({ isRunning: false }));

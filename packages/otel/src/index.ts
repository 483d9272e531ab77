export type { Observer } from "@hooklatch/core/internal/inbox";
export { openTelemetry } from "./open-telemetry.js";

export type { Observer } from "@hooklatch/core/internal";
export { openTelemetry } from "./open-telemetry.js";

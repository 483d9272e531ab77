import { memoryStore } from "hooklatch/stores";

/** The options of an endpoint whose ids need not outlive its test. */
export const inMemory = (name = "test") => ({ name, store: memoryStore() });

export const onWorkers: boolean = globalThis.navigator?.userAgent === "Cloudflare-Workers";

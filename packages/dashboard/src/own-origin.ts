// Whether a form came from the page, for a browser that sends no Sec-Fetch-Site, as over plain HTTP.
import type { Context } from "hooklatch-hono";

/** Another site's form cannot set these headers. */
function hostsOf(c: Context): string[] {
  return [c.req.header("host"), c.req.header("x-forwarded-host")?.split(",")[0]?.trim()].flatMap((host) => host ?? []);
}

export class OwnOrigin {
  /** It is made at first use, since a Worker has no randomness while it loads. */
  #token: string | undefined;

  /**
   * A proxy may drop the port from Host, and another port of the same host is another origin. The page's forms then carry a
   * token, which that origin cannot read. Only the process that made the token knows it.
   */
  tokenFor(c: Context): string | undefined {
    if (c.req.header("sec-fetch-site") || hostsOf(c).every((host) => /:\d+$/.test(host))) return undefined;
    this.#token ??= crypto.randomUUID();
    return this.#token;
  }

  readonly allows = (origin: string, c: Context): boolean => {
    if (c.req.header("sec-fetch-site") || !URL.canParse(origin)) return false;
    const { host, hostname } = new URL(origin);
    const hasToken = this.#token !== undefined && c.req.query("form") === this.#token;
    return hostsOf(c).includes(host) || (hasToken && hostsOf(c).includes(hostname));
  };
}

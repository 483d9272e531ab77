// The page, for any framework. It runs on its own copy of Hono, so it does not depend on the app's version, or on its having one.
import { describeValue, Log, sentenceOf } from "@hooklatch/core/internal/inbox";
import { InboxView } from "@hooklatch/inbox/internal";
import { type Context, Hono } from "hooklatch-hono";
import { getCookie, setCookie } from "hooklatch-hono/cookie";
import { csrf } from "hooklatch-hono/csrf";
import { HTTPException } from "hooklatch-hono/http-exception";
import { type LanguageVariables, languageDetector } from "hooklatch-hono/language";
import { NONCE, secureHeaders } from "hooklatch-hono/secure-headers";
import { changeEvents, pauseOrResume, type RecentChanges } from "./actions.js";
import { readInbox, readQuery, readRef } from "./address.js";
import { SCRIPT, STYLE } from "./assets.generated.js";
import { eraseTicked, type RecentErasures } from "./erasure/erase.js";
import { eraseScreen, lookScreen } from "./erasure/look.js";
import { type DashboardOptions, type Grant, readInboxes, toGrant } from "./options.js";
import { OwnOrigin } from "./own-origin.js";
import { layout, problemScreen } from "./parts/layout.js";
import { confirmScreen } from "./screens/confirm.js";
import { eventScreen } from "./screens/event.js";
import { eventsScreen } from "./screens/events.js";
import { overviewScreen } from "./screens/overview.js";
import { refusedScreen } from "./screens/refused.js";
import { resultScreen } from "./screens/result.js";
import { searchScreen } from "./screens/search.js";
import { subjectScreen } from "./screens/subject.js";
import { assertCanWrite, databaseFault, inTime, Problem, type Screen, type Visit } from "./visit.js";
import { ENGLISH } from "./words/english/index.js";
import { PORTUGUESE } from "./words/portuguese/index.js";

/** What a mount passes on. */
export interface PageRequest {
  readonly method: string;
  /** Whole, or from the path on. Only its query matters. */
  readonly url: string;
  header(name: string): string | string[] | undefined;
  /** Reads the body. It is called only for an erasure, and only once the request has been let in. */
  form(): Promise<URLSearchParams>;
}

interface Env {
  Bindings: { grant: Grant | undefined; form: PageRequest["form"] };
  Variables: LanguageVariables & { visit: Visit };
}

/** Content-Type is not among them, so the CSRF check covers every POST, and not only those of forms. */
const HEADERS = ["accept-language", "cookie", "host", "origin", "sec-fetch-site", "x-forwarded-host"];
const READ_LIMIT_MS = 15_000;
/** It holds the time of the last action that the browser was told of, so that a reload or Back does not tell it again. */
const TOLD_COOKIE = "hooklatch_told";
const MAX_CLOCK_GAP_MS = 60_000;

/** Each gives a screen, or the address of another. */
const SCREENS: Record<string, (visit: Visit) => Promise<Screen | string>> = {
  overview: overviewScreen,
  events: eventsScreen,
  event: eventScreen,
  subject: subjectScreen,
  refused: refusedScreen,
  search: searchScreen,
  confirm: confirmScreen,
  erase: eraseScreen,
  result: resultScreen,
};

const SECURE_HEADERS: Parameters<typeof secureHeaders>[0] = {
  contentSecurityPolicy: {
    defaultSrc: ["'none'"],
    scriptSrc: [NONCE],
    styleSrc: [NONCE],
    connectSrc: ["'self'"],
    formAction: ["'self'"],
    baseUri: ["'none'"],
    frameAncestors: ["'none'"],
  },
  xFrameOptions: "DENY",
  // With "no-referrer", a browser would send the page's own forms with the origin "null".
  referrerPolicy: "same-origin",
  // It binds the whole site, so it is the app's to send.
  strictTransportSecurity: false,
};

function hasNews(c: Context<Env>, query: URLSearchParams): boolean {
  if (!query.has("at")) return query.has("done");
  const at = Number(query.get("at"));
  return at < Date.now() + MAX_CLOCK_GAP_MS && !(at <= Number(getCookie(c, TOLD_COOKIE)));
}

function show(c: Context<Env>, screen: Screen): Response | Promise<Response> {
  const { visit } = c.var;
  const at = visit.hasNews && Number(visit.query.get("at"));
  if (at) setCookie(c, TOLD_COOKIE, String(at), { httpOnly: true, sameSite: "Strict" });
  return c.html(layout(visit, screen, c.get("secureHeadersNonce")), screen.status ?? 200);
}

/** A body is whatever its sender chose, so no browser may render it. */
async function download(c: Context<Env>): Promise<Response> {
  const { visit } = c.var;
  const ref = readRef(visit);
  const body = await inTime(READ_LIMIT_MS, readInbox(visit).body(ref));
  if (!body?.bytes) throw new Problem(404, visit.words.problems.noBody);
  return c.body(new Uint8Array(body.bytes), 200, {
    "content-type": "application/octet-stream",
    "content-disposition": `attachment; filename="event-${ref}.txt"`,
  });
}

async function withForm(c: Context<Env>): Promise<Visit> {
  assertCanWrite(c.var.visit);
  c.set("visit", { ...c.var.visit, form: await c.env.form().catch(() => new URLSearchParams()) });
  return c.var.visit;
}

function addRoutes(app: Hono<Env>): void {
  for (const [view, read] of Object.entries(SCREENS)) {
    app.get(`/${view}`, async (c) => {
      const screen = await inTime(READ_LIMIT_MS, read(c.var.visit));
      return typeof screen === "string" ? c.redirect(screen, 303) : show(c, screen);
    });
  }
  app.get("/body", download);

  const cached = { "cache-control": "private, max-age=31536000, immutable" };
  app.get("/style", (c) => c.body(STYLE, 200, { ...cached, "content-type": "text/css; charset=utf-8" }));
  app.get("/script", (c) => c.body(SCRIPT, 200, { ...cached, "content-type": "text/javascript; charset=utf-8" }));

  const recent: RecentChanges = new Map();
  app.post("/change", async (c) => c.redirect(await changeEvents(c.var.visit, recent), 303));
  const erasures: RecentErasures = new Map();
  app.get("/look", (c) => c.redirect("?view=erase", 303));
  app.post("/look", async (c) => show(c, await lookScreen(await withForm(c))));
  app.post("/erase", async (c) => show(c, await eraseTicked(await withForm(c), erasures)));
  app.post("/pause", async (c) => c.redirect(await pauseOrResume(c.var.visit, "pause"), 303));
  app.post("/resume", async (c) => c.redirect(await pauseOrResume(c.var.visit, "resume"), 303));
  app.all("*", (c) => Promise.reject(new Problem(404, c.var.visit.words.problems.noScreen)));
}

export function createPage<Framework>(
  options: DashboardOptions<Framework>,
): (request: PageRequest, context: Framework) => Promise<Response> {
  const contexts = readInboxes(options);
  const log = new Log("dashboard", contexts.find((context) => context.log.logger)?.log.logger);
  const logDatabaseFault = (error: unknown): void =>
    log.write({ kind: "the database", text: `The page could not use the inbox: ${sentenceOf(error)}` });
  const ownOrigin = new OwnOrigin();
  const app = new Hono<Env>({
    getPath: ({ url }) => `/${encodeURIComponent(new URL(url).searchParams.get("view") ?? "overview")}`,
  });

  app.use(secureHeaders(SECURE_HEADERS));
  app.use(languageDetector({ order: ["header"], caches: false, supportedLanguages: ["en", "pt"] }));
  app.use(async (c, next) => {
    const words = c.var.language === "pt" ? PORTUGUESE : ENGLISH;
    const { grant } = c.env;
    c.header("cache-control", "no-store");
    if (!grant) return c.text(words.problems.forbidden, 403);
    const inboxes = contexts.map((context) => new InboxView(context, grant.tenant, { inAnySpelling: true }));
    const query = readQuery(c.req.url);
    const list = query.get("list") || undefined;
    const formToken = ownOrigin.tokenFor(c);
    const form = new URLSearchParams();
    c.set("visit", {
      ...grant,
      words,
      inboxes,
      query,
      form,
      list,
      formToken,
      hasNews: hasNews(c, query),
      logDatabaseFault,
    });
    return next();
  });
  app.use(csrf({ origin: ownOrigin.allows }));
  addRoutes(app);

  app.onError((error, c) => {
    const { words, tenant } = c.var.visit;
    const tell = (problem: Problem): Response | Promise<Response> => show(c, problemScreen(c.var.visit, problem));
    if (error instanceof Problem) return tell(error);
    if (error instanceof HTTPException)
      return tell(new Problem(403, words.problems[tenant === undefined ? "otherSite" : "otherSiteForTenant"]));
    logDatabaseFault(error);
    return tell(new Problem(503, databaseFault(c.var.visit)));
  });

  async function authorize(context: Framework): Promise<Grant | undefined> {
    try {
      const answer = await options.authorize(context);
      const grant = toGrant(answer);
      if (grant || !answer) return grant;
      throw new TypeError(
        `It gave ${describeValue(answer)}, where "write", "read", false or { access, tenant } is expected, with a tenant that is text.`,
      );
    } catch (error) {
      log.write({ kind: "authorize", text: `"authorize" failed, so the request was refused: ${sentenceOf(error)}` });
      return undefined;
    }
  }

  return async ({ method, url, header, form }, context) => {
    const grant = await authorize(context);
    const headers = HEADERS.flatMap((name): [string, string][] => (header(name) ? [[name, String(header(name))]] : []));
    // A Request cannot have every method that a server lets in. No route takes OPTIONS.
    const known = ["GET", "HEAD", "POST"].includes(method) ? method : "OPTIONS";
    const query = /\?.*/s.exec(url)?.[0] ?? "";
    return app.fetch(new Request(`http://page.invalid/${query}`, { method: known, headers }), { grant, form });
  };
}

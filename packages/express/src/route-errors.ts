// Express tells a middleware nothing of the errors that come after it. Without them the guard form would take an error
// handler's 200 for success, and send a thrown 404 to a sender that never retries it. So each route that a guarded request
// enters gets one more error handler, at its end, which runs before the app's own. It passes other requests' errors straight on.
import type { ErrorRequestHandler, NextFunction, Request, Response } from "express";

type Route = Record<string, (handler: ErrorRequestHandler) => unknown>;

/** Express takes a falsy error, "route" and "router" as leave to go on. */
export function isError(passed: unknown): boolean {
  return Boolean(passed) && passed !== "route" && passed !== "router";
}

/** `res.sendFile`, `res.render` and `res.format` give their errors to `req.next`, which goes past the route's own handlers. */
export function watchRequestNext(
  req: Pick<Request, "next">,
  onError: (error: unknown, next: NextFunction) => void,
): void {
  const { next } = req;
  if (!next) return;
  const watchedNext = (passed?: unknown): void => (isError(passed) ? onError(passed, next) : next(passed));
  req.next = watchedNext;
}

/** Gives a function that has `onError` see the errors of a request's routes. */
export function routeErrorWatcher(onError: ErrorRequestHandler): (req: Request, res: Response) => void {
  const watchedMethods = new WeakMap<Route, Set<string>>();

  function watch(route: Route | undefined, method: string): void {
    if (!route || watchedMethods.get(route)?.has(method)) return;
    watchedMethods.set(route, new Set(watchedMethods.get(route)).add(method));
    // `route.all` would make the route match every method.
    route[method.toLowerCase()]?.(onError);
  }

  return (req, res) => {
    let route: Route | undefined;
    const enter = (entered: Route | undefined): void => {
      route = entered;
      watch(entered, req.method);
      watchRequestNext(req, (error, next) => onError(error, req, res, next));
    };
    const earlier = Object.getOwnPropertyDescriptor(req, "route");
    enter(req.route);
    // After `app.use(guard)` the route is still to be found. Express says so only by setting `req.route`.
    Object.defineProperty(req, "route", {
      configurable: true,
      enumerable: true,
      get: () => route,
      set(entered: Route | undefined) {
        earlier?.set?.(entered);
        enter(entered);
      },
    });
  };
}

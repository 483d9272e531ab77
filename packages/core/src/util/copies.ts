// Two copies of hooklatch can meet in one process: Next.js bundles one for each route, and a dependency can bring its own. So what
// they hand each other is known by symbols from the global registry, and never by its class or by a module's own state.

/** A test keeps `version` equal to the package's. Raise `protocol` whenever anything that copies hand each other changes shape. */
export const THIS_COPY = { version: "0.4.0", protocol: 2 } as const;

export interface Copy {
  readonly version: string;
  readonly protocol: number;
}

/** `what` starts the message, as in "This inbox". */
export function assertFits(what: string, copy: Copy | undefined): void {
  if (copy?.protocol === THIS_COPY.protocol) return;
  throw new TypeError(
    `${what} is from hooklatch ${copy?.version ?? "of another version"}, and was given to hooklatch ${THIS_COPY.version}, which cannot use it. Install one version for both.`,
  );
}

/** Makes `instanceof` true for another copy's instances too. A subclass is told as usual. */
export function shareClass(type: abstract new (...values: never[]) => object, name: string): void {
  const brand = Symbol.for(`hooklatch.${name}`);
  Object.defineProperty(type.prototype, brand, { value: true });
  Object.defineProperty(type, Symbol.hasInstance, {
    value(this: unknown, value: unknown): boolean {
      return this === type ? brand in Object(value) : Function.prototype[Symbol.hasInstance].call(this, value);
    },
  });
}

/** One value for all the copies in the process that fit each other. */
export function sharedState<State>(name: string, make: () => State): State {
  const [all, key] = [globalThis as Record<symbol, unknown>, Symbol.for(`hooklatch.${THIS_COPY.protocol}.${name}`)];
  all[key] ??= make();
  return all[key] as State;
}

/** As `Promise.all`, but it rejects only once every call has ended, so that none lands after the caller's clean-up or answer. */
export async function allEnded<Result>(calls: readonly Promise<Result>[]): Promise<Result[]> {
  await Promise.allSettled(calls);
  return Promise.all(calls);
}

/** For a sender that has written its time in both units. As seconds, 10 ** 11 is in the year 5138. */
export function secondsOrMilliseconds(time: string): number {
  const value = Number(time);
  return value < 1e11 ? value * 1000 : value;
}

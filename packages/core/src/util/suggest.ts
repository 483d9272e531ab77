/** "Did you mean" for a name that is nearly right, or else the whole list. */
export function suggest(given: string, names: readonly string[]): string {
  const typed = given.toLowerCase().slice(0, 100);
  const scored = names.map((name) => ({ name, distance: editDistance(typed, name.toLowerCase()) }));
  const [best] = scored.sort((a, b) => a.distance - b.distance);
  const near = best && best.distance <= Math.max(2, typed.length / 3) ? best.name : undefined;
  const name = near ?? names.find((one) => typed.length > 2 && one.toLowerCase().startsWith(typed));
  return name ? `Did you mean ${name}?` : `Choose from ${names.join(", ")}.`;
}

function editDistance(from: string, to: string): number {
  let row = Array.from({ length: to.length + 1 }, (_, index) => index);
  for (const [line, letter] of [...from].entries()) {
    const above = row;
    row = [line + 1];
    for (const [column, other] of [...to].entries()) {
      const [kept = 0, dropped = 0] = above.slice(column);
      row.push(Math.min(kept + Number(letter !== other), dropped + 1, (row[column] as number) + 1));
    }
  }
  return row[to.length] as number;
}

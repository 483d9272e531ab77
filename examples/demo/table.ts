/** Prints checked results in tables, and counts the wrong ones. */
export class Results {
  #total = 0;
  #wrong = 0;

  /** The text of one cell. */
  check(result: string, expected: string): string {
    this.#total++;
    if (result === expected) return result;
    this.#wrong++;
    return `WRONG: ${result}, not ${expected}`;
  }

  /** The first row is the heading. */
  print(title: string, table: string[][]): void {
    const widthOf = (column: number): number => Math.max(...table.map((row) => row[column]?.length ?? 0));
    const lines = table.map((row) => row.map((cell, column) => cell.padEnd(widthOf(column))).join("  "));
    lines.splice(1, 0, "-".repeat(lines[0]?.length ?? 0));
    console.log(`\n${title}\n\n${lines.map((line) => line.trimEnd()).join("\n")}`);
  }

  /** Prints the verdict, and sets the exit code by it. */
  finish(): void {
    const [total, wrong] = [this.#total, this.#wrong];
    console.log(wrong ? `\n${wrong} of ${total} results are wrong.` : `\nAll ${total} results are right.`);
    process.exitCode = wrong ? 1 : 0;
  }
}

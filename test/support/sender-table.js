import { readFileSync } from "node:fs";

/** The cells of each row of the table under this heading of docs/reference/senders.md. */
function rowsUnder(heading) {
  const page = readFileSync(new URL("../../docs/reference/senders.md", import.meta.url), "utf8");
  const section = page.split(/^## /m).find((one) => one.startsWith(heading));
  return [...section.matchAll(/^\| (.*)\|$/gm)]
    .slice(1)
    .map(([, cells]) => cells.split("|").map((cell) => cell.trim()));
}

export function senderTable() {
  return rowsUnder("What each").map(([call, signed, tooOldAfter, id, kept, tested]) => {
    const [, name, option] = /^`(\w+)\((?:\{ (\w+))?/.exec(call);
    return { name, title: option ? `${name} ${option}` : name, signed, tooOldAfter, id, kept, tested };
  });
}

/** One row for each sender, named in lower case and without spaces. */
export function retryTable() {
  return rowsUnder("Retries").flatMap(([senders, within, , after, success]) =>
    senders.split(", ").map((sender) => ({ sender: sender.toLowerCase().replaceAll(" ", ""), within, after, success })),
  );
}

/** One row for each provider's function. */
export function orderTable() {
  return rowsUnder("Order, people").flatMap(([names, subject, time, person, split]) =>
    names.split(", ").map((name) => ({ name: name.replaceAll("`", ""), subject, time, person, split })),
  );
}

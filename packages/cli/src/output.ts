import { styleText } from "node:util";
import { unicodeEscape } from "@hooklatch/core/internal/command";

/** Writes out control and direction characters, as JSON does, so that a request cannot steer the terminal. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu, unicodeEscape);
}

export function paint(colour: "green" | "red" | "yellow" | "dim", text: string): string {
  const wanted = process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== "dumb";
  return wanted ? styleText(colour, text, { validateStream: false }) : text;
}

export function toJson(value: unknown, indent?: number): string {
  return JSON.stringify(value, null, indent).split("\n").map(printable).join("\n");
}

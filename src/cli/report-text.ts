import { Chalk, type ChalkInstance } from "chalk";
import { counted, harmless } from "../engine/text.js";
import { colourLevel } from "../terminal/colour.js";

const LONGEST_QUOTE = 160;

/** Colour for a report on standard output, if that is a terminal that wants it. */
export const paint: ChalkInstance = new Chalk({ level: colourLevel() });

/** Somebody else's text, made safe to print within one line. */
export function oneLine(text: string, longest = LONGEST_QUOTE): string {
  const line = harmless(text).replace(/[\t\n]/g, " ");
  return line.length > longest ? `${line.slice(0, longest - 1).replace(/[\ud800-\udbff]$/, "")}…` : line;
}

/** A path as it would be typed into a shell. */
export function asArgument(path: string): string {
  const shown = harmless(path.startsWith("-") ? `./${path}` : path);
  return /^[\p{L}\p{N}_./\\:@+,-]+$/u.test(shown) ? shown : `"${shown}"`;
}

/** "2 errors" as a list of one, or an empty list for none. */
export function some(amount: number, noun: string, plural?: string): string[] {
  return amount > 0 ? [counted(amount, noun, plural)] : [];
}

export function print(lines: readonly string[]): void {
  process.stdout.write(lines.map((line) => `${line}\n`).join(""));
}

export function printJson(value: unknown): void {
  print([JSON.stringify(value)]);
}

import { Chalk, type ChalkInstance } from "chalk";
import type { Command } from "commander";
import { counted, harmless } from "../engine/text.js";
import { locate } from "../files/bundled.js";
import { colourLevel } from "../terminal/colour.js";

const LONGEST_QUOTE = 160;

/** Colour, if standard output is a terminal that wants it. `--plain` counts only if this file is loaded after it is read. */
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

/** A folder as `adventure` must be given it: bare, the name of a bundled world or a subcommand would mean that. */
export function asFolderArgument(folder: string, program: Command): string {
  const taken = locate(folder).bundled || program.commands.some((command) => command.name() === folder);
  return asArgument(taken ? `./${folder}` : folder);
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

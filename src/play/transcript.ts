import { harmless } from "../engine/text.js";
import { LONGEST_LINE } from "./session.js";

export const PROMPT = "> ";
export const INPUT_ENDED = "Input ended.";

/** A line of input as a transcript shows it, after the prompt. */
export function echoOf(line: string): string {
  return `\n${PROMPT}${harmless(line.length > LONGEST_LINE ? `${line.slice(0, 60)}...` : line).trim()}\n`;
}

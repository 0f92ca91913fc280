import chalk from "chalk";
import type { Tone } from "../blocks.js";
import { broken, widest, widthOf } from "./layout.js";

/** Only the terminal's own sixteen colours, so that the player's theme decides how they look. */
const INKS: Partial<Record<Tone, (text: string) => string>> = {
  title: chalk.bold.underline.magenta,
  heading: chalk.bold.magenta,
  things: chalk.cyan,
  good: chalk.green,
  bad: chalk.red,
  notice: chalk.blueBright,
  refusal: chalk.yellow,
  question: chalk.bold,
};

/** A line this long was probably broken by its author's editor, not for effect. */
const FULL_LINE = 50;
/** One this long was never broken at all: it is a paragraph of its own. */
const PARAGRAPH = 130;
const LABEL = /^[\p{L} ]{1,20}: /u;

/** Joins the lines of a paragraph that was filled to some wider page. Verse, lists and drawings stay. */
function unfilled(lines: readonly string[], width: number): string[] {
  if (widest(lines) <= width || widest(lines) > PARAGRAPH) return [...lines];
  const joined: string[] = [];
  for (const [at, line] of lines.entries()) {
    const runsOn = widthOf(lines[at - 1] ?? "") >= FULL_LINE && /^(?!\d+[.)] )[\p{L}\p{N}"'(“‘]/u.test(line);
    joined.push(runsOn ? `${joined.pop()} ${line}` : line);
  }
  return joined;
}

export function drawProse(tone: Tone, text: string, width: number): string[] {
  const ink = INKS[tone] ?? String;
  const label = tone === "things" ? LABEL.exec(text)?.[0] : undefined;
  const rows = unfilled(text.split("\n"), width).flatMap((line) => broken(line, width, label ? 2 : 0));
  return rows.map((row, at) =>
    at === 0 && label && row.startsWith(label) ? label + ink(row.slice(label.length)) : ink(row),
  );
}

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { ROOT } from "../helpers.js";

export const pageOf = (name) => readFileSync(join(ROOT, "docs", name), "utf8");

/** A page's fenced blocks. The words after the language, such as `file=map.txt`, become `tags`. */
export function blocksOf(page) {
  return [...page.matchAll(/^```(\w*)(.*)\n([\s\S]*?)^```$/gm)].map(({ 1: language, 2: words, 3: text }) => ({
    language,
    text,
    tags: Object.fromEntries(
      [...words.matchAll(/(\w+)(?:=(\S+))?/g)].map(([, tag, value]) => [tag, value ?? true]),
    ),
  }));
}

/** The text under each heading of this level, up to the next of that level or higher. */
export function sectionsOf(page, level) {
  const parts = page.split(new RegExp(`^(?=#{1,${level}} )`, "m"));
  const heading = new RegExp(`^#{${level}} (.*)`);
  return new Map(parts.filter((part) => heading.test(part)).map((part) => [heading.exec(part)[1], part]));
}

/** The files once a block has been written into them. `replace` stands in for the line with the same key. */
export function edited(files, { tags, text }) {
  if (tags.file) return { ...files, [tags.file]: text };
  if (tags.append) return { ...files, [tags.append]: files[tags.append] + text };
  if (!tags.replace) return files;
  const old = new RegExp(`^${text.slice(0, text.indexOf(":"))}:.*\n`, "m");
  expect(files[tags.replace]).toMatch(old);
  return { ...files, [tags.replace]: files[tags.replace].replace(old, text) };
}

/** What is shown before the first "> ", then each command with what is shown after it. */
export function turnsOf(transcript) {
  const [opening, ...turns] = `\n${transcript}`.split("\n> ").map((part) => part.split("\n"));
  const shown = (lines) => lines.filter((line) => line !== "");
  return {
    opening: shown(opening),
    turns: turns.map(([line, ...rest]) => ({ line, shown: shown(rest) })),
  };
}

/** A page may leave out lines and their ends, but what it shows is printed, in that order. */
export function expectShown(printed, shown) {
  const left = printed.split("\n");
  for (const line of shown) {
    const at = left.findIndex((each) => each.startsWith(line));
    expect(at, `"${line}" is not next in:\n${printed}`).not.toBe(-1);
    left.splice(0, at + 1);
  }
}

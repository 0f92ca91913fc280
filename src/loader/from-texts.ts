import type { Overrides, Reading } from "./build.js";
import { textFile } from "./decode.js";
import { loadWorld } from "./read.js";
import { openTexts, type WorldFiles } from "./read-files.js";
import { parseSettings } from "./settings/read.js";

/** Reads a world from its files' texts, by name. What is wrong with it comes back as problems. */
export function readWorldTexts(
  texts: Readonly<Record<string, string>>,
  untitled = "Adventure",
  overrides: Overrides = {},
): Reading {
  const files = openTexts(Object.entries(texts).map(([name, text]) => textFile(name, text)));
  return readWorldFiles(files, untitled, overrides);
}

/** `untitled` is the title of a world that gives itself none. */
export function readWorldFiles(files: WorldFiles, untitled: string, overrides: Overrides = {}): Reading {
  return loadWorld(files, files.settings && parseSettings(files.settings), untitled, overrides);
}

import { basename, resolve } from "node:path";
import { harmless } from "../engine/text.js";
import type { Overrides, Reading } from "../loader/build.js";
import { textFile } from "../loader/decode.js";
import { loadWorld } from "../loader/read.js";
import { openTexts, type WorldFiles } from "../loader/read-files.js";
import { readSheet } from "../loader/settings/read.js";
import { openFolder } from "./read-folder.js";

/** Reads a world's folder. What is wrong with it comes back as problems, not as a throw. */
export function readWorld(folder: string, overrides: Overrides = {}): Reading {
  return read(openFolder(folder), harmless(basename(resolve(folder))), overrides);
}

/** The same, from the files' texts by name. */
export function readWorldTexts(
  texts: Readonly<Record<string, string>>,
  untitled = "Adventure",
  overrides: Overrides = {},
): Reading {
  return read(
    openTexts(Object.entries(texts).map(([name, text]) => textFile(name, text))),
    untitled,
    overrides,
  );
}

function read(files: WorldFiles, untitled: string, overrides: Overrides): Reading {
  return loadWorld(files, files.settings && readSheet(files.settings), untitled, overrides);
}

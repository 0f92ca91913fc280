import { basename, resolve } from "node:path";
import { harmless } from "../engine/text.js";
import type { Overrides, Reading } from "../loader/build.js";
import { readWorldFiles } from "../loader/from-texts.js";
import { openFolder } from "./read-folder.js";

export { readWorldTexts } from "../loader/from-texts.js";

/** Reads a world's folder. What is wrong with it comes back as problems, not as a throw. */
export function readWorld(folder: string, overrides: Overrides = {}): Reading {
  return readWorldFiles(openFolder(folder), harmless(basename(resolve(folder))), overrides);
}

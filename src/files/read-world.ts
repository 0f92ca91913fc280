import { basename, resolve } from "node:path";
import { harmless } from "../engine/text.js";
import { buildWorld, type Reading } from "../loader/build.js";
import { textFile } from "../loader/decode.js";
import { readRecords } from "../loader/read.js";
import type { Records } from "../loader/records.js";
import { readSheet } from "../loader/settings/read.js";
import { readFolder } from "./read-folder.js";

/** Reads a world's folder. What is wrong with it comes back as problems, not as a throw. */
export function readWorld(folder: string): Reading {
  return join(readFolder(folder), harmless(basename(resolve(folder))));
}

/** The same, from the files' texts by name. */
export function readWorldTexts(texts: Readonly<Record<string, string>>, untitled = "Adventure"): Reading {
  return join(readRecords(Object.entries(texts).map(([name, text]) => textFile(name, text))), untitled);
}

function join(records: Records, untitled: string): Reading {
  return buildWorld(records, records.settings && readSheet(records.settings), untitled);
}

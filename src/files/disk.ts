import { lstatSync, readdirSync, statSync } from "node:fs";
import { codeOf } from "./causes.js";

/** What is at a path, following links. Throws if the system won't say. */
export function kindAt(path: string): "folder" | "file" | "nothing" {
  try {
    return statSync(path).isDirectory() ? "folder" : "file";
  } catch (error) {
    if (["ENOENT", "ENOTDIR"].includes(codeOf(error))) return "nothing";
    throw error;
  }
}

/** Whether a link, a folder or a device is at the path, in place of an ordinary file or nothing. */
export function isSpecial(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false })?.isFile() === false;
}

/** The names in a folder, sorted. One that can't be listed has none. */
export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).sort();
  } catch {
    return [];
  }
}

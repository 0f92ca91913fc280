import { textFile } from "../../src/loader/decode.js";
import { recordsOf } from "../../src/loader/read.js";
import { openTexts } from "../../src/loader/read-files.js";
import type { Records } from "../../src/loader/records.js";

export type Files = Readonly<Record<string, string>>;

export const readRecords = (files) => recordsOf(openTexts(files), null);

export function read(files: Files): Records {
  return readRecords(Object.entries(files).map(([name, text]) => textFile(name, text)));
}

/** A plain record for each id. */
export function rooms(...ids: number[]): string {
  return ids.map((id) => `LOCATION ${id}\n0\nA room.\nA bare room.\nEND\n`).join("\n");
}

/** Each problem as "warning items.txt:2 The message.", of one file or of all. */
export function said({ problems }: Records, only?: string): string[] {
  return problems
    .filter(({ file }) => only === undefined || file === only)
    .map(
      ({ fatal, severity, file, line, message }) =>
        `${fatal ? "fatal" : severity} ${file}:${line} ${message}`,
    );
}

import { integer, tidyName, unquoted } from "../lines.js";
import type { FileLog } from "../problem-log.js";
import type { ItemRecord, LocationRecord, MapRecord, TextFile } from "../records.js";
import type { Form } from "./form.js";
import type { Values } from "./line-pattern.js";
import { matchRecords } from "./match.js";

/** Every record of a locations.txt whose form is declared, repeated ids and LOCATION -1 included. */
export function declaredLocations(form: Form, file: TextFile, log: FileLog): LocationRecord[] {
  return matchRecords(form, file, log).map(({ line, values }) => {
    const name = tidyName(values.name ?? "") || null;
    const [brief, description] = [unquoted(values.brief ?? ""), unquoted(values.description ?? "")];
    const spare = brief || description.split("\n", 1)[0] || (name ?? "");
    return {
      file: file.name,
      line,
      id: integer(values.id ?? "") ?? -1,
      name,
      points: integer(values.points ?? "") ?? 0,
      brief: spare,
      description: description || spare,
    };
  });
}

export function declaredItems(
  form: Form,
  file: TextFile,
  map: MapRecord | undefined,
  log: FileLog,
): ItemRecord[] {
  const matches = matchRecords(form, file, log);
  if (log.tooMany(matches.length, "items")) return [];
  return matches.flatMap(({ line, values }) => {
    const name = tidyName(values.name ?? "");
    if (name === "") {
      log.misfit(line, "This item has no name, and was skipped.", "Give it one.");
      return [];
    }
    const description = unquoted(values.description ?? "");
    return {
      file: file.name,
      line,
      name,
      start:
        values.row === undefined ? (integer(values.start ?? "") ?? -1) : startInCell(values, map, line, log),
      target: integer(values.target ?? "") ?? -1,
      points: integer(values.points ?? "") ?? 0,
      ...(values.weight === undefined ? {} : { weight: Number(values.weight) }),
      ...(description === "" ? {} : { description }),
    };
  });
}

/** A negative row or column is nowhere, as a start of -1 is. */
function startInCell(values: Values, map: MapRecord | undefined, line: number, log: FileLog): number {
  const [row, column] = [integer(values.row ?? "") ?? -1, integer(values.column ?? "") ?? -1];
  if (row < 0 || column < 0) return -1;
  const id = idAt(map, row, column);
  if (id < 0) {
    const message = `There is no location at row ${row}, column ${column}, so the ${tidyName(values.name ?? "")} can't be found.`;
    log.warn(line, message, "Rows and columns count from 0, starting at the top left.");
  }
  return id;
}

/** The location in a cell of a numbered map, or -1. */
export function idAt(map: MapRecord | undefined, row: number, column: number): number {
  if (map?.kind !== "numbered" || column < 0 || column >= map.width) return -1;
  return map.cells[row * map.width + column] ?? -1;
}

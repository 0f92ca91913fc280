import type { Places } from "../cross-check.js";
import { declaredLocations } from "../forms/declared.js";
import type { Form } from "../forms/form.js";
import type { FileLog } from "../problem-log.js";
import type { LocationRecord, TextFile } from "../records.js";
import { guessLocations } from "./guess.js";

export interface Locations {
  readonly locations: readonly LocationRecord[];
  readonly blockedText: string | null;
}

/** With no declared form, the map's `places` help to tell an id from any other number. */
export function readLocations(file: TextFile, form: Form | null, places: Places, log: FileLog): Locations {
  const records = form ? declaredLocations(form, file, log) : guessLocations(file, places, log);
  if (log.tooMany(records.length, "locations")) return { locations: [], blockedText: null };
  const byId = distinctById(records, log);
  const blockedText = byId.get(-1)?.description || null;
  byId.delete(-1);
  return { locations: [...byId.values()], blockedText };
}

/** The first record of each id. Every negative id is -1. */
function distinctById<T extends LocationRecord>(records: readonly T[], log: FileLog): Map<number, T> {
  const byId = new Map<number, T>();
  for (const record of records) {
    const id = Math.max(record.id, -1);
    const first = byId.get(id);
    if (!first) {
      byId.set(id, record);
    } else if (id < 0) {
      const message = `The text for a blocked step is already on line ${first.line}, so this record was skipped.`;
      log.guess(record.line, message, "Keep one LOCATION -1. Every negative id means no place.");
    } else {
      const message = `Location ${id} is defined twice, on lines ${first.line} and ${record.line}.`;
      log.fatal(record.line, message, "Give one of them another id, or remove it.");
    }
  }
  return byId;
}

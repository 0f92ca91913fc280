import type { Places } from "../cross-check.js";
import { contentLines, countOf, most } from "../lines.js";
import type { FileLog } from "../problem-log.js";
import type { LocationRecord, TextFile } from "../records.js";
import { blocksOf } from "./blocks.js";
import { uncrowded } from "./crowding.js";
import { draftOf } from "./fields.js";
import { type Entry, entriesOf } from "./numbering.js";
import { oneLineBlocks } from "./one-line.js";
import { habitsOf, proseOf } from "./prose.js";
import { trimTails } from "./tail.js";

export interface Locations {
  readonly locations: readonly LocationRecord[];
  readonly blockedText: string | null;
}

/** The map's `places` help to tell an id from any other number. */
export function readLocations(file: TextFile, places: Places, log: FileLog): Locations {
  const lines = contentLines(file);
  const blocks = oneLineBlocks(lines, log) ?? blocksOf(lines, places);
  if (log.tooMany(blocks.length, "locations")) return { locations: [], blockedText: null };
  const entries = entriesOf(blocks, places, log);
  checkEnds(entries, log);
  const drafts = uncrowded(entries, log).map((entry) => draftOf(entry, log));
  trimTails(drafts, log);
  const habits = habitsOf(drafts);

  const byId = new Map<number, LocationRecord>();
  for (const draft of drafts) {
    const prose = proseOf(draft, habits, log);
    const { line } = draft.entry;
    const id = Math.max(draft.entry.id, -1);
    const first = byId.get(id);
    if (!first) {
      byId.set(id, { file: file.name, line, id, name: draft.name, points: draft.points ?? 0, ...prose });
    } else if (id < 0) {
      const message = `The text for a blocked step is already on line ${first.line}, so this record was skipped.`;
      log.warn(line, message, "Keep one LOCATION -1. Every negative id means no place.");
    } else {
      const message = `Location ${id} is defined twice, on lines ${first.line} and ${line}.`;
      log.fatal(line, message, "Give one of them another id, or remove it.");
    }
  }
  const blockedText = byId.get(-1)?.description || null;
  byId.delete(-1);
  checkOrder([...byId.values()], log);
  return { locations: [...byId.values()], blockedText };
}

function checkEnds(entries: readonly Entry[], log: FileLog): void {
  const unclosed = entries.filter((entry) => entry.unclosed);
  const fix = "Close each location with END on a line of its own.";
  if (unclosed.length > 2 && most(entries, (entry) => entry.unclosed)) {
    log.warn(unclosed[0]?.line ?? null, "The locations have no END, so each runs up to the next one.", fix);
    return;
  }
  for (const entry of unclosed) {
    const end = entry.body.at(-1)?.line ?? entry.line;
    log.warn(entry.line, `Location ${entry.id} has no END, so it was taken to stop after line ${end}.`, fix);
  }
}

function checkOrder(locations: readonly LocationRecord[], log: FileLog): void {
  const swapped = countOf(locations, ({ brief, description }) => brief.length > 1.5 * description.length);
  if (locations.length < 3 || swapped < locations.length * 0.8) return;
  const message = "Each location's first line was taken as its brief, though it is the longer description.";
  log.warn(locations[0]?.line ?? null, message, "Put the brief description above the full one.");
}

import type { Places } from "../cross-check.js";
import { contentLines, countOf, most } from "../lines.js";
import type { FileLog } from "../problem-log.js";
import type { LocationRecord, TextFile } from "../records.js";
import { blocksOf } from "./blocks.js";
import { uncrowded } from "./crowding.js";
import { Repeats, removeData } from "./data-lines.js";
import { draftOf, type LocationDraft } from "./fields.js";
import { type Entry, entriesOf } from "./numbering.js";
import { oneLineBlocks } from "./one-line.js";
import { habitsOf, proseOf } from "./prose.js";

/** Reads a locations.txt whose form is not declared. Whatever is not a documented form is logged as a guess. */
export function guessLocations(file: TextFile, places: Places, log: FileLog): LocationRecord[] {
  const lines = contentLines(file);
  const blocks = oneLineBlocks(lines, log) ?? blocksOf(lines, places, log);
  if (log.tooMany(blocks.length, "locations")) return [];
  const entries = uncrowded(entriesOf(blocks, places, log), log);
  checkEnds(entries, log);
  const repeats = new Repeats(entries);
  const drafts = entries.map((entry) => draftOf(entry, (text) => repeats.isMarker(text), log));
  removeData(drafts, repeats, log);
  const habits = habitsOf(drafts);
  const texts = drafts.map((draft) => proseOf(draft, habits, log));
  dropRepeatedIds(drafts);
  const records = drafts.map(({ entry: { id, line }, name, points }, at) => {
    const { brief = "", description = "" } = texts[at] ?? {};
    return { file: file.name, line, id, name, points: points ?? 0, brief, description };
  });
  checkOrder(records, log);
  return records;
}

function checkEnds(entries: readonly Entry[], log: FileLog): void {
  const unclosed = entries.filter((entry) => entry.unclosed);
  const fix = "Close each location with END on a line of its own.";
  if (unclosed.length > 2 && most(entries, (entry) => entry.unclosed)) {
    log.guess(unclosed[0]?.line ?? null, "The locations have no END, so each runs up to the next one.", fix);
    return;
  }
  for (const entry of unclosed) {
    const end = entry.body.at(-1)?.line ?? entry.line;
    log.guess(entry.line, `Location ${entry.id} has no END, so it was taken to stop after line ${end}.`, fix);
  }
}

/** "Attic 3", on a line of its own in location 3, is "Attic". In "Room 3", or beside an "Attic 4", the number is needed. */
function dropRepeatedIds(drafts: readonly LocationDraft[]): void {
  const stemOf = ({ name }: LocationDraft): string => name?.replace(/ \d+$/, "") ?? "";
  const uses = new Map<string, number>();
  for (const stem of drafts.map(stemOf)) uses.set(stem, (uses.get(stem) ?? 0) + 1);
  for (const draft of drafts) {
    const stem = stemOf(draft);
    const isCounted =
      uses.get(stem) !== 1 || /\b(?:room|floor|level|hall|lab|lane|gate|platform)$/i.test(stem);
    if (draft.nameIsGuessed && !isCounted && draft.name === `${stem} ${draft.entry.id}`) draft.name = stem;
  }
}

function checkOrder(records: readonly LocationRecord[], log: FileLog): void {
  const places = records.filter(({ id }) => id >= 0);
  const swapped = countOf(places, ({ brief, description }) => {
    const ending = /(?:^|\n)(You are [^\n]+)$/.exec(description.slice(-80))?.[1];
    const endsInBrief = ending !== undefined && ending.length < brief.length && !brief.startsWith("You");
    return endsInBrief || brief.length > 1.5 * description.length;
  });
  if (places.length < 3 || swapped < places.length * 0.8) return;
  const message =
    "Each location's first line was taken as its brief, though the end of the record reads more like one.";
  const fix = 'Put the brief above the full description, or put {description} above {brief} in "forms".';
  log.guess(places[0]?.line ?? null, message, fix);
}

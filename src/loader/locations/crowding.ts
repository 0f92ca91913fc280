import { integer, type Line, looksLikeName, most } from "../lines.js";
import { type FileLog, quoted } from "../problem-log.js";
import { HEAD_LINES, skipExtra } from "./fields.js";
import { isData, pointsOn } from "./labels.js";
import type { Entry } from "./numbering.js";

const NUMBER = "(?<points>-?\\d{1,9})(?: ?(?:points?|pts))?";
const SHARED_LINES = [
  new RegExp(`^${NUMBER}[\\s,;|:-]{1,4}(?<rest>[a-z].{0,60})$`, "i"),
  new RegExp(`^(?<rest>[a-z].{0,60}?)[\\s,;|:(-]{1,4}?${NUMBER}\\)?$`, "i"),
];

/** Sorts out what the file as a whole shows to be crowded into a header or a points line. */
export function uncrowded(entries: readonly Entry[], log: FileLog): readonly Entry[] {
  return withPointsApart(withoutEchoes(withoutTags(entries, log), log), log);
}

/** Where places have no names, a word in capitals on one header is a tag such as LOCKED. */
function withoutTags(entries: readonly Entry[], log: FileLog): readonly Entry[] {
  const isTagged = ({ name, id }: Entry): boolean => id >= 0 && name !== null && /^[A-Z]{4,}$/.test(name);
  if (!most(entries, ({ name }) => name === null) || !entries.some(isTagged)) return entries;
  return entries.map((entry) => {
    if (!isTagged(entry)) return entry;
    const message = `${quoted(entry.name ?? "")} was taken as a tag, not as the name of location ${entry.id}, and was skipped.`;
    log.guess(entry.line, message, "If it is the name, write it with small letters too.");
    return { ...entry, name: null };
  });
}

/** The id again, between the header and the points. */
function withoutEchoes(entries: readonly Entry[], log: FileLog): readonly Entry[] {
  const echoes = ({ id, body: [first, second] }: Entry): boolean =>
    integer(first?.text ?? "") === id && pointsOn(second?.text ?? "") !== null;
  if (entries.length < 2 || !entries.every((entry) => entry.id < 0 || echoes(entry))) return entries;
  return entries.map((entry) => {
    if (!echoes(entry)) return entry;
    skipExtra(entry.body[0] as Line, log);
    return { ...entry, body: entry.body.slice(1) };
  });
}

interface Sharing {
  readonly points: string;
  readonly rest: string;
  readonly inHeader: boolean;
}

/** "5 Attic", "Attic, 5" or "5 False", in a record with no points line. */
function sharingIn({ name, body }: Entry): Sharing | null {
  if (body.slice(0, HEAD_LINES).some(({ text }) => pointsOn(text) !== null)) return null;
  for (const [text, inHeader] of [[name, true] as const, [body[0]?.text, false] as const]) {
    for (const pattern of SHARED_LINES) {
      const { points, rest } = pattern.exec(text ?? "")?.groups ?? {};
      if (points && rest && (looksLikeName(rest) || isData(rest))) return { points, rest, inHeader };
    }
  }
  return null;
}

function withPointsApart(entries: readonly Entry[], log: FileLog): readonly Entry[] {
  const sharings = entries.map(sharingIn);
  if (entries.length < 2 || !most(sharings, (sharing) => sharing !== null)) return entries;
  const words = new Set(sharings.flatMap((sharing) => sharing?.rest ?? []));
  // In "Room 101" and "Room 102", the number is all that tells the names apart.
  if (words.size === 1 && ![...words].every(isData)) return entries;
  return entries.map((entry, at) => {
    const sharing = sharings[at];
    if (!sharing) return entry;
    const { points, rest, inHeader } = sharing;
    const line = inHeader ? entry.line : (entry.body[0] as Line).line;
    const message = `The ${points} beside ${quoted(rest)} was taken as the points of location ${entry.id}.`;
    log.guess(line, message, "Put the points on a line of their own, below the header.");
    const own = (text: string): Line => ({ text, line, gap: false });
    const scored = own(`points ${points}`);
    return inHeader
      ? { ...entry, name: rest, body: [scored, ...entry.body] }
      : { ...entry, body: [own(rest), scored, ...entry.body.slice(1)] };
  });
}

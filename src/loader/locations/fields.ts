import { integer, isCode, type Line, looksLikeName, unquoted } from "../lines.js";
import { type FileLog, quoted } from "../problem-log.js";
import { nameOn } from "./header.js";
import { isData, isList, labelOn, pointsOn } from "./labels.js";
import { type Entry, NAME_IN_HEADER } from "./numbering.js";

/** A location with its labels, numbers and data taken out, which leaves its text. */
export interface LocationDraft {
  readonly entry: Entry;
  name: string | null;
  /** The name stood on a line of its own, with no label. */
  nameIsGuessed: boolean;
  points: number | null;
  readonly text: Line[];
  /** Where in `text` a label put the brief, and the full description. */
  briefAt: number | null;
  longAt: number | null;
  /** A list or some data stood before the text. */
  listed: boolean;
}

/** The points are looked for this far down, past a name and the like. */
export const HEAD_LINES = 4;

export function draftOf(entry: Entry, isMarker: (text: string) => boolean, log: FileLog): LocationDraft {
  const draft: LocationDraft = {
    entry,
    name: entry.name,
    nameIsGuessed: false,
    points: null,
    text: [],
    briefAt: null,
    longAt: null,
    listed: false,
  };
  const body = withValuesJoined(entry.body);
  const pointsAt = pointsIndex(body);
  let hasProse = false;
  body.forEach((line, index) => {
    const left = body.length - index - 1;
    const isLabelled = draft.briefAt !== null || draft.longAt !== null;
    if (index === pointsAt) {
      takePoints(draft, line, hasProse && !isLabelled, log);
    } else if (takeLabelled(draft, line, hasProse, log)) {
      hasProse ||= draft.briefAt !== null || draft.longAt !== null;
    } else if (!hasProse && left > 0 && (isData(line.text) || (left > 1 && isList(line.text)))) {
      draft.listed = true;
      skipExtra(line, log);
    } else if (!hasProse && left > 0 && isExtra(line.text, index < pointsAt || (pointsAt < 0 && left > 1))) {
      skipExtra(line, log);
    } else if (isMarker(line.text)) {
      draft.text.push(line);
    } else if (!hasProse && index < pointsAt && pointsAt < HEAD_LINES && isTitle(line.text, index, draft)) {
      takeName(draft, line, log);
    } else {
      draft.text.push(line);
      hasProse ||= !looksLikeName(line.text) || draft.text.length > 2;
    }
  });
  return draft;
}

/** A path, or, where a name might stand, a label in capitals such as "NEEDS: Rope". */
function isExtra(text: string, mayBeName: boolean): boolean {
  return isCode(text) || (mayBeName && /^(?!LOCATION|ROOM)[A-Z_]{4,20}[:=][^.!?]*$/.test(text));
}

/** Just above the points, even "Mind the Gap!" is a name. */
function isTitle(text: string, index: number, draft: LocationDraft): boolean {
  return (
    looksLikeName(text) ||
    (index === 0 &&
      draft.name === null &&
      text.length <= 40 &&
      /^[A-Z]\S*(?: (?:[A-Z]\S*|of|the)){0,4}$/.test(text))
  );
}

/** Joins "Points:" or "Name:" to the line below it. */
function withValuesJoined(body: readonly Line[]): readonly Line[] {
  const isBare = ({ text }: Line): boolean => /^(?:name|title|points|score):?$/i.test(text);
  if (!body.slice(0, -1).some(isBare)) return body;
  const joined: Line[] = [];
  for (let index = 0; index < body.length; index++) {
    const line = body[index] as Line;
    const next = body[index + 1]?.text ?? "";
    // In a list of commands, "Score" above "Quit" is no label.
    const isLabel = /^[ps]/i.test(line.text)
      ? integer(next) !== null
      : index < HEAD_LINES || line.text.endsWith(":");
    const value = isBare(line) && isLabel ? body[++index] : undefined;
    joined.push(value ? { ...line, text: `${line.text.replace(":", "")}: ${value.text}` } : line);
  }
  return joined;
}

/** A labelled number near the top beats a bare one. Further down, only the last line can be the points. */
function pointsIndex(body: readonly Line[]): number {
  const head = body.slice(0, HEAD_LINES);
  const isPoints = ({ text }: Line): boolean => pointsOn(text) !== null;
  const bare = head.findIndex(isPoints);
  const labelled = head.findIndex((line) => isPoints(line) && /^[ps]/i.test(line.text));
  const proseBetween = head.slice(bare, labelled).some(({ text }) => !isData(text) && !looksLikeName(text));
  if (bare >= 0) return labelled >= 0 && !proseBetween ? labelled : bare;
  return body.findIndex(
    (line, index) => isPoints(line) && (index === body.length - 1 || /^[ps]/i.test(line.text)),
  );
}

function takePoints(draft: LocationDraft, { text, line }: Line, isLate: boolean, log: FileLog): void {
  draft.points = pointsOn(text);
  if (
    /[a-z]/i.test(text) ||
    (!isLate && (line !== draft.entry.line || draft.entry.body.at(-1)?.line === line))
  )
    return;
  const message = `${quoted(text)} was taken as the points of location ${draft.entry.id}.`;
  log.guess(line, message, "Put the points on the line below the header.");
}

/** Within a description, "Name: Ada" is only text, perhaps that of a badge. */
function takeLabelled(draft: LocationDraft, line: Line, hasProse: boolean, log: FileLog): boolean {
  const label = labelOn(line.text);
  if (!label) return false;
  const { field, value } = label;
  const isLabelled = draft.briefAt !== null || draft.longAt !== null;
  if (field === "brief" || field === "long") {
    const key = field === "brief" ? "briefAt" : "longAt";
    const prose = draft.text.slice(0, 8).filter(({ text }) => !looksLikeName(text)).length;
    if (draft[key] !== null || (!isLabelled && prose > 1)) return false;
    draft[key] = draft.text.length;
    if (value !== "") draft.text.push({ ...line, text: unquoted(value) });
  } else if (
    field === "name" &&
    draft.name === null &&
    (!hasProse || line.line === draft.entry.line) &&
    value !== ""
  ) {
    draft.name = nameOn(value) || null;
  } else if (
    line.text.length > value.length &&
    /[:=]/.test(line.text) &&
    (!hasProse || (isLabelled && draft.longAt === null))
  ) {
    skipExtra(line, log);
  } else {
    return false;
  }
  return true;
}

/** The first such line is the name, and any others are extra. */
export function takeName(draft: LocationDraft, line: Line, log: FileLog, outcome = ""): void {
  if (draft.name !== null) {
    skipExtra(line, log);
    return;
  }
  draft.name = nameOn(line.text) || null;
  draft.nameIsGuessed = true;
  const message = `${quoted(line.text)} was taken as the name of location ${draft.entry.id}${outcome}.`;
  log.guess(line.line, message, NAME_IN_HEADER);
}

export function skipExtra({ text, line }: Line, log: FileLog): void {
  const message = `${quoted(text)} is an extra line, no part of the description, and was skipped.`;
  log.guess(
    line,
    message,
    "A location has a header, points, a brief line and a description. Start other lines with #.",
  );
}

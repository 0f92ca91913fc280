import { countOf, endsSentence, type Line, looksLikeName, most, paragraphs } from "../lines.js";
import { type FileLog, quoted } from "../problem-log.js";
import { warnOfData } from "./data-lines.js";
import { type LocationDraft, skipExtra, takeName } from "./fields.js";

/** What the file's records have in common. One record alone can't show these. */
export interface LocationHabits {
  /** How many lines before the brief are names and the like, in a record with points and in one without. */
  readonly withPoints: number;
  readonly withoutPoints: number;
  /** Most briefs are titles, with no second brief below them, so one more is no cause for doubt. */
  readonly titled: boolean;
  /** Records have a list before the brief, so a line there that is no sentence is one too, whatever it lists. */
  readonly listFirst: boolean;
}

export interface Prose {
  readonly brief: string;
  readonly description: string;
}

export function habitsOf(drafts: readonly LocationDraft[]): LocationHabits {
  const plain = drafts.filter(
    ({ entry, briefAt, longAt }) => entry.id >= 0 && briefAt === null && longAt === null,
  );
  const scored = plain.filter(({ points }) => points !== null);
  const unscored = plain.filter(({ points, name }) => points === null && name === null);
  // Below the points, a title is a lawful brief, so nearly every record has to say otherwise.
  const isHabit = (lead: number, agreeing: number): boolean => {
    // "None" in the same place is a vote too.
    const blank = countOf(scored, ({ text, listed }) => listed && hasBriefAt(text, lead - 1));
    return scored.length > 2 && agreeing > blank && agreeing + blank >= scored.length * 0.8;
  };
  const isNamed = most(unscored, ({ text }) => text.length > 2 && looksLikeName(text[0]?.text ?? ""));
  const titles = countOf(scored, ({ text }) => looksLikeName(text[0]?.text ?? ""));
  const briefsAt = (lead: number): number => countOf(scored, ({ text }) => hasBriefAt(text, lead));
  const doubled = briefsAt(1);
  const withPoints = isHabit(1, doubled) ? 1 : isHabit(2, briefsAt(2)) ? 2 : 0;
  const titled = scored.length < 3 || (titles * 2 > scored.length && doubled * 2 < scored.length);
  const listFirst = plain.length > 2 && most(plain, ({ listed }) => listed);
  return { listFirst, withPoints, withoutPoints: isNamed ? 1 : 0, titled };
}

/** Titles, then one whole sentence, then a longer text. */
function hasBriefAt(text: readonly Line[], lead: number): boolean {
  const brief = text[lead]?.text ?? "";
  const longer =
    text.slice(lead + 1, lead + 20).reduce((sum, line) => sum + line.text.length, 0) > brief.length;
  const isSentence =
    endsSentence(brief) ||
    (/^you(?: are|'re) /i.test(brief) && /^[A-Z]/.test(text[lead + 1]?.text ?? "") && brief.length < 50);
  return longer && isSentence && text.slice(0, lead).every((line) => looksLikeName(line.text));
}

/** Parts a record's text into its name, its brief and its description. */
export function proseOf(draft: LocationDraft, habits: LocationHabits, log: FileLog): Prose {
  const { entry, text, briefAt, longAt } = draft;
  const [first, second] = text;
  const unlisted =
    habits.listFirst && !draft.listed && briefAt === null && longAt === null && text.length > 2;
  if (unlisted && first && second && !endsSentence(first.text) && endsSentence(second.text))
    skipExtra(text.shift() as Line, log);
  const lead = leadOf(draft, habits);
  const hadName = draft.name !== null;
  for (const line of text.slice(0, lead)) {
    if (looksLikeName(line.text)) takeName(draft, line, log, draft.points === null ? ", with 0 points" : "");
    else skipExtra(line, log);
  }
  const isPlace = entry.id >= 0;
  if (isPlace && lead === 0 && briefAt === null && longAt === null && !habits.titled && hasBriefAt(text, 1)) {
    const [{ text: title, line }] = text as [Line];
    const message = `${quoted(title)} was taken as the brief of location ${entry.id}, though the next line reads like one.`;
    log.guess(
      line,
      message,
      "If it is a name, put it in the header. If it is the brief, end it with a full stop.",
    );
  }
  if (draft.points === null && isPlace && (hadName || draft.name === null)) {
    const message = `Location ${entry.id} has no points line, so it scores 0.`;
    log.guess(entry.line, message, "Put a whole number on the line below the header.");
  }

  const longFirst = briefAt !== null && longAt !== null && longAt < briefAt;
  const cut = longFirst ? briefAt : (longAt ?? endOfBrief(text, lead, log));
  const [before, after] = [text.slice(lead, cut), text.slice(cut)];
  const brief = (longFirst ? after : before).map((line) => line.text).join(" ");
  const long = longFirst ? before : after;
  const description = paragraphs(long);
  warnOfData(text.slice(lead), log);
  if (isPlace && (brief === "" || description === "")) {
    const has =
      brief === description ? "no description" : "one description, which serves as both brief and full";
    log.guess(
      entry.line,
      `Location ${entry.id} has ${has}.`,
      "Give it a one-line brief, then a full description.",
    );
  }
  const spare = brief || long[0]?.text || (draft.name ?? "");
  return { brief: spare, description: description || spare };
}

function leadOf({ text, briefAt, longAt, points, name }: LocationDraft, habits: LocationHabits): number {
  if (briefAt !== null) return Math.min(briefAt, longAt ?? briefAt);
  if (longAt !== null) return Math.max(0, longAt - 1);
  const usual = points !== null ? habits.withPoints : name === null ? habits.withoutPoints : 0;
  let lead = 0;
  while (lead < usual && lead < text.length - 1 && looksLikeName(text[lead]?.text ?? "")) lead++;
  return lead;
}

/** The brief is one line, unless an editor has wrapped it in mid-sentence. */
function endOfBrief(text: readonly Line[], start: number, log: FileLog): number {
  const runsOn = (at: number): boolean => {
    const line = text[at]?.text ?? "";
    return line.length >= 60 && !endsSentence(line) && /^[a-z]/.test(text[at + 1]?.text ?? "");
  };
  let last = start;
  if (/^[A-Z]/.test(text[start]?.text ?? "")) while (runsOn(last)) last++;
  if (last > start) {
    const message = "The brief description breaks off in mid-sentence, so it was taken to go on below.";
    log.guess(text[start]?.line ?? null, message, "Keep the brief description on one line.");
  }
  return last + 1;
}

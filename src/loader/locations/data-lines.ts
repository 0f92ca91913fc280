import { countOf, endsSentence, isCode, type Line, looksLikeName, most } from "../lines.js";
import { type FileLog, quoted } from "../problem-log.js";
import { type LocationDraft, skipExtra, takeName } from "./fields.js";
import { isData, isList, labelOn } from "./labels.js";
import type { Entry } from "./numbering.js";

/** One word in capitals, such as START1, TEASER or -ITEMS_HERE. */
const CAPITALS = /^[-*=<[@$%/]{0,4}[A-Z][A-Z_]{2,30}\d{0,3}[\]>*=-]{0,4}$/;
const FLAG = /^(?:true|false)$/i;
/** A command with its reply, as in "[read] sign: Keep out." */
const ACTION = /^\[[a-z ]{2,20}\] [^:]{1,60}: /;
/** No sentence starts with a sign, a tag, a name from a program or the label of a riddle's answer. */
const TAGGED =
  /^(?:[@%^=]|<\/?\w+>|\[\w+\] |[A-Z]+_[A-Z_]+\b|(?:A|HINT|[Aa]nswer|ANSWER|[Ss]olution|SOLUTION) ?[:=])/;
/** A word that is not all capitals and another, neither of them a label; four small words; or a script that has no capitals. */
const PROSE_OPENING =
  /^[-*•"“'‘( ]{0,3}(?:(?!\p{Lu}{3})[\p{Lu}\d][^\s:=]* [^\s:=]+(?: |$)|(?:\p{Ll}\S* ){4}|\p{Lo})/u;

/** The short lines that recur from record to record, and so are part of the file's form. */
export class Repeats {
  private readonly counts = new Map<string, number>();

  constructor(private readonly entries: readonly Entry[]) {
    for (const { body } of entries.slice(0, MOST_SAMPLED)) {
      const short = body.filter(({ text }) => text.length <= 40 && !endsSentence(text));
      for (const text of new Set(short.map((line) => line.text))) this.counts.set(text, this.count(text) + 1);
    }
  }

  count(text: string): number {
    return this.counts.get(text) ?? 0;
  }

  inMost(text: string): boolean {
    return this.count(text) > 1 && this.count(text) * 2 > Math.min(this.entries.length, MOST_SAMPLED);
  }

  /** A line that fences off a part of each record. */
  isMarker(text: string): boolean {
    return this.inMost(text) && CAPITALS.test(text);
  }
}

const MOST_SAMPLED = 1000;

/** Takes out of each record's text the lines that were meant for the author's own program. */
export function removeData(drafts: readonly LocationDraft[], repeats: Repeats, log: FileLog): void {
  const listsSecond = most(drafts, ({ text }) => {
    const second = text.findIndex((line) => !looksLikeName(line.text)) + 1;
    return second < text.length - 1 && isDataOrList(text[second]?.text ?? "");
  });
  for (const draft of drafts) removeFrom(draft, repeats, listsSecond, log);
  // In only a few records, numbers at the end would be a code or a date to be read.
  if (drafts.length > 1 && most(drafts, endsInData)) {
    for (const draft of drafts) while (endsInData(draft)) skipExtra(draft.text.pop() as Line, log);
  }
  const places = drafts.filter(({ entry }) => entry.id >= 0);
  if (places.length > 2 && countOf(places, endsInName) >= places.length * 0.8) {
    for (const draft of places.filter(endsInName)) takeName(draft, draft.text.pop() as Line, log);
  }
}

/** Before the description, data is skipped a line at a time. After it, the first such line ends the text. */
function removeFrom(draft: LocationDraft, repeats: Repeats, listsSecond: boolean, log: FileLog): void {
  const { text } = draft;
  const lines = text.splice(0);
  const isLabelled = draft.briefAt !== null || draft.longAt !== null;
  const isFenced = !isLabelled && repeats.isMarker(lines[0]?.text ?? "");
  let sentences = 0;
  for (const [at, line] of lines.entries()) {
    const isMarker = repeats.isMarker(line.text) && !text.at(-1)?.text.endsWith(":");
    if (isFenced && isMarker && text.length > 0 && draft.longAt === null)
      [draft.briefAt, draft.longAt] = [0, text.length];
    const lastLabel = Math.max(draft.briefAt ?? -1, draft.longAt ?? -1);
    const mayOpenWithName = sentences < 2 && draft.points === null && draft.name === null;
    const isDescribed = lastLabel >= 0 ? text.length > lastLabel : text.length > 1 && !mayOpenWithName;
    if (isDescribed && (isMarker || opensData(lines, at, repeats))) {
      const message = `From ${quoted(line.text)} on, the record looks like data for a program, and was skipped.`;
      log.guess(
        line.line,
        message,
        'If players should see it, declare the form of the file under "forms" in world.yaml.',
      );
      return;
    }
    const isSecond = listsSecond && sentences === 1 && isDataOrList(line.text);
    const isStray = isMarker || isSecond || FLAG.test(line.text);
    if (isStray && !isDescribed && !isLabelled && (isMarker || at < lines.length - 1)) {
      skipExtra(line, log);
    } else {
      text.push(line);
      if (!looksLikeName(line.text)) sentences++;
    }
  }
}

function opensData(lines: readonly Line[], at: number, repeats: Repeats): boolean {
  const text = lines[at]?.text ?? "";
  if (!endsSentence(lines[at - 1]?.text ?? "") || text.length > 400) return false;
  if (FLAG.test(text) || ACTION.test(text) || isCode(text)) return true;
  if (/^[A-Z _]{4,}(?:$|[:=])/.test(text) && labelOn(text)?.field === "other") return true;
  if (repeats.inMost(text)) return looksLikeName(text);
  // A word in capitals may be a sign on the wall, unless it recurs or something like an answer follows it.
  const next = lines[at + 1]?.text;
  return (
    CAPITALS.test(text) && next !== undefined && (repeats.count(text) > 1 || isData(next) || isLoneWord(next))
  );
}

/** Warns of the lines that players will see, though they look like data. */
export function warnOfData(text: readonly Line[], log: FileLog): void {
  text.forEach(({ text: line, line: number }, at) => {
    const previous = text[at - 1]?.text;
    // A colon brings in a sign or a list that is meant to be read.
    if (previous?.endsWith(":") || !looksLikeData(line, previous !== undefined && endsSentence(previous)))
      return;
    log.guess(
      number,
      `${quoted(line)} looks like data, but was taken as text for players to see.`,
      'Start it with # to hide it. To keep it, declare the form of the file under "forms" in world.yaml.',
    );
  });
}

/** It asks what prose looks like, since there is no end to the forms of data. */
function looksLikeData(text: string, afterSentence: boolean): boolean {
  if (text.length > 400) return false;
  if (TAGGED.test(text) || isCode(text) || (isData(text) && !/^\[.* .*[.!?]\]$/.test(text))) return true;
  if (/[:,;]$/.test(text) || endsSentence(text)) return false;
  // What is not a sentence, and does not go on with one, must at least start one.
  if (afterSentence) return !PROSE_OPENING.test(text);
  return /^[\w ]{1,25}[:=] ?\S/.test(text) && (labelOn(text) !== null || /^[A-Z]{4,}[:=]|^\w+=/.test(text));
}

/** A few small words that are no sentence, such as a riddle's answer. */
function isLoneWord(text: string): boolean {
  return /^[a-z]\w*(?: \w+){0,2}$/.test(text);
}

function isDataOrList(text: string): boolean {
  return isData(text) || isList(text);
}

function endsInData({ text }: LocationDraft): boolean {
  const last = text.at(-1)?.text ?? "";
  const isSeries = text.length > 2 && isList(last) && endsSentence(text.at(-2)?.text ?? "");
  return text.length > 1 && (isData(last) || isSeries);
}

function endsInName({ name, text }: LocationDraft): boolean {
  const last = text.at(-1)?.text ?? "";
  const isTitle =
    looksLikeName(last) && /^[A-Z]\S*(?: (?:[A-Z\d]\S*|of|the|and))*$/.test(last) && !last.includes(":");
  return name === null && text.length > 2 && isTitle && endsSentence(text.at(-2)?.text ?? "");
}

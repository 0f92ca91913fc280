import {
  countOf,
  endsSentence,
  hasLetter,
  integer,
  looksLikeName,
  most,
  tidyName,
  unquoted,
} from "../lines.js";
import { type ItemDraft, isDecimal, isFlag } from "./draft.js";

/** An item's text, parted into its name and all else. */
export interface Naming {
  readonly name: string;
  /** The name with its underscores. */
  readonly written: string;
  readonly extras: readonly string[];
  /** The name may hold a column that could not be told from it. */
  readonly doubtful: boolean;
}

/** What the file's items have in common. One line alone can't show these. */
export interface ItemHabits {
  /** A word such as KEY or FOOD leads each line, and the name follows the numbers. */
  readonly typeFirst: boolean;
  /** Most lines start with their numbers. */
  readonly nameLast: boolean;
  /** Each name is followed by a number. */
  readonly numberLast: boolean;
  /** Each name follows a truth value or a fraction. */
  readonly valueFirst: boolean;
  /** Most names are followed by a dash, a colon or a bracket, and more words. */
  readonly remarks: boolean;
  /** Each name is followed by yes or no or, where names have capitals throughout, by a word with none. */
  readonly wordLast: boolean;
  /** Each name follows a word in capitals, such as REQUIRED, that others share. */
  readonly tagFirst: boolean;
  /** Names are single words, joined by underscores if need be, and more words follow. */
  readonly oneWord: boolean;
  /** Each name follows a number. */
  readonly serialFirst: boolean;
  /** Names that only a final number tells apart, as in Page 1 and Page 2. */
  readonly numbered: ReadonlySet<string>;
}

const FINAL_NUMBER = / -?\d{1,9}$/;
const SERIAL = /^\d{1,9}[.):]?(?: |$)/;
const OPENER = /^(?:An?|The|This|These|It|It's|You|Your|Used?|Some)$/;
const TYPE =
  /^(?:item|key|food|tool|weapon|potion|quest|puzzle|normal|regular|special|consumable|usable)s?:?$/i;

export function habitsOf(drafts: readonly ItemDraft[]): ItemHabits {
  const stems = new Map<string, number>();
  for (const { after } of drafts) {
    const stem = after[0]?.replace(FINAL_NUMBER, "") ?? "";
    stems.set(stem, (stems.get(stem) ?? 0) + 1);
  }
  const numbered = new Set([...stems].flatMap(([stem, count]) => (count > 1 ? stem : [])));
  const leads = new Set(drafts.map(({ before }) => before[0]));
  const isType = ({ before: [lead = "", more], after: [name = ""] }: ItemDraft): boolean =>
    more === undefined &&
    /^\S+$/.test(lead) &&
    isName(name) &&
    (TYPE.test(lead) || leads.size * 3 <= drafts.length * 2);
  const endsInNumber = ({ before, after: [text = ""] }: ItemDraft): boolean =>
    before.length === 0 && FINAL_NUMBER.test(text) && !numbered.has(text.replace(FINAL_NUMBER, ""));
  const texts = drafts.map(({ after }) => after[0] ?? "");
  const several = drafts.length > 1;
  return {
    typeFirst: most(drafts, isType),
    nameLast: most(drafts, ({ before }) => before.length === 0),
    numberLast: several && countOf(drafts, endsInNumber) >= drafts.length * 0.8,
    valueFirst: several && countOf(texts, startsWithValue) >= drafts.length * 0.8,
    remarks: several && most(texts, (text) => /: | - | [[(]/.test(text)),
    wordLast:
      several &&
      (texts.every((text) => / (?:yes|no)$/i.test(text)) ||
        (texts.every((text) => /^(?:[A-Z]\S* )+[a-z]+$/.test(text)) &&
          most(texts, (text) => /^\S+[ _-][A-Z]/.test(text)))),
    tagFirst:
      several &&
      texts.every((text) => /^[A-Z]{3,} .*[a-z]/.test(text)) &&
      new Set(texts.map((text) => text.split(" ")[0])).size < texts.length,
    oneWord:
      several &&
      texts.every((text) => text.includes(" ")) &&
      texts.some((text) => /^[^_ ]+_[^ ]+ [^_]+$/.test(text)),
    serialFirst: several && drafts.every(({ before }) => SERIAL.test(before[0] ?? "")),
    numbered,
  };
}

function startsWithValue(text: string): boolean {
  const [word = "", next] = text.split(" ", 2);
  return next !== undefined && (isFlag(word) || isDecimal(word));
}

function isName(text: string): boolean {
  return looksLikeName(text) && !isFlag(text);
}

export function nameIsFirst({ before, after }: ItemDraft, habits: ItemHabits): boolean {
  const isTag = before.length === 1 && (before[0]?.length ?? 0) < 2;
  return (
    before.some(hasLetter) && !habits.typeFirst && !((habits.nameLast || isTag) && isName(after[0] ?? ""))
  );
}

export function namingOf(draft: ItemDraft, habits: ItemHabits): Naming {
  const { before, after } = draft;
  const labelled = draft.labelled?.get("name");
  if (labelled)
    return { name: tidyName(labelled), written: labelled, extras: [...before, ...after], doubtful: false };
  if (!nameIsFirst(draft, habits) && after.length > 0) {
    const naming = split(after, draft.loose, habits);
    return { ...naming, extras: [...before, ...naming.extras] };
  }
  const serial = habits.serialFirst ? (SERIAL.exec(before[0] ?? "")?.[0] ?? "") : "";
  const pieces = [before[0]?.slice(serial.length) ?? "", ...before.slice(1)].filter((piece) => piece !== "");
  const { name, written, extras } = split(pieces, false, habits);
  return {
    name,
    written,
    extras: [...(serial ? [serial.trim()] : []), ...extras, ...after],
    doubtful: false,
  };
}

/** `open` is for a name at the end of a spaced row, where nothing but its look marks where it stops. */
function split(pieces: readonly string[], open: boolean, habits: ItemHabits): Naming {
  const at = Math.max(
    0,
    pieces.findIndex((piece) => hasLetter(piece) && !isFlag(bare(piece))),
  );
  let text = bare(pieces[at] ?? "");
  let next = at + 1;
  // Where spaces part the columns, "Salt, Pepper" is one name, though "Key, opens the door" is not.
  const goesOn = (piece: string): boolean => /^, [A-Z]\S*(?: \S+)?$/.test(piece) && isName(bare(piece));
  while (open && next < at + 4 && goesOn(pieces[next] ?? "")) text += pieces[next++];
  const others = [...pieces.slice(0, at), ...pieces.slice(next)];
  if (!open || unquoted(text) !== text)
    return { name: tidyName(text.replace(/:$/, "")), written: text, extras: others, doubtful: false };

  const shed = (): void => {
    others.push(text.slice(0, text.indexOf(" ")));
    text = text.slice(text.indexOf(" ") + 1);
  };
  if (habits.tagFirst && text.includes(" ")) shed();
  while (startsWithValue(text) && (habits.valueFirst || /^\d/.test(text)) && others.length < 8) shed();
  const words = text.split(" ");
  const cut = endOfName(words, others, habits);
  const written = words.slice(0, cut).join(" ");
  const name = tidyName(written.replace(/:$/, ""));
  const tail = words.slice(words[cut] === "-" ? cut + 1 : cut);
  const values = tail.findIndex((word) => !isValue(word));
  const extras = values < 0 ? tail : [...tail.slice(0, values), tail.slice(values).join(" ")];
  const strayNumber =
    integer(words[cut - 1] ?? "") !== null && !habits.numbered.has(text.replace(FINAL_NUMBER, ""));
  return {
    name,
    written,
    extras: [...extras, ...others],
    doubtful: cut > 5 || (cut > 2 && name.endsWith(".")) || (cut > 1 && strayNumber),
  };
}

function bare(piece: string): string {
  return piece.replace(/^, /, "");
}

function isValue(word: string): boolean {
  return isFlag(word) || isDecimal(word) || integer(word) !== null;
}

/** How many of the words are the name. */
function endOfName(words: readonly string[], others: readonly string[], habits: ItemHabits): number {
  const hasMore = others.length > 0;
  const end = others.findLast((piece) => /^, [a-z]/.test(piece)) ?? words.at(-1) ?? "";
  const isSentence = words.length > 6 || (words.length > 3 && endsSentence(end));
  const lastWord = words.findLastIndex((word) => !isValue(word));
  for (let at = 1; at < Math.min(words.length, 12); at++) {
    const word = words[at] ?? "";
    const previous = words[at - 1] ?? "";
    const left = words.length - at;
    if (isDecimal(word) || (isFlag(word) && (isSentence || at > lastWord))) return at;
    if (isValue(word) && (isSentence || (at > lastWord && (left > 1 || hasMore || habits.numberLast))))
      return at;
    if (at === 1 && (habits.oneWord || (/[^_]_[^_]/.test(previous) && !word.includes("_")))) return at;
    if ((word === "-" || previous.endsWith(":")) && (isSentence || left > 3 || habits.remarks)) return at;
    if ((habits.remarks && /^[[(]/.test(word)) || (habits.wordLast && left === 1)) return at;
    if (isSentence && left > 2 && OPENER.test(word) && !/^(?:of|in|to|and)$/i.test(previous)) return at;
  }
  return words.length;
}

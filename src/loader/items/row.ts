import { integer, type Line, LONGEST_ROW, uncommented, unquoted } from "../lines.js";
import { fieldCalled, type ItemDraft, type ItemField, isNowhere } from "./draft.js";

interface Word {
  readonly text: string;
  readonly value: number | null;
  /** What parts it from the word before, if it is more than spaces. */
  readonly separator: string;
}

/** A quoted text, a separator, or a word. */
const TOKEN = /"(?:[^"]|"")*"(?![^\s,;|])|“[^“”]*”|[,;|\t]|[^\s,;|]+/g;

/** By then a row is well into its description, and the rest is kept in one piece. */
const MOST_WORDS = 40;

/** A line as its run of numbers and the text on each side. Null if it has no number of its own. */
export function draftOf({ text, line }: Line): ItemDraft | null {
  if (text.length > LONGEST_ROW || !/\d/.test(text)) return null;
  const words = wordsOf(uncommented(text));
  const [start, end] = runIn(words);
  if (start === end) return null;
  const numbers = words.slice(start, end).map(({ value }) => value ?? -1);
  let first = 0;
  // The name can also stand between the start and the other two numbers.
  if (numbers.length === 2 && start > 1 && words[0]?.value != null)
    numbers.unshift(words[first++]?.value ?? -1);
  const edge = start === 0 ? words[end] : words[start];
  return {
    line,
    before: piecesOf(words.slice(first, start)),
    numbers,
    parted: first > 0,
    after: piecesOf(words.slice(end)),
    loose: edge?.separator === "" && !/^["“]/.test(words[start === 0 ? end : start - 1]?.text ?? ""),
  };
}

function wordsOf(text: string): Word[] {
  const words: Word[] = [];
  let separator = "";
  const plain = withPlainSeparators(text);
  for (const { 0: token, index } of plain.matchAll(TOKEN)) {
    if (words.length >= MOST_WORDS) return [...words, { text: plain.slice(index), value: null, separator }];
    if (/^[,;|\t]$/.test(token)) {
      // An empty cell between two numbers stands for nowhere.
      if (token === separator && token !== "\t" && words.at(-1)?.value != null)
        words.push({ text: "", value: null, separator });
      separator = token;
    } else {
      words.push({ text: token, value: integer(unquoted(token).replace(/:$/, "")), separator });
      separator = "";
    }
  }
  return words;
}

function withPlainSeparators(row: string): string {
  const bare = row.replace(/^[[(](.*)[\])],?$/, "$1");
  const sign = /\d ?([$*]) ?-?\d/.exec(bare)?.[1];
  const text = sign && bare.split(sign).length > 2 ? bare.replaceAll(sign, "|") : bare;
  // Colons and slashes part numbers too, but in a name they are only punctuation.
  const parted = text.replace(
    /(?<=\d)[:/](?=\s?-?\d{1,20}[:/])|(?<=\d[:/]\s?-?\d{1,20})[:/]|:(?=-?\d{1,20}:)/g,
    "|",
  );
  // Among single spaces, a wide gap between two words starts a column.
  return /\S \S/.test(parted) ? parted.replace(/(?<=[a-z]) {3,}(?=[a-z"])/gi, "\t") : parted;
}

/** The first run of three numbers or more, or else the longest. */
function runIn(words: readonly Word[]): [start: number, end: number] {
  let best: [number, number] = [0, 0];
  for (let start = 0; start < words.length && best[1] - best[0] < 3; start++) {
    let end = start;
    while (isNumberAt(words, end, end - start)) end++;
    if (end - start > best[1] - best[0]) best = [start, end];
    start = end;
  }
  let [start, end] = best;
  // In "1, 5, 10, 2 Dollar Coin" the separators show the last number to be part of the name.
  const isParted = (at: number): boolean => words[at]?.separator !== "";
  if (end - start > 3 && isParted(end - 2) && isParted(end - 1) && !isParted(end)) end--;
  if (end - start > 3 && start > 0 && !isParted(start) && isParted(start + 1) && isParted(start + 2)) start++;
  return [start, end];
}

function isNumberAt(words: readonly Word[], at: number, place: number): boolean {
  const word = words[at];
  if (!word) return false;
  const isBlank = isNowhere(word.text) || (place === 1 && /^-?$/.test(word.text));
  return word.value !== null || (isBlank && place < 2 && words[at + 1]?.value != null);
}

/** Joins words up again. A piece ends at a separator or a quote, and starts with the comma that began it. */
function piecesOf(words: readonly Word[]): string[] {
  const pieces: string[] = [];
  let wasQuoted = false;
  words.forEach(({ text, separator }, index) => {
    const isQuoted = unquoted(text) !== text && !text.startsWith("'");
    const next = words[index + 1];
    // In The "Big" Key, the quotes are part of the name.
    const inName =
      index > 0 &&
      separator === "" &&
      next?.separator === "" &&
      !text.includes(" ") &&
      /^[A-Z]/.test(next.text);
    const stands = isQuoted && !inName;
    if (index === 0 || separator !== "" || stands || wasQuoted) {
      pieces.push(index > 0 && separator === "," && !stands && !wasQuoted ? `, ${text}` : text);
    } else {
      pieces[pieces.length - 1] += ` ${text}`;
    }
    wasQuoted = stands;
  });
  return pieces.filter((piece) => piece !== "" && piece !== ", ");
}

/** The fields that a header row names, in order, or null if the line is no header. */
export function headingsOf(text: string): (ItemField | undefined)[] | null {
  if (text.length > 200 || /\d/.test(text)) return null;
  const fields = text
    .split(/[,;|\t/]/.test(text) ? /[,;|\t/]/ : /\s+/)
    .filter((cell) => cell.trim() !== "")
    .map(fieldCalled);
  const known = new Set(fields.filter((field) => field !== undefined));
  return known.size > 2 && known.size * 2 > fields.length ? fields : null;
}

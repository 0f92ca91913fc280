import { MAX_CELLS } from "../limits.js";
import { countOf, integer } from "../lines.js";

/** What one line of a map holds. */
export type Row =
  /** `blanks` are the marks, other than a negative number, that stood for no place. */
  | { readonly kind: "numbered"; readonly cells: readonly number[]; readonly blanks: string | null }
  /** `walls` holds nothing but `#`, which suits either kind of map. */
  | { readonly kind: "lettered" | "walls"; readonly letters: string; readonly words: number }
  | { readonly kind: "mixed" }
  /** A row with a slip in it, or text. */
  | { readonly kind: "faulty" | "text"; readonly culprit: string };

const NO_PLACE = /^(?:[#x._*-]{0,2}|none|null)$/i;
const NOT_A_LETTER = /[^sfmin$#]/i;

/** Null for a comment. */
export function rowOf(text: string): Row | null {
  const whole = classify(text);
  if (whole.kind === "numbered" || whole.kind === "lettered" || whole.kind === "walls") return whole;
  if (text.startsWith("#")) return null;
  // Any "#" may be a wall, so the comment starts at the last one before the symbols run out.
  const stray = text.search(/\d/.test(text.slice(0, 4)) ? /[a-z]/i : /[^sfmin$#\s,;|]/i);
  const comment = text.lastIndexOf("#", stray < 0 ? text.length : stray);
  const spaced = comment > 0 && /\s/.test(text.charAt(comment - 1));
  return spaced || (comment > 0 && stray > comment + 1) ? classify(text.slice(0, comment).trimEnd()) : whole;
}

function classify(text: string): Row {
  const words = wordsOf(text);
  const cells: number[] = [];
  let blanks: string | null = null;
  let ids = 0;
  for (const word of words) {
    const id = integer(word);
    if (id === null && !NO_PLACE.test(word)) break;
    if (id === null) blanks ??= word;
    else ids++;
    cells.push(id === null || id < 0 ? -1 : id);
  }
  if (ids > 0 && cells.length === words.length) return { kind: "numbered", cells, blanks };
  const letters = words.join("");
  if (letters !== "" && !NOT_A_LETTER.test(letters)) {
    const kind = /[^#]/.test(letters) ? "lettered" : "walls";
    return { kind, letters: letters.toLowerCase(), words: words.length };
  }
  const isSymbol = (word: string): boolean =>
    integer(word) !== null || (word.length < 2 && !NOT_A_LETTER.test(word));
  const culprit = words.find((word) => integer(word) === null && NOT_A_LETTER.test(word));
  const symbols = countOf(words, isSymbol);
  if (symbols > 0 && symbols === words.length) return { kind: "mixed" };
  const isLabelled = /^[a-z]{4,}$/i.test(words[0] ?? "");
  const isRow =
    (symbols * 2 > words.length && !isLabelled) ||
    words.every((word) => word.length < 3 || !/[^-\d.]/.test(word));
  return { kind: isRow && !/[=:]/.test(text) ? "faulty" : "text", culprit: culprit ?? words[0] ?? text };
}

/** Between commas an empty cell counts, though not at the end of the row. */
function wordsOf(text: string): string[] {
  // Columns two wide leave no room before a -1.
  const bare = text
    .replace(/[[\]"']/g, "")
    .replace(/(?<=\d)-1(?!\d)/g, " -1")
    .trim();
  const words: string[] = [];
  const limit = MAX_CELLS + 2;
  const cells = bare.split(/[,;]/, limit);
  for (const cell of cells) {
    const before = words.length;
    for (const word of cell.split(/[\s|]+/, limit)) if (word !== "") words.push(word);
    if (words.length === before) words.push("");
    if (words.length > MAX_CELLS) break;
  }
  while (words.at(-1) === "") words.pop();
  return words;
}

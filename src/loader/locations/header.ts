import { endsSentence, hasLetter, integer, isCode, looksLikeName, tidyName, uncommented } from "../lines.js";
import { isData } from "./labels.js";

/** The line that gives a location's id. */
export interface Header {
  readonly id: number;
  /** The word beside the id, in lower case. With none, the number may prove to be something else. */
  readonly keyword: string | null;
  readonly name: string | null;
  readonly nameFirst: boolean;
  /** What else the line holds, to be read as if it stood on lines of its own. */
  readonly extras: readonly string[];
}

const KEYWORD = "(location(?:[ _]?(?:id|number|num|no))?|loc|room|place|id|position)";
const ID = "([-−–]?\\d{1,20})(?!\\w|\\.\\d)";
const KEYWORD_ID = new RegExp(`(?:^|[^a-z])${KEYWORD}(?:[\\s:#_.=(]{0,40}|\\s{0,4}- )${ID}`, "i");
const KEYWORD_NAME_ID = new RegExp(`^(location)[\\s:]([^\\d].{0,60}?)[\\s(#]${ID}\\)?$`, "i");
const ID_FIRST = new RegExp(`^[[(]?${ID}`);
const ID_LAST = new RegExp(`[\\s(#:,]${ID}\\)?$`);
/** A separator, a comma before a number, or the gap before a truth value or between a number and a name. */
const BETWEEN_PIECES =
  /[|;\t]|[, ](?= ?(?:[Tt]rue|[Ff]alse|TRUE|FALSE)(?:,|$))|,(?=\s?-?\d+\s?(?:,|$))|(?<=^,? ?-?\d{1,9})[, ](?= ?[A-Z])/;
const MOST_PIECES = 6;
const LONGEST_HEADER = 200;

/** "LOCATION 1", with perhaps a name on either side. */
export function keywordHeader(whole: string): Header | null {
  if (whole.length > LONGEST_HEADER || !/\d/.test(whole) || !/loc|room|place|id|position/i.test(whole))
    return null;
  const text = uncommented(whole);
  const match = KEYWORD_ID.exec(text);
  const before = match ? unframed(text.slice(0, match.index)) : "";
  if (match && (before === "" || looksLikeName(before))) {
    return header(match[2], match[1], before, text.slice(match.index + match[0].length));
  }
  const named = KEYWORD_NAME_ID.exec(text);
  const name = unframed(named?.[2] ?? "");
  return named && looksLikeName(name) ? header(named[3], named[1], name, "") : null;
}

/** "1", "1. Attic" or "Attic 1". */
export function bareHeader(whole: string): Header | null {
  if (whole.length > LONGEST_HEADER) return null;
  const text = uncommented(whole);
  const first = ID_FIRST.exec(text);
  if (first) return header(first[1], undefined, "", text.slice(first[0].length));
  const last = ID_LAST.exec(text);
  const name = last ? unframed(text.slice(0, last.index)) : "";
  return last && looksLikeName(name) ? header(last[1], undefined, name, "") : null;
}

function header(
  digits: string | undefined,
  word: string | undefined,
  before: string,
  after: string,
): Header | null {
  const id = integer(digits ?? "");
  if (id === null) return null;
  let name = before === "" ? null : nameOn(before) || null;
  const extras: string[] = [];
  const pieces = after === "" ? [] : after.split(BETWEEN_PIECES);
  for (const piece of pieces.length > MOST_PIECES ? [after] : pieces) {
    const text = unframed(piece);
    const isSentence = endsSentence(text) && !looksLikeName(text) && text.split(" ").length > 2;
    if (
      name === null &&
      hasLetter(text) &&
      !isData(text) &&
      !isCode(text) &&
      !isSentence &&
      !/^(?:points?|score)\W+\d/i.test(text)
    ) {
      name = tidyName(text);
    } else if (text !== "") {
      extras.push(text);
    }
  }
  const keyword = word?.toLowerCase().replace(/^loc.*/, "location") ?? null;
  return { id, keyword, name, nameFirst: before !== "", extras };
}

/** Drops the punctuation that sets a name off from the id. */
function unframed(text: string): string {
  const bare = text.replace(/^(?:[\s:.,=*)\]>–—]|-(?!\d))+/, "").replace(/[-\s:,=*([<|–—]+$/, "");
  return /^\([^()]*\)$|^\[[^[\]]*\]$/.test(bare) ? bare.slice(1, -1).trim() : bare;
}

/** A line that holds only a name, such as "Attic", "Name: Attic" or "LOCATION Attic". Empty for "LOCATION". */
export function nameOn(text: string): string {
  const labelled = text.replace(/^(?:(?:location[ _])?name|title|location)\s?[:=]|^location ?-/i, "");
  return tidyName(
    unframed(labelled.replace(/^LOCATION\b|^\[?(?:[Ll]ocation|LOCATION)\]?$/, "").slice(0, LONGEST_HEADER)),
  );
}

import type { Places } from "../cross-check.js";
import { MAX_RECORDS } from "../limits.js";
import { countOf, endsSentence, isDivider, isEnd, type Line, looksLikeName, most } from "../lines.js";
import type { FileLog } from "../problem-log.js";
import { bareHeader, type Header, keywordHeader } from "./header.js";
import { isData, pointsOn } from "./labels.js";

/** The lines of what may be one location. */
export interface Block {
  /** All of them, until a header is found. */
  readonly above: Line[];
  head: (Header & Line) | null;
  readonly body: Line[];
  /** It ran into the next one, or off the end of the file, where END was to be expected. */
  unclosed: boolean;
}

/** Cuts the file at each END, and at each header that shows an END to be missing. */
export function blocksOf(lines: readonly Line[], places: Places, log: FileLog): Block[] {
  return new Splitter(lines, places, log).split();
}

export function headOf(
  { id, keyword, name, nameFirst, extras }: Header,
  { text, line, gap }: Line,
): Header & Line {
  // Spreading two objects is slow enough for a large world to feel it.
  return { id, keyword, name, nameFirst, extras, text, line, gap };
}

export function emptyBlock(): Block {
  return { above: [], head: null, body: [], unclosed: false };
}

class Splitter {
  private readonly blocks: Block[] = [];
  private readonly seen = new Set<number>();
  private readonly usesEnd: boolean;
  /** The word that this file's headers use, if they have one. */
  private readonly keyword: string | null;
  /** Most records open with a name that has no number in it, so a number that ends such a line is no id. */
  private readonly opensWithNames: boolean;
  private block = emptyBlock();
  private hasProse = false;

  constructor(
    private readonly lines: readonly Line[],
    private readonly places: Places,
    private readonly log: FileLog,
  ) {
    const ends = countOf(lines, ({ text }) => endsRecord(text));
    this.usesEnd = ends > 1 || (ends === 1 && places.size < 3);
    this.keyword = commonKeyword(lines, ends, places.size);
    this.opensWithNames = opensWithNames(lines);
  }

  split(): Block[] {
    for (let at = 0; at < this.lines.length && this.blocks.length <= MAX_RECORDS; at++) {
      const line = this.lines[at] as Line;
      if (this.isEndAt(at)) this.close(false);
      else if ((isDivider(line.text) || line.text === "-") && this.dividerEnds(at)) this.close(false);
      else if (isDivider(line.text)) this.skipDivider(line);
      else this.take(line, at);
    }
    this.close(true);
    return this.blocks;
  }

  private text(at: number): string {
    return this.lines[at]?.text ?? "";
  }

  /** A wrapped sentence can leave the word "end" on a line of its own, just above the real one. */
  private isEndAt(at: number): boolean {
    const wrapped =
      this.text(at) === "end" && this.text(at + 1) === "END" && !endsSentence(this.text(at - 1));
    return isEnd(this.text(at)) && !wrapped;
  }

  /** Dashes also underline headers and adorn descriptions. */
  private dividerEnds(at: number): boolean {
    if (!this.hasProse) return false;
    const next = this.text(at + 1);
    if (next === "" || isEnd(next) || this.keywordAt(at + 1)) return true;
    if (this.keyword !== null) return this.keywordAt(at + 2) !== null && looksLikeName(next);
    return !this.usesEnd || pointsOn(next) !== null;
  }

  /** Under the header or the brief it changes nothing. Further down, it may part texts that are not one description. */
  private skipDivider({ line }: Line): void {
    const { body } = this.block;
    if (countOf(body.slice(0, 8), ({ text }) => pointsOn(text) === null && !looksLikeName(text)) < 2) return;
    const message =
      "This dividing line was skipped, and the text on both sides of it was taken as one description.";
    this.log.guess(line, message, 'Remove it, or show what it parts under "forms" in world.yaml.');
  }

  private take(line: Line, at: number): void {
    const header = this.block.head ? this.interruption(at) : this.opening(at);
    if (header) {
      if (this.block.head) this.closeEarly(line);
      this.block.head = headOf(header, line);
      this.seen.add(header.id);
      this.hasProse = header.extras.some(endsSentence);
      return;
    }
    if (this.startsNamedBlock(line)) this.close(true);
    const lines = this.block.head ? this.block.body : this.block.above;
    const joinedEnd = /[.!?"”] ?END$/.test(line.text.slice(-5)) && !endsRecord(this.text(at + 1));
    lines.push(joinedEnd ? { ...line, text: line.text.slice(0, -3).trimEnd() } : line);
    const follows = lines.length > 1 && pointsOn(lines.at(-2)?.text ?? "") === null;
    this.hasProse ||= pointsOn(line.text) === null && (follows || !looksLikeName(line.text));
    if (joinedEnd) this.close(false);
  }

  private keywordAt(at: number): Header | null {
    const header = keywordHeader(this.text(at));
    return header?.keyword === "location" || header?.keyword === this.keyword ? header : null;
  }

  /** A header where one is due. */
  private opening(at: number): Header | null {
    const beforePoints = pointsOn(this.text(at + 1)) !== null;
    const keyed = this.keywordAt(at);
    if (keyed) return this.block.above.length === 0 || beforePoints || !readsAsProse(keyed) ? keyed : null;
    const bare = bareHeader(this.text(at));
    if (!bare || (bare.name === null && !readsAsProse(bare))) return bare;
    // A name or a banner can hold a number too, as in "Room 101" or "Project 1" above an id and its points.
    const aboveId = beforePoints && pointsOn(this.text(at + 2)) !== null;
    const aboveName = looksLikeName(this.text(at + (beforePoints ? 2 : 1)));
    const aboveData = /^\d/.test(this.text(at + 1)) && isData(this.text(at + 2));
    const isBanner =
      this.blocks.length === 0 && this.lines[at + 1]?.gap === true && (aboveId || aboveName || aboveData);
    if (this.keywordAt(at + 1) || isBanner || (aboveId && bare.nameFirst)) return null;
    if (bare.nameFirst && beforePoints && this.opensWithNames) return null;
    const isDue = this.block.above.length === 0 || (this.blocks.length === 0 && beforePoints);
    return isDue && (bare.id < 0 || this.places.has(bare.id) || (beforePoints && !bare.nameFirst))
      ? bare
      : null;
  }

  /** A header in the midst of a record. It takes more to show that this is not part of the description. */
  private interruption(at: number): Header | null {
    const next = this.text(at + 1);
    if (next === "" || isEnd(next)) return null;
    const beforePoints = pointsOn(next) !== null;
    const gap = this.lines[at]?.gap === true;
    const keyed = this.keywordAt(at);
    if (keyed) {
      const isName = keyed.keyword !== "location" || (keyed.id === this.block.head?.id && !gap);
      if (isName && this.block.body.length === 0) return null;
      if (
        beforePoints ||
        (keyed.name === null && keyed.extras.length === 0 && !endsSentence(this.text(at)))
      ) {
        return keyed;
      }
      const likeTheLast = keyed.nameFirst === this.block.head?.nameFirst;
      return (gap || !this.usesEnd) && likeTheLast && !readsAsProse(keyed) ? keyed : null;
    }
    const bare = this.keyword === null && this.hasProse ? bareHeader(this.text(at)) : null;
    if (!bare || readsAsProse(bare) || (bare.name === null) !== (this.block.head?.name === null)) return null;
    if (!gap && !beforePoints && !this.endsInName()) return null;
    const isAwaited = bare.id === -1 || (this.places.has(bare.id) && !this.seen.has(bare.id));
    return isAwaited || (!this.usesEnd && (bare.name === null || beforePoints)) ? bare : null;
  }

  /** With no id to go by, a record starts at "LOCATION Attic", or at a name after a blank line. */
  private startsNamedBlock({ text, gap }: Line): boolean {
    if (!gap || !this.hasProse || !looksLikeName(text)) return false;
    return /^LOCATION\b/.test(text) || (!this.usesEnd && this.keyword === null && !this.block.head);
  }

  /** In a file that puts names above ids, the last line so far is the next record's. */
  private endsInName(): boolean {
    const last = this.block.body.at(-1);
    const named = looksLikeName(this.block.above.at(-1)?.text ?? "") && this.block.head?.gap === false;
    return named && last !== undefined && this.block.body.length > 1 && looksLikeName(last.text);
  }

  private closeEarly(header: Line): void {
    const name = !header.gap && this.endsInName() ? this.block.body.pop() : undefined;
    this.close(true);
    if (name) this.block.above.push(name);
  }

  private close(unclosed: boolean): void {
    this.block.unclosed = unclosed;
    if (this.block.head || this.block.above.length > 0) this.blocks.push(this.block);
    this.block = emptyBlock();
    this.hasProse = false;
  }
}

function opensWithNames(lines: readonly Line[]): boolean {
  const openers = lines
    .slice(0, 2000)
    .filter(
      ({ text, gap }, at) =>
        (at === 0 || gap || isEnd(lines[at - 1]?.text ?? "")) &&
        looksLikeName(text) &&
        pointsOn(lines[at + 1]?.text ?? "") !== null,
    );
  return most(openers, ({ text }) => !/\d/.test(text));
}

function endsRecord(text: string): boolean {
  return isEnd(text) && !/file|eof/i.test(text);
}

function readsAsProse({ name, extras }: Header): boolean {
  return extras.some(endsSentence) || (name !== null && (!looksLikeName(name) || /^[a-z]+ /.test(name)));
}

function commonKeyword(lines: readonly Line[], ends: number, places: number): string | null {
  const counts = new Map<string | null, number>();
  const sample = lines.slice(0, 2000);
  const weight = lines.length / sample.length;
  for (const { text } of sample) {
    const header = keywordHeader(text);
    if (header && !readsAsProse(header))
      counts.set(header.keyword, (counts.get(header.keyword) ?? 0) + weight);
  }
  if ((counts.get("location") ?? 0) * 2 > Math.max(ends, Math.min(places, 2))) return "location";
  // Other words also turn up in names, so they must head most of the records.
  return [...counts].find(([, count]) => count * 2 > Math.max(ends, places))?.[0] ?? null;
}

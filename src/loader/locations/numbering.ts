import { counted } from "../../engine/text.js";
import type { Places } from "../cross-check.js";
import { countOf, type Line, looksLikeName, most } from "../lines.js";
import { type FileLog, quoted } from "../problem-log.js";
import type { Block } from "./blocks.js";
import { nameOn } from "./header.js";
import { isList, labelOn, pointsOn } from "./labels.js";

/** A location whose id is settled, and whose other lines are still to be told apart. */
export interface Entry {
  readonly id: number;
  readonly line: number;
  readonly name: string | null;
  readonly body: readonly Line[];
  readonly unclosed: boolean;
}

export const NAME_IN_HEADER =
  "Put the name in the header, as in LOCATION 1 Attic, and the points on the next line.";

/** Gives each block its id: the one in its header or, in a file with none, the next one on the map. */
export function entriesOf(blocks: readonly Block[], places: Places, log: FileLog): Entry[] {
  const records = blocks.filter((block) => block.head !== null || block.above.length > 1);
  const keyed = new Set(blocks.flatMap(({ head }) => (head?.keyword ? head.id : [])));
  const isKeyed = most(records, ({ head }) => Boolean(head?.keyword)) || [...keyed].some((id) => id >= 0);
  if (!isKeyed && !numbersAreIds(records, places)) return inOrder(blocks, places, log);

  const namesAbove = countOf(
    records,
    (block) =>
      block.head !== null &&
      (block.above.length === 1 || block === records[0]) &&
      looksLikeName(lastAbove(block)),
  );
  const entries: Entry[] = [];
  for (const block of rejoined(blocks, log)) {
    const { head } = block;
    const isStray = isKeyed && head && !head.keyword && (keyed.has(head.id) || !isPlace(head.id, places));
    if (!head || (isStray && !(pointsOn(block.body[0]?.text ?? "") !== null && block.above.length === 0))) {
      skip(linesOf(block), log);
      continue;
    }
    // A lone line at the top of the file is a banner, unless other records have such a line too.
    const isHabit = namesAbove > 1 && namesAbove * 2 > records.length;
    const isLabelled = labelOn(lastAbove(block))?.field === "name";
    const isClose =
      !head.gap && (entries.length > 0 || records.length === 1 || (namesAbove > 1 && head.id >= 0));
    const isName =
      head.name === null &&
      (isLabelled || (looksLikeName(lastAbove(block)) && !isList(lastAbove(block)) && (isHabit || isClose)));
    const name = isName ? nameOn(lastAbove(block)) : "";
    skip(isName ? block.above.slice(0, -1) : block.above, log);
    if (name !== "" && !isLabelled) {
      const message = `${quoted(name)} was taken as the name of location ${head.id}, which follows it.`;
      log.guess(block.above.at(-1)?.line ?? null, message, NAME_IN_HEADER);
    }
    const extras = head.extras.map((text) => ({ text, line: head.line, gap: false }));
    const body = extras.length === 0 ? block.body : [...extras, ...block.body];
    entries.push({ id: head.id, line: head.line, name: name || head.name, body, unclosed: block.unclosed });
  }
  return entries;
}

/** Some authors close the brief with END too, which leaves the full description in a block of its own. */
function* rejoined(blocks: readonly Block[], log: FileLog): Generator<Block> {
  const isText = ({ text }: Line): boolean => pointsOn(text) === null && !looksLikeName(text);
  const isHabit =
    countOf(blocks, ({ head, above }) => !head && above.some(isText)) * 2.5 > blocks.length &&
    blocks.length > 3;
  for (let at = 0; at < blocks.length; at++) {
    const block = blocks[at] as Block;
    const next = blocks[at + 1];
    const first = next?.head === null && !next.unclosed ? next.above[0] : undefined;
    if (!next || !first || !block.head || !isText(first) || (!isHabit && countOf(block.body, isText) > 1)) {
      yield block;
      continue;
    }
    const message = `This text comes after END, but was taken as the description of location ${block.head.id}.`;
    log.guess(first.line, message, "Write END once, after the full description.");
    yield { ...block, body: block.body.concat(next.above) };
    at++;
  }
}

function lastAbove(block: Block): string {
  return block.above.at(-1)?.text ?? "";
}

function isPlace(id: number, places: Places): boolean {
  return id === -1 || places.has(id);
}

function linesOf({ above, head, body }: Block): Line[] {
  return head ? [...above, head, ...body] : above;
}

/** The first number of each record is either its id or its points. Ids differ, and are on the map. */
function numbersAreIds(records: readonly Block[], places: Places): boolean {
  if (!most(records, ({ head }) => head !== null)) return false;
  if (most(records, ({ body }) => body.slice(0, 2).some(({ text }) => pointsOn(text) !== null))) return true;
  const ids = [...new Set(records.flatMap(({ head }) => head?.id ?? []))];
  const onMap = countOf(ids, (id) => places.has(id));
  return ids.length * 3 >= records.length * 2 && onMap * 3 >= Math.min(records.length - 1, places.size) * 2;
}

function inOrder(blocks: readonly Block[], places: Places, log: FileLog): Entry[] {
  const found: { lines: Line[]; first: Line; blocked: boolean; unclosed: boolean }[] = [];
  for (const block of blocks) {
    const lines = linesOf(block);
    // A blank line parts a banner from the first record.
    const gap = found.length === 0 ? lines.findIndex((line, index) => index > 0 && line.gap) : -1;
    const isBanner = gap > 0 && gap < 3 && looksLikeName(lines[gap]?.text ?? "");
    if (isBanner) skip(lines.splice(0, gap), log);
    const [first] = lines;
    const blocked = block.head?.id === -1 && first === block.head;
    if (first && lines.length > 1 && (first === block.head || looksLikeName(first.text))) {
      found.push({ lines, first, blocked, unclosed: block.unclosed });
    } else {
      skip(lines, log);
    }
  }
  if (found.length === places.size + 1 && !found.some(({ blocked }) => blocked)) {
    const refuses = ({ text }: Line): boolean =>
      /blocked|can(?:'|’|no)t go|invalid|out of bounds/i.test(text);
    const wall = [found[0], found.at(-1)].find((record) => record?.lines.some(refuses));
    if (wall) wall.blocked = true;
  }
  const ids = [...places.keys()].sort((a, b) => a - b);
  const oneEach = countOf(found, ({ blocked }) => !blocked) === ids.length;
  let next = 0;
  return found.map(({ lines, first, blocked, unclosed }) => {
    const id = blocked ? -1 : oneEach ? (ids[next++] ?? 0) : next++ + (places.has(0) ? 0 : 1);
    const isName = pointsOn(first.text) === null;
    if (!/-1$/.test(first.text)) {
      const message = `This record has no id, so it was taken as location ${id}, going by its place in the file.`;
      log.guess(first.line, message, "Start each record with a header, as in LOCATION 1 Attic.");
    }
    const name = isName ? nameOn(first.text) || null : null;
    return { id, line: first.line, name, body: isName || blocked ? lines.slice(1) : lines, unclosed };
  });
}

function skip(lines: readonly Line[], log: FileLog): void {
  const [first] = lines;
  if (!first) return;
  const rest = lines.length === 1 ? "is" : `and the ${counted(lines.length - 1, "line")} after it are`;
  const message = `${quoted(first.text)} ${rest} not part of any location, and ${lines.length === 1 ? "was" : "were"} skipped.`;
  log.guess(first.line, message, "Start a location with a header such as LOCATION 1, and a comment with #.");
}

import type { Block, Tone } from "../../view/blocks.js";
import { plainText } from "../../view/plain.js";
import { element } from "./dom.js";
import { drawTable } from "./table.js";

export interface Surroundings {
  /** Whether a panel is showing this already, so that the story need not. */
  isInPanel(block: Block): boolean;
  drawMap(): Node;
}

/** A line this long was probably broken by its author's editor, and one longer than the second never broken. */
const FILLED = { least: 50, most: 130 };
const LABEL = /^[\p{L} ]{1,20}:(?= )/u;

export function drawBlocks(blocks: readonly Block[], { isInPanel, drawMap }: Surroundings): Node[] {
  return blocks.flatMap((block): Node | Node[] => {
    if (isInPanel(block)) return block.kind === "map" ? [] : inWords(block);
    switch (block.kind) {
      case "text":
        return drawText(block.tone, block.text);
      case "bearings":
        return drawText("things", block.exits);
      case "map":
        return drawMap();
      case "table":
        return drawTable(block);
      case "status":
      case "battle":
        return drawText("things", plainText([block]).trim());
      default:
        block.kind satisfies "menu";
        return [];
    }
  });
}

/** A screen reader hears only the log, so it is told there what the panels show. */
function inWords(block: Block): Node {
  return element("p", "spoken", plainText([block]));
}

function drawText(tone: Tone, words: string): Node[] {
  // The drawn map has a legend of its own.
  if (tone === "legend") return [];
  if (tone === "title" || tone === "heading") return [element("h2", tone, words)];
  if (/^\[[^\n\]]*\]$/.test(words)) return [element("p", `${tone} aside`, words)];
  const label = tone === "things" ? LABEL.exec(words)?.[0] : undefined;
  if (label) return [element("p", tone, element("span", "label", label), words.slice(label.length))];
  return words.split(/\n\s*\n/).flatMap((passage) => paragraphsOf(tone, passage));
}

/** Lines that were filled to some other page's width are joined. Verse, lists and drawings keep their shape. */
function paragraphsOf(tone: Tone, passage: string): Node[] {
  const lines = passage.split("\n");
  if (lines.length > 1 && isDrawing(passage)) return [element("p", "drawing", passage)];
  if (lines.some(({ length }) => length > FILLED.most)) return lines.map((line) => element("p", tone, line));
  const joined = lines.map((line, at) => {
    const runsOn =
      (lines[at - 1] ?? "").length >= FILLED.least && /^(?!\d+[.)] )[\p{L}\p{N}"'(“‘]/u.test(line);
    return at === 0 ? line : `${runsOn ? " " : "\n"}${line}`;
  });
  return [element("p", tone, joined.join(""))];
}

function isDrawing(passage: string): boolean {
  return passage.replace(/[^\p{L}\p{M}\p{N}]/gu, "").length * 2 < passage.length;
}

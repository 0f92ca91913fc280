import type { Block } from "../blocks.js";
import type { Page } from "./layout.js";
import { drawMap } from "./map.js";
import { drawProse } from "./prose.js";
import { drawTallRoster } from "./roster.js";
import { drawTable } from "./table.js";

/** What a reply leaves in the scrollback. The status, the battle and the menu are drawn with the prompt instead. */
export function drawStory(blocks: readonly Block[], page: Page): string[] {
  const lines: string[] = [];
  const breathe = (): void => {
    if (lines.length > 0 && lines.at(-1) !== "") lines.push("");
  };
  for (const [at, block] of blocks.entries()) {
    if (block.kind === "text") {
      // The map here has a legend of its own.
      if (block.tone === "legend") continue;
      const before = blocks[at - 1];
      const turned = before?.kind === "text" && (before.tone === "notice") !== (block.tone === "notice");
      const apart = turned && !isTitle(before) && blocks.some(isTitle);
      if (block.tone === "title" || block.tone === "heading" || apart) breathe();
      lines.push(...drawProse(block.tone, block.text, page.measure));
    } else if (block.kind === "bearings") {
      lines.push(...drawProse("things", block.exits, page.measure));
    } else if (block.kind === "map") {
      lines.push(...drawMap(block.map, block.legend, page, at === 0));
    } else if (block.kind === "table") {
      // A long table needs the rows that would set it apart.
      const roomy = block.rows.length * 2 < page.height;
      const before = blocks[at - 1];
      if (roomy && !(before?.kind === "text" && before.text.endsWith(":"))) breathe();
      lines.push(
        ...(drawTallRoster(block.head, block.rows, page) ?? drawTable(block.head, block.rows, page.width)),
      );
      if (roomy) breathe();
    }
  }
  if (lines.at(-1) === "") lines.pop();
  return lines;
}

/** An opening or an ending, where notices are set apart from the story. */
function isTitle(block: Block): boolean {
  return block.kind === "text" && block.tone === "title";
}

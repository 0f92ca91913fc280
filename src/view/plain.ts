import type { Block, Fighter, Standing } from "./blocks.js";
import { plainMap } from "./map/plain-map.js";

/** The lines of the blocks and menus that come round again as the same object. */
const drawn = new WeakMap<object, string>();

/** A reply as plain lines, each ending in a newline: for pipes, screen readers and the JSON stream. */
export function plainText(blocks: readonly Block[]): string {
  let out = "";
  for (const block of blocks) {
    // A map that opens a reply was asked for, and may show more than one that follows a step.
    if (block.kind === "map" && out === "") {
      out = `${plainMap(block.map, true)}\n`;
      continue;
    }
    const key =
      block.kind === "menu" ? block.labels : block.kind === "map" || block.kind === "bearings" ? block : null;
    let lines = key ? drawn.get(key) : `${plain(block)}\n`;
    if (key && lines === undefined) {
      // Joining makes one flat string, which is far quicker to write out than the tree that + builds.
      lines = [plain(block), ""].join("\n");
      drawn.set(key, lines);
    }
    out += lines;
  }
  return out;
}

function plain(block: Block): string {
  switch (block.kind) {
    case "text":
      return block.text;
    case "bearings":
      return `${block.position} ${block.exits}`.trimStart();
    case "map":
      return plainMap(block.map, false);
    case "status":
      return block.roll ? block.standing.heroes.map(rollCall).join("\n") : statusLine(block.standing);
    case "battle":
      return block.heroes.length + block.enemies.length === 2
        ? [...block.heroes, ...block.enemies].map(rollCall).join("\n")
        : `Heroes: ${block.heroes.map(brief).join("; ")}\nEnemies: ${block.enemies.map((enemy, at) => `${at + 1}. ${brief(enemy)}`).join("; ")}`;
    case "table":
      return table([block.head, ...block.rows]);
    case "menu":
      return menu(block.labels);
  }
}

function manaOf({ mana }: Fighter): string {
  return mana ? `, MP ${mana.mp}/${mana.maxMp}` : "";
}

function rollCall(fighter: Fighter): string {
  return fighter.caption + manaOf(fighter);
}

function brief(fighter: Fighter): string {
  return fighter.hp > 0
    ? `${fighter.name} HP ${fighter.hp}/${fighter.maxHp}${manaOf(fighter)}`
    : `${fighter.name} (fallen)`;
}

function statusLine({ heroes, perilous, figures }: Standing): string {
  const [hero] = heroes;
  let line = "";
  if (perilous && hero)
    line = heroes.length > 1 ? heroes.map(brief).join(" | ") : `HP: ${hero.hp}/${hero.maxHp}${manaOf(hero)}`;
  for (const figure of figures) line = line === "" ? figure : `${line} | ${figure}`;
  return line;
}

function table(rows: readonly (readonly string[])[]): string {
  const widths = (rows[0] ?? []).map((_, column) =>
    rows.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0),
  );
  const lines = rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join("  ")
      .trimEnd(),
  );
  return lines.filter((line) => line !== "").join("\n");
}

const MENU_WIDTH = 78;

function menu(labels: readonly string[]): string {
  const lines = [""];
  for (const [at, label] of labels.entries()) {
    const entry = `${at + 1}. ${label}`;
    const line = lines.pop() as string;
    if (line === "") lines.push(entry);
    else if (line.length + entry.length + 2 > MENU_WIDTH) lines.push(line, entry);
    else lines.push(`${line}  ${entry}`);
  }
  return lines.join("\n");
}

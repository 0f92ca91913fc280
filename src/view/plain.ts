import { remembered } from "../engine/remembered.js";
import type { Block, Fighter, Standing } from "./blocks.js";
import { plainMap } from "./map/plain-map.js";

/** Joining makes one flat string, which is far quicker to write out again than the tree that + builds. */
const asLines = (text: string): string => [text, ""].join("\n");

// The render cache hands back the same objects for as long as they hold.
const placeLines = remembered((block: Block) => asLines(plain(block)));
const menuLines = remembered((labels: readonly string[]) => asLines(menu(labels)));

/** A reply as plain lines, each ending in a newline: for pipes, screen readers and the JSON stream. */
export function plainText(blocks: readonly Block[]): string {
  let out = "";
  for (const block of blocks) {
    // A map that opens a reply was asked for, and may show more than one that follows a step.
    if (block.kind === "map" && out === "") out = `${plainMap(block.map, true)}\n`;
    else if (block.kind === "map" || block.kind === "bearings") out += placeLines(block);
    else if (block.kind === "menu") out += menuLines(block.labels);
    else out += `${plain(block)}\n`;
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
  // This is on nearly every turn of a script, and `join` is slow.
  let line = perilous && heroes.length > 0 ? health(heroes) : "";
  for (const figure of figures) line = line === "" ? figure : `${line} | ${figure}`;
  return line;
}

function health(heroes: readonly Fighter[]): string {
  const hero = heroes.length === 1 ? heroes[0] : undefined;
  return hero ? `HP: ${hero.hp}/${hero.maxHp}${manaOf(hero)}` : heroes.map(brief).join(" | ");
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
  let lines = "";
  let width = 0;
  labels.forEach((label, at) => {
    const entry = `${at + 1}. ${label}`;
    const fits = width + 2 + entry.length <= MENU_WIDTH;
    lines += at === 0 ? entry : fits ? `  ${entry}` : `\n${entry}`;
    width = at > 0 && fits ? width + 2 + entry.length : entry.length;
  });
  return lines;
}

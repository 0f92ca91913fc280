import type { Game } from "../engine/game.js";
import type { World } from "../engine/world.js";
import { type Block, text } from "./blocks.js";
import { mapBlock } from "./status.js";

export function keysLine({ keys }: World): string {
  return keys === "wasd"
    ? "Keys: w up (north), a left (west), s down (south), d right (east), i information, m market, q quit. Press Enter after each."
    : "Move with n, s, e and w.";
}

/** Only the commands that this world has a use for. */
export function helpBlocks(game: Game): Block[] {
  const { world } = game;
  const quest = world.kind === "quest";
  const party = world.battle === "party";
  const gear = party || world.trade;
  const rows = [
    [
      "Move",
      `north, south, east, west (${world.keys === "wasd" ? "w s d a" : "n s e w"}), back, go to PLACE`,
    ],
    ["Look", quest ? "look, examine THING, exits, map" : "look, exits, map"],
    quest && ["Things", "take, drop, use, take all, use X on Y, inventory"],
    world.rules.some(({ topic }) => topic) && ["People", "talk to NAME, ask NAME about X, give X to NAME"],
    world.enemies.size > 0 && [
      "Battle",
      `attack (a), run, fight (to the end)${party ? ", cast SPELL on 2, k (pack)" : ""}`,
    ],
    gear && ["Market", "market (m), buy X for HERO (b), sell X (s), leave (q)"],
    gear && ["Gear", "equip X, swap to X, unequip X, drink X, info"],
    ["Progress", `goals, score, menu${world.kind === "party" ? "" : ", hint"}`],
    ["Game", "undo, again, save, load, saves, restart, transcript FILE, quit"],
  ].filter((row) => row !== false);
  const symbols = [...mapBlock(game).legend].map(([symbol, meaning]) => `${symbol} ${meaning}`);
  return [
    text(
      "prose",
      "Type a command, or the number of a menu entry. Only a step to another square costs a move.",
    ),
    ...rows.map(([name, commands]) => text("things", `${name}: ${commands}`)),
    text("legend", `Map: ${symbols.join(", ")}`),
  ];
}

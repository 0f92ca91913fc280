import { hasTactics } from "../engine/battle/enemy-kind.js";
import type { Game } from "../engine/game.js";
import { huntsOf } from "../engine/handlers/hunts.js";
import type { ItemTraits } from "../engine/model/item.js";
import { reply } from "../engine/replies.js";
import type { World } from "../engine/world.js";
import { type Block, text } from "./blocks.js";
import { mapBlock } from "./status.js";

export function keysLine({ keys, rooms }: World): string {
  if (keys === "wasd")
    return "Keys: w up (north), a left (west), s down (south), d right (east), i information, m market, q quit. Press Enter after each.";
  return rooms.size > 0 ? "Move by naming an exit, such as n or up." : "Move with n, s, e and w.";
}

/** The verbs for what the world's items can do. */
function handlingVerbs({ items, nesting }: World): string {
  const any = (trait: keyof ItemTraits): boolean => items.some(({ traits }) => traits[trait]);
  const verbs = [
    any("openable") && "open, close",
    any("lockable") && "unlock X with Y, lock",
    nesting && "put X in Y, put X on Y, look in X",
    any("wearable") && "wear, take off",
    any("switchable") && "turn on, turn off",
    any("edible") && "eat",
  ];
  return verbs.filter(Boolean).join(", ");
}

function costOfMoves({ clock, format }: World): string {
  if (clock === "actions") return "Whatever changes something costs a move; looking is free.";
  return format > 1 ? "Walking and waiting cost a move." : "Only a step to another square costs a move.";
}

/** Only the commands that this world has a use for. */
export function helpBlocks(game: Game): Block[] {
  const { world } = game;
  const quest = world.kind === "quest";
  const party = world.battle === "party";
  const gear = party || world.trade;
  const compass = `north, south, east, west (${world.keys === "wasd" ? "w s d a" : "n s e w"})`;
  const handling = handlingVerbs(world);
  const rows = [
    [
      "Move",
      `${compass}${world.rooms.size > 0 ? ", ne, nw, se, sw, up, down, in, out" : ""}, back, go to PLACE${world.format > 1 ? ", wait (z)" : ""}`,
    ],
    ["Look", quest ? "look, examine THING, exits, map" : "look, exits, map"],
    quest && ["Things", "take, drop, use, take all, use X on Y, inventory"],
    handling !== "" && ["Handle", handling],
    world.people.length > 0 && ["People", "talk to NAME, ask NAME about X, give X to NAME"],
    world.enemies.size > 0 && [
      "Battle",
      `attack (a), run, fight (to the end), examine ENEMY${party || hasTactics(world) ? ", defend" : ""}${party ? ", cast SPELL on 2, k (pack)" : ""}`,
    ],
    gear && [
      "Market",
      `market (m), buy X for HERO (b), sell X (s), leave (q)${huntsOf(world).length > 0 ? ", hunt" : ""}`,
    ],
    gear && ["Gear", "equip X, swap to X, unequip X, drink X, info"],
    ["Progress", "goals, score, menu, hint"],
    ["Game", "undo, again, oops WORD, save, load, saves, restart, transcript FILE, quit"],
  ].filter((row) => row !== false);
  const symbols = [...mapBlock(game).legend].map(([symbol, meaning]) => `${symbol} ${meaning}`);
  return [
    text("prose", reply(game, "help", { cost: costOfMoves(world) })),
    ...rows.map(([name, commands]) => text("things", `${name}: ${commands}`)),
    text("legend", `Map: ${symbols.join(", ")}`),
  ];
}

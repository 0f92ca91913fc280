import type { Action } from "../../engine/actions/action.js";
import type { Game } from "../../engine/game.js";
import { labelled } from "../battle/labels.js";
import { entry, type MenuEntry } from "./entry.js";

interface Folding {
  /** The line that asks which is meant. */
  readonly line: string;
  /** Up to this many are listed one by one. */
  readonly most: number;
  /** It seldom helps, so it waits under "more...". */
  readonly chore?: true;
}

/** How each sort of action is folded into one entry, in the menu's order. Other sorts are never folded. */
export const FOLDINGS: ReadonlyMap<string, Folding> = new Map(
  Object.entries<Folding>({
    attack: { line: "attack", most: 1 },
    cast: { line: "cast", most: 1 },
    take: { line: "take...", most: 4 },
    talk: { line: "talk to...", most: 3 },
    open: { line: "open...", most: 2 },
    switchOn: { line: "turn on...", most: 2 },
    wear: { line: "wear...", most: 2 },
    eat: { line: "eat...", most: 1 },
    examine: { line: "examine", most: 1 },
    drink: { line: "drink", most: 2 },
    equip: { line: "equip", most: 1 },
    hunt: { line: "hunt", most: 0 },
    drop: { line: "drop...", most: 0, chore: true },
    hand: { line: "give...", most: 0, chore: true },
    unequip: { line: "unequip", most: 0, chore: true },
    doff: { line: "take off...", most: 2, chore: true },
    switchOff: { line: "turn off...", most: 2, chore: true },
    close: { line: "close...", most: 2, chore: true },
    lock: { line: "lock...", most: 2, chore: true },
  }),
);

const LABELS = new Map([
  ["run", "run away"],
  ["fight", "fight it out"],
]);

const CHORES = [...FOLDINGS].flatMap(([sort, { chore }]) => (chore ? sort : []));
const EVERYDAY = [...FOLDINGS.keys()].filter((sort) => !CHORES.includes(sort));

type Sorts = ReadonlyMap<string, readonly Action[]>;

const isBlocked = ({ standing }: Action): boolean => standing === "blocked";

/** The entries for the actions of one sort. */
export function folded(game: Game, sort: string, actions: readonly Action[] = []): MenuEntry[] {
  const folding = FOLDINGS.get(sort);
  const [first] = actions;
  // Against a lone enemy's intent, the spells' figures are what there is to compare.
  const open =
    sort === "cast" && game.world.battle === "duel" && game.enemies.length === 1 && game.enemies[0]?.ability;
  if (folding && first && !open && actions.length > folding.most) {
    const words = folding.line.replace(/\.*$/, "...");
    const label = sort === "attack" ? labelled(game, first, words) : words;
    return [entry("action", folding.line, label, actions.every(isBlocked))];
  }
  return actions.map((action) =>
    entry("action", action.line, labelled(game, action, LABELS.get(sort) ?? action.line), isBlocked(action)),
  );
}

function inOrder(game: Game, sorts: Sorts, order: readonly string[]): MenuEntry[] {
  return order.filter((sort) => sorts.has(sort)).flatMap((sort) => folded(game, sort, sorts.get(sort)));
}

/** All but the chores: first what is special to this place, and then the everyday verbs. */
export function listed(game: Game, sorts: Sorts): MenuEntry[] {
  return inOrder(game, sorts, [...sorts.keys()].filter((sort) => !FOLDINGS.has(sort)).concat(EVERYDAY));
}

export function chores(game: Game, sorts: Sorts): MenuEntry[] {
  return inOrder(game, sorts, CHORES);
}

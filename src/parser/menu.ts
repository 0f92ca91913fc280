import type { Action } from "../engine/actions/action.js";
import { actionsOf } from "../engine/actions/actions.js";
import type { Query } from "../engine/dialogue.js";
import type { Game } from "../engine/game.js";
import { gainFrom } from "../engine/handlers/gear.js";
import { onSale, resalePrice, shelvesOf } from "../engine/handlers/market.js";
import { COMPASS } from "../engine/places/directions.js";
import { peopleHere } from "../engine/things/sight.js";

/** Choosing an entry is the same as typing its line. */
export type MenuEntry = Query["options"][number] & {
  /** It keeps its number, but leads nowhere just now. */
  readonly idle?: boolean;
};

/** Past this many actions of one sort, the menu lists just the verb, which then asks. */
const MOST_OF = new Map([
  ["take", 4],
  ["ask", 2],
  ["drink", 2],
  ["drop", 1],
  ["examine", 1],
  ["attack", 1],
  ["cast", 1],
  ["equip", 1],
  ["unequip", 0],
  ["give", 0],
  ["buy", 0],
  ["sell", 0],
]);
/** Chores come after whatever else there is to do. */
const CHORES = ["examine", "drink", "equip", "unequip", "give", "drop"];

const LABELS = new Map([
  ["run", "run away"],
  ["fight", "fight it out"],
]);

function entry(line: string, label = line): MenuEntry {
  return { label, line };
}

const SOLD_OUT = "(sold out)";
const GRID_MENU = [...COMPASS.map((direction) => entry(`go ${direction}`, direction)), entry("quit")];
const AFTER_THE_END = [entry("undo"), entry("restart"), entry("quit")];
const FOOTERS = {
  quest: ["look", "inventory", "goals", "hint", "save", "help"].map((line) => entry(line)),
  dungeon: ["hint", "save", "help"].map((line) => entry(line)),
  party: ["info", "goals", "save", "help"].map((line) => entry(line)),
};

export function sortOf({ command, line }: Action): string {
  if (command.verb === "phrase") return line.startsWith("ask ") ? "ask" : "phrase";
  return command.verb === "swap" ? "equip" : command.verb === "hand" ? "give" : command.verb;
}

/** A change of gear for the worse, which in a battle is left to the pack. */
function weakens({ hero }: Game, { command }: Action): boolean {
  if (command.verb === "equip" || command.verb === "swap") return gainFrom(hero, command.item) <= 0;
  return command.verb === "unequip";
}

/** The label with the mana that the action costs, or the gold that it pays. */
function priced(game: Game, { command }: Action, label: string): string {
  if (command.verb === "cast") return `${label} (${command.spell.mana} MP)`;
  return command.verb === "sell" ? `${label} (${resalePrice(game, command.item)} gold)` : label;
}

/** A question's options, with those idle that stand only for actions that would be refused. */
function marked(game: Game, options: Query["options"]): readonly MenuEntry[] {
  const actions = actionsOf(game).filter(({ command }) => ["buy", "cast"].includes(command.verb));
  return options.map((option) => {
    const meant = actions.filter(
      ({ line }) => line.startsWith(option.line) && /^( for | on |$)/.test(line.slice(option.line.length)),
    );
    const idle =
      meant.length > 0
        ? meant.every(({ standing }) => standing === "blocked")
        : option.label.endsWith(SOLD_OUT);
    return idle ? { ...option, idle } : option;
  });
}

/** What the numbers stand for now. At a riddle or a name there are none, since a digit is an answer. */
export function menuOf(game: Game): readonly MenuEntry[] {
  const { state, world } = game;
  if (!game.playing) return AFTER_THE_END;
  const options = state.dialogue.query?.options;
  if (options) return options.length > 0 ? [...marked(game, options), entry("back", "never mind")] : options;
  if (state.partySetup?.asks === "hero") {
    return (world.party?.roster ?? []).map(({ name }) =>
      state.heroes.some((hero) => hero.name === name)
        ? { ...entry(name, `${name} (picked)`), idle: true }
        : entry(name),
    );
  }
  if (state.partySetup?.asks === "name" || game.riddle?.ask?.choices.length === 0) return [];
  const actions = actionsOf(game);
  if (game.riddle)
    return actions.flatMap(({ command, line }) => (command.verb === "answer" ? entry(line) : []));
  if (state.partySetup)
    return actions.map(({ line }) => entry(line, line === "1" ? "1 hero" : `${line} heroes`));

  const sorts = new Map<string, Action[]>();
  const onGrid = game.geography.floors.length > 0;
  let packed = false;
  for (const action of actions) {
    if (action.standing === "secret" || (onGrid && action.command.verb === "go")) continue;
    if (state.battle && weakens(game, action)) {
      packed = true;
      continue;
    }
    const sort = sortOf(action);
    if (!sorts.get(sort)?.push(action)) sorts.set(sort, [action]);
  }
  const exploring = game.mode === "explore";
  const open = new Set(actions.filter(({ standing }) => standing === "offered").map(({ line }) => line));
  const menu: MenuEntry[] =
    exploring && onGrid
      ? GRID_MENU.map((way) => ({ ...way, idle: way.line !== "quit" && !open.has(way.line) }))
      : [];
  // In a market these keep their numbers, whatever is left to buy or sell.
  for (const sort of state.shopping ? ["buy", "sell", "leave"] : [])
    menu.push({ ...entry(sort, sort === "leave" ? sort : `${sort}...`), idle: !sorts.delete(sort) });
  const list = (sort: string, group: readonly Action[] = []): void => {
    if (group.length > (MOST_OF.get(sort) ?? group.length)) menu.push(entry(sort, `${sort}...`));
    else
      for (const action of group)
        menu.push(entry(action.line, LABELS.get(sort) ?? priced(game, action, action.line)));
  };
  // Where there is scenery, examining is the commonest choice, so it keeps one number.
  const first = game.location?.features.scenery.length && sorts.has("examine") ? "examine" : null;
  if (first) menu.push(entry(first, "examine..."));
  for (const [sort, group] of sorts) if (!CHORES.includes(sort)) list(sort, group);
  for (const sort of CHORES) if (sort !== first) list(sort, sorts.get(sort));
  if (packed) menu.push(entry("use", "pack..."));
  if (exploring) menu.push(...FOOTERS[world.kind]);
  else if (world.battle === "party") menu.push(entry("info"));
  return menu;
}

/** The answers to a verb alone: each thing once, with the hero or the target left for the next question. */
export function optionsFor(game: Game, sorts: readonly string[]): MenuEntry[] {
  if (sorts.includes("buy")) {
    const stocked = onSale(game);
    return shelvesOf(game).map((item) =>
      entry(`buy ${item.name}`, `${item.name} ${stocked.includes(item) ? `(${item.cost} gold)` : SOLD_OUT}`),
    );
  }
  const options = new Map<string, MenuEntry>();
  const people = sorts.includes("ask") ? peopleHere(game) : [];
  const alone = people.length === 1 ? `${people[0]?.name} about ` : "";
  for (const action of actionsOf(game)) {
    const sort = sortOf(action);
    if (action.standing === "secret" || !sorts.includes(sort)) continue;
    const { command } = action;
    const item = "item" in command ? command.item : "spell" in command ? command.spell : null;
    const verb = command.verb === "swap" ? "swap to" : action.line.slice(0, action.line.indexOf(" "));
    const line = item && command.verb !== "swap" ? `${verb} ${item.name}` : action.line;
    const label = sorts.length > 1 ? line : line.slice(verb.length + 1).replace(alone, "");
    options.set(line, entry(line, priced(game, action, label)));
  }
  return [...options.values()];
}

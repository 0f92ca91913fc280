import type { Action } from "../../engine/actions/action.js";
import { actionsOf, shownActionsOf } from "../../engine/actions/actions.js";
import type { Game } from "../../engine/game.js";
import { gainFrom } from "../../engine/handlers/gear.js";
import { COMPASS } from "../../engine/places/directions.js";
import { exitByKey } from "../../engine/places/ways.js";
import { peopleHere } from "../../engine/things/sight.js";
import { bySort, entry, type MenuEntry } from "./entry.js";
import { chores, folded, listed } from "./folding.js";
import { entriesFor } from "./options.js";
import { GIVE, PAIR_VERBS } from "./pairs.js";
import { isSpoiler } from "./spoilers.js";
import { MORE } from "./steps.js";

export type { MenuEntry } from "./entry.js";

const routines = (...lines: string[]): MenuEntry[] => lines.map((line) => entry("routine", line));

const QUIT = entry("routine", "quit");
const NEVER_MIND = entry("routine", "back", "never mind");
const AFTER_THE_END = routines("undo", "restart", "quit");
const FOOTERS = {
  quest: routines("look", "inventory", "goals", "hint", "save", "help"),
  dungeon: routines("hint", "save", "help"),
  party: routines("info", "goals", "save", "help"),
};

/** What the numbers stand for now. At a riddle or a name there are none, since a digit is an answer. */
export function menuOf(game: Game): readonly MenuEntry[] {
  const { state } = game;
  if (!game.playing) return AFTER_THE_END;
  const options = state.dialogue.query?.options;
  if (options) return options.length > 0 ? [...entriesFor(game, options), NEVER_MIND] : [];
  if (state.partySetup) return partyMenu(game);
  if (game.riddle) return conversationMenu(game);
  if (state.battle) return battleMenu(game);
  return state.shopping ? marketMenu(game) : exploringMenu(game);
}

function partyMenu(game: Game): MenuEntry[] {
  const { state, world } = game;
  if (state.partySetup?.asks === "name") return [];
  if (state.partySetup?.asks === "size")
    return actionsOf(game).map(({ line }) =>
      entry("answer", line, line === "1" ? "1 hero" : `${line} heroes`),
    );
  return (world.party?.roster ?? []).map(({ name }) => {
    const picked = state.heroes.some((hero) => hero.name === name);
    return entry("answer", name, picked ? `${name} (picked)` : name, picked);
  });
}

function conversationMenu(game: Game): MenuEntry[] {
  if (game.riddle?.ask?.choices.length === 0) return [];
  return actionsOf(game).map(({ command, line }) =>
    command.verb === "back" ? NEVER_MIND : entry("answer", line),
  );
}

/** Attack and run keep the numbers 1 and 2. A change of gear for the worse is left in the pack. */
function battleMenu(game: Game): MenuEntry[] {
  const weakens = ({ command }: Action): boolean =>
    command.verb === "equip" || command.verb === "swap"
      ? gainFrom(game.hero, command.item) <= 0
      : command.verb === "unequip";
  const actions = actionsOf(game);
  const sorts = bySort(actions.filter((action) => !weakens(action)));
  const menu = ["attack", "run", "fight"].flatMap((sort) => take(game, sorts, sort));
  // In a party battle these come last, since scripts rely on the numbers before them.
  const late = game.world.battle === "party" ? [...routines("info"), ...take(game, sorts, "defend")] : [];
  if (sorts.delete("dose")) late.push(entry("action", "give potion", "give potion..."));
  menu.push(...listed(game, sorts));
  if (actions.some(weakens)) menu.push(entry("action", "use", "pack..."));
  return [...menu, ...late];
}

/** The first three keep their numbers, whatever is left to buy or sell. */
function marketMenu(game: Game): MenuEntry[] {
  const sorts = bySort(actionsOf(game));
  const trade = ["buy", "sell", "leave"].map((sort) =>
    entry("action", sort, sort === "leave" ? sort : `${sort}...`, !sorts.delete(sort)),
  );
  const footer = [...(game.world.battle === "party" ? routines("info") : []), ...take(game, sorts, "hunt")];
  return [...trade, ...listed(game, sorts), ...chores(game, sorts), ...footer];
}

function exploringMenu(game: Game): MenuEntry[] {
  const onGrid = game.geography.floors.length > 0;
  const exits: Action[] = [];
  const rest: Action[] = [];
  for (const action of shownActionsOf(game)) {
    if (isExit(game, action)) exits.push(action);
    else if (!isSpoiler(game, action)) rest.push(action);
  }
  const sorts = bySort(rest);
  const menu = onGrid ? gridWays(exits) : exits.map(wayEntry);
  // Where there is scenery, examining is the commonest choice, so it keeps one number.
  if (game.location.features.scenery.length > 0 && sorts.delete("examine"))
    menu.push(entry("action", "examine", "examine..."));
  const waiting = take(game, sorts, "wait").map(({ line }) => entry("routine", line));
  menu.push(...listed(game, sorts));

  // With only the party to give to, giving is a chore.
  const company = peopleHere(game).length > 0;
  if (company) sorts.delete("hand");
  for (const pair of PAIR_VERBS)
    if ((pair !== GIVE || company) && pair.firsts(game).length > 0)
      menu.push(entry("action", `${pair.verb}...`));
  const more = chores(game, sorts);
  menu.push(...(more.length > 1 ? [entry("action", MORE)] : more));
  return [...menu, ...waiting, ...FOOTERS[game.world.kind], ...(onGrid ? [] : [QUIT])];
}

function isExit(game: Game, { command }: Action): boolean {
  return command.verb === "phrase" ? !!exitByKey(game, game.location, command.key) : command.verb === "go";
}

function wayEntry({ line, standing }: Action): MenuEntry {
  return entry("way", line, line.replace(/^go (?=\S+$)/, ""), standing === "blocked");
}

/** On a grid 1 to 4 are the compass and 5 is quit, which scripts rely on. Any other exits follow. */
function gridWays(exits: readonly Action[]): MenuEntry[] {
  const lines = COMPASS.map((direction) => `go ${direction}`);
  const compass = COMPASS.map((direction, at) => {
    const open = exits.some(({ line, standing }) => line === lines[at] && standing === "offered");
    return entry("way", `go ${direction}`, direction, !open);
  });
  return [...compass, QUIT, ...exits.filter(({ line }) => !lines.includes(line)).map(wayEntry)];
}

/** Lists one sort, and takes it out of those still to be listed. */
function take(game: Game, sorts: Map<string, Action[]>, sort: string): MenuEntry[] {
  const entries = folded(game, sort, sorts.get(sort));
  sorts.delete(sort);
  return entries;
}

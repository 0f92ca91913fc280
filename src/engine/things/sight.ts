import type { Game } from "../game.js";
import { Item } from "../model/item.js";
import type { Scenery } from "../model/location.js";
import type { Person } from "../model/person.js";
import type { Thing } from "../phrase.js";
import { holds } from "../rules/condition.js";
import { is } from "./item-states.js";
import { peoplePresent } from "./people.js";
import { contentsOf, holdersOf, withContents } from "./whereabouts.js";

export type Sight = Item | Person | Scenery;

/** The items here that a light would show: on the floor, on supporters, in open containers, and the doors. */
function itemsInTheOpen(game: Game): Item[] {
  const { location } = game;
  const items = withContents(game, contentsOf(game, location), false);
  return location.features.doors.length === 0 ? items : [...items, ...location.features.doors];
}

export function isDark(game: Game): boolean {
  const { dark } = game.location.features;
  if (!dark || !holds(game, dark)) return false;
  const shines = (item: Item): boolean => item.traits.light && is(game, item, "on");
  return !game.itemsHeld.some(shines) && !itemsInTheOpen(game).some(shines);
}

/** The items and doors in sight, less what is carried. */
export function itemsSeen(game: Game): Item[] {
  return isDark(game) ? [] : itemsInTheOpen(game);
}

/** The people in sight. */
export function peopleHere(game: Game): readonly Person[] {
  return isDark(game) ? [] : peoplePresent(game);
}

function sceneryPresent(game: Game): Scenery[] {
  return game.location.features.scenery.filter(({ when }) => holds(game, when));
}

export function sceneryHere(game: Game): Scenery[] {
  return isDark(game) ? [] : sceneryPresent(game);
}

/** Everything that the player could name from here. */
export function inSight(game: Game): Sight[] {
  if (isDark(game)) return game.itemsHeld;
  return [...itemsInTheOpen(game), ...game.itemsHeld, ...peoplePresent(game), ...sceneryPresent(game)];
}

/** What is here or carried, seen or not. Doors are left out: they can be felt for, so that exits work in the dark. */
function thingsPresent(game: Game): Sight[] {
  const outermost = contentsOf(game, game.location).concat(...game.heroes.map(({ inventory }) => inventory));
  return [...withContents(game, outermost, true), ...peoplePresent(game), ...sceneryPresent(game)];
}

/** What is here or carried, but hidden by darkness or a lid. */
export function hiddenThings(game: Game): Sight[] {
  const seen = new Set(inSight(game));
  return thingsPresent(game).filter((thing) => !seen.has(thing));
}

/** Whether it is in a closed container, wherever that is. */
function isShutIn(game: Game, thing: Thing): boolean {
  return (
    thing instanceof Item &&
    holdersOf(game, thing).some((box) => box.kind === "item" && !is(game, box, "open"))
  );
}

/** Whether one of these nouns means a hidden thing, and nothing in sight. */
export function namesHiddenThing(game: Game, nouns: readonly (readonly Thing[])[]): boolean {
  const { nesting } = game.world;
  if (nouns.length === 0 || !(nesting || game.location.features.dark)) return false;
  const seen = inSight(game);
  return nouns.some(
    (meant) =>
      !shareName(seen, meant) &&
      (shareName(thingsPresent(game), meant) || (nesting && meant.every((thing) => isShutIn(game, thing)))),
  );
}

/** By name, since the lexicon keeps only one of several namesakes. */
function shareName(things: readonly Thing[], others: readonly Thing[]): boolean {
  for (const { name } of others) for (const thing of things) if (thing.name === name) return true;
  return false;
}

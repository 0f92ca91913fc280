import { hasTactics } from "../../../engine/battle/enemy-kind.js";
import type { Game } from "../../../engine/game.js";
import { type Item, Potion } from "../../../engine/model/item.js";
import type { Location } from "../../../engine/model/location.js";
import { isWithin } from "../../../engine/things/whereabouts.js";
import { overridesOf } from "./overrides.js";
import { itemOf, namesakesOf, type Relevance } from "./relevance.js";

/** An item that does no harm in hand, but for its weight. */
export interface Harmless {
  /** The locations where it matters that the item lies there. */
  readonly sites: ReadonlySet<Location>;
  /** Its only use is to be delivered. */
  readonly parcel: boolean;
}

export function harmlessItemsOf(game: Game, relevance: Relevance): Map<Item, Harmless> {
  const { world, readings, changes, weightBinds } = relevance;
  const harmless = new Map<Item, { sites: Set<Location>; parcel: boolean }>();
  if (takingHasSideEffects(relevance)) return harmless;
  const goal = new Set(world.goal);
  for (const item of relevance.items) {
    // Where a rule may refuse to let it be dropped, it may have to be left in a box.
    const intercepted =
      world.nesting && (world.actionRules.size > 0 || overridesOf(game, item, ["drop"]).length > 0);
    if (item.traits.fixed || item.traits.holds || intercepted || namesakesOf(world, item).length > 0)
      continue;
    const sites = new Set(goal.has(item) && item.target ? [item.target] : []);
    harmless.set(item, { sites, parcel: sites.size > 0 && !item.potent && item.cost === null });
  }
  const placed = new Set<Item>();
  for (const { fact, more, at } of readings) {
    const item = itemOf(fact);
    const entry = item && harmless.get(item);
    if (entry) entry.parcel = false;
    const aboutPlace = ["here", "in", "holder"].includes(fact.kind) || (fact.kind === "held" && !more);
    if (!item || !aboutPlace) continue;
    placed.add(item);
    const site = fact.kind === "in" ? fact.subject.place : fact.kind === "here" ? at : null;
    if (more && site?.kind === "location") entry?.sites.add(site);
    else harmless.delete(item);
  }
  // A gift falls to the floor when the hands are full, so if that can help, so can any ballast.
  const ballast = changes.some(
    ({ fact, direction }) => fact.kind === "held" && direction !== "lowers" && placed.has(fact.subject),
  );
  return weightBinds && ballast ? new Map() : harmless;
}

/** The harmless items that always fit. A search takes them on sight, and drops them only at their sites. */
export function keptAmong(
  harmless: ReadonlyMap<Item, Harmless>,
  relevance: Relevance,
): ReadonlyMap<Item, Harmless> {
  if (!relevance.weightBinds) return harmless;
  const portable = [...relevance.items].filter(({ traits }) => !traits.fixed);
  const fitting = portable.some(({ traits }) => traits.holds)
    ? []
    : alwaysFitting(portable, relevance.world.carry);
  return new Map([...harmless].filter(([item]) => fitting.includes(item)));
}

function takingHasSideEffects({ world, changes, total }: Relevance): boolean {
  return (
    total ||
    world.clock === "actions" ||
    world.party !== null ||
    changes.some(({ fact }) => fact.kind === "holder" && fact.subject.traits.holds)
  );
}

const MOST_LOADS = 4096;

/** The most items, lightest first, that fit along with any load of the others that fits at all. */
function alwaysFitting(items: readonly Item[], carry: number | null): Item[] {
  if (items.some(({ ware }) => ware)) return [];
  const light = items.toSorted((a, b) => a.weight - b.weight);
  const loads = new Set([0]);
  while (light.length > 0 && loads.size < MOST_LOADS) {
    const total = light.reduce((sum, { weight }) => sum + weight, Math.max(...loads));
    if (isWithin(total, carry)) return light;
    const { weight } = light.pop() as Item;
    for (const load of [...loads]) if (isWithin(load + weight, carry)) loads.add(load + weight);
  }
  return [];
}

/** Whether all that can be done with some HP can be done with more, and on better dice. */
export function harmNeverHelps(relevance: Relevance, kept: ReadonlyMap<Item, Harmless>): boolean {
  const { world, items } = relevance;
  return (
    world.battle === "duel" &&
    !hasTactics(world) &&
    world.party === null &&
    world.bestiary.length === 0 &&
    !(world.clock === "actions" && world.enemies.size > 0) &&
    !relevance.reads("hp") &&
    // Only a hurt hero can drink a potion, and so be rid of it.
    [...items].every((item) => !(item instanceof Potion) || kept.has(item))
  );
}

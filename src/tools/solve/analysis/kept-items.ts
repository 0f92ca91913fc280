import type { Game } from "../../../engine/game.js";
import { type Item, Potion } from "../../../engine/model/item.js";
import type { Location } from "../../../engine/model/location.js";
import { isWithin } from "../../../engine/things/whereabouts.js";
import { namesakesOf, type Relevance } from "./relevance.js";
import { standInsFor } from "./stand-ins.js";

/** An item that never does harm in hand. A search takes it on sight, and drops it only where that can help. */
export interface Kept {
  /** The locations where it matters that the item lies there. */
  readonly sites: ReadonlySet<Location>;
  /** Its only use is to be delivered. */
  readonly parcel: boolean;
}

/** Those of the relevant items that can be kept. Any other has to be tried in every place. */
export function keptItemsOf(game: Game, relevance: Relevance): Map<Item, Kept> {
  const { world, readings, changes, weightBinds } = relevance;
  const kept = new Map<Item, { sites: Set<Location>; parcel: boolean }>();
  if (takingHasSideEffects(relevance)) return kept;
  const goal = new Set(world.goal);
  const portable = [...relevance.items].filter(({ traits }) => !traits.fixed);
  const boxesCarried = portable.some(({ traits }) => traits.holds);
  for (const item of !weightBinds ? portable : boxesCarried ? [] : alwaysFitting(portable, world.carry)) {
    const intercepted = standInsFor(game, item, ["take", "drop"]).length > 0;
    if (item.traits.holds || intercepted || namesakesOf(world, item).length > 0) continue;
    const sites = new Set(goal.has(item) && item.target ? [item.target] : []);
    kept.set(item, { sites, parcel: sites.size > 0 && !item.potent && item.cost === null });
  }
  const placed = new Set<Item>();
  for (const { fact, more, at } of readings) {
    if (fact.kind === "worn" || fact.kind === "open" || fact.kind === "locked" || fact.kind === "on") {
      const entry = kept.get(fact.subject);
      if (entry) entry.parcel = false;
    }
    if (fact.kind !== "held" && fact.kind !== "here" && fact.kind !== "in" && fact.kind !== "holder")
      continue;
    const item = fact.kind === "in" ? fact.subject.item : fact.subject;
    const site = fact.kind === "in" ? fact.subject.place : fact.kind === "here" ? at : null;
    const entry = kept.get(item);
    if (entry) entry.parcel = false;
    if (fact.kind === "held" && more) continue;
    placed.add(item);
    if (more && site?.kind === "location") entry?.sites.add(site);
    else kept.delete(item);
  }
  // A gift falls to the floor when the hands are full, so if that can help, so can any ballast.
  const ballast = changes.some(
    ({ fact, direction }) => fact.kind === "held" && direction !== "lowers" && placed.has(fact.subject),
  );
  return weightBinds && ballast ? new Map() : kept;
}

function takingHasSideEffects({ world, changes, total }: Relevance): boolean {
  const aboutCarrying = [...world.actionRules.values()]
    .flat()
    .some(
      ({ trigger }) =>
        trigger.kind === "action" &&
        (trigger.actions?.some((word) => word === "take" || word === "drop") ?? true),
    );
  return (
    total ||
    aboutCarrying ||
    world.clock === "actions" ||
    world.party !== null ||
    world.endings.some(({ on, result }) => on === "goal" && result === "lose") ||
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
export function harmNeverHelps(relevance: Relevance, kept: ReadonlyMap<Item, Kept>): boolean {
  const { world, items } = relevance;
  return (
    world.battle === "duel" &&
    world.party === null &&
    world.bestiary.length === 0 &&
    !(world.clock === "actions" && world.enemies.size > 0) &&
    !relevance.reads("hp") &&
    !world.endings.some(({ on, result }) => on === "death" && result === "win") &&
    // Only a hurt hero can drink a potion, and so be rid of it.
    [...items].every((item) => !(item instanceof Potion) || kept.has(item))
  );
}

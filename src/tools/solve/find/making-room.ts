import type { Item } from "../../../engine/model/item.js";
import type { Simulation } from "../search/simulation.js";
import { handling } from "../search/successors.js";
import { relaxedPlanOf } from "./relaxed-plan.js";
import type { Walker } from "./walking.js";

export function hasRoomFor({ game }: Simulation, item: Item): boolean {
  return game.world.carry === null || game.heroes.some((hero) => hero.holds(item) || hero.canCarry(item));
}

/** Drops what the relaxed plan has no more use for, heaviest first, until an item fits. False if it still does not. */
export function dropSpares(simulation: Simulation, walker: Walker, wanted: Item): boolean {
  const { game, analysis } = simulation;
  const { model } = analysis;
  const plan = model.evaluate(game, Infinity) ? relaxedPlanOf(model, game) : null;
  const isSpare = (item: Item): boolean =>
    ![`held ${item.id}`, `out ${item.id}`].some((name) => plan?.needs.has(model.find(name) ?? model.never));
  const spares = game.hero.inventory.filter((item) => item.weight > 0 && isSpare(item));
  for (const item of spares.sort((a, b) => b.weight - a.weight))
    if (!hasRoomFor(simulation, wanted)) walker.play(handling("drop", item));
  return hasRoomFor(simulation, wanted);
}

/** Takes what is carried for delivery to its places, until `enough`. */
export function deliver({ game, analysis }: Simulation, walker: Walker, enough: () => boolean): void {
  for (const item of game.hero.inventory)
    if (item.target && game.playing && !enough() && game.holds(item))
      walker.walkTo(analysis.places.siteOf(item.target));
}

import { resalePrice } from "../../../engine/handlers/market.js";
import type { Item } from "../../../engine/model/item.js";
import { remembered } from "../../../engine/remembered.js";
import { atLeast } from "../../../engine/rules/condition.js";
import { fact } from "../../../engine/rules/facts.js";
import { holderOf, idsIn, stallAt } from "../../../engine/things/whereabouts.js";
import type { GraphNode } from "./and-or-graph.js";
import type { Way } from "./relaxed-facts.js";
import type { RelaxedRules } from "./relaxed-rules.js";

/** The relaxed game's ways to buy an item. */
export function purchasesOf({ model, facts, world }: RelaxedRules, item: Item): GraphNode[] {
  const { cost } = item;
  if (cost === null) return [];
  const gold = facts.need(atLeast(fact("gold", null), cost), null);
  return world.markets.map((market) => {
    const stocked = model.now((game) => idsIn(game, stallAt(market)).includes(item.id));
    return model.event(model.at(market), [stocked, gold], {
      command: { verb: "buy", item, hero: 0 },
      gold: -cost,
    });
  });
}

/** The ways to come by gold, but for effects. It also lists them, with those effects, as the model's `income`. */
export const incomeOf = remembered((rules: RelaxedRules): Way[] => {
  const { model, world, game, items } = rules;
  for (const { source, change } of rules.causesOf(fact("gold", null)))
    if (change.by && change.by > 0) model.income.push({ node: rules.setOff(source), amount: change.by });
  const ways: Way[] = world.locations.length === 0 ? [model.assumed] : [];
  for (const enemy of world.enemies.values()) {
    if (enemy.gold > 0 || world.battle === "party") ways.push(rules.beaten(enemy));
    if (enemy.gold > 0) model.income.push({ node: rules.beaten(enemy), amount: enemy.gold });
  }
  const market = model.any(world.markets.map((location) => model.at(location)));
  for (const item of world.items) {
    const amount = item.cost === null ? 0 : resalePrice(game, item);
    if (amount === 0) continue;
    const endless = item.ware || items.strays || item.traits.holds || world.figures.resale > 1;
    const more = endless ? Infinity : items.deliveriesOf(item).reduce((sum, { times }) => sum + times, 0);
    // To buy a thing and sell it again gains nothing.
    const owned = more > 0 ? model.always : model.now((now) => holderOf(now, item)?.kind !== "stall");
    const node = model.event(market, [items.held(item), owned], {
      command: { verb: "sell", item, hero: 0 },
      gold: amount,
    });
    model.income.push({ node, amount, sold: item });
    ways.push([node, { amount, times: 1 }]);
    if (more > 0) ways.push([model.all([node, model.assumed]), { amount, times: more }]);
  }
  return ways;
});

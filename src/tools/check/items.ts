import type { Item } from "../../engine/model/item.js";
import { fact } from "../../engine/rules/facts.js";
import type { CheckContext } from "./context.js";
import { boxesAround, theItem, UNLOCK_IT, whyLocked, whyNotHad } from "./reasons.js";

const BRING_IT_IN = 'Start it where it can be had, or "give" or "place" it in a rule.';

/** Checks that each goal item can be delivered, apart from those already `explained`. */
export function checkItems(context: CheckContext, explained: ReadonlySet<Item>): void {
  const { world, reach, named, reading } = context;
  const isHome = (item: Item): boolean => item.target !== null && item.start === item.target;
  for (const item of world.goal) {
    if (explained.has(item) || isHome(item)) continue;
    // A rule may set down at its target what nobody could carry there.
    const isMoved = [item, ...boxesAround(item)].some((each) => named.has(each) && reach.reaches(each));
    if (item.target && (isMoved || reach.canCarry(item))) continue;
    const loosen = item.traits.fixed ? 'Take out "fixed".' : 'Lower its "weight", or raise "carry".';
    const [why, fix] = item.target
      ? [whyNotHad(context, item), reach.reaches(item) ? loosen : BRING_IT_IN]
      : ["it has no target on the map", 'Give it one, or take it out of "goal".'];
    const message = `${theItem(item)} is a goal, but can't be delivered: ${why}.`;
    context.report("error", context.atItem(item), message, fix);
  }
  if (world.goal.length > 0 && world.goal.every(isHome)) {
    const message = "Every goal item starts at its target, so the game is won before it begins.";
    context.warn(reading.siteOf(["goal"]), message, "Start one of them somewhere else.");
  }
  checkUnusable(context);
}

/** Items that can never be opened, that never appear, or whose target is off the map. */
function checkUnusable(context: CheckContext): void {
  const { world, reach, named, reading, inPart } = context;
  const goal = new Set(world.goal);
  // A door that shuts a location off is in the report of that location.
  const told = new Set(world.locations.flatMap((each) => (reach.reaches(each) ? [] : each.features.doors)));
  for (const item of world.items) {
    const [subject, site] = [theItem(item), context.atItem(item)];
    const isMeantToOpen =
      item.traits.lockable && item.keys.length + item.startingItems.length > 0 && !told.has(item);
    if (isMeantToOpen && !inPart && reach.reaches(item) && reach.rangeOf(fact("open", item))[1] === 0)
      context.warn(
        context.at(item),
        `${subject} can never be opened: ${whyLocked(context, item)}.`,
        UNLOCK_IT,
      );
    if (goal.has(item)) continue;
    const record = reading.records.items[item.id];
    // The readers drop their own warning about a place off the map once world.yaml leads there.
    const target = record && !item.target && world.locationsById.get(record.target);
    if (target && named.has(target)) {
      const message = `${subject} is no goal, because its target, location ${target.id}, is not on the map.`;
      context.warn(record, message, "Give the location a cell, which need not touch any other.");
    }
    const isNowhere = !item.startsIn && !item.ware && !item.traits.door && (record?.start ?? -1) < 0;
    if (isNowhere && !named.has(item) && !reach.reaches(item))
      context.report("note", site, `${subject} never appears: ${whyNotHad(context, item)}.`, BRING_IT_IN);
  }
}

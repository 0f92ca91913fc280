import type { Item } from "../../engine/model/item.js";
import { capitalised } from "../../engine/text.js";
import type { Inquiry } from "./inquiry.js";
import { theItem, whyNotHad } from "./obstacles.js";

const BRING_IT_IN = 'Start it at a location that can be reached, or "give" or "place" it in a rule.';

/** Checks that each goal item can be delivered, apart from those already `explained`. */
export function checkGoods(inquiry: Inquiry, explained: ReadonlySet<Item>): void {
  const { world, outlook, named } = inquiry;
  const isHome = (item: Item): boolean => item.target !== null && item.start === item.target;
  for (const item of world.goal) {
    if (explained.has(item) || isHome(item)) continue;
    const fail = (why: string, fix: string): void =>
      inquiry.report(
        "error",
        inquiry.atItem(item),
        `${capitalised(theItem(item))} is a goal, but can't be delivered: ${why}.`,
        fix,
      );
    if (!item.target) fail("it has no target on the map", 'Give it one, or take it out of "goal".');
    else if (!outlook.found(item).possible) fail(whyNotHad(inquiry, item), BRING_IT_IN);
    // A rule may set down at its target what nobody could carry there.
    else if (!outlook.canLift(item) && !named.has(item))
      fail(whyNotHad(inquiry, item), 'Lower its "weight", or raise "carry".');
  }
  if (world.goal.length > 0 && world.goal.every(isHome)) {
    const message = "Every goal item starts at its target, so the game is won before it begins.";
    inquiry.report("warning", inquiry.atSetting("goal"), message, "Start one of them somewhere else.");
  }
  checkStrays(inquiry);
}

/** Items that are no goal, though their lines in items.txt suggest that they were meant for something. */
function checkStrays(inquiry: Inquiry): void {
  const { world, named, reading } = inquiry;
  const goal = new Set(world.goal);
  for (const item of world.items) {
    const record = reading.records.items[item.id];
    if (!record || goal.has(item)) continue;
    const site = inquiry.atItem(item);
    const subject = capitalised(theItem(item));
    // The readers drop their own warning about a place off the map once world.yaml leads there.
    const target = world.locationsById.get(record.target);
    if (target && !target.onMap && named.has(target)) {
      const message = `${subject} is no goal, because its target, location ${target.id}, is not on the map.`;
      inquiry.report("warning", site, message, "Give the location a cell, which need not touch any other.");
    }
    if (record.start < 0 && !named.has(item))
      inquiry.report("note", site, `${subject} never appears: ${whyNotHad(inquiry, item)}.`, BRING_IT_IN);
  }
}

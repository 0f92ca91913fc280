import { actionsOf } from "../../../engine/actions/actions.js";
import type { Command } from "../../../engine/commands/command.js";
import type { Item } from "../../../engine/model/item.js";
import type { Rule } from "../../../engine/rules/rule.js";
import { rulesThatMayFire } from "../../../engine/rules/triggers.js";
import type { Snapshot } from "../../../engine/state.js";
import { locationOf } from "../../../engine/things/people.js";
import type { Simulation, Step } from "../search/simulation.js";
import { handling, type Successor } from "../search/successors.js";
import { dropSpares, hasRoomFor } from "./making-room.js";
import type { Subgoal } from "./relaxed-plan.js";
import { Walker } from "./walking.js";

/** How long the hero waits for a person, and how often a chance is tried. */
const PATIENCE = 12;

/** Walks to a subgoal's place and does it. With no room to carry something, there is a result for each thing that could be dropped. */
export function pursue(simulation: Simulation, from: Snapshot, { operator, site }: Subgoal): Successor[] {
  const { game } = simulation;
  const { rule, meet, command, wait } = operator;
  const walker = new Walker(simulation, true);
  const result = (): Successor[] =>
    walker.steps.length > 0 ? [{ steps: [...walker.steps], state: game.snapshot() }] : [];
  game.restore(from);
  const met = meet && ((): boolean => locationOf(game, meet) === game.location);
  const kind = rule?.trigger.kind;
  if (kind === "enter" && site?.includes(from.place.index)) walker.stepAside();
  if ((site && !walker.walkTo(site, met)) || game.mode !== "explore") return result();
  if (met) for (let turn = 0; turn < PATIENCE && !met() && walker.linger(); turn++);
  if (wait || kind === "every" || kind === "timer") {
    if (walker.steps.length === 0) walker.linger();
  } else if (rule && kind !== "enter") {
    const step = stepFor(simulation, rule);
    const fired = (): boolean =>
      game.turn.events.some((event) => event.type === "fired" && event.rule === rule);
    for (let turn = 0; step && walker.play(step) && rule.chance < 1 && !fired() && turn < PATIENCE; turn++);
  } else if (command) {
    const wanted = command.verb === "take" || command.verb === "buy" ? command.item : null;
    const perform = (by: Walker): void => {
      const step = listed(simulation, command);
      if (step) by.play(step);
    };
    if (wanted && !hasRoomFor(simulation, wanted)) {
      const arrival = { steps: [...walker.steps], state: game.snapshot() };
      if (!dropSpares(simulation, walker, wanted))
        return [arrival, ...swaps(simulation, walker.steps, wanted, perform)];
    }
    perform(walker);
  }
  return result();
}

/** Drops each thing in turn, and then as many of the others as it takes. */
function swaps(
  simulation: Simulation,
  before: readonly Step[],
  wanted: Item,
  then: (walker: Walker) => void,
): Successor[] {
  const { game } = simulation;
  const arrived = game.snapshot();
  const load = game.hero.inventory.filter(({ weight }) => weight > 0);
  return load.map((first) => {
    game.restore(arrived);
    const walker = new Walker(simulation, false);
    for (const item of new Set([first, ...load]))
      if (!hasRoomFor(simulation, wanted)) walker.play(handling("drop", item));
    then(walker);
    return { steps: [...before, ...walker.steps], state: game.snapshot() };
  });
}

function stepFor(simulation: Simulation, rule: Rule): Step | undefined {
  const { game } = simulation;
  simulation.work += 10;
  return actionsOf(game).find(({ command }) => rulesThatMayFire(game, command).includes(rule));
}

/** The listed action that is this command, or the same on a namesake. */
function listed(simulation: Simulation, wanted: Command): Step | undefined {
  const same = (command: Command): boolean =>
    command.verb === wanted.verb &&
    (!("item" in wanted) || ("item" in command && command.item.handle === wanted.item.handle)) &&
    (!("box" in wanted) || ("box" in command && command.box === wanted.box));
  simulation.work += 10;
  return actionsOf(simulation.game).find(({ command }) => same(command));
}

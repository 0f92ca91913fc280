import { actionsOf } from "../../../engine/actions/actions.js";
import type { Command } from "../../../engine/commands/command.js";
import type { Item } from "../../../engine/model/item.js";
import { rulesThatMayFire } from "../../../engine/rules/triggers.js";
import type { Snapshot } from "../../../engine/state.js";
import { locationOf } from "../../../engine/things/people.js";
import type { Simulation, Step } from "../search/simulation.js";
import { handling, type Successor, takeAndDeliver } from "../search/successors.js";
import type { Subgoal } from "./relaxed-plan.js";
import { attempt } from "./replay.js";
import { type Ways, walk } from "./walking.js";

/** How often a chance is tried. */
const PATIENCE = 12;

/** Walks to a subgoal's place and does it. With no room to carry something, there is a result for each thing that could be dropped. */
export function pursue(
  simulation: Simulation,
  from: Snapshot,
  ways: Ways,
  { operator, site }: Subgoal,
  needed: ReadonlySet<Item>,
): Successor[] {
  const { game, analysis } = simulation;
  const { rule, meet, command, wait } = operator;
  const kind = rule?.trigger.kind;
  const takesTime = wait || kind === "every" || kind === "timer" || kind === "enter";
  const where = site ?? analysis.places.siteAt(from.place.index);
  const isDone = (): boolean => {
    const { place, moves, cameFrom } = game.state;
    if (meet) return locationOf(game, meet) === place.location;
    if (site && !site.includes(place.index)) return false;
    return !takesTime || (moves > from.moves && (kind !== "enter" || cameFrom?.location !== place.location));
  };
  const arrival = walk(simulation, from, ways, where, isDone);
  game.restore(arrival.state);
  if (
    !arrival.arrived ||
    game.mode === "battle" ||
    game.mode === "question" ||
    takesTime ||
    !(rule || command)
  )
    return arrival.steps.length > 0 ? [arrival] : [];

  const wanted = command?.verb === "take" || command?.verb === "buy" ? command.item : null;
  const fits = (): boolean =>
    !wanted ||
    game.world.carry === null ||
    game.heroes.some((hero) => hero.holds(wanted) || hero.canCarry(wanted));
  const perform = (drops: readonly Item[]): Successor => {
    game.restore(arrival.state);
    const steps = [...arrival.steps];
    const play = (step: Step | undefined): boolean =>
      step !== undefined && game.playing && attempt(simulation, step) && steps.push(step) > 0;
    for (const item of new Set(drops)) if (!fits()) play(handling("drop", item));
    simulation.work += 10;
    const step = actionsOf(game, (other) => other === rule).find((action) =>
      rule
        ? rulesThatMayFire(game, action.command).includes(rule)
        : isSame(action.command, command as Command),
    );
    const missed = (): boolean =>
      rule !== undefined &&
      rule.chance < 1 &&
      !game.turn.events.some((event) => event.type === "fired" && event.rule === rule);
    for (let tries = 0; play(step) && missed() && tries < PATIENCE; tries++);
    steps.push(...takeAndDeliver(simulation));
    return { steps, state: game.state };
  };
  if (fits()) return [perform([])];
  const load = game.hero.inventory.filter(({ weight }) => weight > 0).sort((a, b) => b.weight - a.weight);
  const spares = load.filter((item) => !needed.has(item));
  const thrifty = perform(spares);
  return wanted && game.holds(wanted)
    ? [thrifty]
    : [
        thrifty,
        ...load.filter((item) => needed.has(item)).map((first) => perform([first, ...spares, ...load])),
      ];
}

/** Whether a command is this one, or the same on a namesake. */
function isSame(command: Command, wanted: Command): boolean {
  return (
    command.verb === wanted.verb &&
    (!("item" in wanted) || ("item" in command && command.item.handle === wanted.item.handle)) &&
    (!("box" in wanted) || ("box" in command && command.box === wanted.box))
  );
}

import { actionsOf } from "../../../engine/actions/actions.js";
import type { Command } from "../../../engine/commands/command.js";
import type { Game } from "../../../engine/game.js";
import { takeable } from "../../../engine/handlers/items.js";
import type { Item } from "../../../engine/model/item.js";
import { rulesFor, rulesThatMayFire } from "../../../engine/rules/triggers.js";
import { differs, type Snapshot } from "../../../engine/state.js";
import { idsIn } from "../../../engine/things/whereabouts.js";
import type { Analysis } from "../analysis/analysis.js";
import type { Harmless } from "../analysis/kept-items.js";
import { isActive } from "../analysis/overrides.js";
import type { Simulation, Step } from "./simulation.js";

export interface Successor {
  readonly steps: readonly Step[];
  readonly state: Snapshot;
}

/** A state in a search, and how it was come to. */
export interface Trail {
  readonly previous: Trail | null;
  readonly steps: readonly Step[];
}

export function stepsTo(trail: Trail): Step[] {
  const legs: (readonly Step[])[] = [];
  for (let at: Trail | null = trail; at; at = at.previous) legs.push(at.steps);
  return legs.reverse().flat();
}

export function handling(verb: "take" | "drop", item: Item): Step {
  return { command: { verb, item }, line: `${verb} ${item.name}` };
}

type Keeping = (item: Item) => Harmless | undefined;

/** Lets any item be dropped anywhere. */
export const CARELESS: Keeping = () => undefined;

/** What listing the actions costs, in commands played. */
const LISTING = 8;

/** The listed actions that can bear on a win, but for those that mislay an item that `keeping` knows. */
export function usefulActions(
  simulation: Simulation,
  state: Snapshot,
  keeping: Keeping = (item) => simulation.analysis.kept.get(item),
): Step[] {
  const { game, analysis } = simulation;
  game.restore(state);
  const actions = actionsOf(game, (rule) => analysis.relevance.rules.has(rule));
  simulation.work += LISTING + (actions.length >> 1);
  return actions.filter(({ command }) => isUseful(analysis, game, command, keeping));
}

function isUseful(
  { relevance, world, scope }: Analysis,
  game: Game,
  command: Command,
  keepingOf: Keeping,
): boolean {
  const firesRule = (): boolean => rulesThatMayFire(game, command).some((rule) => relevance.rules.has(rule));
  if (command.verb === "attack" && scope === "painless" && isPlainDuel(game)) return game.enemies.length > 1;
  // All that a market offers can be typed without going in.
  if (command.verb === "market") return firesRule();
  if (command.verb === "examine" || command.verb === "talk") return relevance.total || firesRule();
  if (!("item" in command) || !isActive(command.verb)) return true;
  const { verb, item } = command;
  if (!relevance.items.has(item)) {
    // A player may have left it in a hand or a box where it takes up room.
    const takesRoom =
      verb === "drop"
        ? relevance.weightBinds
        : verb === "take" &&
          world.nesting &&
          !idsIn(game, game.location).includes(item.id) &&
          isCramped(relevance);
    return takesRoom || firesRule();
  }
  const keeping = keepingOf(item);
  if (!keeping) return true;
  const atSite = keeping.sites.has(game.location);
  const needless = verb === "take" ? keeping.parcel && atSite : verb === "drop" ? !atSite : verb === "put";
  return !needless || firesRule();
}

/** Whether `fight` comes to the same as attacking again and again. */
export function isPlainDuel(game: Game): boolean {
  const blows: Command[] = [{ verb: "fight" }, { verb: "attack", enemy: 0 }];
  const { battle, clock } = game.world;
  return (
    battle === "duel" && clock === "steps" && blows.every((command) => rulesFor(game, command).length === 0)
  );
}

function isCramped({ weightBinds, items }: Analysis["relevance"]): boolean {
  return weightBinds || [...items].some(({ traits }) => traits.capacity !== null);
}

/** Takes the kept items that lie here, and delivers the parcels that belong here. Returns what it did. */
export function takeAndDeliver(simulation: Simulation, leaving: Item | null = null): Step[] {
  const { game, analysis } = simulation;
  const { kept } = analysis;
  if (kept.size === 0 || !game.playing || game.mode !== "explore") return [];
  const { location } = game;
  const extras: Step[] = [];
  const attempt = (verb: "take" | "drop", item: Item): void => {
    const isPlain = game.playing && item !== leaving && rulesFor(game, { verb, item }).length === 0;
    if (isPlain && !simulation.play({ verb, item }).refusal) extras.push(handling(verb, item));
  };
  if (game.world.goalSites.has(location))
    for (const item of game.hero.inventory)
      if (item.target === location && kept.get(item)?.parcel) attempt("drop", item);
  if (idsIn(game, location).length > 0)
    for (const item of takeable(game))
      if (kept.get(item)?.sites.has(location) === false) attempt("take", item);
  return extras;
}

/** The states that one command leads to, on each fall of the dice, with the kept items taken and delivered. At least one shortest win lies through them. */
export function successorsOf(
  simulation: Simulation,
  state: Snapshot,
  actions = usefulActions(simulation, state),
): Successor[] {
  const { game, analysis, keys } = simulation;
  const successors: Successor[] = [];
  for (const step of actions) {
    for (const outcome of simulation.outcomes(state, step.command)) {
      if (outcome.refusal || outcome.state.status === "lost" || !differs(state, outcome.state)) continue;
      game.restore(outcome.state);
      const { riddle } = game;
      if (riddle && state.riddles.length === 0 && !analysis.relevance.rules.has(riddle)) continue;
      const extras = takeAndDeliver(simulation);
      const successor = { steps: [step, ...extras], state: game.state };
      const isFree =
        analysis.freeRules.size > 0 &&
        outcome.events.some((event) => event.type === "fired" && analysis.freeRules.has(event.rule));
      if (isFree && keys.situation(state) !== keys.situation(outcome.state)) return [successor];
      successors.push(successor);
    }
  }
  return successors;
}

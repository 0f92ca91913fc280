import type { Game } from "../../../engine/game.js";
import type { Exit } from "../../../engine/model/location.js";
import type { Direction } from "../../../engine/places/directions.js";
import type { Place } from "../../../engine/places/geography.js";
import { STEP_KEYS, stepBy } from "../../../engine/places/ways.js";
import { remembered } from "../../../engine/remembered.js";
import { type Condition, holds, testsIn } from "../../../engine/rules/condition.js";
import type { Rule } from "../../../engine/rules/rule.js";
import type { Snapshot } from "../../../engine/state.js";
import type { DistancesTo } from "../analysis/distances.js";
import { FAR, type PlaceGraph, type Site } from "../analysis/place-graph.js";
import { Heap } from "../search/heap.js";
import type { Simulation, Step } from "../search/simulation.js";
import { type Successor, stepsTo, type Trail, takeAndDeliver } from "../search/successors.js";
import { drainSwitchOf } from "./drain-switch.js";
import { attempt } from "./replay.js";

const WAIT: Step = { command: { verb: "wait" }, line: "wait" };

/** In moves: how far it is worth going round a step that is likely to go wrong, and one that has. */
const HAZARD = 4;
const AMBUSH = 6;
/** How many steps a walk may try, besides those of the shortest way. */
const MOST_TRIES = 40;

const stepsBy = new Map<Direction, Step>();

export function stepAlong(places: PlaceGraph, edge: number): Step {
  const by = places.by[edge] as Direction | Exit;
  if (typeof by !== "string") return { command: stepBy(by), line: by.cues[0]?.line ?? by.name };
  const step = stepsBy.get(by) ?? { command: stepBy(by), line: STEP_KEYS[by] };
  stepsBy.set(by, step);
  return step;
}

function holdsAt(game: Game, condition: Condition, place: Place): boolean {
  const { state } = game;
  const real = state.place;
  state.place = place;
  const result = holds(game, condition);
  state.place = real;
  return result;
}

export interface Ways {
  readonly tolls: ReadonlyMap<number, number>;
  readonly distancesTo: DistancesTo;
}

/** The ways as they stand now. */
export function waysNow({ game, analysis }: Simulation): Ways {
  const tolls = new Map<number, number>();
  for (const [edge, { needs, from, hazards }] of analysis.places.gates) {
    if (!holdsAt(game, needs, from)) tolls.set(edge, FAR);
    else if (hazards.some(({ when, at }) => holdsAt(game, when, at))) tolls.set(edge, HAZARD);
  }
  return { tolls, distancesTo: analysis.distances.under(tolls, FAR) };
}

/** A rule that catches a hero who is in the wrong place at the wrong time, as a patrol's does. */
const isAmbush = remembered(({ trigger, at, when, then }: Rule): boolean => {
  const tests = testsIn(when);
  const meets = tests.some(([{ fact }, wanted]) => wanted && fact.kind === "with");
  const isLocal =
    at !== null ||
    trigger.kind === "enter" ||
    tests.some(([{ fact }, wanted]) => wanted && fact.kind === "at");
  const timed = tests.some(([{ fact }]) => fact.kind === "count");
  return trigger.kind !== "command" && then.length > 0 && (meets || (isLocal && timed));
});

/** A step to try from a point of a walk; or, with none, that point to go on from. */
interface Attempt {
  readonly from: Trail & { readonly state: Snapshot };
  readonly step: Step | null;
  readonly isGated: boolean;
  /** The moves so far, with those for ambushes; and those that are left. */
  readonly cost: number;
  readonly left: number;
}

/**
 * Walks towards a site until `isDone`, by A* over steps and waits. A step is played only when it is the best one
 * left, so a walk on which nothing goes wrong plays no others. If it fails, it gives the nearest that it came.
 */
export function walk(
  simulation: Simulation,
  start: Snapshot,
  { tolls, distancesTo }: Ways,
  site: Site,
  isDone: () => boolean,
): Successor & { readonly arrived: boolean } {
  const { game, analysis } = simulation;
  const { places, isTimed } = analysis;
  const distances = distancesTo(site);
  const leftFrom = ({ place }: Snapshot): number => distances[place.index] as number;
  const nameOf = (place: number, moves: number): number => place + (isTimed ? places.size * moves : 0);
  const queue = new Heap<Attempt>((a, b) => a.cost + a.left - b.cost - b.left || a.left - b.left);
  const seen = new Set([nameOf(start.place.index, start.moves)]);
  let nearest: Attempt["from"] = { previous: null, steps: [], state: start };
  queue.push({ from: nearest, step: null, isGated: false, cost: 0, left: leftFrom(start) });
  let tries = MOST_TRIES + Math.min(leftFrom(start), places.size);
  for (let next = queue.pop(); next && tries >= 0; next = queue.pop()) {
    const { from, step, isGated, cost } = next;
    game.restore(from.state);
    if (step) {
      tries--;
      const { steps, isCaught } = takeStep(simulation, step, isGated);
      const { state } = game;
      if (
        steps.length > 0 &&
        state.status !== "lost" &&
        seen.size < seen.add(nameOf(state.place.index, state.moves)).size
      ) {
        const left = game.playing ? leftFrom(state) : 0;
        queue.push({
          from: { previous: from, steps, state },
          step: null,
          isGated,
          cost: cost + (isCaught ? AMBUSH : 0),
          left,
        });
      }
      continue;
    }
    const arrived = isDone();
    if (arrived || !game.playing || (from.previous && game.mode !== "explore"))
      return { steps: stepsTo(from), state: from.state, arrived };
    if (leftFrom(from.state) < leftFrom(nearest.state)) nearest = from;
    const offer = (step: Step, to: number, edge: number): void => {
      const left = (distances[to] as number) + (tolls.get(edge) ?? 0);
      if (left < FAR && !seen.has(nameOf(to, from.state.moves + 1)))
        queue.push({ from, step, isGated: places.gates.has(edge), cost: cost + 1, left });
    };
    const { index } = from.state.place;
    if (isTimed && game.world.format > 1) offer(WAIT, index, -1);
    for (let edge = places.first[index] as number; edge < (places.first[index + 1] as number); edge++)
      offer(stepAlong(places, edge), places.to[edge] as number, edge);
  }
  return { steps: stepsTo(nearest), state: nearest.state, arrived: false };
}

/** Plays a step and picks up what is kept. A lamp is put out for it, unless a gate may want the light. */
function takeStep(
  simulation: Simulation,
  step: Step,
  isGated: boolean,
): { steps: Step[]; isCaught: boolean } {
  const lamp = isGated ? null : drainSwitchOf(simulation);
  const steps = lamp && attempt(simulation, lamp.off) ? [lamp.off, step] : [step];
  const { refusal, events } = simulation.play(step.command);
  if (refusal) return { steps: [], isCaught: false };
  const { rules } = simulation.analysis.relevance;
  const isCaught = events.some(
    (event) => event.type === "fired" && isAmbush(event.rule) && rules.has(event.rule),
  );
  if (lamp && steps.length > 1 && attempt(simulation, lamp.on)) steps.push(lamp.on);
  return { steps: [...steps, ...takeAndDeliver(simulation)], isCaught };
}

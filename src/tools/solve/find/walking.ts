import type { Game } from "../../../engine/game.js";
import type { Item } from "../../../engine/model/item.js";
import type { Exit } from "../../../engine/model/location.js";
import type { Direction } from "../../../engine/places/directions.js";
import type { Place } from "../../../engine/places/geography.js";
import { STEP_KEYS, stepBy } from "../../../engine/places/ways.js";
import { type Condition, holds } from "../../../engine/rules/condition.js";
import type { Snapshot } from "../../../engine/state.js";
import type { Gate, PlaceGraph, Site } from "../analysis/place-graph.js";
import type { Simulation, Step } from "../search/simulation.js";
import { handling, takeAndDeliver } from "../search/successors.js";
import { isMishap, safeWalk } from "./dodging.js";
import { drainSwitchOf } from "./drain-switch.js";
import { attempt } from "./replay.js";

export const FIGHT: Step = { command: { verb: "fight" }, line: "fight" };
const WAIT: Step = { command: { verb: "wait" }, line: "wait" };
/** How often a walk may find its way shut and look for another. */
const MOST_DETOURS = 4;
/** A way round a mishap leaves the path this many steps before it, and joins it as many after. */
const SWERVE = 3;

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

function isOpen(game: Game, { needs, from, hazards }: Gate, careful: boolean): boolean {
  return holdsAt(game, needs, from) && !(careful && hazards.some(({ when, at }) => holdsAt(game, when, at)));
}

interface WayOptions {
  /** Whether to keep clear of hazards. */
  readonly careful?: boolean;
  /** It stops on coming to this. */
  readonly until?: Site;
  /** Edges that were tried in vain. */
  readonly shut?: readonly number[];
  readonly isPassage?: (place: number) => boolean;
}

/** The ways that are open now, outwards from the hero: for each place, the edge that it is first reached by. */
export function openWays(
  simulation: Simulation,
  { careful = true, until = [], shut = [], isPassage }: WayOptions = {},
): Map<number, number> {
  const { game, analysis } = simulation;
  const { first, to, gates } = analysis.places;
  const reached = new Map([[game.state.place.index, -1]]);
  for (const place of reached.keys()) {
    if (until.includes(place)) break;
    if (isPassage?.(place) === false) continue;
    for (let edge = first[place] as number; edge < (first[place + 1] as number); edge++) {
      if (reached.has(to[edge] as number) || shut.includes(edge)) continue;
      const gate = gates.get(edge);
      if (!gate || isOpen(game, gate, careful)) reached.set(to[edge] as number, edge);
    }
  }
  simulation.work += reached.size >> 4;
  return reached;
}

/** The edges of the shortest of those ways to a site; null if there is none. */
export function pathTo(
  { analysis }: Simulation,
  ways: ReadonlyMap<number, number>,
  site: Site,
): number[] | null {
  let best: number[] | null = null;
  for (const end of site) {
    if (!ways.has(end)) continue;
    const path: number[] = [];
    for (
      let edge = ways.get(end) as number;
      edge >= 0;
      edge = ways.get(analysis.places.from[edge] as number) as number
    )
      path.push(edge);
    if (!best || path.length < best.length) best = path.reverse();
  }
  return best;
}

/** Plays on the simulation's game as it stands, and keeps the steps that did something. */
export class Walker {
  readonly steps: Step[] = [];

  /** A `busy` walker takes and delivers the kept items on the way, and stops at a battle. Any other fights its way through. */
  constructor(
    private readonly simulation: Simulation,
    private readonly busy: boolean,
    /** The items that it puts down wherever they belong. */
    private readonly delivers?: ReadonlySet<Item>,
  ) {}

  play(step: Step): boolean {
    const { game } = this.simulation;
    if (!game.playing || !attempt(this.simulation, step)) return false;
    this.steps.push(step);
    if (this.busy) this.steps.push(...takeAndDeliver(this.simulation));
    else if (this.delivers && game.world.goalSites.has(game.location) && step.command.verb !== "take")
      for (const item of game.hero.inventory)
        if (
          this.delivers.has(item) &&
          item.target === game.location &&
          game.playing &&
          attempt(this.simulation, handling("drop", item))
        )
          this.steps.push(handling("drop", item));
    return true;
  }

  /** True if it gets there, or `done` comes true on the way. */
  walkTo(site: Site, done?: () => boolean): boolean {
    const { simulation, steps } = this;
    const { game, analysis } = simulation;
    const { from, to } = analysis.places;
    const shut: number[] = [];
    const isThere = (): boolean => site.includes(game.state.place.index) || done?.() === true;
    for (let tries = 0; !isThere() && tries <= MOST_DETOURS; tries++) {
      const path =
        pathTo(simulation, openWays(simulation, { until: site, shut }), site) ??
        pathTo(simulation, openWays(simulation, { until: site, shut, careful: false }), site);
      if (!path) break;
      const marks: (readonly [Snapshot, number])[] = [];
      for (const [at, edge] of path.entries()) {
        if (game.state.battle && !this.busy) this.play(FIGHT);
        if (!game.playing || game.state.battle || game.riddle) return false;
        if (analysis.isTimed) marks.push([game.snapshot(), steps.length]);
        // A lamp is put out for each step that no gate wants it for.
        const lamp = analysis.places.gates.has(edge) ? null : drainSwitchOf(simulation);
        const dimmed = lamp !== null && this.play(lamp.off);
        this.play(stepAlong(analysis.places, edge));
        const { events } = game.turn;
        if (dimmed) this.play(lamp.on);
        const { index } = game.state.place;
        const mishap = isMishap(game.state, events) || (index !== to[edge] && index !== from[edge]);
        const mark = mishap && marks[Math.max(0, at - SWERVE)];
        if (mark && this.dodge(mark, to[path[Math.min(at + SWERVE, path.length - 1)] as number] as number))
          break;
        if (isThere()) return true;
        if (index === to[edge]) continue;
        shut.push(edge);
        break;
      }
      if (!game.playing) break;
    }
    return isThere();
  }

  /** Goes back to an earlier point of the walk, and from there to a later place by a safe way, if there is one. */
  private dodge([start, count]: readonly [Snapshot, number], place: number): boolean {
    const { game } = this.simulation;
    const end = game.snapshot();
    const detour = safeWalk(this.simulation, start, place, () => [
      ...this.openSteps(),
      [WAIT, game.state.place.index],
    ]);
    game.restore(detour ? start : end);
    if (detour) this.steps.length = count;
    for (const step of detour ?? []) this.play(step);
    return detour !== null;
  }

  /** Lingers until a step can be played, and plays it. It gives up at once if time changes nothing that the step could need. */
  waitFor(step: Step, turns: number): boolean {
    const { game, analysis } = this.simulation;
    const hopeful = game.state.timers.size > 0 || (analysis.isPeriodic && !("item" in step.command));
    for (let turn = 0; hopeful && turn < turns && this.linger(); turn++) if (this.play(step)) return true;
    return false;
  }

  /** Lets a move or two pass, and ends where it began if it can. */
  linger(): boolean {
    const { index } = this.simulation.game.state.place;
    return this.play(WAIT) || (this.stepAside() && this.walkTo([index]));
  }

  /** Takes a step to somewhere that has a way back, and into another location if it can. */
  stepAside(): boolean {
    const { game, analysis } = this.simulation;
    const { index } = game.state.place;
    const here = analysis.places.siteOf(game.location);
    const ways = this.openSteps().filter(([, to]) => this.openSteps(to).some(([, back]) => back === index));
    const way = ways.find(([, to]) => !here.includes(to)) ?? ways[0];
    return way !== undefined && this.play(way[0]);
  }

  /** Each step that can be taken from a place now, with where it leads. */
  private openSteps(place = this.simulation.game.state.place.index): [Step, number][] {
    const { game, analysis } = this.simulation;
    const { first, to, gates } = analysis.places;
    const steps: [Step, number][] = [];
    for (let edge = first[place] as number; edge < (first[place + 1] as number); edge++) {
      const gate = gates.get(edge);
      if (!gate || isOpen(game, gate, false))
        steps.push([stepAlong(analysis.places, edge), to[edge] as number]);
    }
    return steps;
  }
}

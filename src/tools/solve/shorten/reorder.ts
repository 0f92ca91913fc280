import type { GameEvent } from "../../../engine/events.js";
import type { Item } from "../../../engine/model/item.js";
import { exitByKey } from "../../../engine/places/ways.js";
import { testsIn } from "../../../engine/rules/condition.js";
import type { Snapshot } from "../../../engine/state.js";
import type { Site } from "../analysis/place-graph.js";
import type { Budget } from "../budget.js";
import { isSwitching } from "../find/drain-switch.js";
import { deliver, dropSpares, hasRoomFor } from "../find/making-room.js";
import { FIGHT, Walker } from "../find/walking.js";
import { charge, type Route } from "../search/problem.js";
import type { Simulation, Step } from "../search/simulation.js";

/** Something that a route does at a place, apart from walking. With no steps, it is only to pass that way. */
interface Stop {
  readonly site: Site;
  readonly steps: readonly Step[];
  /** Coming there sets off a rule that matters. */
  readonly eventful?: boolean;
}

/** A list of stops as it was played. */
interface Itinerary extends Route {
  readonly stops: readonly Stop[];
  /** Before each stop: the state, and how many steps had been taken. */
  readonly states: readonly Snapshot[];
  readonly taken: readonly number[];
  /** Before each stop, and last in all: the moves spent waiting. */
  readonly idle: readonly number[];
}

/** The most stops, and the most places, that are moved as one. */
const LONGEST_RUN = 12;
const MOST_PLACES = 4;
const PATIENCE = 12;

/** Walking and waiting are worked out afresh. */
const isWork = ({ steps, eventful }: Stop): boolean =>
  eventful === true || steps.some(({ command }) => command.verb !== "wait");
const isCommandRule = (event: GameEvent): boolean =>
  event.type === "fired" && event.rule.trigger.kind === "command";
const MOST_REJOININGS = 12;

/**
 * Shortens a route as one would a delivery round: it leaves stops out, moves runs of them and reverses runs,
 * and walks between them by the shortest ways. Distances pick the changes worth trying, and the game judges them.
 */
export class Reordering {
  private best!: Itinerary;
  /** The items that the route leaves where they belong. Wherever they come in the order, they are delivered in passing. */
  private readonly parcels = new Set<Item>();

  constructor(
    private readonly simulation: Simulation,
    private readonly from: Snapshot,
    private readonly budget: Budget,
  ) {}

  shorten(route: Route): Route {
    const all = this.stopsOf(route.steps);
    const [first] = [all.filter(isWork), all].flatMap((stops) => {
      const ended = stops.at(-1) === all.at(-1) ? stops : [...stops, ...all.slice(-1)];
      const played = this.play(ended, null, 0, Infinity, 1.2 * route.moves);
      return played ?? [];
    });
    if (!first) return route;
    this.best = first;
    for (let before = Infinity; this.best.moves < before && !this.budget.over; ) {
      before = this.best.moves;
      this.leaveOut();
      this.moveRuns();
      this.reverseRuns();
      if (this.best.moves === before) this.openShortcuts();
    }
    return this.best.moves <= route.moves ? this.best : route;
  }

  /** The best win that comes of playing what still works of steps that began elsewhere, from some stop of them on. */
  rejoin(start: Snapshot, steps: readonly Step[]): Route | null {
    const all = this.stopsOf(steps, start);
    const stops = all.filter((stop) => isWork(stop) || stop === all.at(-1));
    const stride = Math.ceil(stops.length / MOST_REJOININGS);
    let best = null as Route | null;
    for (let at = 0; at < stops.length && charge(this.budget, this.simulation); at += stride)
      best = this.play(stops.slice(at), null, 0, Infinity, (best?.moves ?? Infinity) - 1) ?? best;
    return best;
  }

  /** A market visit or a conversation is one stop. */
  private stopsOf(steps: readonly Step[], start = this.from): Stop[] {
    const { game } = this.simulation;
    const stops: (Stop & { steps: Step[] })[] = [];
    game.restore(start);
    for (const step of steps) {
      const { command } = step;
      const { place } = game.state;
      const goesOn = game.mode === "market" || game.mode === "question";
      const way =
        command.verb === "go" || (command.verb === "phrase" && exitByKey(game, place.location, command.key));
      const { events } = this.simulation.play(command);
      const { cameFrom } = game.state;
      // A step that ends in a teleport is kept as it is, since that may be the point of it.
      const walks = way && cameFrom === place && game.state.place !== place && !events.some(isCommandRule);
      if (command.verb === "take") this.parcels.delete(command.item);
      const delivers = command.verb === "drop" && command.item.target === place.location;
      if (delivers) this.parcels.add(command.item);
      if (isSwitching(step)) continue;
      const last = stops.at(-1);
      if (goesOn && last) last.steps.push(step);
      else
        stops.push({
          site: this.simulation.analysis.places.siteAt((walks ? game.state.place : place).index),
          steps: walks ? [] : [step],
          eventful: events.some(
            (event) =>
              event.type === "fired" &&
              event.rule.trigger.kind === "enter" &&
              this.simulation.analysis.relevance.rules.has(event.rule),
          ),
        });
    }
    return stops;
  }

  private distance(from: Stop | undefined, to: Stop | undefined): number {
    const start = from?.site[0] ?? this.from.place.index;
    return to
      ? Math.min(1000, this.simulation.analysis.places.distancesTo(to.site, true)[start] as number)
      : 0;
  }

  private leaveOut(): void {
    for (let at = this.best.stops.length - 1; at >= 0 && !this.budget.over; at--)
      if (at < this.best.stops.length) this.consider(this.best.stops.toSpliced(at, 1), at, 2, true);
  }

  private moveRuns(): void {
    for (let start = 0; start < this.best.stops.length && !this.budget.over; start++) {
      let places = 0;
      for (let end = start; end < Math.min(this.best.stops.length, start + LONGEST_RUN); end++) {
        const { stops } = this.best;
        if (end === start || stops[end]?.site !== stops[end - 1]?.site) places++;
        if (places > MOST_PLACES || this.moveRun(start, end)) break;
      }
    }
  }

  private moveRun(start: number, end: number): boolean {
    const { stops } = this.best;
    const [first, last] = [stops[start], stops[end]];
    // Time that is spent waiting might be put to use.
    const saved =
      (this.best.idle.at(-1) ?? 0) +
      this.distance(stops[start - 1], first) +
      this.distance(last, stops[end + 1]) -
      this.distance(stops[start - 1], stops[end + 1]);
    if (saved <= 0) return false;
    const run = stops.slice(start, end + 1);
    const rest = stops.toSpliced(start, run.length);
    this.simulation.work += rest.length >> 4;
    const added = (at: number): number =>
      this.distance(rest[at - 1], first) +
      this.distance(last, rest[at]) -
      this.distance(rest[at - 1], rest[at]);
    // What stops a run from going so far is likely to stop it from going further.
    for (const direction of [-1, 1]) {
      for (
        let at = start + direction, failures = 0;
        at >= 0 && at <= rest.length && failures < 4;
        at += direction
      ) {
        if (added(at) >= saved) continue;
        if (this.consider(rest.toSpliced(at, 0, ...run), Math.min(at, start), 0, false)) return true;
        failures++;
      }
    }
    return false;
  }

  /** Tries each rule that may open a way, at each point where it is not far off. */
  private openShortcuts(): void {
    const { places, relevance } = this.simulation.analysis;
    const read = new Set(
      [...places.gates.values()].flatMap(({ needs }) => testsIn(needs).map(([{ fact }]) => fact.id)),
    );
    for (const { trigger, at, then } of relevance.rules) {
      const cue = trigger.kind === "command" && at && trigger.cues[0];
      if (!cue || !then.some(({ changes }) => changes.some(({ fact }) => read.has(fact.id)))) continue;
      const stop: Stop = {
        site: places.siteOf(at),
        steps: [{ command: { verb: "phrase", key: cue.keys[0] }, line: cue.line }],
      };
      for (let index = 0; index < this.best.stops.length; index++) {
        const [before, after] = [this.best.stops[index - 1], this.best.stops[index]];
        const detour =
          this.distance(before, stop) + this.distance(stop, after) - this.distance(before, after);
        if (detour <= 2 && before?.site !== after?.site)
          this.consider(this.best.stops.toSpliced(index, 0, stop), index, 2, false);
      }
    }
  }

  private reverseRuns(): void {
    for (let start = 0; start < this.best.stops.length && !this.budget.over; start++) {
      for (let end = start + 2, failures = 0; end < this.best.stops.length && failures < 2; end++) {
        const { stops } = this.best;
        const [before, first, last, after] = [stops[start - 1], stops[start], stops[end], stops[end + 1]];
        if (before?.site === first?.site || last?.site === after?.site) continue;
        if (
          this.distance(before, last) + this.distance(first, after) >=
          this.distance(before, first) + this.distance(last, after)
        )
          continue;
        // What is done at one place keeps its order.
        const groups: Stop[][] = [];
        for (const stop of stops.slice(start, end + 1)) {
          if (groups[0]?.[0]?.site === stop.site) groups[0].push(stop);
          else groups.unshift([stop]);
        }
        if (!this.consider(stops.toSpliced(start, end + 1 - start, ...groups.flat()), start, 0, false))
          failures++;
      }
    }
  }

  private consider(stops: readonly Stop[], changed: number, mostFailures: number, orEqual: boolean): boolean {
    if (!charge(this.budget, this.simulation)) return false;
    const played = this.play(stops, this.best, changed, mostFailures, this.best.moves - Number(!orEqual));
    this.best = played ?? this.best;
    return played !== null;
  }

  /** Plays stops, of which those before `changed` are as in `known`. Null unless that wins within `most` moves. */
  private play(
    stops: readonly Stop[],
    known: Itinerary | null,
    changed: number,
    mostFailures: number,
    most: number,
  ): Itinerary | null {
    const { game, analysis } = this.simulation;
    const walker = new Walker(this.simulation, false, this.parcels);
    const done = stops.slice(0, changed);
    const states = known?.states.slice(0, changed) ?? [];
    const taken = known?.taken.slice(0, changed) ?? [];
    const idle = known?.idle.slice(0, changed) ?? [];
    let waited = known?.idle[changed] ?? 0;
    const offset = known?.taken[changed] ?? 0;
    game.restore(known?.states[changed] ?? this.from);
    let failures = 0;
    for (const stop of stops.slice(changed)) {
      if (!game.playing) break;
      const [state, count] = [game.snapshot(), walker.steps.length];
      const [first, ...others] = stop.steps;
      const item =
        first?.command.verb === "take" || first?.command.verb === "buy" ? first.command.item : null;
      const fits = (): boolean => !item || hasRoomFor(this.simulation, item);
      let works = walker.walkTo(stop.site);
      if (works && item && !fits() && !dropSpares(this.simulation, walker, item)) {
        game.restore(state);
        walker.steps.length = count;
        deliver(this.simulation, walker, fits);
        works = walker.walkTo(stop.site) && (fits() || dropSpares(this.simulation, walker, item));
      }
      const arrival = game.state.moves;
      if (works && first && !walker.play(first) && first.command.verb !== "drop") {
        works = game.state.battle !== null && walker.play(FIGHT) && walker.play(first);
        if (!works && analysis.isTimed) works = walker.waitFor(first, PATIENCE);
      }
      if (works) for (const step of others) walker.play(step);
      if (game.state.status === "won" || (works && game.playing)) {
        done.push(stop);
        states.push(state);
        taken.push(offset + count);
        idle.push(waited);
        waited += walker.steps.slice(count).some(({ command }) => command.verb === "wait")
          ? game.state.moves - arrival
          : 0;
      } else if (++failures > mostFailures) return null;
      else {
        game.restore(state);
        walker.steps.length = count;
      }
      if (game.state.moves > most) return null;
    }
    deliver(this.simulation, walker, () => false);
    if (game.state.status !== "won" || game.state.moves > most) return null;
    const steps = [...(known?.steps.slice(0, offset) ?? []), ...walker.steps];
    return { stops: done, states, taken, idle: [...idle, waited], steps, moves: game.state.moves };
  }
}

/** Steps that may win from `now`, made from a route that won from `start`: the rest of it, or what still works of it. */
export function rejoined(
  simulation: Simulation,
  start: Snapshot,
  steps: readonly Step[],
  now: Snapshot,
  budget: Budget,
): (readonly Step[])[] {
  const { game, keys } = simulation;
  const key = keys.position(now);
  game.restore(start);
  const along = steps.map(({ command }) => {
    const matches = keys.position(game.state) === key;
    simulation.play(command);
    return matches;
  });
  if (along.includes(true)) return [steps.slice(along.lastIndexOf(true))];
  const route = new Reordering(simulation, now, budget).rejoin(start, steps);
  return route ? [route.steps] : [];
}

import { isWithin } from "../../../engine/things/whereabouts.js";
import type { World } from "../../../engine/world.js";
import type { DistancesTo } from "../analysis/distances.js";
import type { RelaxedPlan, Task } from "./relaxed-plan.js";

/** An order for the tasks of a plan, and a guess at the moves that it takes. */
export interface Schedule {
  readonly moves: number;
  readonly ids: readonly number[];
}

/** Where the hero stands, and the moves that are left in the meter. */
export interface Position {
  place: number;
  fuel: number;
}

const LONGEST_LEG = 200;
/** In moves: for a task that lacks the room or the gold, and for any task, so that a free one counts as progress. */
const OVERLOAD = 3;
const EFFORT = 0.5;

/** Plays a relaxed plan out on distances alone, with weight, gold and fuel as plain numbers. */
export class Rollouts {
  /** As a count of nodes of the relaxed game. */
  work = 0;
  /** By task. */
  private readonly distances: (Int32Array | null)[];
  private readonly ranks: number[] | null;
  private readonly wells: { readonly place: number; readonly distances: Int32Array }[];

  /** `earlier` is the schedule that led here. */
  constructor(
    private readonly world: World,
    private readonly plan: RelaxedPlan,
    distancesTo: DistancesTo,
    earlier: Schedule | undefined,
  ) {
    this.distances = plan.tasks.map(({ site }) => site && distancesTo(site));
    this.ranks = earlier ? plan.tasks.map(({ id }) => earlier.ids.indexOf(id)) : null;
    this.wells = (plan.meter?.wells ?? []).flatMap(({ site }) =>
      site ? { place: site[0] as number, distances: distancesTo(site) } : [],
    );
  }

  /** The better of always going to the nearest task and of keeping to the earlier order. `done` has just been done. */
  from(position: Position, done?: Task): Schedule {
    const fresh = this.play({ ...position }, null, done);
    const kept = this.ranks && this.play({ ...position }, this.ranks, done);
    return kept && kept.moves <= fresh.moves ? kept : fresh;
  }

  private play(hero: Position, ranks: readonly number[] | null, done?: Task): Schedule {
    const { tasks, meter } = this.plan;
    const { carry, clock } = this.world;
    const waiting = tasks.map(({ after }) => after.length);
    const wanted = tasks.map(({ before }) => before.length);
    const ready = tasks.filter(({ after }) => after.length === 0);
    const ids: number[] = [];
    let { extra: moves, gold, essential: left } = this.plan;
    let load = 0;
    const finish = (task: Task): void => {
      ready[ready.indexOf(task)] = ready.at(-1) as Task;
      ready.pop();
      ids.push(task.id);
      if (task.index < this.plan.essential) left--;
      load += task.weight;
      gold += task.operator?.gold ?? 0;
      hero.fuel += task.fuel;
      // A refill that is carried can wait until there is room for it.
      if (meter && task.fuel > 0 && (task.site || task === done)) hero.fuel = Math.min(hero.fuel, meter.max);
      for (const earlier of task.after) if (--(wanted[earlier.index] as number) === 0) load -= earlier.weight;
      for (const later of task.before) if (--(waiting[later.index] as number) === 0) ready.push(later);
    };
    const fits = ({ weight, after, operator }: Task): boolean =>
      gold + (operator?.gold ?? 0) >= 0 &&
      (weight === 0 ||
        isWithin(load + weight, carry) ||
        isWithin(
          after.reduce((sum, used) => sum - (wanted[used.index] === 1 ? used.weight : 0), load + weight),
          carry,
        ));

    for (const task of tasks) if (!task.operator || task === done) finish(task);
    while (left > 0) {
      let next = ready[0] as Task;
      let least = Infinity;
      for (const task of ready) {
        const distance = this.distanceTo(task, hero.place);
        const rank = ranks?.[task.index] ?? -1;
        const order = task.optional ? -1 : rank < 0 ? distance : LONGEST_LEG + rank;
        if (order >= least || (task.optional && distance > 0)) continue;
        const cost = fits(task) ? order : order + 1e6;
        if (cost < least) [next, least] = [task, cost];
      }
      this.work += 1 + ready.length / 16;
      moves +=
        this.walk(hero, next, left > 1) + (least < 1e6 ? 0 : OVERLOAD) + (clock === "actions" ? 1 : EFFORT);
      hero.place = next.operator?.leadsTo ?? hero.place;
      finish(next);
    }
    return { moves, ids };
  }

  private distanceTo({ index }: Task, place: number): number {
    return Math.min(LONGEST_LEG, this.distances[index]?.[place] ?? 0);
  }

  /** Takes the hero to a task, by way of a well if the meter calls for it. Each move that the meter lacks counts twice. */
  private walk(hero: Position, task: Task, goesOn: boolean): number {
    const { place, fuel } = hero;
    let moves = this.distanceTo(task, place);
    if (moves === 0) return 0;
    hero.place = task.site?.[0] as number;
    hero.fuel -= moves;
    let [detour, refilled, back] = [Infinity, 0, goesOn ? Infinity : 0];
    for (const well of this.wells) {
      const [there, onward] = [well.distances[place] as number, this.distanceTo(task, well.place)];
      const cost = there + onward + Math.max(0, there + 1 - fuel);
      if (cost < detour) [detour, refilled] = [cost, (this.plan.meter?.max ?? 0) - onward];
      back = Math.min(back, well.distances[hero.place] as number);
    }
    const byWell = detour <= moves || (detour < LONGEST_LEG && back >= hero.fuel && refilled > hero.fuel);
    if (byWell) [moves, hero.fuel] = [detour, refilled];
    const lack = Math.max(0, 1 - hero.fuel);
    hero.fuel += lack;
    return moves + lack;
  }
}

import { FAR, type Site } from "../analysis/place-graph.js";
import type { RelaxedPlan, Subgoal, Task } from "./relaxed-plan.js";
import type { Rollouts, Schedule } from "./rollouts.js";
import type { Ways } from "./walking.js";

/** Something to try from a state: a subgoal, or with none, every action. */
export interface Lead {
  readonly subgoal: Subgoal | null;
  /** Whether the relaxed plan calls for it. */
  readonly planned: boolean;
  readonly walk: number;
  /** What is expected to be left after it. */
  readonly schedule: Schedule;
}

/** Only the nearest of a plan's tasks, and twice as many other places, get a rollout of their own; fewer in a long plan. */
const MOST_ROLLOUTS = 6;
const MOST_TASKS_ROLLED_OUT = 300;

/** The plan's tasks that are ready, its wells, and whatever else the relaxed game says can be done now. */
export function leadsFrom(
  place: number,
  plan: RelaxedPlan,
  rollouts: Rollouts,
  schedule: Schedule,
  ways: Ways,
): Lead[] {
  const { level = Infinity, max = 0, wells = [] } = plan.meter ?? {};
  const walkTo = (site: Site | null): number => (site ? (ways.distancesTo(site)[place] as number) : 0);
  const nearestFirst = <T extends Subgoal>(
    subgoals: readonly T[],
  ): { subgoal: T; walk: number; end: number }[] =>
    subgoals
      .flatMap((subgoal) => {
        const walk = walkTo(subgoal.site);
        return walk < FAR
          ? {
              subgoal,
              walk,
              end: subgoal.operator.leadsTo ?? (walk > 0 ? (subgoal.site?.[0] as number) : place),
            }
          : [];
      })
      .sort((a, b) => a.walk - b.walk);

  const most = Math.min(MOST_ROLLOUTS, MOST_TASKS_ROLLED_OUT / plan.tasks.length);
  const leads: Lead[] = [];
  const ready = plan.tasks.filter(
    (task): task is Task & Subgoal => !!task.operator && task.after.every(({ operator }) => !operator),
  );
  for (const [at, { subgoal, walk, end }] of nearestFirst(ready).entries()) {
    const after = at < most ? rollouts.from({ place: end, fuel: level - walk }, subgoal) : schedule;
    leads.push({ subgoal, planned: true, walk, schedule: after });
  }
  if (leads.length === 0) leads.push({ subgoal: null, planned: false, walk: 0, schedule });
  for (const { subgoal, walk, end } of nearestFirst(wells))
    if (level - walk < max)
      leads.push({ subgoal, planned: true, walk, schedule: rollouts.from({ place: end, fuel: max }) });
  const known = new Map([[place, schedule]]);
  for (const { subgoal, walk, end } of nearestFirst(plan.alternatives)) {
    if (!known.has(end) && known.size < 2 * most)
      known.set(end, rollouts.from({ place: end, fuel: level - walk }));
    leads.push({
      subgoal,
      planned: false,
      walk,
      schedule: known.get(end) ?? { ...schedule, moves: schedule.moves + walk },
    });
  }
  return leads;
}

import type { Game } from "../../../engine/game.js";
import type { Item } from "../../../engine/model/item.js";
import { testsIn } from "../../../engine/rules/condition.js";
import type { Fact } from "../../../engine/rules/facts.js";
import type { Rule } from "../../../engine/rules/rule.js";
import type { GraphNode } from "./and-or-graph.js";
import { isFatal } from "./hazards.js";
import { timesOf } from "./relaxed-facts.js";
import type { Cause, RelaxedRules } from "./relaxed-rules.js";

/** A way to come by some gold, or some moves' worth of a resource. */
export interface Supply {
  readonly node: GraphNode;
  readonly amount: number;
  /** It costs nothing, and can be had again and again. */
  readonly endless?: boolean;
  readonly sold?: Item;
}

/** A meter that time runs down, or up to a fatal height. It guides the search for a win, and no proof rests on it. */
export interface Resource {
  readonly fact: Fact;
  readonly drain: Rule;
  /** For how many moves it lasts from now, and when full. */
  lasts(game: Game): number;
  readonly max: number;
  readonly refills: readonly Supply[];
}

export function resourcesOf(rules: RelaxedRules): Resource[] {
  const { world } = rules;
  const steady = world.periodicRules.flatMap((drain) =>
    drain.then.flatMap(({ changes }) =>
      changes.flatMap(({ fact, by }) =>
        by && drain.trigger.kind === "every" && !drain.once
          ? { fact, drain, rate: by / drain.trigger.moves }
          : [],
      ),
    ),
  );
  // Of several drains on one meter, the gentlest that works everywhere is the steady one. The others are mishaps.
  const rank = ({ drain, rate }: (typeof steady)[number]): number => Math.abs(rate) + (drain.at ? 1e6 : 0);
  const resources = new Map<string, Resource>();
  for (const { fact, drain, rate } of steady.sort((a, b) => rank(a) - rank(b))) {
    const empty = rate < 0 ? 0 : fatalHeightOf(world.rules, fact);
    const causes = rules
      .causesOf(fact)
      .filter(({ change }) => change.direction !== (rate < 0 ? "lowers" : "raises"));
    if (resources.has(fact.id) || empty === null || causes.some(comesByItself)) continue;
    const full =
      rate > 0 ? 0 : ((fact.kind === "count" ? world.meters.get(fact.subject)?.max : null) ?? Infinity);
    const refills = causes.map(({ source, change: { by, to = full } }) => ({
      node: rules.setOff(source),
      amount: (by === undefined ? empty - to : -by) / rate,
      endless:
        timesOf(source) > 1 &&
        !source.effects.some(({ changes }) =>
          changes.some(
            ({ fact, to, by = 0 }) =>
              (fact.kind === "holder" && to === -1) || (fact.kind === "gold" && by < 0),
          ),
        ),
    }));
    const lasts = (game: Game): number => (empty - fact.value(game)) / rate;
    resources.set(fact.id, { fact, drain, lasts, max: (empty - full) / rate, refills });
  }
  return [...resources.values()];
}

function fatalHeightOf(rules: readonly Rule[], { id }: Fact): number | null {
  const tests = rules.flatMap((rule) => (isFatal(rule) && rule.at === null ? testsIn(rule.when) : []));
  return tests.find(([{ fact, min }, wanted]) => wanted && fact.id === id && min > 0)?.[0].min ?? null;
}

/** A counter that time turns back, wherever the hero is and whatever they do, is a patrol's beat or a tide. */
function comesByItself({ source }: Cause): boolean {
  if (source.kind !== "rule" || source.rule.trigger.kind !== "every" || source.at) return false;
  return testsIn(source.when).every(([{ fact }]) => fact.kind === "count" || fact.kind === "flag");
}

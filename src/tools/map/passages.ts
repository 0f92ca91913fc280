import type { Location } from "../../engine/model/location.js";
import { STEP_KEYS } from "../../engine/places/ways.js";
import { ALWAYS, type Condition, type Effect, type Lock, type Rule } from "../../engine/rules/rule.js";
import type { Direction } from "../../engine/verbs.js";
import type { World } from "../../engine/world.js";

export type Passage = "open" | "locked" | "wall";

/** A way between two locations that is not a step on the grid. */
export interface Shortcut {
  /** Null when it works anywhere. */
  readonly from: Location | null;
  readonly to: Location;
  readonly how: string;
  readonly when: Condition;
}

function locksOn(from: Location, into: Location): Lock[] {
  return from === into ? [] : into.features.locks.filter((lock) => !lock.from || lock.from === from);
}

/** What a step meets over the whole game, rather than in one state of it. */
export function passage(from: Location, direction: Direction, into: Location): Passage {
  const diverted = from.features.exits.some(
    ({ cues, when, to }) =>
      to !== into && when === ALWAYS && cues.some(({ keys }) => keys.includes(STEP_KEYS[direction])),
  );
  const locks = locksOn(from, into);
  if (diverted || locks.some(({ until }) => !until)) return "wall";
  return locks.length > 0 ? "locked" : "open";
}

/** What sets a rule off, in a few words. */
function causeOf({ trigger }: Rule): string {
  if (trigger.kind === "command") return `"${trigger.cues[0]?.line}"`;
  return trigger.kind === "enter" ? "entering" : `every ${trigger.moves} moves`;
}

/** A list of effects, with where and how it is set off. */
export interface Source {
  readonly at: Location | null;
  readonly cause: string;
  readonly when: Condition;
  readonly effects: readonly Effect[];
}

export function sourcesOf({ rules, locations, enemies }: World): Source[] {
  const sources = rules.flatMap((rule): Source[] => {
    const at = rule.trigger.kind === "enter" ? rule.trigger.location : rule.at;
    const cause = causeOf(rule);
    const { when } = rule;
    const wrong = rule.ask
      ? [{ at, cause: `a wrong answer after ${cause}`, when, effects: rule.ask.penalty }]
      : [];
    return [{ at, cause, when, effects: rule.then }, ...wrong];
  });
  for (const kind of enemies.values()) {
    if (kind.then.length === 0) continue;
    const homes = locations.filter(({ features }) => features.enemies.includes(kind));
    for (const at of homes.length > 0 ? homes : [null])
      sources.push({ at, cause: `beating ${kind.id}`, when: ALWAYS, effects: kind.then });
  }
  return sources;
}

export function shortcutsOf({ locations }: World, sources: readonly Source[]): Shortcut[] {
  const exits = locations.flatMap((from) =>
    from.features.exits.map(({ name, to, when }) => ({
      from,
      to,
      how: `exit "${name}"`,
      when,
    })),
  );
  const teleports = sources.flatMap(({ at, cause, when, effects }) =>
    effects.flatMap((effect) =>
      effect.kind === "teleport" ? { from: at, to: effect.location, how: `teleport, by ${cause}`, when } : [],
    ),
  );
  return [...exits, ...teleports];
}

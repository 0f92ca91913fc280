import { remembered } from "../remembered.js";
import type { World } from "../world.js";
import type { Change } from "./effect.js";
import { effectSourcesOf } from "./effect-sources.js";

/** Which of the hero's figures anything in a world can change. */
export interface Uses {
  /** Something can hurt the hero. */
  readonly hp: boolean;
  readonly score: boolean;
  /** An enemy gives experience of its own. */
  readonly levels: boolean;
}

export const usesOf: (world: World) => Uses = remembered(findUses, ({ rules }) => rules);

function findUses(world: World): Uses {
  const changed = (test: (change: Change) => boolean): boolean =>
    effectSourcesOf(world).some(({ effects }) => effects.some(({ changes }) => changes.some(test)));
  const { enemies, bestiary, lurkers, locations, items } = world;
  return {
    hp:
      enemies.size + bestiary.length + lurkers.length > 0 ||
      changed(({ fact, direction }) => fact.kind === "hp" && direction !== "raises"),
    levels: [...enemies.values()].some(({ experience }) => experience),
    score:
      [locations, items].some((list) => list.some(({ points }) => points !== 0)) ||
      changed(({ fact }) => fact.kind === "score"),
  };
}

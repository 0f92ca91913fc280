import { remembered } from "../remembered.js";
import type { World } from "../world.js";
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
  const changes = effectSourcesOf(world).flatMap(({ effects }) => effects.flatMap((each) => each.changes));
  const { enemies, bestiary, lurkers, locations, items } = world;
  return {
    hp:
      enemies.size + bestiary.length + lurkers.length > 0 ||
      changes.some(({ fact, direction }) => fact.kind === "hp" && direction !== "raises"),
    levels: [...enemies.values()].some(({ experience }) => experience),
    score:
      [locations, items].some((list) => list.some(({ points }) => points !== 0)) ||
      changes.some(({ fact }) => fact.kind === "score"),
  };
}

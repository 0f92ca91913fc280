import type { Game } from "../game.js";
import { Spell } from "../model/item.js";
import { furnishingOf, planOf } from "../places/floor-plan.js";
import { filled } from "../rules/wording.js";
import { moveItem } from "../things/whereabouts.js";
import { equip, gainFrom } from "./gear.js";
import { describe } from "./looking.js";
import { arrive } from "./movement.js";
import { finish } from "./turn.js";

/** A step onto a square of a lettered map. Its monsters come later, once the move is known not to end the game. */
export function enterTerrain(game: Game): void {
  const { world, geography, state, terrain } = game;
  const below = geography.below(state.place);
  if (below?.cell) {
    game.tell({ type: "floor", number: below.cell.floor.number + 1, of: geography.floors.length });
    state.cameFrom = null;
    arrive(game, below, "start");
  } else if (terrain === "finish") {
    if (!world.boss) finish(game, "goal");
  } else if (terrain === "fountain") useItemSquare(game);
  else if (terrain !== "monster") describe(game, false);
}

/** On coming to the start of a floor. */
export function introduceFloor(game: Game): void {
  const { name = null, intro = null } = planOf(game, game.state.place) ?? {};
  if (name !== null) game.tell({ type: "floor-name", name });
  if (intro) game.tell({ type: "said", text: filled(game, intro) });
  if (game.world.kind === "party") describe(game, true);
}

/** An `i` holds loot, or else a potion that is left for later if nobody needs it. */
function useItemSquare(game: Game): void {
  if (furnishingOf(game, game.state.place).loot.length > 0) {
    clearSquare(game);
    return;
  }
  const hurt = game.heroes.filter((hero) => hero.hp < hero.maxHp);
  for (const hero of hurt) hero.heal();
  if (hurt.length > 0) clearSquare(game);
  game.tell({ type: "fountain", drunk: hurt.length > 0 });
}

/** Empties the hero's square, and hands out its loot. Gear goes to whoever gains most by it, and straight into use. */
export function clearSquare(game: Game): void {
  game.map.removeAt(game.map.position);
  for (const item of furnishingOf(game, game.state.place).loot) {
    const [hero] = game.heroes
      .filter((each) => each.canCarry(item))
      .sort((a, b) => gainFrom(b, item) - gainFrom(a, item));
    const spare = item instanceof Spell && game.heroes.every((each) => each.holds(item));
    moveItem(game, item, null, hero ?? game.location);
    game.tell({ type: "found", item, spare });
    if (!hero) game.tell({ type: "too-heavy", item });
    else if (gainFrom(hero, item) > 0) equip(game, hero.index, item, true);
  }
}

import { actionsOf } from "../../engine/actions/actions.js";
import { hasDealtFloors } from "../../engine/battle/enemy-kind.js";
import { trialWins } from "../../engine/battle/odds.js";
import { isTactical } from "../../engine/battle/tactics.js";
import type { Command } from "../../engine/commands/command.js";
import { SILENCE } from "../../engine/dialogue.js";
import { Game } from "../../engine/game.js";
import { furnishingOf } from "../../engine/places/floor-plan.js";
import type { Place } from "../../engine/places/geography.js";
import type { Snapshot } from "../../engine/state.js";
import type { World } from "../../engine/world.js";
import type { Hint } from "../../play/services.js";
import { battleAdvice } from "./battle.js";
import { dungeonAdvice } from "./dungeon.js";
import { HOW_TO_MEND, patientsOf } from "./mending.js";
import { openCountryAdvice } from "./open-country.js";
import { beliefsOf } from "./routes.js";

/** The trial battles that must be won for a fight to be worth going back to. */
const FAIR = 15;

/** Whether the seed decides what is on the map, so that a search for the win would have to look through the fog. */
export function isDealt(world: World): boolean {
  return !world.geography || hasDealtFloors(world);
}

/**
 * A hint from what the player has seen and heard, for battles with intents, open country and dealt floors.
 * It reads neither the fog nor the dice. Null for any other game, which is the solver's.
 */
export function adviceFor(world: World, state: Snapshot): Hint | null {
  const game = new Game(world, { state: { ...state, dialogue: SILENCE } });
  const roaming = world.kind === "party" && world.floorPlans.length === 0;
  if (!game.playing || game.riddle || !(roaming || isDealt(world) || isTactical(game))) return null;
  const advice = state.battle
    ? battleAdvice(game)
    : roaming
      ? openCountryAdvice(game)
      : dungeonAdvice(game, deadlySquares(game));
  if (advice) return { nudge: advice.why, line: lineOf(game, advice.command) };
  const nudge = roaming
    ? `I have no sure advice here. ${patientsOf(game).length > 0 ? HOW_TO_MEND : "Other markets have other stock, and battles on the way pay for it."}`
    : "I have no advice: nothing that you have seen or heard shows a way on.";
  return { nudge, line: null };
}

/** The squares that the hero has stood in and left to an enemy that is too strong as things stand. */
function deadlySquares(game: Game): Set<Place> {
  const deadly = [...beliefsOf(game)].filter(([place, belief]) => {
    if ((belief !== "monster" && belief !== "vault") || !game.map.isRevealed(place.index)) return false;
    const { enemy } = furnishingOf(game, place);
    return enemy && trialWins(game, enemy, FAIR) < FAIR;
  });
  return new Set(deadly.map(([place]) => place));
}

/** What a player would type for a command. Trading works whether or not the market has been entered. */
export function lineOf(game: Game, command: Command): string | null {
  // Only a battle lists potions for allies among its actions.
  if (command.verb === "drink" && command.ally !== undefined && !game.state.battle)
    return `drink ${command.item.name} for ${game.heroes[command.ally]?.name}`;
  const twin = game.fork();
  twin.state.shopping = command.verb === "buy" || command.verb === "sell";
  const fields = Object.entries(command);
  const isSame = (other: Command): boolean =>
    Object.keys(other).length === fields.length &&
    fields.every(([key, value]) => Reflect.get(other, key) === value);
  return actionsOf(twin).find((action) => isSame(action.command))?.line ?? null;
}

import type { BattleEvent } from "../engine/battle/battle-events.js";
import { trialWins } from "../engine/battle/odds.js";
import { risksOf } from "../engine/battle/risk.js";
import type { GameEvent } from "../engine/events.js";
import type { Game } from "../engine/game.js";
import { huntReward, postedHunts } from "../engine/handlers/hunts.js";
import { wayToLair } from "../engine/places/hearing.js";
import { holds } from "../engine/rules/condition.js";

/** A turn's events, and after them any odds that the player is due. These take trial battles to work out. */
export function withOdds(game: Game, events: readonly GameEvent[]): readonly GameEvent[] {
  const { world, state } = game;
  if (!game.playing || state.battle || state.partySetup) return events;
  if (state.dialogue.query?.stem === "hunt") return [...events, huntOdds(game)];
  const { boss } = world;
  if (!boss || !events.some((event) => asksForOdds(game, event))) return events;
  const careful = boss.abilities?.some(({ when }) => holds(game, when)) ?? false;
  return [...events, { type: "boss-odds", wins: trialWins(game, boss), careful }];
}

function asksForOdds(game: Game, event: GameEvent): boolean {
  if (event.type === "inspected")
    return "quarry" in event.subject && event.subject.quarry === game.world.boss;
  if (event.type === "show")
    return event.topic === "goals" || (event.topic === "info" && game.world.party !== null);
  return (
    (event.type === "moved" || event.type === "room" || event.type === "victory") &&
    wayToLair(game) !== undefined
  );
}

function huntOdds(game: Game): BattleEvent {
  const postings = postedHunts(game).map((quarry) => ({
    quarry,
    ...huntReward(game, quarry),
    risks: risksOf(game, quarry),
  }));
  return { type: "hunts", postings };
}

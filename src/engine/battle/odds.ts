import { SILENCE } from "../dialogue.js";
import { shake } from "../dice.js";
import type { GameEvent } from "../events.js";
import type { Game } from "../game.js";
import { LONGEST_FIGHT } from "../handlers/combat.js";
import { engage, rollGroup } from "../handlers/encounters.js";
import { remembered } from "../remembered.js";
import { carefulMove } from "./careful-play.js";
import type { EnemyKind } from "./enemy-kind.js";

/** The trial battles behind a party's odds, and the wins that make it ready. */
export const TRIALS = 20;
export const READY = 18;

/** One sparring game a world, since a new one would draw its map again. */
const twinOf = remembered(
  (game: Game) => game.fork(),
  ({ world }) => world,
);

/** How a trial battle went. A `costly` one was won, but a hero fell in it. */
export type Trial = "won" | "costly" | "lost";

function fellsHero(event: GameEvent): boolean {
  if (event.type === "poison") return event.hero.hp === 0;
  return event.type === "blow" && event.by === "enemy" && event.blow.fell;
}

/** Each trial battle of the party as it stands with an enemy, in a copy of the game with other dice. */
export function* trials(game: Game, kind: EnemyKind, play: (game: Game) => GameEvent[]): Generator<Trial> {
  const twin = twinOf(game);
  const before = { ...game.state, dialogue: SILENCE, battle: null, riddles: [], dice: shake(0) };
  for (let trial = 0; trial < TRIALS; trial++) {
    twin.restore(before);
    engage(twin, rollGroup(twin, kind));
    const events = play(twin);
    // A boss's fall wins the game, with no victory over any help that it has called.
    const won = twin.state.status === "won" || events.some(({ type }) => type === "victory");
    // It is thousands of blows long, and the rest would go the same way.
    if (!won && twin.state.battle) return;
    before.dice = twin.state.dice;
    yield won ? (events.some(fellsHero) ? "costly" : "won") : "lost";
  }
}

/** How many trials careful play wins. It stops early once the wins can't come to `needed`. */
export function trialWins(game: Game, kind: EnemyKind, needed = 0): number {
  let [wins, losses] = [0, 0];
  for (const trial of trials(game, kind, fightCarefully)) {
    if (trial !== "lost") wins++;
    else if (++losses > TRIALS - needed) break;
  }
  return wins;
}

/** Plays the battle out as `fight` would, but for heeding intents and elements. Gives all that happened. */
export function fightCarefully(game: Game): GameEvent[] {
  const events: GameEvent[] = [];
  for (let turn = 0; turn < LONGEST_FIGHT && game.state.battle && !game.riddle; turn++)
    events.push(...game.perform(carefulMove(game).command).events);
  return events;
}

/** Plays the battle out with `fight`, given again whenever it hands back. */
export function fightHeedlessly(game: Game): GameEvent[] {
  const events: GameEvent[] = [];
  for (let turn = 0; turn < LONGEST_FIGHT; turn++) {
    const told = game.perform({ verb: "fight" }).events;
    events.push(...told);
    if (!told.some(({ type }) => type === "handed-back")) break;
  }
  return events;
}

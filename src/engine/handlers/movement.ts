import { say, worded } from "../conditions.js";
import type { Refusal } from "../events.js";
import { neighbour } from "../floor.js";
import type { Game } from "../game.js";
import { get, put } from "../int-map.js";
import type { Location } from "../model/location.js";
import type { Direction } from "../verbs.js";
import { type Way, wayTo } from "../ways.js";
import { describe } from "./looking.js";
import { enterRules, tick } from "./rules.js";
import { deliver, finish, score } from "./turn.js";

type Manner = "start" | "step" | "jump" | "flight";

export function step(game: Game, direction: Direction): Refusal | null {
  const { state, map } = game;
  if (state.battle) return { code: "in-battle" };
  const way = wayTo(game, state.spot, direction);
  if (way) return follow(game, way);
  const wall = state.spot < 0 ? -1 : neighbour(map.floor, state.spot, direction);
  if (wall >= 0 && !map.isRevealed(wall)) {
    map.revealCell(wall);
    game.tell({ type: "moved" });
  }
  return { code: "blocked", text: game.world.blockedText };
}

export function follow(game: Game, { by, to, lock }: Way): Refusal | null {
  if (game.state.battle) return { code: "in-battle" };
  if (lock) return { code: "locked", text: worded(game, lock.say) };
  if (typeof by !== "string") say(game, by.say);
  move(game, to, "step");
  return null;
}

/** Spends a move. */
export function move(game: Game, to: number, manner: "step" | "flight"): void {
  game.state.moves++;
  game.state.cameFrom = game.state.spot;
  arrive(game, to, manner);
  tick(game);
}

export function teleport(game: Game, location: Location): void {
  game.state.cameFrom = null;
  arrive(game, location.spot, "jump");
}

export function arrive(game: Game, spot: number, manner: Manner): void {
  const { state, map, turn } = game;
  const from = manner === "start" ? null : game.location;
  state.spot = spot;
  state.battle = null;
  state.shopping = false;
  if (spot >= 0) {
    state.cell = spot;
    map.revealCell(spot);
  }
  game.tell({ type: "moved" });
  const { location } = game;
  const unnoticed = manner === "flight" || (manner === "start" && !location);
  turn.arrival = unnoticed ? null : manner === "step" ? "step" : "jump";
  if (location) enterLocation(game, location, from !== location && manner !== "flight");
  else if (manner === "step") enterRoom(game);
  else if (manner === "start" && game.world.kind === "party") describe(game, true);
}

function enterLocation(game: Game, location: Location, firesRules: boolean): void {
  const { state } = game;
  const first = !get(state.visited, location.index);
  describe(game, first);
  if (first) {
    state.visited = put(state.visited, location.index, true);
    score(game, location.points);
  }
  deliver(game);
  if (firesRules) enterRules(game, location);
}

/** A cell of a lettered map. Its monsters come later, once the move is known not to end the game. */
function enterRoom(game: Game): void {
  const { map, world } = game;
  const letter = map.letterOf(game.state.cell);
  if (letter === "i") {
    const hurt = game.heroes.filter((hero) => hero.hp < hero.maxHp);
    for (const hero of hurt) hero.heal();
    if (hurt.length > 0) map.removeAt(map.position);
    game.tell({ type: "fountain", drunk: hurt.length > 0 });
  } else if (letter === "f") {
    const number = map.floors.indexOf(map.floor) + 2;
    const next = map.floors[number - 1];
    if (next) {
      game.tell({ type: "floor", number, of: map.floors.length });
      game.state.cameFrom = null;
      arrive(game, next.start, "start");
    } else if (!world.boss) finish(game, "goal");
  } else if (letter !== "m") describe(game, false);
}

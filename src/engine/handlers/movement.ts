import type { Refusal } from "../events.js";
import type { Game } from "../game.js";
import { get, put } from "../int-map.js";
import type { Location } from "../model/location.js";
import type { Person } from "../model/person.js";
import type { Direction } from "../places/directions.js";
import { neighbour, positionOf } from "../places/floor.js";
import type { Place } from "../places/geography.js";
import { closedDoorOn, type Way, wayTo } from "../places/ways.js";
import { filled, say, spoken } from "../rules/wording.js";
import { bringAlong, followers } from "../things/people.js";
import { isDark } from "../things/sight.js";
import { openingFirst } from "./implicit.js";
import { describe } from "./looking.js";
import { enterRules } from "./rules.js";
import { enterTerrain, introduceFloor } from "./squares.js";
import { countMove, endMove } from "./time.js";
import { deliver, score } from "./turn.js";

/** How the hero came to a place. */
type Manner = "start" | "step" | "jump" | "flight";

const NOBODY: readonly Person[] = [];
const NO_TIMERS: readonly string[] = [];

export function step(game: Game, direction: Direction): Refusal | null {
  const { state, map, world } = game;
  if (state.battle) return { code: "in-battle" };
  const way = wayTo(game, state.place, direction);
  if (way) return follow(game, way);
  const { cell, index } = state.place;
  const wall = cell ? neighbour(cell.floor, index, direction) : -1;
  if (cell && wall >= 0 && !map.isRevealed(wall)) {
    map.reveal(positionOf(cell.floor, wall));
    game.tell({ type: "moved" });
  }
  return { code: "blocked", text: world.blockedText && filled(game, world.blockedText) };
}

export function follow(game: Game, way: Way): Refusal | null {
  const { by, to, lock } = way;
  if (game.state.battle) return { code: "in-battle" };
  if (lock) return { code: "locked", text: spoken(game, lock.say) };
  const door = closedDoorOn(game, way);
  if (door) return openingFirst(game, door, () => follow(game, way));
  if (typeof by !== "string") say(game, by.say);
  move(game, to, "step");
  return null;
}

/** Spends a move. */
export function move(game: Game, to: Place, manner: "step" | "flight"): void {
  const company = followers(game);
  game.turn.newTimers = NO_TIMERS;
  countMove(game);
  game.state.cameFrom = game.state.place;
  arrive(game, to, manner, company);
  endMove(game);
}

export function teleport(game: Game, location: Location): void {
  game.state.cameFrom = null;
  arrive(game, game.geography.placeOf(location), "jump", followers(game));
}

export function arrive(game: Game, place: Place, manner: Manner, company = NOBODY): void {
  const { state, map, turn } = game;
  const { location, cell } = place;
  const from = manner === "start" ? null : game.location;
  state.place = place;
  state.battle = null;
  state.shopping = false;
  if (cell) {
    state.lastOnGrid = place;
    if (!map.isRevealed(place.index)) map.reveal(cell.position);
  }
  for (const person of company) bringAlong(game, person);
  game.tell({ type: "moved" });
  turn.dark = isDark(game);
  const unnoticed = manner === "flight" || (manner === "start" && location.terrain);
  turn.arrival = unnoticed ? null : manner === "step" ? "step" : "jump";
  if (!location.terrain) enterLocation(game, from !== location && manner !== "flight", company);
  else if (manner === "step") enterTerrain(game);
  else if (manner === "start") introduceFloor(game);
}

function enterLocation(game: Game, firesRules: boolean, company: readonly Person[]): void {
  const { state, location } = game;
  const first = !get(state.visited, location.index);
  // The first visit may have been in the dark.
  describe(game, first || location.features.dark !== null, company);
  if (first) {
    state.visited = put(state.visited, location.index, true);
    score(game, location.points);
  }
  deliver(game);
  if (firesRules) enterRules(game, location);
}

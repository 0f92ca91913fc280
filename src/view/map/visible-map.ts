import type { Game } from "../../engine/game.js";
import { entries } from "../../engine/int-map.js";
import { FOG, windowAround } from "../../engine/model/game-map.js";
import type { Position } from "../../engine/places/floor.js";
import type { Place } from "../../engine/places/geography.js";
import { layoutOf } from "../../engine/places/layout.js";
import type { Level } from "../../engine/places/layout-level.js";
import { closedDoorOn, isEvident, STEP_KEYS, type Way, waysFrom } from "../../engine/places/ways.js";
import { bearingOf, type Diagram, linksAmong, type MapExit, type MapNode } from "./diagram.js";

export interface VisibleExit extends MapExit {
  /** The name of the place that it leads to, once the player has seen that. */
  readonly label: string | null;
  /** The line that takes it, for an exit of the hero's place that can be tried now. */
  readonly command: string | null;
}

export interface VisibleCell extends MapNode<VisibleExit> {
  /** A key of `legendOf`: the hero, fog, or what is there. */
  readonly symbol: string;
  /** Null under fog, and where a square has no name. */
  readonly label: string | null;
  readonly hero: boolean;
  /** The line that walks there, if it is next to the hero. */
  readonly command: string | null;
}

/**
 * What the player knows of one level, for any front end to draw. A `grid` has a cell for every square,
 * row by row, and no links. `rooms` has the places seen, those that their exits lead to, and the links.
 */
export interface VisibleMap extends Diagram<VisibleCell> {
  readonly style: "grid" | "rooms";
  /** The level's name; null for the one where the game starts. */
  readonly title: string | null;
  /** The sides on which there is more than is shown. */
  readonly more: Readonly<Record<"north" | "south" | "east" | "west", boolean>>;
}

/** The most rows and columns to show. */
export interface MapSize {
  readonly rows: number;
  readonly columns: number;
}

const MOST_LEVELS = 7;
/** The exits of one place that bring their rooms into view. */
const MOST_EXITS = 40;

/** The part of the map around the hero, or around another place. Its cost depends only on `size`. */
export function visibleMap(game: Game, size: MapSize, centre = game.state.place): VisibleMap {
  return showsRooms(game) ? roomsAround(game, size, centre) : gridAround(game, size);
}

/** Whether the map is one of rooms and links, since a grid alone would leave places out. */
export function showsRooms({ geography, state }: Game): boolean {
  return !state.place.cell || layoutOf(geography).hasRooms;
}

/** A place on each level that the player has seen, from the top down. Of many, those nearest the hero. */
export function levelsSeen(game: Game): Place[] {
  const { geography, state, world } = game;
  const layout = layoutOf(geography);
  if (!showsRooms(game)) return [state.place];
  const seen = world.fog
    ? entries(state.visited).map(([index]) => geography.location(index))
    : geography.locations;
  const places = [...seen.map((each) => geography.placeOf(each)), state.place];
  const known = places.filter((place) => game.map.isSeen(place));
  const byLevel = new Map(known.map((place) => [layout.levelOf(place), place]));
  const all = layout.levels.flatMap((level) => byLevel.get(level) ?? []);
  const first = Math.max(
    0,
    Math.min(all.indexOf(state.place) - (MOST_LEVELS >> 1), all.length - MOST_LEVELS),
  );
  return all.slice(first, first + MOST_LEVELS);
}

/** The ways out of a place that the player is told of. */
export function visibleExits(game: Game, from: Place): VisibleExit[] {
  const canWalk = from === game.state.place && game.playing && game.mode === "explore";
  const lineOf = ({ by }: Way): string => (typeof by === "string" ? STEP_KEYS[by] : (by.cues[0]?.line ?? ""));
  const leadsBack = ({ to, lock }: Way): boolean => to.location === from.location && lock?.until !== null;
  return waysFrom(game, from)
    .filter((way) => isEvident(game, way))
    .map((way) => {
      const { to, lock } = way;
      const label = labelOf(game, to);
      const { name, direction } = bearingOf(way);
      return {
        name,
        direction,
        to,
        barrier: barrierOn(game, way),
        oneWay: label !== null && !waysFrom(game, to).some(leadsBack),
        label,
        command: canWalk && !lock ? lineOf(way) : null,
      };
    });
}

/** Null until it has been seen, and on a lettered map. */
export function labelOf({ map }: Game, place: Place): string | null {
  return map.isSeen(place) && !place.location.terrain ? place.location.label : null;
}

export function barrierOn(game: Game, way: Way): MapExit["barrier"] {
  return way.lock ? "lock" : closedDoorOn(game, way) ? "door" : null;
}

function titleOf({ storey, apart, name }: Level): string | null {
  return storey === 0 && !apart ? null : name;
}

function commandTo(place: Place | null, exits: readonly VisibleExit[]): string | null {
  return exits.find(({ to, command }) => to === place && command)?.command ?? null;
}

function gridAround(game: Game, size: MapSize): VisibleMap {
  const { map, state } = game;
  const level = layoutOf(game.geography).levelOf(state.place);
  const window = map.window(size.rows, size.columns);
  const { top, left, height, width } = window;
  const exits = visibleExits(game, state.place);
  const cells = map.symbolsIn(window).flatMap((symbols, row) =>
    symbols.map((symbol, column): VisibleCell => {
      const place = level.placeAt([top + row, left + column]);
      const hero = place === state.place;
      const label = symbol === FOG ? null : (place?.location.name ?? null);
      return {
        row,
        column,
        place,
        symbol,
        label,
        hero,
        exits: hero ? exits : [],
        command: commandTo(place, exits),
      };
    }),
  );
  const more = {
    north: top > 0,
    south: top + height < level.rows,
    west: left > 0,
    east: left + width < level.columns,
  };
  return { style: "grid", title: titleOf(level), rows: height, columns: width, cells, links: [], more };
}

function roomsAround(game: Game, size: MapSize, centre: Place): VisibleMap {
  const { map, state } = game;
  const layout = layoutOf(game.geography);
  const level = layout.levelOf(centre);
  const middle = layout.positionOf(centre);
  // The window may slide as far as its own size, to take in more of what has been seen.
  const reach = windowAround(middle, level, { rows: 2 * size.rows + 1, columns: 2 * size.columns + 1 });
  const exitsOf = new Map<Place, VisibleExit[]>();
  for (let row = reach.top; row < reach.top + reach.height; row++) {
    for (let column = reach.left; column < reach.left + reach.width; column++) {
      const place = level.placeAt([row, column]);
      if (place && map.isSeen(place)) exitsOf.set(place, visibleExits(game, place));
    }
  }
  for (const { to } of [...exitsOf.values()].flatMap((exits) => exits.slice(0, MOST_EXITS)))
    if (layout.levelOf(to) === level && !exitsOf.has(to))
      exitsOf.set(to, map.isSeen(to) ? visibleExits(game, to) : []);

  // Rows and columns in which nothing is known are closed up.
  const positions = [...exitsOf.keys()].map((place) => layout.positionOf(place));
  const [rows, columns] = ([0, 1] as const).map((axis) =>
    [...new Set(positions.map((position) => position[axis]))].sort((a, b) => a - b),
  ) as [number[], number[]];
  const closedUp = ([row, column]: Position): Position => [rows.indexOf(row), columns.indexOf(column)];
  const known = { rows: rows.length, columns: columns.length };
  const { top, left, height, width } = windowAround(closedUp(middle), known, size);
  const heroExits = exitsOf.get(state.place) ?? [];
  const cells = [...exitsOf].flatMap(([place, exits], at): VisibleCell | [] => {
    const [down, across] = closedUp(positions[at] as Position);
    const [row, column] = [down - top, across - left];
    if (row < 0 || row >= height || column < 0 || column >= width) return [];
    const label = map.isSeen(place) ? place.location.label : null;
    const [symbol, hero] = [map.symbolOf(place), place === state.place];
    return { row, column, place, symbol, label, hero, exits, command: commandTo(place, heroExits) };
  });
  const more = {
    north: top > 0,
    south: top + height < known.rows,
    west: left > 0,
    east: left + width < known.columns,
  };
  const links = linksAmong(cells);
  return { style: "rooms", title: titleOf(level), rows: height, columns: width, cells, links, more };
}

import { Game } from "../../engine/game.js";
import { groupBy } from "../../engine/grouping.js";
import { squareAt, type Terrain } from "../../engine/places/floor.js";
import type { Link, Place } from "../../engine/places/geography.js";
import { climbOf, layoutOf } from "../../engine/places/layout.js";
import type { Level } from "../../engine/places/layout-level.js";
import { isWalled, lastingLinks } from "../../engine/places/room-graph.js";
import type { World } from "../../engine/world.js";
import { bearingOf } from "../../view/map/diagram.js";
import { contentsOf, sourcesOf } from "./contents.js";
import { sectionsOf } from "./notes.js";
import type { Route } from "./route.js";
import type { Mark, Sheet, Thing, Tile, TileExit, WorldMap } from "./world-map.js";

const TERRAIN_MARKS: Readonly<Record<Terrain, Mark | null>> = {
  start: null,
  open: null,
  monster: "enemy",
  fountain: "potion",
  market: "market",
  stairs: "stairs",
  finish: "goal",
};
/** A larger grid stays a grid, whatever rooms lie beside it. */
const MOST_SQUARES_AMONG_ROOMS = 400;

/** Gathers what there is to draw. The seed matters only to a world that draws its map from one. */
export function buildMap(world: World, route: Route | null, seed: number): WorldMap {
  const { geography } = new Game(world, { seed });
  const layout = layoutOf(geography);
  const stops = route?.stops ?? [];
  const sources = sourcesOf(world);
  const sourcesAt = groupBy(sources, ({ at }) => at);
  const contents = contentsOf(world, sources);
  const visits = new Map<Place, number[]>();
  for (const { place, move } of stops) visits.set(place, [...new Set(visits.get(place)).add(move)]);
  const hopOf = (from: Place | undefined, to: Place, walked: boolean): string =>
    `${from?.index} ${to.index} ${walked}`;
  const hops = new Set(stops.map(({ place, by }, at) => hopOf(stops[at - 1]?.place, place, by !== null)));

  const openLinks = (from: Place): Link[] => lastingLinks(geography, from).filter((link) => !isWalled(link));
  const exitsOf = (from: Place, isFirst: boolean): TileExit[] => {
    const taken = (to: Place, walked = true): boolean =>
      visits.has(from) && hops.has(hopOf(from, to, walked));
    const links = openLinks(from).filter(({ by }) => isFirst || typeof by === "string");
    const walks = links.map(({ by, to, locks }): TileExit => {
      const door = typeof by === "string" ? null : by.door;
      const barrier = locks.length > 0 || door?.traits.starts.includes("locked") ? "lock" : door && "door";
      const oneWay =
        !to.location.terrain && !openLinks(to).some((back) => back.to.location === from.location);
      return { ...bearingOf({ by }), to, barrier, oneWay, taken: taken(to) };
    });
    const jumps = (isFirst && sourcesAt.get(from.location)) || [];
    const targets = new Set(
      jumps.flatMap(({ destinations }) => destinations.map((to) => geography.placeOf(to))),
    );
    for (const { to } of walks) targets.delete(to);
    const jump = { name: "teleport", direction: null, barrier: null, oneWay: true };
    return [...walks, ...[...targets].map((to) => ({ ...jump, to, taken: taken(to, false) }))];
  };
  const tileOf = (place: Place): Tile => {
    const { location, cell, index } = place;
    const { terrain } = location;
    const isFirst = !terrain && place === geography.placeOf(location);
    const exits = exitsOf(place, isFirst);
    const marks = terrain
      ? [index === cell?.floor.start ? ("start" as const) : null, TERRAIN_MARKS[terrain]]
      : [];
    const things: Thing[] = marks.flatMap((mark) => (mark ? { mark, name: "" } : []));
    for (const { to, direction, name } of isFirst ? exits : []) {
      const mark = (["down", "away", "up"] as const)[climbOf(direction) + 1] ?? "away";
      const called = mark === "away" ? `${name}: ${to.location.label}` : to.location.label;
      if (layout.levelOf(to) !== layout.levelOf(place)) things.push({ mark, name: called });
    }
    const [row, column] = layout.positionOf(place);
    return {
      ...{ place, row, column, exits, visits: visits.get(place) ?? [] },
      id: terrain || location.room ? null : location.id,
      name: isFirst ? location.label : "",
      things: isFirst ? [...things, ...(contents.get(location) ?? [])] : things,
    };
  };
  // Off the route, one tile stands for all the squares of a letter.
  const alike = new Map<string, Tile | null>();
  const onRoute = new Set(stops.map(({ place }) => place.index));
  const sheetOf = (level: Level): Sheet => ({
    title: layout.levels.length > 1 ? level.name : null,
    grid: level.floor !== null && (!level.hasRooms || level.floor.letters.length > MOST_SQUARES_AMONG_ROOMS),
    rows: level.rows,
    columns: level.columns,
    tileAt(row, column) {
      const { floor } = level;
      const square = floor && !floor.locations ? squareAt(floor, [row, column]) : -1;
      const letter =
        square === floor?.start || onRoute.has(square) ? undefined : floor?.letters[square - floor.offset];
      const key = letter && `${letter}${floor?.number}`;
      if (key && alike.has(key)) return alike.get(key) ?? null;
      const place = level.placeAt([row, column]);
      const tile = place && tileOf(place);
      if (key) alike.set(key, tile);
      return tile;
    },
    tilesIn: (left, right) => level.placesIn(left, right).map(tileOf),
  });

  const drawn = world.geography ? [] : [`This map is drawn from the seed, here ${seed}.`];
  return {
    title: world.title,
    captions: [...drawn, ...(route ? [route.verdict] : [])],
    named: world.locations.length > 0,
    sheets: layout.levels.map(sheetOf),
    sections: sectionsOf(geography, contents, sources, stops),
  };
}

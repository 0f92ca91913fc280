import { type Floor, neighbour } from "../../engine/places/floor.js";
import { Game } from "../../engine/game.js";
import type { Location } from "../../engine/model/location.js";
import type { World } from "../../engine/world.js";
import type { Atlas, Border, Link, Sheet, Thing, Tile } from "./atlas.js";
import { contentsOf, thingsAt } from "./contents.js";
import { sectionsOf } from "./notes.js";
import { passage, shortcutsOf, sourcesOf } from "./passages.js";
import type { Route, Stop } from "./route.js";

const EDGE: Border = { kind: "edge", locked: false, oneWay: null, forth: false, back: false };
const OPEN: Border = { ...EDGE, kind: "open" };
const NOTHING: readonly never[] = [];
/** Places off the map are laid out in rows of at least this many. */
const ANNEXE_WIDTH = 4;

/** Gathers what there is to draw. The seed matters only to a world that draws its map from one. */
export function survey(world: World, route: Route | null, seed: number): Atlas {
  const game = new Game(world, { seed });
  const { floors } = game.map;
  const stops = route?.stops ?? [];
  const sources = sourcesOf(world);
  const shortcuts = shortcutsOf(world, sources);
  const contents = contentsOf(world, sources);
  const surveyor = new Surveyor(game, contents, stops);

  const sheets = floors.map((floor, index) => surveyor.sheetOf(floor, index));
  const annexe = surveyor.annexe(Math.max(floors[0]?.width ?? 0, ANNEXE_WIDTH));
  const links = new Map<string, Link>();
  for (const { from, to } of shortcuts) {
    if (!from || from === to) continue;
    const key = [from.spot, to.spot].sort().join();
    const taken = surveyor.joins(from, to) || (links.get(key)?.taken ?? false);
    links.set(key, { from: from.spot, to: to.spot, taken });
  }

  const drawn = world.floors.length === 0 ? [`This map is drawn from the seed, here ${seed}.`] : [];
  return {
    title: world.title,
    captions: [...drawn, ...(route ? [route.verdict] : [])],
    named: world.locations.length > 0,
    sheets: annexe ? [...sheets, annexe] : sheets,
    links: [...links.values()],
    sections: sectionsOf(game, { contents, sources, shortcuts, stops }),
  };
}

class Surveyor {
  private readonly visits = new Map<number, number[]>();
  /** For each spot, those that the route goes to from it. */
  private readonly hops = new Map<number, Set<number>>();

  constructor(
    private readonly game: Game,
    private readonly contents: ReadonlyMap<Location | null, readonly Thing[]>,
    private readonly stops: readonly Stop[],
  ) {
    for (const [at, { spot, move }] of stops.entries()) {
      this.visits.set(spot, [...new Set(this.visits.get(spot)).add(move)]);
      const next = stops[at + 1];
      if (next?.by) this.hops.set(spot, new Set(this.hops.get(spot)).add(next.spot));
    }
  }

  /** Whether the route goes straight from one location to the other. */
  joins(from: Location, to: Location): boolean {
    const { map } = this.game;
    return this.stops.some(({ spot }, at) => {
      const next = this.stops[at + 1];
      return next !== undefined && map.locationAt(spot) === from && map.locationAt(next.spot) === to;
    });
  }

  sheetOf(floor: Floor, index: number): Sheet {
    const { map } = this.game;
    const { floors } = map;
    const tiles = [...floor.letters].map((letter, at): Tile | null => {
      if (letter === "#") return null;
      const spot = floor.offset + at;
      const location = map.locationAt(spot);
      const east = this.border(floor, spot, "east");
      const south = this.border(floor, spot, "south");
      if (location) return this.tileOf(location, spot, east, south);
      const things = thingsAt(letter, spot === floor.start, index === floors.length - 1);
      return { spot, id: null, name: "", things, visits: this.visits.get(spot) ?? NOTHING, east, south };
    });
    const title = floors.length > 1 ? `Floor ${index + 1}` : null;
    return { title, offMap: false, width: floor.width, height: floor.height, tiles };
  }

  annexe(widest: number): Sheet | null {
    const places = this.game.world.locations.filter(({ onMap }) => !onMap);
    if (places.length === 0) return null;
    const width = Math.min(widest, places.length);
    const tiles = places.map((place) => this.tileOf(place, place.spot, EDGE, EDGE));
    return { title: "Off the map", offMap: true, width, height: Math.ceil(places.length / width), tiles };
  }

  private tileOf(location: Location, spot: number, east: Border, south: Border): Tile {
    const first = spot === location.spot;
    const name = first ? location.label : "";
    const things = (first && this.contents.get(location)) || NOTHING;
    return { spot, id: location.id, name, things, visits: this.visits.get(spot) ?? NOTHING, east, south };
  }

  private border(floor: Floor, spot: number, direction: "east" | "south"): Border {
    const next = neighbour(floor, spot, direction);
    if (next < 0 || floor.letters[next - floor.offset] === "#") return EDGE;
    const forth = this.hops.get(spot)?.has(next) ?? false;
    const back = this.hops.get(next)?.has(spot) ?? false;
    const [here, there] = [this.game.map.locationAt(spot), this.game.map.locationAt(next)];
    if (!here || !there) return forth || back ? { ...OPEN, forth, back } : OPEN;
    if (here === there) return { ...OPEN, kind: "joined", forth, back };
    const out = passage(here, direction, there);
    const home = passage(there, direction === "east" ? "west" : "north", here);
    if (out === "wall" && home === "wall") return { ...EDGE, kind: "wall" };
    const oneWay = home === "wall" ? "forth" : out === "wall" ? "back" : null;
    return { kind: "open", locked: out === "locked" || home === "locked", oneWay, forth, back };
  }
}

import type { SeededDice } from "../../engine/dice.js";
import { listed } from "../../engine/text.js";
import type { Unplayed } from "./generate.js";
import { Grid } from "./grid.js";
import { fairLimit } from "./move-limit.js";
import { locationsText, type NamedPlace, namePlaces } from "./places.js";
import { pickPuzzles } from "./puzzles.js";
import { QuestParts } from "./quest-parts.js";
import { type District, filled, phrases, THEMES } from "./word-lists.js";
import { drawZones, type Gate } from "./zones.js";

const MOST_TREASURES = 4;
const TREASURE_POINTS = 25;

/** Zones behind a chain of gates, with treasures to bring home. What opens a gate lies in the zone before it. */
export function makeQuest(size: number, dice: SeededDice): Unplayed {
  const grid = new Grid(size);
  const theme = dice.pick(THEMES);
  const parts = new QuestParts();
  const zoning = drawZones(grid, dice);
  const { zones, gates } = zoning;
  const [nearest, ...farther] = theme.districts;
  const districts = [nearest, ...dice.shuffled(farther)];
  const places = namePlaces(grid, zoning, districts, theme, dice);
  const cells = new Map([...places].map(([cell, place]) => [place, cell]));
  const at = (cell: number | undefined): NamedPlace => places.get(cell as number) as NamedPlace;
  const home = at(zones[0]?.[0]);

  const queues = zones.map((zone) => hidingPlaces(grid, zone, gates, dice));
  const hideIn = (zone: number): NamedPlace => {
    const queue = queues[zone] as number[];
    queue.push(queue.shift() as number);
    return at(queue.at(-1));
  };

  const keys = dice.shuffled(Object.entries(theme.keys));
  const stops = pickPuzzles(gates.length, dice).map((puzzle, gate) => {
    const { from, into } = gates[gate] as Gate;
    const doorway = {
      from: at(from),
      into: at(into),
      direction: grid.heading(from, into),
      district: districts[gate + 1] as District,
      key: keys[gate] as [string, string],
      hide: () => hideIn(gate),
    };
    return puzzle(doorway, parts, theme, dice).map((place) => cells.get(place) as number);
  });

  const treasures = dice
    .shuffled(Object.entries(theme.treasures))
    .slice(0, Math.min(zones.length, MOST_TREASURES));
  for (const [index, [name, description]] of treasures.entries()) {
    const start = hideIn(zones.length - treasures.length + index);
    parts.addItem(name, description, start, { to: home, points: TREASURE_POINTS });
  }

  const goal = treasures.map(([name]) => name);
  const blanks = {
    name: dice.pick(theme.names),
    home: home.name,
    treasures: listed(goal.map((item) => filled(phrases.treasure, { item }))),
  };
  const { items, locations, people, locks, rules } = parts;
  return {
    files: {
      "map.txt": grid.text(grid.cells.map((cell) => String(places.get(cell)?.id ?? -1))),
      "locations.txt": locationsText(places.values(), theme.blocked),
      "items.txt": parts.itemsText,
    },
    heading: {
      title: filled(dice.pick(theme.titles), blanks),
      intro: filled(theme.intro, blanks),
      moves: fairLimit(grid, zoning, stops, dice),
    },
    sections: {
      items,
      locations,
      people,
      locks,
      rules,
      endings: {
        won: { on: "goal", result: "win", text: filled(theme.won, blanks) },
        late: { on: "moves", result: "lose", text: filled(theme.lost, blanks) },
      },
    },
  };
}

/** A zone's cells but its first, best hiding places first: far from the way in, and not right at a door. */
function hidingPlaces(
  grid: Grid,
  zone: readonly number[],
  gates: readonly Gate[],
  dice: SeededDice,
): number[] {
  const inside = new Set(zone);
  const [, ...outward] = grid.distances(zone[0] as number, (cell) => inside.has(cell)).keys();
  const half = outward.length >> 1;
  const atDoor = (cell: number): number => Number(gates.some(({ from }) => from === cell));
  const cells = [...dice.shuffled(outward.slice(half)), ...dice.shuffled(outward.slice(0, half))];
  return cells.sort((a, b) => atDoor(a) - atDoor(b));
}

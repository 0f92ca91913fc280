import type { SeededDice } from "../../engine/dice.js";
import { listed } from "../../engine/text.js";
import type { Grid } from "./grid.js";
import { type District, filled, phrases, type Theme } from "./word-lists.js";
import type { Zoning } from "./zones.js";

export interface NamedPlace {
  readonly id: number;
  readonly name: string;
  readonly points: number;
  readonly brief: string;
  readonly description: string;
}

interface Room {
  readonly name: string;
  readonly sentence: string;
  readonly mood: string;
}

/** For getting through a gate. */
const GATE_POINTS = 10;

/** A district's rooms without end: each by its plain name, then with a mood, then with a prefix too. */
function* roomsOf({ rooms, air }: District, dice: SeededDice): Generator<Room, never> {
  const nouns = dice.shuffled(Object.entries(rooms));
  const moods = dice.shuffled(Object.entries(phrases.moods[air]));
  const plain = nouns.map(([name, sentence], at) => ({
    name,
    sentence,
    mood: moods[at % moods.length]?.[1] ?? "",
  }));
  yield* plain;
  const pairs = nouns.flatMap(([noun, sentence]) =>
    moods.map(([adjective, mood]) => ({ name: `${adjective} ${noun}`, sentence, mood })),
  );
  const isTwin = (room: Room): boolean =>
    plain.some(({ sentence, mood }) => sentence === room.sentence && mood === room.mood);
  yield* dice.shuffled(pairs.filter((room) => !isTwin(room)));
  for (let round = 0; ; round++) {
    const prefix = phrases.prefixes[round] ?? `Number ${round}`;
    for (const room of dice.shuffled(pairs)) yield { ...room, name: `${prefix} ${room.name}` };
  }
}

/** The place in each open cell. Home is 1, and the ids go on zone by zone. */
export function namePlaces(
  grid: Grid,
  { zones, gates }: Zoning,
  districts: readonly District[],
  theme: Theme,
  dice: SeededDice,
): Map<number, NamedPlace> {
  const places = new Map<number, NamedPlace>();
  const taken = new Set<string>();
  const rooms = new Map<number, Room>();
  for (const [zone, cells] of zones.entries()) {
    const district = districts[zone] as District;
    const supply = roomsOf(district, dice);
    for (const cell of cells) {
      const [name, sentence] = theme.home;
      let room = taken.size === 0 ? { name, sentence, mood: "" } : supply.next().value;
      while (taken.has(room.name)) room = supply.next().value;
      taken.add(room.name);
      rooms.set(cell, room);
    }
    // Later zones have no names yet, so a gate is left for its puzzle to describe.
    for (const cell of [cells[0] as number, ...cells.slice(1).sort((a, b) => a - b)]) {
      const { name, sentence, mood } = rooms.get(cell) as Room;
      const ways = grid.around(cell).flatMap((next) => {
        const place = rooms.get(next)?.name;
        return place ? filled(phrases.way, { direction: grid.heading(cell, next), place }) : [];
      });
      const entrance = zone > 0 && cell === cells[0];
      const alone = ways.length === 1 && !gates.some(({ from }) => from === cell);
      const blanks = { district: district.name, way: ways.join(""), ways: listed(ways, "or") };
      const lines = [
        `${entrance ? filled(phrases.arrival, blanks) : ""} ${sentence} ${mood}`.trim(),
        filled(dice.pick(alone ? phrases.oneWay : phrases.ways), blanks),
      ];
      const points = entrance ? GATE_POINTS : 0;
      places.set(cell, { id: places.size + 1, name, points, brief: sentence, description: lines.join("\n") });
    }
  }
  return places;
}

export function locationsText(places: Iterable<NamedPlace>, blocked: string): string {
  const records = [...places].map(
    ({ id, name, points, brief, description }) =>
      `LOCATION ${id} ${name}\n${points}\n${brief}\n${description}\nEND\n`,
  );
  return [`LOCATION -1\n0\n${blocked}\n${blocked}\nEND\n`, ...records].join("\n");
}

import fc from "fast-check";
import { DIRECTIONS } from "../../src/engine/places/directions.js";
import { drawn, start, worldOf } from "../helpers.js";

export const roomsWorld = (yaml) =>
  worldOf({ "world.yaml": typeof yaml === "string" ? drawn(yaml) : JSON.stringify(yaml) });
export const roomsGame = (yaml) => start(roomsWorld(yaml));

export const FARM = `
  rooms:
    Gate: { exits: { north: Yard } }
    Yard: { exits: { east: { to: Barn, door: Barn Door }, northwest: Pond, in: Shed } }
    Barn: { exits: { up: Hayloft, down: Pit } }
    Hayloft: { exits: { slide: Gate } }
    Pit: { dark: true }
    Pond: { exits: { west: { to: Marsh, one-way: true } } }
    Marsh: {}
    Shed: {}
  items:
    Barn Door: { open: false }
    Rake: { at: Shed }
    Trough: { at: Yard, fixed: true, container: true, open: false }
    Turnip: { at: Trough }
    Coin: { at: Pit }`;

/** Rooms joined any way at all, so that most fit no grid. */
export const mazes = fc.integer({ min: 1, max: 14 }).chain((size) => {
  const exit = fc.record({ to: fc.nat(size - 1).map((at) => `Cave${at}x`), "one-way": fc.boolean() });
  const exits = fc.dictionary(fc.constantFrom(...DIRECTIONS, "tunnel", "climb rope"), exit, { maxKeys: 4 });
  return fc
    .array(exits, { minLength: size, maxLength: size })
    .map((all) => ({ rooms: Object.fromEntries(all.map((each, at) => [`Cave${at}x`, { exits: each }])) }));
});

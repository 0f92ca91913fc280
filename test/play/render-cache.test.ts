import { expect, test } from "vitest";
import { story } from "../helpers.js";

const ROOMS = `
  rooms:
    Hall: { description: Bare., exits: { east: Yard, north: { to: Loft, if: { with: Cat } } } }
    Yard: { description: Wet. }
    Loft: { description: Dry. }
  items: { Cup: { at: Yard } }
  people: { Cat: { route: [Hall, Loft, Loft] } }`;

test("the menu, the exits and the map follow someone who walks, though nothing else changes", () => {
  const game = story(ROOMS);
  for (let moves = 2; moves <= 12; moves += 2) {
    game.play("east");
    const shown = game.play("west");
    const seen = ["talk to Cat", "Exits: north", "|"].map((sign) => shown.includes(sign));
    expect(seen).toEqual(Array(3).fill(moves % 3 === 0));
  }
});

test("a room's map is drawn afresh once an item has moved, and again after an undo", () => {
  const game = story(ROOMS);
  game.play("east", "west", "east");
  expect(game.play("west")).toContain("[Yard i]");
  game.play("east", "take cup");
  expect(game.play("west")).toContain("[Yard]");
  game.play("undo", "undo");
  expect(game.play("west")).toContain("[Yard i]");
});

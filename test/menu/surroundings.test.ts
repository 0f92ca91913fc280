import { expect, test } from "vitest";
import { plainText } from "../../src/view/plain.js";
import { withoutMaps } from "../../src/view/surroundings.js";
import { dungeon, quest } from "../helpers.js";
import { lighthouse } from "./lighthouse.js";

const spoken = ({ session, reply }) => plainText(withoutMaps(session.game, reply.blocks));

test("a dungeon's exits tell what is known, and nothing under the fog", () => {
  const game = dungeon("s n m\nn i f");
  game.play("east");
  expect(spoken(game)).toContain(
    "Row 1 of 2, column 2 of 3. Exits: south, unexplored; east, unexplored; west, start.",
  );
  expect(spoken(game)).not.toContain("s * x");
  expect(game.text).toContain("s * x");
});

test("a place that was seen is named, and a distant goal is given in steps", () => {
  const game = quest({ map: "1 2 3\n4 5 6", items: "1 6 5 Lamp", yaml: "fog: false" });
  expect(spoken(game)).toContain("Goal: 1 south, 2 east.");
  game.play("east");
  expect(spoken(game)).toMatch(/west to [^;]*1[^;]*, (items|start)\./);
});

test("rooms have no row and column", () => {
  expect(spoken(lighthouse())).toMatch(/^Exits: northeast, (shut|door closed), unexplored\.$/m);
});

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { readWorldTexts } from "../../src/files/read-world.js";
import { ROOT, start } from "../helpers.js";

const blockOf = (page, language) =>
  new RegExp(`\`\`\`${language}\\n(.*?)\`\`\``, "s").exec(readFileSync(join(ROOT, "docs", page), "utf8"))[1];

it("plays the manual's game_data.json under its world.yaml", () => {
  const { world, problems } = readWorldTexts({
    "game_data.json": blockOf("game-data.md", "json"),
    "world.yaml": blockOf("game-data.md", "yaml"),
  });
  const game = start(world);
  game.play("s", "row across");
  expect([problems, game.turn.location]).toEqual([[], "Jetty"]);
  game.play("n", "take oar", "s", "row across");
  expect(game.turn).toMatchObject({ status: "won", score: 10 });
});

it("reads files in the manual's declared forms", () => {
  const record = (id) => `ROOM ${id} Lock\nVALUE 5\nWet.\n<long>\nVery\nwet.\n</long>\nTrue\nSTOP`;
  const { records, problems } = readWorldTexts({
    "map.txt": "1 2",
    "locations.txt": [1, 2].map(record).join("\n"),
    "items.txt": "Mop;0;1;True;3",
    "world.yaml": blockOf("forms.md", "yaml"),
  });
  expect([problems, records.locations[1], records.items]).toMatchObject([
    [],
    { id: 2, name: "Lock", points: 5, brief: "Wet.", description: "Very\nwet." },
    [{ name: "Mop", start: 2, points: 3 }],
  ]);
});

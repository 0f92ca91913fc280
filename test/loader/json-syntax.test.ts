import { expect, it } from "vitest";
import { read, said } from "./reading.js";

const SOUND = `{
  "locations": [
    {
      "id": 1,
      "name": "Boathouse",
      "items": ["oar"]
    },
    { "id": 2 }
  ],
  "items": [{ "name": "oar" }]
}`;

const problemsOf = (text) => read({ "game_data.json": text }).problems;

it.each([
  ["no comma after a value", '"Boathouse",', '"Boathouse"', 5, /comma is missing before "items"/],
  ["no comma after an object", "    },", "    }", 7, /comma is missing/],
  ["a comma at the end of an object", '["oar"]', '["oar"],', 6, /comma after the last/],
  ["a comma at the end of a list", '{ "id": 2 }', '{ "id": 2 },', 8, /comma after the last/],
  ["no colon", '"name": "Boat', '"name" "Boat', 5, /colon is missing/],
  ["no value", '"Boathouse"', "", 5, /value is missing/],
  ["single quotes", '"Boathouse"', "'Boathouse'", 5, /plain double quotes/],
  ["curly quotes", '"Boathouse"', "“Boathouse”", 5, /plain double quotes/],
  ["a bare key", '"name": "Boat', 'name: "Boat', 5, /"name" is not a value.*double quotes/],
  ["Python's None", '"Boathouse"', "None", 5, /Write null/],
  ["a code fence", "{", "```json\n{", 1, /code fence/],
  ["a quote in a text", "Boathouse", 'The "Wet" Room', 5, /quote ends a text too soon/],
  ["a line break in a text", "Boathouse", "Boat\nhouse", 5, /no closing quote/],
  ["a Windows path", "Boathouse", "art\\shed.png", 5, /backslash/],
  ["a comment", '"id": 1,', '"id": 1, // first', 4, /comment/],
  ["Python's comment", '"id": 1,', '"id": 1, # first', 4, /comment/],
  ["an unclosed list", '["oar"]', '["oar"', 7, /list that opens on line 6 is not closed.*\]/],
  ["a list left open above a key", "  ],", "  ,", 10, /list that opens on line 2 is not closed/],
  ["a file cut short", "}]\n}", "}]", 10, /object that opens on line 1 is not closed/],
  ["a bracket too many", "}]\n}", "}]\n}\n}", 12, /outside the outermost/],
])("refuses %s, with its line and a fix", (_, right, wrong, line, words) => {
  const [problem, ...others] = problemsOf(SOUND.replace(right, wrong));
  expect(problem).toMatchObject({ file: "game_data.json", line, fatal: true });
  expect(`${problem.message} ${problem.fix}`).toMatch(words);
  expect(others).toEqual([]);
});

it("reads it with no-break spaces for indentation", () => {
  expect(problemsOf(SOUND.replaceAll("  ", "\xa0\xa0"))).toEqual([]);
});

it.each([
  ["", /empty/],
  ["[]", /no locations/],
  ['{"locations": []}', /no locations/],
  [JSON.stringify({ locations: [{ id: 1, commands: { ...Array(1001).fill("La.") } }] }), /1,000 commands/],
  ["[".repeat(100_000), /more than 40 levels/],
  [`[${"0,".repeat(200_000)}0]`, /more than 200,000 values/],
])("refuses what is no world, or is past a limit (%#)", (text, words) => {
  expect(said(read({ "game_data.json": text }))).toEqual([expect.stringMatching(words)]);
});

it("lets no escape steer the terminal", () => {
  const { gameData } = read({ "game_data.json": SOUND.replace("Boathouse", "Boat\\u001b[2Jhouse\\u0007") });
  expect(gameData.rooms[0].name).toBe("Boathouse");
});

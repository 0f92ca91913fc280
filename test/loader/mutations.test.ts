import fc from "fast-check";
import { expect, it } from "vitest";
import { readWorldTexts } from "../../src/files/read-world.js";
import { fileReadings, formsEntry } from "../../src/tools/report/file-readings.js";
import { start } from "../helpers.js";
import { filesWith, ITEM_FORMS, LOCATION_FORMS } from "./class-forms.js";

const RUNS = { seed: 2024, numRuns: 100 };

it("opens any JSON of the right keys, or blames game_data.json", () => {
  const word = fc.constantFrom(
    "lamp",
    "Lamp",
    "go east",
    "take lamp",
    "the",
    "{x}",
    "",
    "1",
    "__proto__",
    "?",
  );
  const scalar = fc.oneof(word, fc.constantFrom(0, 1, 2, -1, -2, 1.5, 1e300, null, true));
  const value = fc.oneof(scalar, scalar, fc.array(scalar), fc.dictionary(word, scalar));
  const objects = (...keys) =>
    fc.array(
      fc.record(Object.fromEntries(keys.map((key) => [key, value])), { requiredKeys: keys.slice(0, 1) }),
      { maxLength: 3 },
    );
  const data = fc.record({
    locations: objects("id", "name", "long_description", "commands", "items"),
    items: objects(
      "name",
      "id",
      "description",
      "start_position",
      "target_position",
      "target_points",
      "weight",
    ),
    max_moves: value,
  });
  const property = fc.property(data, (json) => {
    const reading = readWorldTexts({ "game_data.json": JSON.stringify(json) });
    const fatal = reading.problems.filter((problem) => problem.fatal);
    expect(fatal.filter(({ message }) => !/no locations|defined twice/.test(message))).toEqual([]);
    expect(reading.world === null).toBe(fatal.length > 0);
    if (reading.world) start(reading.world).play("take lamp", "go east", "look");
  });
  fc.assert(property, RUNS);
});

it("offers only entries for forms that world.yaml accepts, whatever a file holds", () => {
  const kinds = [
    ...LOCATION_FORMS.map(([, write]) => ["locations", write]),
    ...ITEM_FORMS.map(([, write]) => ["items", write]),
  ];
  const edit = fc.tuple(
    fc.nat(),
    fc.constantFrom("\n", "\n\n", "{", "{id}", "}", "$&", " # ", "\t", '"', ": ", " 7 ", "\\"),
  );
  const property = fc.property(
    fc.constantFrom(...kinds),
    fc.array(edit, { maxLength: 6 }),
    ([kind, write], edits) => {
      const files = filesWith(kind, write);
      const name = `${kind}.txt`;
      for (const [at, text] of edits)
        files[name] = [...files[name]].toSpliced(at % files[name].length, 0, text).join("");
      const yaml = formsEntry(fileReadings(readWorldTexts(files))).join("\n");
      const { problems } = readWorldTexts({ ...files, "world.yaml": yaml });
      expect(problems.filter(({ file }) => file === "world.yaml")).toEqual([]);
    },
  );
  fc.assert(property, RUNS);
});

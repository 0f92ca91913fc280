import { describe, expect, it } from "vitest";
import { readWorldTexts } from "../../src/files/read-world.js";
import { fileReadings, formsEntry } from "../../src/tools/report/file-readings.js";
import { essentials, filesWith, ITEM_FORMS, LOCATION_FORMS, TRUTH } from "./class-forms.js";

/** The guessing readers get these wrong, and must say that they guessed. They get all the others right. */
const MISREAD = new Set([
  "tags around each text",
  "a question and answer in one record",
  "a password in one record",
  "exits after the text",
  "a list of items after the text",
  "a flag and a key before the text",
  "the full text first",
  "a terminator of its own",
  "a sigil before each text",
  "one line, with carets",
  "the points first",
  "the points in the middle",
  "coordinates for the start",
  "a class in brackets",
  "dashes between fields",
  "a remark after an arrow",
  "the start in a header",
]);

describe.each([
  ["locations", LOCATION_FORMS],
  ["items", ITEM_FORMS],
])("%s.txt", (kind, forms) => {
  it.each(forms)("with %s is read right, or is called a guess", (name, write) => {
    const { records, certainty, problems } = readWorldTexts(filesWith(kind, write));
    if (MISREAD.has(name)) expect(certainty).toBe("guessed");
    else expect(essentials(records)).toEqual(TRUTH);
    expect(problems.length).toBeLessThanOrEqual(5);
  });

  it.each(forms.filter(([, , form]) => form))(
    "with %s is sure once its form is declared",
    (_, write, form) => {
      const yaml = JSON.stringify({ forms: { [kind]: form } });
      const { records, certainty, problems } = readWorldTexts({
        ...filesWith(kind, write),
        "world.yaml": yaml,
      });
      expect([essentials(records), certainty, problems]).toEqual([TRUTH, "sure", []]);
    },
  );

  it.each(forms)("with %s gets an entry for forms that does what check says", (_, write) => {
    const files = filesWith(kind, write);
    const guess = readWorldTexts(files);
    const readings = fileReadings(guess);
    const { suggestion } = readings.find(({ file }) => file === `${kind}.txt`);
    expect(suggestion === null).toBe(guess.certainty === "sure");
    if (!suggestion) return;
    const pasted = readWorldTexts({ ...files, "world.yaml": formsEntry(readings).join("\n") });
    const bare = ({ records }) => records[kind].map(({ line: _line, ...record }) => JSON.stringify(record));
    expect(bare(guess).filter((record) => bare(pasted).includes(record))).toHaveLength(suggestion.same);
    expect(pasted.certainty).toBe(suggestion.misfits === 0 ? "sure" : "guessed");
  });
});

it.each([
  "A sign reads:\nNO MOORING",
  'The keeper looks up.\nKeeper: "Mind the edge."',
  "The cut is dry.\nA ladder leads down to the mud",
  "The toll is\n$5 a barge.",
  "The cut is dry.\n- a ladder leads down the wall",
  "The cut is dry.\nBeyond it,\nthe hills begin.",
  "水は静かだ。\n北に道がある",
])("is sure of the prose %j", (description) => {
  const write = ({ id }) =>
    `LOCATION ${id}\n0\nYou are at lock ${id}.\n${id === 2 ? description : "It is cold here."}\nEND`;
  const { records, problems } = readWorldTexts(filesWith("locations", write));
  expect([records.locations[1].description, problems]).toEqual([description, []]);
});

import fc from "fast-check";
import { expect, it } from "vitest";
import { harmless } from "../../src/engine/text.js";
import { decode } from "../../src/loader/decode.js";
import type { Records } from "../../src/loader/records.js";
import { TABLES } from "../../src/loader/tables/kinds.js";
import { read, readRecords, rooms } from "./reading.js";

const RUNS = { seed: 1977, numRuns: 1000 };

const word = fc.constantFrom("mill", "café", "endless", "constructor", "weir", "location", "north", "it’s");
const sentence = fc.array(word, { minLength: 2, maxLength: 6 }).map((words) => `A ${words.join(" ")}.`);
const title = fc.constantFrom("Yard", "Old Mill", "Café", "Miller's Loft", "Constructor", "East End");
const points = fc.integer({ min: -20, max: 99 });
const place = fc.record({
  id: fc.nat(40),
  name: title,
  points,
  brief: sentence,
  long: fc.array(sentence, { minLength: 1, maxLength: 3 }),
});
const item = fc.record({
  name: fc.constantFrom("Rope", "Flour Sack", "3D Glasses", "T-Card", "constructor", "Jar of Honey"),
  start: fc.integer({ min: -1, max: 40 }),
  target: fc.integer({ min: -1, max: 40 }),
  points,
});
type Place = typeof place extends fc.Arbitrary<infer T> ? T : never;
type Item = typeof item extends fc.Arbitrary<infer T> ? T : never;

const HEADERS: ((place: Place) => string)[] = [
  ({ id }) => `LOCATION ${id}`,
  ({ id }) => `location 0${id}`,
  ({ id }) => `${id}`,
  ({ id, name }) => `Location ${id} - ${name}`,
  ({ id, name }) => `${name}: LOCATION ${id}`,
  ({ id, name }) => `LOCATION ${id}\n${name}`,
  ({ id, name }) => `${name}\nLOCATION ${id}`,
  ({ id, name }) => `${id}\n${name}`,
];
const BODIES: ((place: Place) => string[])[] = [
  ({ points, brief, long }) => [`${points}`, brief, ...long],
  ({ points, brief, long }) => [`Points: ${points}`, `Short: ${brief}`, `Long: ${long.join("\n")}`],
  ({ points, brief, long }) => [`${points}`, "", brief, "", ...long],
  ({ points, brief, long }) => [`${points}`, "True", "north, south", brief, "# a note", ...long],
];
const ITEM_FORMS: ((item: Item) => string)[] = [
  ({ start, target, points, name }) => `${start} ${target} ${points} ${name}`,
  ({ start, target, points, name }) => `${name.replaceAll(" ", "_")} ${start} ${target} ${points}`,
  ({ start, target, points, name }) => [start, target, points, name].join(", "),
  ({ start, target, points, name }) => [name, start, target, points].join("\t"),
  ({ start, target, points, name }) => `${start} ${target} ${points} ${name} 0.5 "Old and worn."`,
  ({ start, target, points, name }) => [start, target, points, name, ""].join("\n"),
  ({ start, target, points, name }) => [name, start, target, points].join("\n"),
  ({ start, target, points, name }) => `Name: ${name}\nStart: ${start}\nTarget: ${target}\nPoints: ${points}`,
];
const ENCODINGS: ((text: string) => Uint8Array)[] = [
  (text) => Buffer.from(text),
  (text) => Buffer.from(`\ufeff${text}`),
  (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  (text) => Buffer.from(text.replaceAll("’", "\x92"), "latin1"),
];
const spelling = fc.record({
  encode: fc.constantFrom(...ENCODINGS),
  lineEnd: fc.constantFrom("\n", "\r\n", "\r"),
  top: fc.constantFrom("", "\n", "# The Old Mill\n", "*** The Old Mill ***\n\n"),
  tail: fc.constantFrom("", "\n", "\n\nEND OF FILE\n"),
  shout: fc.boolean(),
});
const world = fc.record({
  places: fc.uniqueArray(place, { minLength: 1, maxLength: 6, selector: ({ id }) => id }),
  items: fc.array(item, { maxLength: 4 }),
  header: fc.constantFrom(...HEADERS),
  bodies: fc.array(fc.constantFrom(...BODIES), { minLength: 6, maxLength: 6 }),
  ends: fc.array(fc.constantFrom("END", "END\n", "end\n", "------", ""), { minLength: 6, maxLength: 6 }),
  itemForm: fc.constantFrom(...ITEM_FORMS),
  gap: fc.constantFrom(" ", "\t", ", ", "   "),
  spelling,
});

it("reads a world the same in any mix of forms", () => {
  const property = fc.property(world, ({ places, items, header, bodies, ends, itemForm, gap, spelling }) => {
    const texts = {
      "map.txt": places.map(({ id }) => [-3, id, id].join(gap)),
      "locations.txt": places.flatMap((one, at) => [header(one), ...(bodies[at]?.(one) ?? []), ends[at]]),
      "items.txt": items.map(itemForm),
    };
    const records = readRecords(
      Object.entries(texts).map(([name, lines]) => {
        const text = (spelling.top + lines.join("\n") + spelling.tail).replaceAll("\n", spelling.lineEnd);
        return decode(spelling.shout ? name.toUpperCase() : name, spelling.encode(text));
      }),
    );
    expect(records.maps).toMatchObject([{ cells: places.flatMap(({ id }) => [-1, id, id]) }]);
    expect(records.locations).toMatchObject(
      places.map(({ id, points, brief, long }) => ({ id, points, brief, description: long.join("\n") })),
    );
    expect(records.items).toMatchObject(items);
    expect(records.problems.filter(({ severity }) => severity === "error")).toEqual([]);
  });
  fc.assert(property, RUNS);
});

const NAMES = ["map.txt", "map1.txt", "locations.txt", "items.txt", ...TABLES.map(({ file }) => file)];
const scrap = fc.oneof(
  fc.constantFrom("\n", "\n", "\n\n", " ", " ", "\t", ",", "|", '"', "#", ":", "/", "_", "---", "\x1b[2J"),
  fc.constantFrom(
    "LOCATION ",
    "END",
    "Name",
    "points",
    "start",
    "Short",
    "cost",
    "level",
    "__proto__",
    "s",
    "f",
  ),
  fc.constantFrom("1", "2 ", "1 2 3 ", "-1", "0.5", "9007199254740993", "1e9", "True"),
  fc.string({ unit: "binary", maxLength: 4 }),
);

function expectSound(records: Records): void {
  const { files, problems, settings: _settings, ...content } = records;
  JSON.stringify([content, problems], (key, value: unknown) => {
    if (typeof value === "number" && key !== "weight") expect(value).toSatisfy(Number.isSafeInteger);
    if (typeof value === "string") expect(harmless(value)).toBe(value);
    return value;
  });
  for (const { name } of [...records.items, ...records.heroes, ...records.wares]) expect(name).not.toBe("");
  for (const { file, line, fix } of problems) {
    expect(fix).toBeTruthy();
    if (line !== null) expect(files.get(file)?.lines[line - 1]).toBeDefined();
  }
  expect(records.maps.length + records.heroes.length > 0 || problems.some(({ fatal }) => fatal)).toBe(true);
}

it("gives sound records for any text", () => {
  const names = fc.oneof(fc.constantFrom(...NAMES.slice(0, 4)), fc.constantFrom(...NAMES));
  const property = fc.property(names, fc.array(scrap, { maxLength: 80, size: "max" }), (name, scraps) => {
    expectSound(read({ "map.txt": "1 2", "locations.txt": rooms(1, 2), [name]: scraps.join("") }));
  });
  fc.assert(property, RUNS);
});

it("gives sound records for any bytes", () => {
  const property = fc.property(fc.uint8Array({ maxLength: 300, size: "max" }), (bytes) => {
    expectSound(readRecords(NAMES.map((name) => decode(name, bytes))));
  });
  fc.assert(property, { ...RUNS, numRuns: 200 });
});

it("gets through long repeats, with a short list of problems", () => {
  const property = fc.property(fc.array(scrap, { minLength: 1, maxLength: 4 }), (scraps) => {
    const text = scraps.join("").repeat(20_000);
    const { problems } = read({
      "map.txt": text,
      "locations.txt": text,
      "items.txt": text,
      "Potions.txt": text,
    });
    expect(problems.length).toBeLessThan(150);
  });
  fc.assert(property, { ...RUNS, numRuns: 40 });
});

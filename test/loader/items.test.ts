import { describe, expect, it } from "vitest";
import type { Records } from "../../src/loader/records.js";
import { read, rooms, said } from "./reading.js";

const ITEMS = [
  { name: "Flour Sack", start: 2, target: 4, points: 10 },
  { name: "3D Glasses", start: 4, target: 1, points: -5 },
  { name: "Rope", start: 1, target: -1, points: 0 },
];

function mill(text: string): Records {
  return read({ "map.txt": "1 2\n-1 4", "locations.txt": rooms(1, 2, 4), "items.txt": text });
}

/** Writes each item by a pattern, in which " / " stands for a line end. */
function written(pattern: string): string {
  return ITEMS.map((item, index) => {
    const values: Record<string, string | number> = {
      ...item,
      n: index + 1,
      joined: item.name.replace(" ", "_"),
    };
    return pattern.replace(/\$([a-z]+)/g, (_, key: string) => String(values[key]));
  })
    .join("\n")
    .replaceAll(" / ", "\n");
}

describe("forms that need no guess", () => {
  it.each([
    "$start $target $points $name",
    "  $start   $target $points   $joined  # a note",
    '$start $target $points "$name"',
    "$name $start $target $points",
    "$joined: $start $target $points",
    "$start,$target,$points,$name",
    "$start, $target, $points, $name,",
    "$name;$start;$target;$points",
    '"$name","$start","$target","$points"',
    "$start\t$target\t$points\t$name",
    "| $name | $start | $target | $points |",
    "$start:$target:$points:$name",
    "$start $target $points $name / END",
    "$start / $target / $points / $name / ",
    "$start / $target / $points / $name",
    "$name / $start / $target / $points",
    "$name / $start $target $points / ---",
    "$name /  / $start /  / $target /  / $points / ",
    "ITEM $name / $start / $target / $points / END",
    "Name: $name / Start: $start / Target: $target / Points: $points",
    "points = $points / item = $name / target_location = $target / start_location = $start / ",
    "$name / start $start / target $target / points $points",
    "name: $name, start: $start, target: $target, points: $points",
  ])("%s", (pattern) => {
    const records = mill(written(pattern));
    expect(records.items).toMatchObject(ITEMS);
    expect(said(records)).toEqual([]);
  });

  it("follows a header row", () => {
    const records = mill(
      `Name,Points,Start,Target,Weight,Description\n${written("$name,$points,$start,$target,2,Dusty")}`,
    );
    expect(records.items).toMatchObject(ITEMS.map((item) => ({ ...item, weight: 2, description: "Dusty" })));
    expect(said(records)).toEqual([]);
  });

  it.each([
    "Salt, Pepper",
    "Key #2",
    "Room 101 Key",
    "Map of the Old Mill",
    "T-Card",
    "__proto__x",
    'The "Big" Key',
    "Ada's Pen",
  ])("keeps the name %s", (name) => {
    const records = mill(`1 2 5 ${name}\n2 4 5 Rope`);
    expect(records.items[0]?.name).toBe(name.replace(/_+/g, " ").trim());
    expect(said(records)).toEqual([]);
  });

  it("keeps repeated and numbered names", () => {
    const records = mill("1 2 5 Page 1\n2 4 5 Page 2\n1 -1 0 Coin\n2 None 0 Coin");
    expect(records.items.map(({ name }) => name)).toEqual(["Page 1", "Page 2", "Coin", "Coin"]);
    expect(said(records)).toEqual([]);
  });

  it("takes an empty file", () => {
    expect(mill("")).toMatchObject({ items: [], problems: [] });
  });
});

describe("forms that are guessed, with a warning", () => {
  it.each([
    "$start $name $target $points",
    "ITEM $n / $name / $start / $target / $points / END",
    "LOCATION $start / $name / $target / $points / END",
    "$start $target $points $name True",
    "$start $target $points $name no",
    "NAME: $name / $start $target $points 0 N / It is old. / END / ",
    "$start $target $points $name.",
    "q $start $target $points $name",
    "$start $target $points $name: quite old",
    "$start $target $points $name (old)",
    "$start $target $points $name     quite old",
    "$n / $name / $start / $target / $points / END",
    "$start $target $points $name 3",
    "$start $target $points $name 3 False",
    "$start $target $points True $name",
    "$start $target $points 7 $name",
    "$n $start $target $points $name",
    "$n $name $start $target $points",
    '$start $target $points $name 0.5 "It is old, and dusty."',
    "$start $target $points $name It is old and dusty.",
    "$start $target $points $joined old and dusty",
    "$start $target $points $name - old and very dusty",
    "$start $target $points $name, old and dusty",
    "$start $target $points $name | Old and dusty",
    "$start,$target,$points,$name,Old and dusty,True",
    "$name,Old and dusty.,$start,$target,$points",
    "$name $start $target $points It is old and dusty.",
    "TOOL $start $target $points $name",
    "$start $target $points $name / It is one of 2 old things.",
    "$name / $start / $target / $points / It is old. / END",
    "$name / It is old. / $start / $target / $points / ",
    "$name / $start / $target / $points / It is old.",
    "$start / $target / $points / $name / It is old. / True",
    "Name: $name / Type: tool / Start: $start / Target: $target / Points: $points",
  ])("%s", (pattern) => {
    const records = mill(written(pattern));
    expect(records.items).toMatchObject(ITEMS);
    expect(records.problems).not.toEqual([]);
    for (const problem of records.problems) {
      expect(problem).toMatchObject({
        severity: "warning",
        line: expect.any(Number),
        fix: expect.any(String),
      });
    }
  });

  it("reads a weight and a description", () => {
    const [rope] = mill('1 2 5 Rope 0.5 "Frayed, but long."').items;
    expect(rope).toMatchObject({ name: "Rope", weight: 0.5, description: "Frayed, but long." });
  });

  it("says so when a number joins the name", () => {
    const records = mill("1 2 5 2 Penny Coin\n2 4 5 Rope\n1 2 5 Apollo 13");
    expect(records.items.map(({ name }) => name)).toEqual(["2 Penny Coin", "Rope", "Apollo 13"]);
    expect(records.problems.map(({ line }) => line)).toEqual([1, 3]);
  });

  it("tells a target from points when there are two numbers", () => {
    expect(mill("1 2 Rope\n2 4 Sack").items[0]).toMatchObject({ start: 1, target: 2, points: 0 });
    expect(mill("1 20 Rope\n2 35 Sack").items[0]).toMatchObject({ start: 1, target: -1, points: 20 });
  });

  it.each(["Ask the miller.", "1 2 Rope", "1 2 5", "1 2 2.5 Rope", "1 2 99999999999999999999 Rope"])(
    "skips %s",
    (line) => {
      const records = mill(`1 2 5 Sack\n${line}\n2 4 5 Lamp`);
      expect(records.items.map(({ name }) => name)).toEqual(["Sack", "Lamp"]);
      expect(said(records)).toEqual([expect.stringMatching(/^warning items.txt:2 .*is not an item/)]);
    },
  );
});

describe("columns that only the whole file gives away", () => {
  const read = ({ items }) =>
    items.map(({ name, start, target, points }) => `${start} ${target} ${points} ${name}`);

  it.each([
    "1 4 5 REQUIRED Flour Sack\n2 4 5 REQUIRED Old Rope",
    "1 4 5 Flour Sack food\n2 4 5 Old Rope tool",
    "# target start points name\n4 1 5 Flour Sack\n4 2 5 Old Rope",
    "1 4 5 1 Flour Sack\n2 4 5 1 Old Rope",
  ])("%j", (text) => {
    const records = mill(text);
    expect(read(records)).toEqual(["1 4 5 Flour Sack", "2 4 5 Old Rope"]);
    expect(said(records)).not.toEqual([]);
  });

  it("keeps names in sentence case whole, and takes // for a comment", () => {
    const records = mill(
      "# start target points name\n// the mill\n1 4 5 Flour sack // heavy\n2 4 5 Old rope",
    );
    expect(read(records)).toEqual(["1 4 5 Flour sack", "2 4 5 Old rope"]);
    expect(said(records)).toEqual([]);
  });
});

import { describe, expect, it } from "vitest";
import type { Records } from "../../src/loader/records.js";
import { read, said } from "./reading.js";

interface Place {
  id: number;
  name: string;
  points: number;
  brief: string;
  long: string;
}

const PLACES: Place[] = [
  {
    id: 1,
    name: "Mill Yard",
    points: 0,
    brief: "You are in the yard.",
    long: "Hens scratch, and a cart waits by the gate.",
  },
  {
    id: 2,
    name: "Granary",
    points: 5,
    brief: "You are in the granary.",
    long: "Sacks are piled up to the rafters; mice abound.",
  },
  {
    id: 4,
    name: "Weir",
    points: 5,
    brief: "You are at the weir.",
    long: "Water pours over it: the noise is tremendous.",
  },
];

function mill(text: string, map = "1 2\n-1 4"): Records {
  return read({ "map.txt": map, "locations.txt": text });
}

/** Writes each place by a pattern, in which " / " stands for a line end. */
function written(pattern: string): string {
  return PLACES.map((place) =>
    pattern.replace(/\$(id|name|points|brief|long)/g, (_, key: keyof Place) => String(place[key])),
  )
    .join("\n")
    .replaceAll(" / ", "\n");
}

function expectMill(records: Records, pattern: string): void {
  expect(records.locations.map(({ file: _file, line: _line, ...rest }) => rest)).toEqual(
    PLACES.map(({ id, name, points, brief, long }) => ({
      id,
      name: pattern.includes("$name") ? name : null,
      points: pattern.includes("$points") ? points : 0,
      brief,
      description: long,
    })),
  );
}

describe("forms that need no guess", () => {
  it.each([
    "LOCATION $id / $points / $brief / $long / END",
    "location 0$id / $points / $brief / $long / end",
    "LOCATION$id / $points / $brief / $long / End",
    "LOCATION: $id / $points / $brief / $long / END LOCATION",
    "LOCATION #$id # a note / $points # more / $brief / # aside / $long / END # done",
    "LOCATION $id: $name / $points / $brief / $long / END",
    "LOCATION $id ($name) / $points / $brief / $long / END",
    "$name LOCATION $id / $points / $brief / $long / END",
    "$name (Location $id) / $points / $brief / $long / END",
    "LOCATION $name $id / $points / $brief / $long / END",
    "== Room $id == / $points / $brief / $long / END",
    "[LOCATION $id] / $points / $brief / $long / [END]",
    "$id / $points / $brief / $long / END",
    "$id. $name / $points / $brief / $long / END",
    "$name $id / $points / $brief / $long / END",
    "LOCATION $id / $points / $brief / $long / -----",
    "$id / $points / $brief / $long / =====",
    "LOCATION $id / ------ / $points / $brief / ------ / $long / END",
    "LOCATION $id /  / $points /  / $brief /  / $long /  / END / ",
    "LOCATION $id / $points / $brief / $long END",
    "LOCATION $id / Points: $points / Short: $brief / Long: $long / END",
    "LOCATION $id / $points points / SHORT $brief / LONG $long / END",
    "LOCATION $id / Points: / $points / Brief Description: / $brief / Long Description: / $long / END",
    "LOCATION $id / Name: $name / Description: $long / Brief: $brief / Score: $points / END",
    "Name: $name / ID: $id / Points: $points / Short: $brief / Long: $long / END",
    "$id|$points|$brief|$long",
    "LOCATION $id | $points | $brief | $long",
    "$id\t$points\t$brief\t$long",
    "$id;$points;$brief;$long",
    "$id,$points,$brief,$long",
    "$id, $points, $brief, $long",
    '$id,$points,"$brief","$long"',
    "$name|$id|$points|$brief|$long",
    "$id*$points*$brief*$long",
    "LOCATION-$name $ $id $ $points $ $brief $ $long $ END",
    "LOCATION: $name,$id / $points / $brief / $long / END",
    "LOCATION $id / NUM_POINTS $points / -BRIEF / $brief / -LONG / $long / END",
    "LOCATION $id / $points / $brief / $long / -",
    "LOCATION $id / $points / $brief / $long / location end",
  ])("%s", (pattern) => {
    const records = mill(`${written(pattern)}\nEND OF FILE\n`);
    expectMill(records, pattern);
    expect(said(records)).toEqual([]);
  });

  it("follows a header row", () => {
    const records = mill(`id;long;name;brief;points\n${written('$id;"$long";$name;$brief;$points')}`);
    expectMill(records, "$name $points");
    expect(said(records)).toEqual([]);
  });
});

describe("forms that are guessed, with a warning", () => {
  const patterns = [
    "LOCATION $id / $name / $points / $brief / $long / END",
    "LOCATION $id / $points / $name / $brief / $long / END",
    "LOCATION $id / $name / $brief / $long / END",
    "$name / LOCATION $id / $points / $brief / $long / END / ",
    "$name / LOCATION $id / $points / $brief / $long / ",
    "$name / $id / $points / $brief / $long / END",
    "$name / $id / $points / $brief / $long / ",
    "$name / $id / $brief / $long / END",
    "$id / $name / $points / $brief / $long / END",
    "$id / $name / $brief / $long / ",
    "$name / $points / $brief / $long / END",
    "$name / $points / $brief / $long / ",
    "$name / $brief / $long / ---",
    "$name / $brief / $long / ",
    "LOCATION $name / $points / $brief / $long / END",
    "LOCATION $id / $brief / $long / END",
    "LOCATION $id $points / $brief / $long / END",
    "LOCATION $id, $name, $points / $brief / $long / END",
    "LOCATION $id $name / $brief / $points / $long / END",
    "LOCATION $id / $brief / $long / $points / END",
    "LOCATION $id / $points / $brief / $long",
    "LOCATION $id - $name / $points / $brief / $long",
    "$id / $points / $brief / $long / ",
    "$id / $points / $brief / $long",
    "LOCATION $id / $points / 3 / 0 2 / True / $brief / $long / END",
    "LOCATION $id / $points / north, east, look / $brief / $long / END",
    "LOCATION $id / $points / ['go', 'take'] / $brief / $long / END",
    "LOCATION $id / $name / $points / Items: rope / Actions: Look, Take / $brief / $long / END",
    "LOCATION $id / $points / $brief / $long / END / What walks on four legs? / a dog / ",
    "$id|$name|$points|$brief|$long",
    "$id|$name|$brief|$long",
    "$id - $name - $brief - $long",
    "LOCATION $id / $points / Go North,Go East,Talk / $brief / $long / END",
    "LOCATION $id / $points / $brief / $long / False / 3 / END",
    "LOCATION $id / $points / $brief / END / $long / END",
    "LOCATION $id / $points / OPEN1 / $brief / SHUT1 / OPEN2 / $long / SHUT2 / OPEN3 / More. / SHUT3 / ",
    "$id / LOCATION: $name / $brief / DIG,GO WEST / True / $long / END",
    "LOCATION $id / $points / $brief / $long /  / Look / Score / Quit / END",
    "$id / 2,$id / $name / $brief / $long / art\\mill$id.png / ",
    "LOCATION $id / OPENS: Door_$id / $brief / $long / END",
    "$id,task:::rope,sack / $points / $brief / $long / END",
    "$id / $name $id / $points / $brief / $long / END",
    "LOCATION $id / $points / $brief / $long / ENIGMA / answer $id / Well done. / END",
    "LOCATION $id / $points / $brief / $long / [dig] soil: You find a coin. / END",
    "LOCATION $id / $points / $brief / $long / True / Iron key / It turns. / END",
  ];

  it.each(patterns)("%s", (pattern) => {
    const records = mill(written(pattern));
    expectMill(records, pattern);
    expect(records.problems).not.toEqual([]);
    for (const problem of records.problems) {
      expect(problem).toMatchObject({
        severity: "warning",
        line: expect.any(Number),
        fix: expect.any(String),
      });
    }
  });

  it.each(patterns)("under a banner: %s", (pattern) => {
    const records = mill(`The Old Mill, Project 1\n\n${written(pattern)}`);
    expectMill(records, pattern);
    expect(said(records)[0]).toMatch(/^warning locations.txt:1 .*skipped/);
  });
});

describe("text that only looks like structure", () => {
  it.each([
    "ENDLESS stairs go down.",
    "The End",
    "Location 2 lies to the east.",
    "Room 2",
    "A sign points to LOCATION 2",
    "Press the # key.",
    "1. Lift the latch",
  ])("keeps %s in the description", (line) => {
    const long = `A notice hangs here.\n${line}\nThat is all.`;
    const records = mill(
      `LOCATION 1\n0\nThe yard.\n${long}\nEND\nLOCATION 2\n0\nA barn.\nA big barn.\nEND`,
      "1 2",
    );
    expect(records.locations[0]?.description).toBe(long);
    expect(said(records)).toEqual([]);
  });

  it.each([
    "Name: Ada Miller",
    "2",
    "a piano",
    "NUM_TRIES 3",
    "Exits: north",
    "HINT: Look up.",
    "[dig] soil",
  ])("shows %s, but not in silence", (line) => {
    const long = `A notice hangs here.\n${line}\nThat is all.`;
    const records = mill(`LOCATION 1\n0\nThe yard.\n${long}\nEND`, "1");
    expect(records.locations[0]?.description).toBe(long);
    expect(said(records)).toEqual([expect.stringMatching(/^warning locations.txt:5 .*looks like data/)]);
  });

  it("keeps a title as the brief, and a blank line as a paragraph", () => {
    const [yard] = mill("LOCATION 1\n0\nMill Yard\nHens scratch.\n\nA cart waits.\nEND", "1").locations;
    expect(yard).toMatchObject({
      name: null,
      brief: "Mill Yard",
      description: "Hens scratch.\n\nA cart waits.",
    });
  });

  it("does not take the number that ends one name for an id", () => {
    const text = "Yard\n1\nA.\nB.\nEND\nShed 1\n2\nA.\nB.\nEND\nWeir\n4\nA.\nB.\nEND";
    expect(mill(text).locations.map(({ id, name }) => `${id} ${name}`)).toEqual([
      "1 Yard",
      "2 Shed 1",
      "4 Weir",
    ]);
  });

  it("does not take a name with a number for a header", () => {
    const records = mill(
      "1\nRoom 2\n0\nA cell.\nA cold cell.\nEND\n2\nRoom 3\n0\nA cell.\nA warm cell.\nEND",
      "1 2",
    );
    expect(records.locations.map(({ id, name }) => `${id} ${name}`)).toEqual(["1 Room 2", "2 Room 3"]);
  });
});

describe("single records", () => {
  it("gives LOCATION -1 as the text for a blocked step", () => {
    const records = mill(
      `LOCATION -1\nA hedge is in the way.\nEND\n${written("LOCATION $id / 0 / A. / B. / END")}`,
    );
    expect(records.blockedText).toBe("A hedge is in the way.");
    expect(records.locations).toHaveLength(3);
    expect(said(records)).toEqual([]);
  });

  it("lets one description serve as both", () => {
    const records = mill("LOCATION 1\n0\nThe yard.\nEND", "1");
    expect(records.locations[0]).toMatchObject({ brief: "The yard.", description: "The yard." });
    expect(said(records)).toEqual([
      expect.stringContaining("locations.txt:1 Location 1 has one description"),
    ]);
  });

  it("mends a brief that was wrapped", () => {
    const start = "You are in the yard of the old mill, where the miller's hens scratch";
    const records = mill(`LOCATION 1\n0\n${start}\nall day.\nA cart waits.\nEND`, "1");
    expect(records.locations[0]).toMatchObject({ brief: `${start} all day.`, description: "A cart waits." });
    expect(said(records)).toEqual([expect.stringContaining("warning locations.txt:3")]);
  });

  it("refuses an id that is defined twice, naming both lines", () => {
    const records = mill("LOCATION 1\n0\nA.\nB.\nEND\nLOCATION 01\n0\nC.\nD.\nEND", "1");
    expect(said(records)).toEqual(["fatal locations.txt:6 Location 1 is defined twice, on lines 1 and 6."]);
    expect(records.locations.map(({ brief }) => brief)).toEqual(["A."]);
  });
});

it("takes a line for a list where the other records have one", () => {
  const lists = ["Rake, Old Sieve", "None", "None"];
  const text = PLACES.map(
    ({ id, brief, long }, at) => `LOCATION ${id}\n0\n${lists[at]}\n${brief}\n${long}\nEND`,
  );
  const { locations, problems } = mill(text.join("\n"));
  expect(locations.map(({ brief }) => brief)).toEqual(PLACES.map(({ brief }) => brief));
  expect(problems.map(({ line }) => line).sort((a, b) => a - b)).toEqual([3, 9, 15]);
});

describe("fields that crowd a line, or trail the description", () => {
  it.each([
    "LOCATION $id False / $points / $brief / $long / END",
    "LOCATION $id, $name, False / $points / $brief / $long / END",
    "LOCATION $id $name $points / $brief / $long / END",
    "LOCATION $id - $name ($points points) / $brief / $long / END",
    "LOCATION $id / $points False / $brief / $long / END",
    "LOCATION $id / $points $name / $brief / $long / END",
    "LOCATION $id / $name, $points / $brief / $long / END",
    "LOCATION $id / $id / $points / $brief / $long / END",
    "LOCATION $id / $points / $brief / $long / ACTIONS: look, dig / ITEMS: Rope / END",
    "LOCATION $id / $points / $brief / $long / PUZZLE / What has keys? / A piano. / END",
    "LOCATION $id / $points / $brief / $long / west, south / False / END",
    "LOCATION $id / $points / $brief / $long / $name / END",
    "LOCATION $id / $points / $brief / $long / END / west, south",
  ])("%s", (pattern) => {
    const records = mill(written(pattern));
    expectMill(records, pattern);
    expect(said(records).length).toBeGreaterThanOrEqual(PLACES.length);
  });

  const plain = written("LOCATION $id / $points / $brief / $long / END");

  it.each([
    ["a tag on one header", plain.replace("LOCATION 2", "LOCATION 2 LOCKED"), '"LOCKED" was taken as a tag'],
    [
      "a title above one brief",
      plain.replace("You are in the granary", "Granary\nYou are in the granary"),
      "next line reads like one",
    ],
    [
      "the long text first",
      written("LOCATION $id / $points / $long / $brief / END"),
      "the end of the record reads more like one",
    ],
  ])("warns of %s", (_, text, warning) => {
    expect(said(mill(text))).toEqual([expect.stringContaining(warning)]);
  });

  it("leaves numbered names, and a sign in capitals, as they are", () => {
    const { locations } = mill(
      written("LOCATION $id Room 10$id / $brief / A sign reads: / EXIT / $long / END"),
    );
    expect(locations[0]).toMatchObject({
      name: "Room 101",
      points: 0,
      description: expect.stringContaining("EXIT"),
    });
  });
});

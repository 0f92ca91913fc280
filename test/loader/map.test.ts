import { describe, expect, it } from "vitest";
import { type Files, read, said } from "./reading.js";

function drawn(files: Files): string[] {
  return read(files).maps.map((map) =>
    map.kind === "numbered" ? `${map.width}: ${map.cells.join(" ")}` : map.rows.join("/"),
  );
}

/** Leaves out the complaint that these maps come with no locations. */
function faults(text: string): string[] {
  return said(read({ "map.txt": text })).filter((problem) => !problem.includes("no locations.txt"));
}

describe("numbered maps", () => {
  it.each([
    "-1 0 7\n7 7 -1",
    "\n  -1\t00  07 \n\n 7 7 -9\n",
    "-1,0,7,\n7, 7, -1",
    "-1 0 7\n 7 7-1",
    "[[-1, 0, 7],\n [7, 7, -1]]",
    "+---+\n| –1 | 0 | 7 |\n+---+\n| 7 | 7 | −1 |",
    "#####\n# the mill\n#\n-1 0 7 # north\n7 7 -1 # 2 rooms\nEND",
  ])("reads %j", (text) => {
    expect(drawn({ "map.txt": text })).toEqual(["3: -1 0 7 7 7 -1"]);
    expect(faults(text)).toEqual([]);
  });

  it.each([
    "-1 0 7\n7 7",
    "2 3\n-1 0 7\n7 7 -1",
    "-1 0 7\n7 7 -1\nSTART 1 1",
    "# 0 7\n7 7 X",
    "-1 0 7 // north\n7 7 -1",
    ",0,7\n7,7,-1",
    "Mill map\n-1 0 7\n7 7 -1\n7 = the yard",
    "Mini\n-1 0 7\n7 7 -1",
  ])("reads %j with a warning", (text) => {
    expect(drawn({ "map.txt": text })).toEqual(["3: -1 0 7 7 7 -1"]);
    expect(faults(text)[0]).toMatch(/^warning map.txt:\d/);
  });
});

describe("lettered maps", () => {
  it.each(["# s m\n# # #\n$ i f", "#SM\n###\n$IF", "# the cave\n#,s,m\n#,#,#\n$,i,f # way out"])(
    "reads %j",
    (text) => {
      expect(drawn({ "map.txt": text })).toEqual(["#sm/###/$if"]);
      expect(faults(text)).toEqual([]);
    },
  );

  it("warns of a second start", () => {
    expect(faults("s n\nf s")).toEqual([expect.stringMatching(/^warning map.txt:2 .*more than one start/)]);
  });

  it("takes floors in the order of their numbers", () => {
    expect(drawn({ "map10.txt": "sif", "Map2.txt": "smf", "map_1.txt": "snf" })).toEqual([
      "snf",
      "smf",
      "sif",
    ]);
  });

  it("prefers map.txt to floors, and says so", () => {
    const files = { "map.txt": "sf", "map1.txt": "snf" };
    expect(drawn(files)).toEqual(["sf"]);
    expect(said(read(files))).toEqual([expect.stringContaining("warning map1.txt")]);
  });
});

describe("maps that can't be used", () => {
  it.each([
    ["~ T\nT ~", 'map.txt:1 "~" is neither'],
    ["s n\nq f", 'map.txt:2 "q" is neither'],
    ["snn\nnqn\nnnf", 'map.txt:2 "q" is neither'],
    ["1 2 3\n4 five 6", 'map.txt:2 "five" is neither'],
    ["1 2\n3 m", "map.txt:2 The map mixes"],
    ["1 2\n3 4\ns f", "map.txt:3 The map mixes"],
    ["1 99999999999999999999", "too large"],
    ["", "no place"],
    ["-1 -1", "no place"],
    ["{\\rtf1\\ansi", "rich text"],
  ])("refuses %j", (text, message) => {
    expect(faults(text)).toEqual([expect.stringContaining(message)]);
    expect(faults(text)[0]).toMatch(/^fatal/);
  });

  it("counts padding towards the limit", () => {
    expect(faults(`s${"n".repeat(999)}\n`.concat("n\n".repeat(1000)))).toEqual([
      expect.stringContaining("1,000,000 cells"),
    ]);
    expect(read({ "map.txt": `${"n".repeat(1000)}\n`.repeat(1000) }).problems).toEqual([]);
  });
});

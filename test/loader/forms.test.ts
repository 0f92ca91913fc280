import { describe, expect, it } from "vitest";
import { readWorldTexts } from "../../src/files/read-world.js";
import { rooms, said } from "./reading.js";

function declared(kind, form, text) {
  const yaml = `title: Canal\nforms:\n  ${kind}: ${JSON.stringify(form)}`;
  const files = { "map.txt": "1 2\n-1 3", "locations.txt": rooms(1, 2, 3), "world.yaml": yaml };
  return readWorldTexts({ ...files, [`${kind}.txt`]: text });
}

describe("a declared form", () => {
  it.each([
    [
      "{name} - {description}",
      "T-Bar - Bent - but sound.",
      { name: "T-Bar", description: "Bent - but sound." },
    ],
    ["{name},{start}", " Oil_Can ,  2 ", { name: "Oil Can", start: 2, target: -1, points: 0 }],
    ["{start},{points},{name}", '"2"," 5","Mop",,', { name: "Mop", start: 2, points: 5 }],
    ["{row}/{column} {name}", "1/1 Mop", { start: 3 }],
    ["{column}/{row} {name}", "1/0 Mop", { start: 2 }],
    ["{weight} {-} {name}", "0.5 tool Boat Hook", { weight: 0.5, name: "Boat Hook" }],
    ["{start} {target} {name}", "None 2 Room 101 Key.", { start: -1, target: 2, name: "Room 101 Key." }],
    ["{{{name}} {points}", "{Mop} -5", { name: "Mop", points: -5 }],
    ["ITEM {name}\n{...}\nAT {start}", "item Mop\nwet\nlong\nat 3", { name: "Mop", start: 3 }],
  ])("%j reads %j", (form, text, item) => {
    const { records, problems } = declared("items", form, text);
    expect([records.items, problems]).toMatchObject([[item], []]);
  });

  it.each([
    ["{description}\nEND", "One.\n\nTwo.\nkey\nEND", "One.\n\nTwo.\nkey"],
    ["{description}\n{...}\nEND", "One.\nTwo.\nEND", "One."],
    ["{description}\n\n{...}\nEND", "One.\nTwo.\n\nkey\nEND", "One.\nTwo."],
    ["{description}\n{-}\nEND", "One.\nTwo.\nkey\nEND", "One.\nTwo."],
    ["{description}", "One.\n2\nTwo.", "One.\n2\nTwo."],
  ])("ends a description by %j", (form, text, description) => {
    const file = [1, 2, 3].map((id) => `ROOM ${id}\n${text}`).join("\n");
    const { records, certainty } = declared("locations", `ROOM {id}\n${form}`, file);
    expect(records.locations).toMatchObject([1, 2, 3].map((id) => ({ id, description })));
    expect(certainty).toBe("sure");
  });

  it("makes an error of a record that does not fit, and reads the others", () => {
    const text = "ROOM 1\n5\nA.\nEND\nROOM 2\nfive\nB.\nEND\nROOM 3\n0\nC.\nEND";
    const reading = declared("locations", "ROOM {id}\n{points}\n{description}\nEND", text);
    expect(said(reading, "locations.txt")).toEqual([
      expect.stringMatching(/^error locations.txt:5 .*line 6 has "five" where "\{points\}" should be/),
    ]);
    expect(reading.records.locations.map(({ id }) => id)).toEqual([1, 3]);
  });

  it.each([
    ["{nmae}", /no such field as \{nmae\}/],
    ["{start}", /has no \{name\}/],
    ["{name} {start} {start}", /\{start\} twice/],
    ["{name} {row}", /only one of/],
    ["{...}\n{name}", /nothing shows where a record starts/],
  ])("refuses the form %j at its line", (form, words) => {
    expect(declared("items", form, "1 2 5 Mop").problems).toMatchObject([
      { file: "world.yaml", line: 3, fatal: true, message: expect.stringMatching(words) },
    ]);
  });
});

describe("with no declared form", () => {
  const TEXT = "You are at the weir.\nThe river slides over a stone sill.";
  const read = (record, items = "") =>
    readWorldTexts({
      "map.txt": "1 2 3",
      "locations.txt": [1, 2, 3].map(record).join("\n"),
      "items.txt": items,
    });

  it.each([
    ["a label", (id) => `LOCATION ${id}\nNEEDS: Boat_Hook\n${TEXT}\nEND`, null],
    ["a path", (id) => `${id}\nart\\weir${id}.png\n${TEXT}\nEND`, null],
    ["the word of a header", (id) => `LOCATION: Weir,${id}\n${TEXT}\nEND`, "Weir"],
    ["a list of verbs", (id) => `LOCATION ${id}\n5\n${TEXT}\n\nLook\nScore\nQuit\n\nEND`, null],
    [
      "a flag and a key",
      (id) => `LOCATION ${id}\n5\n${TEXT}\n${id === 2 ? "True\nIron key\nIt opens.\n" : ""}END`,
      null,
    ],
  ])("%s is neither name nor prose", (_, record, name) => {
    const { records, certainty } = read(record);
    const [brief, description] = TEXT.split("\n");
    expect(records.locations).toMatchObject([1, 2, 3].map((id) => ({ id, name, brief, description })));
    expect(certainty).toBe("guessed");
  });

  it("keeps the number that ends a name", () => {
    const names = ["Weir", "Lock 1", "Basin"];
    const { records } = read((id) => `${names[id - 1]}\n${id}\n${TEXT}\nEND`);
    expect(records.locations.map(({ name }) => name)).toEqual(names);
  });

  it("takes no tag, serial number or full stop for part of an item's name", () => {
    const { records } = read((id) => rooms(id), "1 3 5 boat hook_0\n2 3 5 fender.\ni 2 3 5 Mop");
    expect(records.items.map(({ name }) => name)).toEqual(["boat hook", "fender", "Mop"]);
  });

  it.each([
    ["2,0,5,Mop\n1,0,5,Oar", /cell's coordinates/],
    ["1 3 5 Tool Boat Hook\n1 3 5 Tool Mop\n2 3 5 Food Pork Pie\n2 3 5 Food Bun", /may be categories/],
    ["0,Mop,Wet at one end\n1,Oar,Split at the blade", /numbered from 0, so none was given a start/],
    ["ITEM 1\nMop\n2\n3\nEND\nITEM 2\nOar\n1\n3\nEND", /"ITEM 1" was taken as a serial number/],
  ])("names the doubt in the items %j", (items, words) => {
    expect(said(read((id) => rooms(id), items))).toContainEqual(expect.stringMatching(words));
  });

  it("gives one problem for a kind, with its count and first lines", () => {
    const { problems } = read((id) => rooms(id), "1 2 5 Mop 0.5\n".repeat(30));
    expect(problems).toMatchObject([
      {
        line: 1,
        count: 30,
        message: expect.stringMatching(/29 more like this, starting on lines 2, 3, 4 and 5/),
      },
    ]);
  });
});

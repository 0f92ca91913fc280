import { expect, it } from "vitest";
import { read, rooms, said } from "./reading.js";

it("finds an id on the map with no record", () => {
  expect(said(read({ "map.txt": "1\n2\n2", "locations.txt": rooms(1) }))).toEqual([
    "error map.txt:2 Location 2 is on the map but is not defined.",
  ]);
});

it("marks a place that is off the map, and the items that name it", () => {
  const { problems } = read({
    "map.txt": "1",
    "locations.txt": rooms(1, 9),
    "items.txt": "9 1 0 Cog\n1 9 0 Nut",
  });
  const offMap = { severity: "warning", offMap: 9, message: expect.stringContaining("is not on the map") };
  expect(problems).toMatchObject([offMap, offMap, offMap]);
});

it("warns of a start or target that is no place, but not of -1", () => {
  const items = "7 1 0 Cog\n1 8 0 Nut\n-1 -1 0 Pin\n1 1 0 Rod";
  expect(said(read({ "map.txt": "1", "locations.txt": rooms(1), "items.txt": items }))).toEqual([
    "warning items.txt:1 There is no location 7, so the Cog can't be found.",
    "warning items.txt:2 There is no location 8, so the Nut is no goal.",
  ]);
});

it("does not blame the other files for a broken map", () => {
  expect(said(read({ "map.txt": "? ?", "locations.txt": rooms(1), "items.txt": "1 2 0 Cog" }))).toHaveLength(
    1,
  );
});

it("counts what it does not list", () => {
  const { problems } = read({ "map.txt": "sf", "items.txt": "Not an item.\n".repeat(500) });
  expect(problems).toHaveLength(11);
  expect(problems.at(-1)).toMatchObject({ line: 11, count: 490 });
});

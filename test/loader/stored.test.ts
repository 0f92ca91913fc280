import { appendFileSync, cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { bundledWorlds, locate } from "../../src/files/bundled.js";
import { readWorld } from "../../src/files/read-world.js";
import { packReading, unpackReading } from "../../src/files/stored-worlds.js";
import { parseSettings } from "../../src/loader/settings/read.js";
import { folderOf } from "../helpers.js";

const outline = ({ rules, locations, items, floors, enemies }) => ({
  rules: rules.map(({ outcome, line, trigger }) => [outcome, line, trigger.cues]),
  locations: locations.map(({ id, description, features }) => [
    id,
    description,
    features.locks.map(({ line }) => line),
  ]),
  names: [...items.map(({ name }) => name), ...enemies.keys()],
  floors,
});

test.each(bundledWorlds())("%s comes back from storage the same, until a file changes", (name) => {
  const [folder, path] = [folderOf(), join(folderOf(), "stored")];
  cpSync(locate(name).folder, folder, { recursive: true });
  const { world, records } = readWorld(folder);
  expect(unpackReading(folder, path)).toBeNull();
  writeFileSync(path, packReading(folder, records, parseSettings(records.settings)));
  expect(outline(unpackReading(folder, path).world)).toEqual(outline(world));
  appendFileSync(join(folder, "world.yaml"), "\n");
  expect(unpackReading(folder, path)).toBeNull();
});

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { World } from "../engine/world.js";
import { locate, packageRoot } from "../files/bundled.js";
import { writeFolder } from "../files/write-folder.js";
import { asArgument, oneLine, paint, print } from "./report-text.js";

const SCHEMA = "world.schema.json";
const FIRST_EDITS: Readonly<Record<World["kind"], string>> = {
  quest: "map.txt, locations.txt, items.txt and world.yaml",
  dungeon: "map1.txt, map2.txt and world.yaml",
  party: "map.txt, world.yaml and the twelve tables",
};

/** Copies a template, with the schema that lets an editor complete world.yaml, and says what to do next. */
export function writeNewWorld(folder: string, kind: World["kind"], commands: readonly string[]): void {
  const template = join(packageRoot(), "data", "templates", kind);
  const paths = readdirSync(template).map((name): [string, string] => [name, join(template, name)]);
  paths.push([SCHEMA, join(packageRoot(), "docs", SCHEMA)]);
  writeFolder(folder, Object.fromEntries(paths.map(([name, path]) => [name, readFileSync(path, "utf8")])));

  // Bare, a bundled world's name or a subcommand's would not mean this folder.
  const taken = locate(folder).bundled || commands.includes(folder);
  const world = asArgument(taken ? `./${folder}` : folder);
  const steps = [
    [`adventure ${world}`, "play it"],
    [`adventure check ${world}`, "look for mistakes after each edit"],
    [`adventure solve ${world}`, "find the shortest win, and any dead ends"],
    [`adventure test ${world}`, "replay its scripts"],
  ] as const;
  const width = Math.max(...steps.map(([command]) => command.length));
  print([
    `Wrote a small ${kind} world in ${oneLine(folder)}.`,
    `To make it yours, edit ${FIRST_EDITS[kind]}; their comments explain them.`,
    "",
    ...steps.map(([command, job]) => `  ${paint.bold(command.padEnd(width))}  ${job}`),
  ]);
}

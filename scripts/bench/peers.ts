import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import { repeated, scratch, written } from "./measure.js";

/** A peer's command and its input, or what to install. */
export type Peer = { name: string } & ({ job: [string[], string] } | { missing: string });

const INK = `-> hall
== hall
The hall has a stone floor, a low beam and a smell of apples.
+ [look] -> hall
+ [go] -> yard
== yard
The yard has a stone floor, a low wall and a smell of apples.
+ [look] -> yard
+ [go] -> hall`;

const INFORM = `Constant Story "Bench"; Constant Headline "^"; Include "Parser"; Include "VerbLib";
Object hall "Hall" with description "A stone floor and a low beam.", e_to yard, has light;
Object yard "Yard" with description "A stone floor and a low wall.", w_to hall, has light;
[ Initialise; location = hall; ]; Include "Grammar";`;

function program(name: string): string | undefined {
  const folders = [...(process.env.PATH ?? "").split(delimiter), "/usr/games"];
  return folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
}

function cave(name: string, binary: string, debian: string, count: number): Peer {
  const path = program(binary);
  if (!path) return { name, missing: `Debian's ${debian}` };
  return {
    name,
    job: [[path], repeated(`${binary}.txt`, ["look", "in", "look", "out"], count, "n\n", "quit\ny\n")],
  };
}

async function ink(count: number): Promise<Peer> {
  const full = await import("inkjs/full").catch(() => null);
  if (!full) return { name: "inkjs", missing: "the npm package inkjs" };
  const runner = `const { Story } = require(${JSON.stringify(createRequire(import.meta.url).resolve("inkjs"))});
    const story = new Story(${JSON.stringify(new full.Compiler(INK).Compile().ToJson())});
    let out = story.ContinueMaximally();
    for (const line of require("fs").readFileSync(0, "utf8").trimEnd().split("\\n")) {
      story.ChooseChoiceIndex(story.currentChoices.findIndex((choice) => choice.text === line));
      out += "> " + line + "\\n" + story.ContinueMaximally();
      if (out.length > 65536) { process.stdout.write(out); out = ""; }
    }
    process.stdout.write(out);`;
  return {
    name: "inkjs",
    job: [[process.execPath, written("ink.cjs", runner)], repeated("ink.txt", ["look", "go"], count)],
  };
}

function frotz(count: number): Peer {
  const [dfrotz, inform] = [program("dfrotz"), program("inform6")];
  const story = join(scratch, "bench.z5");
  if (inform) spawnSync(inform, [written("bench.inf", INFORM), story]);
  if (!dfrotz || !existsSync(story))
    return { name: "dfrotz", missing: "Debian's frotz, inform6-compiler and inform6-library" };
  return {
    name: "dfrotz",
    job: [[dfrotz, "-m", story], repeated("z.txt", ["look", "e", "look", "w"], count, "", "quit\ny\n")],
  };
}

export async function peers(count: number): Promise<Peer[]> {
  return [
    await ink(count),
    cave("Open Adventure", "advent", "open-adventure", count),
    cave("bsdgames adventure", "bsdgames-adventure", "bsdgames", count),
    frotz(count),
  ];
}

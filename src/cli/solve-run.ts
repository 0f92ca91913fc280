import { join } from "node:path";
import { harmless, listed } from "../engine/text.js";
import type { World } from "../engine/world.js";
import { namesIn } from "../files/disk.js";
import { Exit, Failure } from "../files/failure.js";
import { writeFile } from "../files/write-file.js";
import { restsOn } from "../tools/report/assumptions.js";
import { losingScript } from "../tools/solve/losing.js";
import { type Solution, solve } from "../tools/solve/solve.js";
import { solutionText } from "../tools/solve/wording.js";
import { type Opened, playable } from "./open.js";
import { progressLine } from "./progress.js";

export interface SolveFlags {
  readonly json?: boolean;
  readonly write?: boolean;
  readonly force?: boolean;
  readonly seconds?: number;
  readonly states?: number;
  readonly deadEnds: boolean;
}

const SOLUTION = "solution.txt";
const GAMEOVER = "gameover.txt";

/** Returns the exit code. */
export function runSolve(opened: Opened, { json, write, force, ...limits }: SolveFlags): number {
  if (force && !write) throw new Failure("--force goes with --write.");
  const world = playable(opened);
  const present = [SOLUTION, GAMEOVER].flatMap((name) => existing(opened, name) ?? []);
  if (write && !force && present.length > 0) {
    throw new Failure(
      `${opened.given} already has ${listed(present)}. Add --force to replace ${present.length > 1 ? "them" : "it"}.`,
    );
  }
  const progress = progressLine();
  const solution = solve(world, { ...limits, onProgress: progress.show, memory: process.memoryUsage.rss });
  progress.clear();
  process.stdout.write(json ? `${JSON.stringify(solution)}\n` : harmless(solutionText(world, solution)));
  const caveat = json ? null : restsOn(opened.reading);
  if (caveat) process.stdout.write(`\n${caveat}\n`);
  if (write)
    (json ? process.stderr : process.stdout).write(
      harmless(`${json ? "" : "\n"}${writeScripts(opened, world, solution)}\n`),
    );
  return solution.result === "winnable" ? Exit.ran : Exit.no;
}

/** A world's files are found in any case. */
function existing({ folder }: Opened, name: string): string | undefined {
  return namesIn(folder).find((file) => file.toLowerCase() === name);
}

/** Returns what it did, in words. */
function writeScripts(opened: Opened, world: World, { result, commands, seed }: Solution): string {
  if (result !== "winnable") return "Nothing was written.";
  const write = (name: string, lines: readonly string[]): string => {
    const file = existing(opened, name) ?? name;
    writeFile(join(opened.folder, file), lines.map((line) => `${line}\n`).join(""));
    return `Wrote ${join(opened.given, file)}.`;
  };
  const losing = losingScript(world, seed ?? undefined);
  const stale = existing(opened, GAMEOVER) ? "the old one was left as it is" : "it was not written";
  return [
    write(SOLUTION, commands),
    losing ? write(GAMEOVER, losing) : `No way to lose was found for ${GAMEOVER}, so ${stale}.`,
    ...(seed === null ? [] : [`Play or test the scripts with --seed ${seed}.`]),
  ].join("\n");
}

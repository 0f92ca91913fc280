import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { decode } from "../loader/decode.js";
import { grouped, MAX_WORLD_BYTES, MAX_WORLD_LINES, MEGABYTE } from "../loader/limits.js";
import { SOLUTION } from "../loader/read-files.js";
import type { Overrides } from "../loader/read-settings.js";
import type { Setup } from "../play/services.js";

/** How a script's game must end. */
export type Expectation = "win" | "lose" | "any";

export interface Script {
  /** Its file's name, or the path that was typed if it lies outside the world's folder. */
  readonly name: string;
  readonly path: string;
  readonly own: boolean;
}

const LOSS = /^game[ _-]?over/i;
/** By their usual names. */
const USUAL: ReadonlyMap<string, RegExp> = new Map([
  ["solution.txt", SOLUTION],
  ["gameover.txt", new RegExp(`${LOSS.source}(?:\\.txt){1,2}$`, "i")],
]);
const GAMEPLAY = /^game[ _-]?play/i;

/** The world's own scripts: the solution, the loss, and then each gameplay in the order of its number. */
export function scriptsIn(folder: string): Script[] {
  const names = readdirSync(folder);
  const padded = (name: string): string => name.toLowerCase().replace(/\d+/g, (run) => run.padStart(12, "0"));
  return [
    ...[...USUAL.values()].flatMap((usual) => names.filter((name) => usual.test(name)).sort()),
    ...names
      .filter((name) => GAMEPLAY.test(name) && /\.txt$/i.test(name))
      .sort((a, b) => (padded(a) < padded(b) ? -1 : 1)),
  ].map((name) => ({ name, path: join(folder, name), own: true }));
}

/** The usual scripts that are not among these. */
export function missingFrom(scripts: readonly Script[]): string[] {
  return [...USUAL].flatMap(([usual, pattern]) =>
    scripts.some(({ name }) => pattern.test(name)) ? [] : usual,
  );
}

/** A path from the working folder or, where there is no such file, a script that the world has of its own. */
export function scriptNamed(folder: string, typed: string): Script | null {
  const names = readdirSync(folder);
  const inFolder =
    names.find((name) => name.toLowerCase() === typed.toLowerCase()) ??
    names.find((name) => USUAL.get(typed.toLowerCase())?.test(name));
  const path = [resolve(typed), resolve(folder, typed), resolve(folder, inFolder ?? typed)].find(existsSync);
  if (path === undefined) return null;
  const own = dirname(path) === folder;
  return { name: own ? basename(path) : typed, path, own };
}

export function expectationOf({ path }: Script): Expectation {
  const name = basename(path);
  return GAMEPLAY.test(name) ? "any" : LOSS.test(name) ? "lose" : "win";
}

/** Whatever changes the game is in the name, so that one way of running a script never spoils another's record. */
export function transcriptNameOf(
  { path, own }: Script,
  { moves, seed, start, goal }: Partial<Setup> & Overrides,
): string {
  const spelled = (text: string): string =>
    text
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]+/gu, "-")
      .slice(0, 60);
  const stem = basename(path).replace(/\.txt$/i, "");
  const variant = [
    !own && "outside",
    moves !== undefined && `moves-${moves}`,
    seed !== undefined && `seed-${seed}`,
    start !== undefined && `start-${spelled(start)}`,
    goal !== undefined && `goal-${spelled(goal)}`,
  ];
  return [stem, ...variant.filter(Boolean), "transcript"].join(".");
}

/** A script's or a transcript's lines, blank ones included, in any encoding that a world's files may have. */
export function readLines(path: string): readonly string[] {
  const stats = statSync(path);
  if (!stats.isFile()) throw new Error("it is not an ordinary file");
  if (stats.size > MAX_WORLD_BYTES)
    throw new Error(`it is larger than ${MAX_WORLD_BYTES / MEGABYTE} MB, the limit`);
  const { lines } = decode(path, readFileSync(path));
  if (lines.length > MAX_WORLD_LINES)
    throw new Error(`it has more than ${grouped(MAX_WORLD_LINES)} lines, the limit`);
  return lines;
}

/** Null if none is stored. */
export function readTranscript(path: string): readonly string[] | null {
  return existsSync(path) ? readLines(path) : null;
}

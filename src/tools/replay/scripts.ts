import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { decode } from "../../loader/decode.js";
import { grouped, MAX_WORLD_BYTES, MAX_WORLD_LINES, MEGABYTE } from "../../loader/limits.js";
import type { Setup } from "../../play/services.js";

/** How a script's game must end. */
export type Expectation = "win" | "lose" | "any";

export interface Script {
  /** Its file's name, or the path that was typed if it lies outside the world's folder. */
  readonly name: string;
  readonly path: string;
  readonly own: boolean;
}

const USUAL = ["solution.txt", "gameover.txt"];

/** The world's own scripts: the solution, the loss, and then each gameplay in the order of its number. */
export function scriptsIn(folder: string): Script[] {
  const names = readdirSync(folder);
  const padded = (name: string): string => name.toLowerCase().replace(/\d+/g, (run) => run.padStart(12, "0"));
  return [
    ...USUAL.flatMap((usual) => names.filter((name) => name.toLowerCase() === usual).sort()),
    ...names
      .filter((name) => /^gameplay.*\.txt$/i.test(name))
      .sort((a, b) => (padded(a) < padded(b) ? -1 : 1)),
  ].map((name) => ({ name, path: join(folder, name), own: true }));
}

/** The usual scripts that are not among these. */
export function missingFrom(scripts: readonly Script[]): string[] {
  return USUAL.filter((usual) => !scripts.some(({ name }) => name.toLowerCase() === usual));
}

/** A path from the working folder or, where there is no such file, a script that the world has of its own. */
export function scriptNamed(folder: string, typed: string): Script | null {
  const inFolder = readdirSync(folder).find((name) => name.toLowerCase() === typed.toLowerCase());
  const path = [resolve(typed), resolve(folder, typed), resolve(folder, inFolder ?? typed)].find(existsSync);
  if (path === undefined) return null;
  const own = dirname(path) === folder;
  return { name: own ? basename(path) : typed, path, own };
}

export function expectationOf({ path }: Script): Expectation {
  const name = basename(path).toLowerCase();
  return name.startsWith("gameplay") ? "any" : name.startsWith("gameover") ? "lose" : "win";
}

/** Whatever changes the game is in the name, so that one way of running a script never spoils another's record. */
export function transcriptNameOf({ path, own }: Script, { moves, seed }: Partial<Setup>): string {
  const stem = basename(path).replace(/\.txt$/i, "");
  const variant = [
    !own && "outside",
    moves !== undefined && `moves-${moves}`,
    seed !== undefined && `seed-${seed}`,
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

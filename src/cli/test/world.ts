import { basename, join } from "node:path";
import { FIXED_SEED } from "../../engine/game.js";
import { causeOf } from "../../files/causes.js";
import { isSpecial } from "../../files/disk.js";
import { Failure } from "../../files/failure.js";
import {
  type Expectation,
  expectationOf,
  missingFrom,
  readLines,
  readTranscript,
  type Script,
  scriptNamed,
  scriptsIn,
  transcriptNameOf,
} from "../../files/scripts.js";
import { writeFile } from "../../files/write-file.js";
import type { Assumption, Overrides, Reading } from "../../loader/build.js";
import { fatalText } from "../../loader/problem-text.js";
import { Coverage, type Unreached } from "../../tools/replay/coverage.js";
import { type Difference, firstDifference } from "../../tools/replay/difference.js";
import { type OtherStarts, tryOtherStarts } from "../../tools/replay/other-starts.js";
import { type Replay, type ReplayContext, replay } from "../../tools/replay/replay.js";
import { guessedFiles } from "../../tools/report/assumptions.js";
import { openWorld } from "../open.js";

export interface TestOptions extends Overrides {
  readonly script?: string;
  readonly expect?: Expectation;
  readonly moves?: number;
  readonly seed?: number;
  readonly update?: boolean;
  readonly json?: boolean;
}

export type Comparison = { readonly file: string } & (
  | { readonly result: "same" | "written" }
  | ({ readonly result: "differs" } & Difference)
);

export interface ScriptResult {
  readonly script: string;
  /** Whether it lies in the world's folder. */
  readonly own: boolean;
  readonly expected: Expectation;
  readonly passed: boolean;
  /** Why the script or its transcript could not be read or written. */
  readonly error: string | null;
  readonly game: Omit<Replay, "transcript"> | null;
  /** Null unless it had to win and did not, and the start is a guess. */
  readonly otherStarts: OtherStarts | null;
  /** Null when none is stored. */
  readonly transcript: Comparison | null;
}

export interface WorldResult {
  readonly world: string;
  /** `broken` could not be played at all. */
  readonly result: "passed" | "failed" | "broken";
  readonly error: string | null;
  /** How many problems the readers found. */
  readonly problems: number;
  /** Null for a broken world. */
  readonly reading: Reading["certainty"] | null;
  readonly guessedFiles: readonly string[];
  readonly assumed: readonly Assumption[];
  readonly scripts: readonly ScriptResult[];
  readonly missing: readonly string[];
  readonly unreached: Unreached | null;
}

/** Never throws: whatever goes wrong with one world, the next still gets its turn. */
export async function testWorld(given: string, options: TestOptions): Promise<WorldResult> {
  try {
    return await replayWorld(given, options);
  } catch (error) {
    const cause = error instanceof Failure ? error.message : `${given}: ${causeOf(error)}`;
    return {
      world: given,
      result: "broken",
      error: cause,
      problems: 0,
      reading: null,
      guessedFiles: [],
      assumed: [],
      scripts: [],
      missing: [],
      unreached: null,
    };
  }
}

async function replayWorld(given: string, options: TestOptions): Promise<WorldResult> {
  const { folder, reading } = await openWorld(given, options);
  const { world, problems } = reading;
  if (!world) throw new Failure(fatalText(given, problems));
  const { script: typed, seed = FIXED_SEED, moves } = options;
  const found = typed === undefined ? scriptsIn(folder) : [scriptNamed(folder, typed) ?? []].flat();
  const coverage = new Coverage(world, reading.records);
  const setup = { seed, moves };
  const context = { world, worldName: basename(folder), worldOptions: options, setup, coverage };
  const scripts = found.map((script) => testScript(context, reading, folder, script, options));
  const ran = scripts.length > 0;
  return {
    world: given,
    result: ran && scripts.every(({ passed }) => passed) ? "passed" : "failed",
    error: null,
    problems: problems.length,
    reading: reading.certainty,
    guessedFiles: guessedFiles(reading),
    assumed: reading.assumed,
    scripts,
    missing: typed === undefined ? missingFrom(found) : ran ? [] : [typed],
    unreached: ran ? coverage.unreached : null,
  };
}

export function endsAsExpected({ status }: Pick<Replay, "status">, expected: Expectation): boolean {
  return expected === "any" || status === (expected === "win" ? "won" : "lost");
}

function testScript(
  context: ReplayContext,
  reading: Reading,
  folder: string,
  script: Script,
  options: TestOptions,
): ScriptResult {
  const expected = options.expect ?? expectationOf(script);
  const failed = {
    script: script.name,
    own: script.own,
    expected,
    passed: false,
    error: null,
    game: null,
    otherStarts: null,
    transcript: null,
  };
  let lines: readonly string[];
  try {
    lines = readLines(script.path);
  } catch (error) {
    return { ...failed, error: `It can't be read: ${causeOf(error)}.` };
  }
  const { transcript: text, ...game } = replay(context, lines);
  const endsWell = endsAsExpected(game, expected);
  const otherStarts = expected === "win" && !endsWell ? tryOtherStarts(reading, context.setup, lines) : null;
  const file = transcriptNameOf(script, options);
  const path = join(folder, file);
  // A game that went wrong must not replace the record of one that went right.
  const storing = options.update === true && endsWell;
  let transcript: Comparison | null;
  try {
    transcript = storing
      ? store(path, file, text)
      : compare(path, file, text, context.world.title === basename(folder));
  } catch (error) {
    return { ...failed, game, error: `${file} can't be ${storing ? "written" : "read"}: ${causeOf(error)}.` };
  }
  // With no ending to meet and no transcript, being understood is all that a script can show.
  const sound = transcript ? transcript.result !== "differs" : expected !== "any" || !game.unknown;
  return { ...failed, passed: endsWell && sound, game, otherStarts, transcript };
}

/** An `untitled` world opens with its folder's name, which may have been changed since. */
function compare(path: string, file: string, text: string, untitled = false): Comparison | null {
  const stored = readTranscript(path);
  if (!stored) return null;
  const [title = ""] = text.split("\n", 1);
  const difference = firstDifference(untitled ? [title, ...stored.slice(1)] : stored, text);
  return difference ? { file, result: "differs", ...difference } : { file, result: "same" };
}

function store(path: string, file: string, text: string): Comparison {
  // A link in somebody else's folder could lead to any file of ours.
  if (isSpecial(path)) throw new Error("it is not an ordinary file");
  if (compare(path, file, text)?.result === "same") return { file, result: "same" };
  writeFile(path, text);
  return { file, result: "written" };
}

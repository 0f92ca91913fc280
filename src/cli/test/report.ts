import { counted, harmless, listed } from "../../engine/text.js";
import { whereIs } from "../../loader/problem-text.js";
import type { Unreached } from "../../tools/replay/coverage.js";
import type { FailedLine } from "../../tools/replay/replay.js";
import { asArgument, oneLine, paint } from "../report-text.js";
import { fullReasons, shortReasons } from "./reasons.js";
import { endsAsExpected, type ScriptResult, type TestOptions, type WorldResult } from "./world.js";

const MOST_LISTED = 20;
const VERDICTS = {
  passed: paint.green("pass  "),
  failed: paint.red("FAIL  "),
  broken: paint.red("BROKEN"),
};
const FATES: ReadonlyMap<string | null, string> = new Map([
  ["moves", " (out of moves)"],
  ["death", " (fallen)"],
]);

function outcomeOf({ game, error }: ScriptResult): string {
  if (!game) return error ?? "";
  const moves = counted(game.moves, "move");
  if (game.status === "playing") return `unfinished after ${moves}`;
  if (game.status === "won") return `won in ${moves}, score ${game.score}`;
  if (game.status === "quit") return `quit after ${moves}`;
  return `lost after ${moves}${FATES.get(game.ending) ?? ` (${oneLine(game.ending ?? "", 40)})`}`;
}

function missed({ game, expected }: ScriptResult): boolean {
  return game !== null && !endsAsExpected(game, expected);
}

/** One world among several, with its name padded to `width`. */
export function tableRow(result: WorldResult, width: number): string {
  return `${oneLine(result.world).padEnd(width)}  ${VERDICTS[result.result]}  ${summary(result)}`;
}

function summary({ world, error, scripts, missing, guessedFiles }: WorldResult): string {
  if (error) {
    const [first = "", ...more] = error.split("\n");
    const cause = first.startsWith(world) ? first.slice(world.length).replace(/^(: |\/)/, "") : first;
    return oneLine(cause) + (more.length > 0 ? ` (and ${more.length} more)` : "");
  }
  const failures = scripts.filter(({ passed }) => !passed);
  const [first, ...others] = failures.length > 0 ? failures : scripts;
  if (!first) return `no script: ${oneLine(listed(missing))} not found`;
  const { game, transcript } = first;
  const failed = (found: FailedLine | null | undefined, how: string): string | undefined =>
    found ? `line ${found.line} ${how}: "${oneLine(found.command, 40)}"` : undefined;
  return [
    `${oneLine(first.script)}: ${outcomeOf(first)}${missed(first) ? `, but must ${first.expected}` : ""}`,
    ...(missed(first) ? shortReasons(first) : []),
    failed(game?.unknown, "not understood") ?? (missed(first) && failed(game?.refused, "refused")),
    game && first.error && oneLine(first.error),
    transcript?.result === "differs" && `transcript differs at line ${transcript.line}`,
    others.length > 0 && `${others.length} more ${first.passed ? "passed" : "failed"}`,
    missing.includes("solution.txt") && "no solution.txt",
    guessedFiles.length > 0 && `the reading of ${oneLine(listed(guessedFiles))} is a guess`,
  ]
    .filter(Boolean)
    .join("; ");
}

export function details(result: WorldResult, options: TestOptions): string[] {
  const { world, scripts, missing, unreached, problems, guessedFiles } = result;
  const width = scripts.reduce((widest, { script }) => Math.max(widest, oneLine(script).length), 0);
  const lines = scripts.flatMap((script) => {
    const { passed, transcript, expected } = script;
    const stored = transcript && transcript.result !== "differs" && `; ${oneLine(transcript.file)}`;
    return [
      `${VERDICTS[passed ? "passed" : "failed"]}${oneLine(script.script).padEnd(width)}  ${outcomeOf(script)}` +
        (missed(script) ? `, but must ${expected}` : "") +
        (stored ? `${stored} ${transcript.result === "same" ? "matches" : "written"}` : ""),
      ...remarks(result, script, options).map((line) => `      ${line}`),
    ];
  });
  const name = asArgument(world);
  if (scripts.length === 0) {
    const advice =
      options.script === undefined
        ? `Write one command a line in solution.txt, or run: adventure solve ${name} --write`
        : "It is neither in the working folder nor in the world's.";
    return [
      `${VERDICTS.failed}There is no script to replay: ${oneLine(listed(missing))} not found.`,
      `      ${advice}`,
    ];
  }
  if (missing.length > 0) lines.push(`${paint.dim("skip  ")}There is no ${listed(missing, "or")}.`);
  if (unreached) lines.push("", ...gaps(unreached));
  if (guessedFiles.length > 0) {
    const so = result.result === "failed" ? ", so the failure may not be the author's" : "";
    lines.push(`The reading of ${oneLine(listed(guessedFiles))} is a guess${so}.`);
  }
  if (problems > 0)
    lines.push(`The world's files have ${counted(problems, "problem")}; see: adventure check ${name}`);
  const passed = scripts.filter((script) => script.passed).length;
  return [
    ...lines,
    "",
    paint.bold(`${oneLine(world)}: ${passed} of ${counted(scripts.length, "script")} passed.`),
  ];
}

function remarks(
  result: WorldResult,
  script: ScriptResult,
  { update, script: typed }: TestOptions,
): string[] {
  const { game, transcript, error } = script;
  if (!game) return [];
  const at = (line: number, file = script.script, own = script.own): string =>
    harmless(own ? whereIs(result.world, { file, line }) : `${file}:${line}`);
  const lines = error ? [oneLine(error)] : [];
  const quote = (failed: FailedLine | null, how: string): void => {
    if (failed)
      lines.push(`${at(failed.line)}: ${how}: ${oneLine(failed.command)}`, `  ${oneLine(failed.reply)}`);
  };
  quote(game.unknown, "not understood");
  if (missed(script)) {
    quote(game.refused, "refused");
    if (game.status === "playing")
      lines.push(`The script ran out after ${counted(game.played, "line")}, before the game ended.`);
    lines.push(...fullReasons(script, result));
    if (typed !== undefined) lines.push("If it is meant to end so, say how with --expect.");
    if (update) lines.push("Its transcript was not stored.");
  }
  if (game.leftOver > 0)
    lines.push(
      `${at(game.played || 1)}: the game ended here, with ${counted(game.leftOver, "command")} left over.`,
    );
  if (transcript?.result === "differs") {
    const { file, line, after, stored, now } = transcript;
    lines.push(
      `${at(line, file, true)}: the transcript differs ${after === null ? "in the opening" : `after "${oneLine(after)}"`}.`,
      ...contrast(stored, now),
    );
    if (!missed(script)) lines.push("If the change is meant, store it with --update.");
  }
  return lines;
}

/** Two lines, cut so that where they part is in view. */
function contrast(stored: string | null, now: string | null): string[] {
  let alike = 0;
  while (stored && now && alike < stored.length && stored[alike] === now[alike]) alike++;
  const shown = (line: string | null): string =>
    line === null
      ? "(the end)"
      : oneLine(alike > 80 ? `…${line.slice(alike - 40)}` : line) || "(a blank line)";
  return [paint.red(`  stored: ${shown(stored)}`), paint.green(`  now:    ${shown(now)}`)];
}

function gaps({ places, doors, rules, endings }: Unreached): string[] {
  const entries = (sort: string, names: readonly string[]): string[] => [
    ...names.slice(0, MOST_LISTED).map((name) => `  ${sort.padEnd(6)}  ${oneLine(name)}`),
    ...(names.length > MOST_LISTED
      ? [`  and ${counted(names.length - MOST_LISTED, `more ${sort}`)}, which --json lists`]
      : []),
  ];
  const placeNames = places.map(({ id, name }) => `${id} (${name})`);
  const ruleNames = rules.map(({ file, line, trigger }) => `${file}:${line} (${trigger})`);
  const lists = { place: placeNames, door: doors, rule: ruleNames, ending: endings };
  const lines = Object.entries(lists).flatMap(([sort, names]) => entries(sort, names));
  return lines.length > 0
    ? ["No script reaches:", ...lines]
    : ["The scripts reach every location, rule and ending."];
}

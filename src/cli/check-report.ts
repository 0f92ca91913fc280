import { counted } from "../engine/text.js";
import { Exit } from "../files/failure.js";
import type { Reading } from "../loader/build.js";
import type { Problem } from "../loader/problem.js";
import { whereIs } from "../loader/problem-text.js";
import { check, type Findings, type Note, type Verdict } from "../tools/check/check.js";
import type { Opened } from "./open.js";
import { asArgument, oneLine, paint, print, printJson } from "./report-text.js";

const LABELS = {
  error: paint.bold.red("error"),
  warning: paint.bold.yellow("warning"),
  note: paint.bold.cyan("note"),
};
const MOST_NAMED = 8;

/** Prints what was read and every problem. Returns the exit code. */
export function reportCheck(opened: Opened, json: boolean): number {
  const findings = check(opened.reading);
  if (json) printJson(asJson(opened.reading, findings));
  else print(asText(opened, findings));
  return findings.problems.some(({ severity }) => severity === "error") ? Exit.no : Exit.ran;
}

function asJson({ records, draft, world }: Reading, { problems, notes, solution }: Findings): object {
  return {
    title: draft?.title ?? null,
    kind: draft?.kind ?? null,
    playable: world !== null,
    locations: records.locations.map(({ id, name, points, brief, description }) => ({
      id,
      name: draft?.locationsById.get(id)?.name ?? name,
      points,
      brief,
      description,
    })),
    items: [
      ...records.items.map(({ file: _file, line: _line, ...item }) => item),
      ...records.wares.map(({ file: _file, line: _line, name, ...figures }) => ({
        name,
        start: -1,
        target: -1,
        points: 0,
        ...figures,
      })),
    ],
    heroes: heroesOf({ records, draft }),
    monsters: monstersOf({ records, draft }),
    problems: problems.map(({ severity, file, line, message, fix }) => ({
      severity,
      file,
      line,
      message,
      fix,
    })),
    notes,
    solution: solution && { result: solution.result, moves: solution.moves, shortest: solution.shortest },
  };
}

type Read = Pick<Reading, "records" | "draft">;
interface Named {
  readonly name: string;
}

/** The tables' rows, then those that only world.yaml has. */
function heroesOf({ records, draft }: Read): Named[] {
  const rows = records.heroes.map(({ file: _file, line: _line, ...row }) => row);
  const tabled = new Set(rows.map(({ name }) => name));
  const others = draft?.party?.roster.filter(({ name }) => !tabled.has(name)) ?? [];
  return [...rows, ...others.map(({ name }) => ({ name }))];
}

function monstersOf({ records, draft }: Read): Named[] {
  const rows = records.monsters.map(({ file: _file, line: _line, ...row }) => row);
  const tabled = new Set(rows.map(({ name }) => name));
  const names = new Set([...(draft?.enemies.values() ?? [])].flatMap((enemy) => enemy.names));
  return [...rows, ...[...names].filter((name) => !tabled.has(name)).map((name) => ({ name }))];
}

function asText({ given, reading }: Opened, { problems, notes, solution }: Findings): string[] {
  const entry = (label: keyof typeof LABELS, problem: Problem | Note): string[] => {
    const { file, line, message, fix } = problem;
    const where = oneLine(whereIs(given, problem), Infinity);
    const source = line === null ? undefined : reading.records.files.get(file)?.lines[line - 1];
    const gutter = String(line ?? "").padStart(4);
    return [
      `${paint.bold(where)}: ${LABELS[label]}: ${oneLine(message, 600)}`,
      ...(source === undefined ? [] : [`${paint.dim(`${gutter} |`)} ${oneLine(source)}`.trimEnd()]),
      ...(fix ? [`${" ".repeat(gutter.length)} ${paint.dim("=")} ${oneLine(fix, 600)}`] : []),
      "",
    ];
  };
  const errors = problems.filter(({ severity }) => severity === "error").length;
  const tally = [...some(errors, "error"), ...some(problems.length - errors, "warning")].join(" and ");
  const plays = reading.world ? "It can still be played." : "It can't be played yet.";
  return [
    ...summaryOf(given, reading, solution),
    ...problems.flatMap((problem) => entry(problem.severity, problem)),
    ...notes.flatMap((note) => entry("note", note)),
    problems.length === 0
      ? paint.bold.green("No problems found.")
      : `${(errors > 0 ? paint.bold.red : paint.bold.yellow)(`${tally}.`)} ${plays}`,
  ];
}

function some(amount: number, noun: string, plural?: string): string[] {
  return amount > 0 ? [counted(amount, noun, plural)] : [];
}

function summaryOf(given: string, reading: Reading, solution: Verdict | null): string[] {
  const { records, draft } = reading;
  const few = (names: readonly string[]): string =>
    names.slice(0, MOST_NAMED).join(", ") +
    (names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : "");
  const sizes = few(
    records.maps.map(({ width, height }) => `${counted(height, "row")} by ${counted(width, "column")}`),
  );
  const drawn = draft ? `${draft.wilds.size} by ${draft.wilds.size}, drawn from the seed` : "";
  const contents = [
    ...some(records.locations.length, "location"),
    ...some(records.items.length + records.wares.length, "item"),
    ...some(heroesOf(reading).length, "hero", "heroes"),
    ...some(monstersOf(reading).length, "monster"),
    ...some(draft?.rules.length ?? 0, "rule"),
    ...some(draft?.endings.length ?? 0, "ending"),
  ];
  const facts = Object.entries({
    Files: few([...records.files.keys()]),
    Map: records.maps.length > 1 ? `${records.maps.length} floors: ${sizes}` : sizes || drawn,
    Read: contents.join(", "),
    Start: draft?.start ? `location ${draft.start.id}` : "",
    Deliver: few(draft?.goal.map(({ name }) => name) ?? []),
    Limit: draft?.moves ? counted(draft.moves, "move") : "",
    Solver: solution ? verdictOf(given, solution) : "",
  }).filter(([, fact]) => fact !== "");
  if (facts.length === 0) return [];
  return [
    paint.bold(oneLine(draft ? `${draft.title} (a ${draft.kind} world)` : given)),
    ...facts.map(([label, fact]) => `  ${label.padEnd(8)} ${oneLine(fact, 400)}`),
    "",
  ];
}

function verdictOf(given: string, { result, moves, shortest, seed }: Verdict): string {
  if (result === "unwinnable") return "it can't be won";
  if (result === "unknown")
    return `no answer from a quick search; "adventure solve ${asArgument(given)}" looks further`;
  const how =
    seed === null ? (shortest ? ", the fewest possible" : ", and perhaps in fewer") : `, with seed ${seed}`;
  return `it can be won in ${counted(moves ?? 0, "move")}${how}`;
}

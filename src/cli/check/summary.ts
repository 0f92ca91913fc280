import { counted } from "../../engine/text.js";
import type { Reading } from "../../loader/build.js";
import { firstFew, quoted } from "../../loader/problem-log.js";
import type { Verdict } from "../../tools/check/check.js";
import { guessesOf } from "../../tools/report/assumptions.js";
import { contentsOf } from "../../tools/report/contents.js";
import { type Example, type FileReading, NOT_READ } from "../../tools/report/file-readings.js";
import type { WorldReport } from "../../tools/report/world-report.js";
import { asArgument, oneLine, paint, some } from "../report-text.js";

const MOST_NAMED = 8;
const MOST_FILES = 16;

/** How `check` opens: the form and a record of each file, then what the world amounts to. */
export function summaryOf(
  given: string,
  reading: Reading,
  files: readonly FileReading[],
  report: WorldReport,
): string[] {
  const { draft } = reading;
  if (files.length === 0) return [];
  const facts = Object.entries(factsOf(given, reading, report)).flatMap(([label, lines]) =>
    lines
      .filter(Boolean)
      .map((line, at) => `  ${(at === 0 ? label : "").padEnd(8)} ${oneLine(`${line}`, 400)}`),
  );
  return [
    paint.bold(oneLine(draft ? `${draft.title} (a ${draft.kind} world)` : given)),
    ...files.slice(0, MOST_FILES).flatMap(fileText),
    ...some(files.length - MOST_FILES, "more file").map((more) => `  and ${more}, which --json lists`),
    "",
    ...(facts.length > 0 ? [...facts, ""] : []),
  ];
}

function fileText({ file, reading, form, records }: FileReading): string[] {
  const certainty = reading === "sure" ? paint.green("sure") : paint.yellow("a guess");
  return [
    `  ${oneLine(file)}${form === NOT_READ ? "" : ` (${certainty})`}: ${oneLine(form, 240)}`,
    ...records.map((record) => paint.dim(`    ${oneLine(recordText(record), 300)}`)),
  ];
}

function recordText({ line, ...fields }: Example): string {
  const shown = (value: unknown): string => {
    if (Array.isArray(value)) return `[${firstFew(value.map(String), 4)}]`;
    return typeof value === "string" ? quoted(value) : String(value ?? "none");
  };
  const pairs = Object.entries(fields).map(([field, value]) => `${field} ${shown(value)}`);
  return `line ${line}: ${pairs.join(", ")}`;
}

function factsOf(
  given: string,
  reading: Reading,
  { solution, leftOut }: WorldReport,
): Record<string, (string | false | null)[]> {
  const { records, draft, assumed } = reading;
  const { locations, items, heroes, monsters } = contentsOf(reading);
  const contents = [
    ...some(locations.length, "location"),
    ...some(items.length, "item"),
    ...some(heroes.length, "hero", "heroes"),
    ...some(monsters.length, "monster"),
    ...some(draft?.rules.length ?? 0, "rule"),
    ...some(draft?.endings.length ?? 0, "ending"),
  ];
  if (!draft) return { Read: [contents.join(", ")] };

  const { start, goal, wilds, floorPlans, moves } = draft;
  const names = (list: typeof goal): string =>
    firstFew(
      list.map(({ name }) => name),
      MOST_NAMED,
    );
  const guesses = guessesOf(reading);
  const sizes = (floorPlans.length > 0 ? floorPlans : [wilds]).map(({ size }) => `${size} by ${size}`);
  const floors = sizes.length > 1 ? `${sizes.length} floors of ` : "";
  return {
    Map: [
      records.maps.length === 0 &&
        !start &&
        `${floors}${firstFew([...new Set(sizes)], MOST_NAMED)}, drawn from the seed`,
    ],
    Read: [contents.join(", ")],
    Start: [
      start && `location ${start.id}${start.name ? `, ${start.name}` : ""}`,
      assumed.includes("start") &&
        (start
          ? `This is a guess: the ${records.gameData ? "first location" : "lowest id"}. State it with "start" in world.yaml, or --start.`
          : "This is a guess: the first open cell. Put an s on the map."),
    ],
    Deliver: [
      names(goal) || (assumed.includes("goal") && "nothing"),
      assumed.includes("goal") &&
        'This is a guess: each item with a start and another target. State it with "goal" in world.yaml, or --goal.',
      leftOut.length > 0 && `Left out of the goal, for starting off the map: ${names(leftOut)}.`,
    ],
    Limit: [moves !== null && counted(moves, "move")],
    Solver: [solution && verdictOf(given, solution), solution && guesses && `This rests on ${guesses}.`],
  };
}

function verdictOf(given: string, { result, moves, shortest, seed }: Verdict): string {
  if (result === "unwinnable") return "it can't be won";
  if (result === "unknown")
    return `no answer from a quick search; "adventure solve ${asArgument(given)}" looks further`;
  const how =
    seed === null ? (shortest ? ", the fewest possible" : ", and perhaps in fewer") : `, with seed ${seed}`;
  return `it can be won in ${counted(moves ?? 0, "move")}${how}`;
}

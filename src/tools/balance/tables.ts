import { sum } from "../../engine/battle/danger.js";
import { hasGoal } from "../../engine/rules/effect-sources.js";
import { counted } from "../../engine/text.js";
import type { World } from "../../engine/world.js";
import { labelOf } from "./flags.js";
import { GROWN } from "./games.js";
import type { BalanceReport, BattleRow, Games, Gear, Group, Outcome, Tally } from "./report.js";

/** A part of the report as people read it. */
export interface Section {
  readonly title: string;
  readonly head: readonly string[];
  readonly rows: readonly (readonly string[])[];
  readonly notes: readonly string[];
}

const GEAR: Record<Gear, readonly [heading: string, meaning: string | null]> = {
  none: ["No gear", null],
  shopped: ["Shopped", "after one trip to the nearest market"],
  grown: ["Grown", `after ${GROWN} battles and the shopping that they paid for`],
  best: ["Best gear", "with the finest items in the world that the heroes may use"],
};

/** A heading, and what goes under it. */
type Column<Row> = readonly [head: string, cell: (row: Row) => string | number];

function table<Row>(
  title: string,
  rows: readonly Row[],
  columns: Column<Row>[],
  ...notes: string[]
): Section {
  const cells = rows.map((row) => columns.map(([, cell]) => `${cell(row)}`));
  return { title, head: columns.map(([head]) => head), rows: cells, notes };
}

export function sectionsOf(world: World, report: BalanceReport): Section[] {
  const flags = report.flags.map(({ message }) => message);
  if (flags.length === 0) flags.push("Every enemy that can be met can be beaten, and can hurt.");
  const tables = [battleTable, aidTable, gameTable, styleTable, huntTable].map((each) => each(report, world));
  return [...tables.filter(({ rows }) => rows.length > 0), table("Flags", [], [], ...flags)];
}

/** Only none is 0%, and only all is 100%. */
function percent(part: number, whole: number): string {
  const rounded = Math.round((part / whole) * 100);
  return `${Math.min(part < whole ? 99 : 100, Math.max(part > 0 ? 1 : 0, rounded))}%`.padStart(4);
}

function cell(tally: Tally | undefined): string {
  if (!tally) return "   -";
  return `${percent(tally.won, tally.battles)} in ${tally.medianRounds}${tally.unfinished > 0 ? " !" : ""}`;
}

function partyOf({ size, level }: Group): string {
  return size === null ? `level ${level}` : counted(size, "hero", "heroes");
}

function battleTable({ battles, seed }: BalanceReport, world: World): Section {
  const gears = (Object.keys(GEAR) as Gear[]).filter((gear) => battles.some((row) => row.gear === gear));
  // A line for each enemy and party, which has a row of the report for each sort of gear.
  const lines = new Map<string | null, BattleRow[][]>();
  for (const row of battles) {
    const own = lines.get(row.enemy) ?? [];
    const line = own.find(([first]) => first && partyOf(first) === partyOf(row));
    lines.set(row.enemy, line ? own.with(own.indexOf(line), [...line, row]) : [...own, [row]]);
  }
  const duel = world.battle === "duel";
  const counts = battles.map((row) => row.battles).sort((a, b) => a - b);
  const [fewest = 0, most = 0] = [counts[0], counts.at(-1)];
  const notes = [
    ...gears.map((gear) => GEAR[gear][1] && `${GEAR[gear].join(": ")}.`),
    battles.some(({ level }) => level !== null) &&
      "A level is the highest in the party at the start, over parties of every size.",
    duel && "HP lost: the mean, with no gear.",
    battles.some(({ unfinished }) => unfinished > 0)
      ? "!: some battles never ended, so that figure was cut short."
      : "Every battle ended.",
    fewest < most && `Where battles ran long, a figure has fewer behind it: ${fewest} at the least.`,
  ].filter((note) => typeof note === "string");
  const columns: Column<BattleRow[]>[] = [
    ["Enemy", ([row]) => nameOf(world, row?.enemy) ?? "Roaming monsters"],
    ["Party", ([row]) => (row ? partyOf(row) : "")],
    ...gears.map(
      (gear): Column<BattleRow[]> => [GEAR[gear][0], (line) => cell(line.find((row) => row.gear === gear))],
    ),
  ];
  if (duel) columns.push(["HP lost", ([row]) => row?.meanDamage ?? ""]);
  columns.push(["Longest", (line) => Math.max(...line.map(({ mostRounds }) => mostRounds))]);
  const title = `Battles won, in a median of so many rounds (${counted(most, "battle")} a figure, seed ${seed})`;
  return table(title, [...lines.values()].flat(), columns, ...notes);
}

function nameOf({ enemies }: World, id: string | null | undefined): string | undefined {
  const kind = enemies.get(id ?? "");
  return kind && labelOf(kind);
}

function aidTable({ aids }: BalanceReport): Section {
  const labels = { "first battle": "First battle, buying nothing else", boss: "The boss, grown" };
  const rows = [...new Set(aids.map(({ against }) => against))].map((against) => [
    labels[against],
    ...aids.filter((row) => row.against === against).map(cell),
  ]);
  return {
    title: "Spells and potions",
    head: ["Battle", "Neither", "Spells", "Potions", "Both"],
    rows,
    notes: [],
  };
}

const share = (head: string, outcome: Outcome): Column<Games> => [
  head,
  (row) => percent(row[outcome], row.games),
];
const ENDS = [share("Won", "won"), share("Lost", "lost"), share("Gave up", "unfinished")];
const BATTLES: Column<Games> = ["Battles", (row) => row.medianBattles];
const MOVES: Column<Games> = ["Moves", (row) => row.medianMoves];

function gameTable({ games }: BalanceReport, world: World): Section {
  const ends = hasGoal(world) ? ENDS : [share("Alive", "unfinished"), share("Lost", "lost")];
  return table(
    "Whole games, by a bot that shops, drinks and runs",
    games,
    [["Party", partyOf], ["Games", (row) => row.games], ...ends, BATTLES, MOVES],
    hasGoal(world)
      ? "Battles and moves are medians, of the games won if any were."
      : `This world has no finish, so the bot stops after ${GROWN} battles.`,
  );
}

function styleTable({ styles, seed }: BalanceReport): Section {
  return table(
    `Whole games by two bots that differ only in battle (${counted(styles[0]?.games ?? 0, "seed")} from ${seed})`,
    styles,
    [
      ["Bot", ({ style }) => (style === "attack" ? "Only attacks" : "Reads intents")],
      ...ENDS,
      BATTLES,
      ["New enemy", (row) => row.medianNovel],
      ["Levels", (row) => row.medianLevels],
      MOVES,
    ],
    "The last four are medians, of the games won if any were. New enemy: battles with a kind not met before.",
  );
}

function huntTable({ hunts }: BalanceReport, world: World): Section {
  const total = (key: "battles" | "fight" | "careful"): number => sum(hunts.map((row) => row[key]));
  const all = { enemy: "", battles: total("battles"), fight: total("fight"), careful: total("careful") };
  return table(
    "Hunts won, by the same parties with the same dice",
    hunts.length > 0 ? [...hunts, all] : [],
    [
      ["Hunt", (row) => nameOf(world, row.enemy) ?? "All"],
      ["Battles", (row) => row.battles],
      ["With fight", (row) => percent(row.fight, row.battles)],
      ["With care", (row) => percent(row.careful, row.battles)],
    ],
    "The parties are those of the bot that reads intents, as it takes each hunt.",
  );
}

import { hasGoal } from "../../engine/rules/effect-sources.js";
import { counted } from "../../engine/text.js";
import type { World } from "../../engine/world.js";
import { GROWN } from "./campaign.js";
import { labelOf } from "./flags.js";
import type { BalanceReport, BattleRow, Gear, Group, Tally } from "./report.js";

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

export function sectionsOf(world: World, report: BalanceReport): Section[] {
  const flags = report.flags.map(({ message }) => message);
  if (flags.length === 0) flags.push("Every enemy that can be met can be beaten, and can hurt.");
  const tables = [
    battleTable(world, report),
    aidTable(report),
    gameTable(world, report),
    styleTable(report),
    huntTable(world, report),
  ];
  return [
    ...tables.filter(({ rows }) => rows.length > 0),
    { title: "Flags", head: [], rows: [], notes: flags },
  ];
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

function battleTable(world: World, { battles, seed }: BalanceReport): Section {
  const gears = (Object.keys(GEAR) as Gear[]).filter((gear) => battles.some((row) => row.gear === gear));
  const byEnemy = new Map<string | null, Map<string, BattleRow[]>>();
  for (const row of battles) {
    const lines = byEnemy.get(row.enemy) ?? new Map<string, BattleRow[]>();
    byEnemy.set(row.enemy, lines.set(partyOf(row), [...(lines.get(partyOf(row)) ?? []), row]));
  }
  const rows = [...byEnemy].flatMap(([id, lines]) => {
    const kind = id === null ? undefined : world.enemies.get(id);
    return [...lines].map(([party, line]) => [
      kind ? labelOf(kind) : "Roaming monsters",
      party,
      ...gears.map((gear) => cell(line.find((row) => row.gear === gear))),
      ...(world.battle === "duel" ? [`${line[0]?.meanDamage}`] : []),
      `${Math.max(...line.map(({ mostRounds }) => mostRounds))}`,
    ]);
  });
  const notes = gears.flatMap((gear) => (GEAR[gear][1] ? [`${GEAR[gear].join(": ")}.`] : []));
  if (battles.some(({ level }) => level !== null))
    notes.push("A level is the highest in the party at the start, over parties of every size.");
  if (world.battle === "duel") notes.push("HP lost: the mean, with no gear.");
  notes.push(
    battles.some(({ unfinished }) => unfinished > 0)
      ? "!: some battles never ended, so that figure was cut short."
      : "Every battle ended.",
  );
  const most = battles.reduce((so, row) => Math.max(so, row.battles), 0);
  const fewest = battles.reduce((so, row) => Math.min(so, row.battles), most);
  if (fewest < most)
    notes.push(`Where battles ran long, a figure has fewer behind it: ${fewest} at the least.`);
  return {
    title: `Battles won, in a median of so many rounds (${counted(most, "battle")} a figure, seed ${seed})`,
    head: [
      "Enemy",
      "Party",
      ...gears.map((gear) => GEAR[gear][0]),
      ...(world.battle === "duel" ? ["HP lost"] : []),
      "Longest",
    ],
    rows,
    notes,
  };
}

function aidTable({ aids }: BalanceReport): Section {
  const labels = { "first battle": "First battle, buying nothing else", boss: "The boss, grown" };
  return {
    title: "Spells and potions",
    head: ["Battle", "Neither", "Spells", "Potions", "Both"],
    rows: [...new Set(aids.map(({ against }) => against))].map((against) => [
      labels[against],
      ...aids.filter((row) => row.against === against).map(cell),
    ]),
    notes: [],
  };
}

function gameTable(world: World, { games }: BalanceReport): Section {
  const endless = !hasGoal(world);
  return {
    title: "Whole games, by a bot that shops, drinks and runs",
    head: [
      "Party",
      "Games",
      ...(endless ? ["Alive", "Lost"] : ["Won", "Lost", "Gave up"]),
      "Battles",
      "Moves",
    ],
    rows: games.map((row) => [
      partyOf(row),
      `${row.games}`,
      ...(endless ? [row.unfinished, row.lost] : [row.won, row.lost, row.unfinished]).map((part) =>
        percent(part, row.games),
      ),
      `${row.medianBattles}`,
      `${row.medianMoves}`,
    ]),
    notes: [
      endless
        ? `This world has no finish, so the bot stops after ${GROWN} battles.`
        : "Battles and moves are medians, of the games won if any were.",
    ],
  };
}

const STYLES = { attack: "Only attacks", careful: "Reads intents", fight: "Uses fight" };

function styleTable({ styles, seed }: BalanceReport): Section {
  return {
    title: `Whole games by two bots that differ only in battle (${counted(styles[0]?.games ?? 0, "seed")} from ${seed})`,
    head: ["Bot", "Won", "Lost", "Gave up", "Battles", "New enemy", "Levels", "Moves"],
    rows: styles.map((row) => [
      STYLES[row.style],
      ...[row.won, row.lost, row.unfinished].map((part) => percent(part, row.games)),
      ...[row.medianBattles, row.medianNovel, row.medianLevels, row.medianMoves].map(String),
    ]),
    notes: [
      "The last four are medians, of the games won if any were. New enemy: battles with a kind not met before.",
    ],
  };
}

function huntTable(world: World, { hunts }: BalanceReport): Section {
  const total = (key: "battles" | "fight" | "careful"): number =>
    hunts.reduce((sum, row) => sum + row[key], 0);
  const all = { enemy: "All", battles: total("battles"), fight: total("fight"), careful: total("careful") };
  return {
    title: "Hunts won, by the same parties with the same dice",
    head: ["Hunt", "Battles", "With fight", "With care"],
    rows: (hunts.length > 0 ? [...hunts, all] : []).map(({ enemy, battles, fight, careful }) => [
      world.enemies.get(enemy)?.names[0] ?? enemy,
      `${battles}`,
      percent(fight, battles),
      percent(careful, battles),
    ]),
    notes: ["The parties are those of the bot that reads intents, as it takes each hunt."],
  };
}

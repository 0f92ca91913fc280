import type { Command } from "commander";
import { harmless } from "../engine/text.js";
import { plainText } from "../view/plain.js";
import { openWorld, playable } from "./open.js";
import { seedNumber, wholeNumber } from "./options.js";
import { progressLine } from "./progress.js";

interface Options {
  readonly json?: boolean;
  readonly seed?: number;
  readonly battles?: number;
  readonly games?: number;
  readonly seeds?: number;
}

export function addBalance(program: Command): void {
  program
    .command("balance")
    .description("simulate battles and tabulate the results")
    .argument("<world>", "a bundled world or a folder")
    .option("--battles <n>", "battles for each figure (default: 1000)", wholeNumber(1, 1_000_000))
    .option(
      "--games <n>",
      "whole games for each row (default: 30, or 500 in a dungeon)",
      wholeNumber(0, 100_000),
    )
    .option(
      "--seeds <n>",
      "whole games for each bot, in a world with tactics (default: 500, or 50 where monsters roam)",
      wholeNumber(0, 100_000),
    )
    .option("--seed <n>", "the seed of the dice (default: 1)", seedNumber)
    .option("--json", "print the figures as JSON")
    .action(run);
}

async function run(given: string, { json, ...options }: Options): Promise<void> {
  const world = playable(await openWorld(given));
  const { balance } = await import("../tools/balance/balance.js");
  const { sectionsOf } = await import("../tools/balance/tables.js");
  const progress = progressLine();
  const report = balance(world, {
    ...options,
    onProgress: (done, total) => progress.show(`Simulating battles: ${Math.floor((done / total) * 100)}%`),
  });
  progress.clear();
  if (json) process.stdout.write(`${JSON.stringify(report)}\n`);
  else if (report.battles.length === 0)
    process.stdout.write(harmless(`${given} has no enemies, so there are no battles to simulate.\n`));
  else {
    const sections = sectionsOf(world, report).map(({ title, head, rows, notes }) => {
      const table = rows.length > 0 ? plainText([{ kind: "table", head, rows }]) : "";
      return `${title}\n${table}${notes.map((note) => `${note}\n`).join("")}`;
    });
    process.stdout.write(harmless(sections.join("\n")));
  }
}

import type { Command } from "commander";
import { openWorld } from "./open.js";
import { wholeNumber } from "./options.js";
import type { SolveFlags } from "./solve-run.js";

export function addSolve(program: Command): void {
  program
    .command("solve")
    .description("find the shortest win and the dead ends")
    .argument("<world>", "a bundled world or a folder")
    .option("--json", "print the result as JSON")
    .option("--write", "write solution.txt and gameover.txt into the world's folder")
    .option("--force", "with --write, replace them if they exist")
    .option("--no-dead-ends", "look only for the win")
    .option("--seconds <n>", "the time limit (default: 30, or none with --states)", wholeNumber(1, 86_400))
    .option(
      "--states <n>",
      "the limit on states, and so on memory (default: 500000)",
      wholeNumber(1, 100_000_000),
    )
    .action(async (world: string, flags: SolveFlags) => {
      const { runSolve } = await import("./solve-run.js");
      process.exitCode = runSolve(await openWorld(world), flags);
    });
}

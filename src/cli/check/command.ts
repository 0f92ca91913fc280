import type { Command } from "commander";
import { goalOption, startOption } from "../options.js";
import type { CheckOptions } from "./run.js";

export function addCheck(program: Command): void {
  program
    .command("check")
    .description("Report what was read, and every problem; for several worlds, a row each")
    .argument("<world...>", "bundled worlds' names, or folders")
    .addOption(startOption())
    .addOption(goalOption())
    .option("--json", "write what was read, and the problems, as JSON")
    .action(async (worlds: string[], options: CheckOptions) => {
      const { runChecks } = await import("./run.js");
      process.exitCode = await runChecks(worlds, options);
    });
}

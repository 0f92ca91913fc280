import type { Command } from "commander";
import { openWorld } from "./open.js";

export function addCheck(program: Command): void {
  program
    .command("check")
    .description("Report what was read, and every problem")
    .argument("<world>", "a bundled world's name, or a folder")
    .option("--json", "write what was read, and the problems, as JSON")
    .action(async (world: string, { json = false }: { json?: boolean }) => {
      const { reportCheck } = await import("./check-report.js");
      process.exitCode = reportCheck(await openWorld(world), json);
    });
}

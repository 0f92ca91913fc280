import type { Command } from "commander";
import { openWorld } from "./open.js";

export interface ExportOptions {
  readonly out?: string;
  readonly force?: boolean;
}

export function addExport(program: Command): void {
  program
    .command("export")
    .description("write a game as one web page")
    .argument("<world>", "a bundled name or a folder")
    .option("--out <file>", "the file to write (default: NAME.html)")
    .option("--force", "replace the file if it exists")
    .action(async (world: string, options: ExportOptions) => {
      const { exportWorld } = await import("./export-run.js");
      await exportWorld(await openWorld(world), options);
    });
}

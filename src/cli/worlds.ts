import type { Command } from "commander";
import { bundledWorlds, DEFAULT_WORLD } from "../files/bundled.js";
import { openWorld, playable } from "./open.js";

export function addWorlds(program: Command): void {
  program
    .command("worlds")
    .description("list the bundled worlds")
    .action(async () => {
      for (const name of bundledWorlds()) {
        const { title, kind } = playable(await openWorld(name));
        process.stdout.write(
          `${name.padEnd(9)}${kind.padEnd(9)}${title}${name === DEFAULT_WORLD ? " (the default)" : ""}\n`,
        );
      }
    });
}

import { type Command, Option } from "commander";
import type { World } from "../engine/world.js";

export function addNew(program: Command): void {
  program
    .command("new")
    .description("Write a small, commented, playable world")
    .argument("<folder>", "a new or empty folder")
    .addOption(
      new Option("--kind <kind>", "the kind of world")
        .choices(["quest", "dungeon", "party"])
        .default("quest"),
    )
    .action(async (folder: string, { kind }: { kind: World["kind"] }) => {
      const { writeNewWorld } = await import("./new-world.js");
      writeNewWorld(
        folder,
        kind,
        program.commands.map((command) => command.name()),
      );
    });
}

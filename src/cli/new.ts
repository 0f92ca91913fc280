import { type Command, Option } from "commander";
import { templateKinds } from "../files/bundled.js";

export function addNew(program: Command): void {
  program
    .command("new")
    .description("write a small, commented, playable world")
    .argument("<folder>", "a new or empty folder")
    .addOption(new Option("--kind <kind>", "the kind of world").choices(templateKinds()).default("quest"))
    .action(async (folder: string, { kind }: { kind: string }) => {
      const { writeNewWorld } = await import("./new-world.js");
      writeNewWorld(
        folder,
        kind,
        program.commands.map((command) => command.name()),
      );
    });
}

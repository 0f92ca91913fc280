import { type Command, Option } from "commander";
import { goalOption, moveLimit, seedNumber, startOption } from "../options.js";
import type { TestOptions } from "./world.js";

export function addTest(program: Command): void {
  program
    .command("test")
    .description("Replay each world's scripts against their endings and stored transcripts")
    .argument("<world...>", "bundled worlds' names, or folders")
    .option("--script <file>", "replay only this script: a path, or a name in each world's folder")
    .addOption(
      new Option("--expect <result>", "how the scripts must end, whatever their names").choices([
        "win",
        "lose",
        "any",
      ]),
    )
    .addOption(startOption())
    .addOption(goalOption())
    .option("--moves <n>", "set the move limit", moveLimit)
    .option("--seed <n>", "use other dice than a pipe's (0 to 4294967295)", seedNumber)
    .option("--update", "store the transcript of each script that ends as it should")
    .option("--json", "write the results as JSON")
    .action(async (worlds: string[], options: TestOptions) => {
      const { runTests } = await import("./run.js");
      process.exitCode = await runTests(worlds, options);
    });
}

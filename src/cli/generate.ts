import { type Command, Option } from "commander";
import { counted, harmless } from "../engine/text.js";
import { writeFolder } from "../files/write-folder.js";
import { type GenerateOptions, KINDS, SIZES } from "../tools/generate/options.js";
import { seedNumber, wholeNumber } from "./options.js";

type Options = Omit<GenerateOptions, "seed"> & { readonly seed?: number };

export function addGenerate(program: Command): void {
  program
    .command("generate")
    .description("write a random world that can be won")
    .argument("<folder>", "a new or empty folder")
    .addOption(new Option("--kind <kind>", "the kind of world").choices(KINDS).default("quest"))
    .option(
      "--size <n>",
      `the side of its map, from ${SIZES.least} to ${SIZES.most}`,
      wholeNumber(SIZES.least, SIZES.most),
      SIZES.usual,
    )
    .option("--seed <n>", "the same seed gives the same world; drawn and shown if not given", seedNumber)
    .action((folder: string, options: Options) => run(program, folder, options));
}

async function run(program: Command, folder: string, options: Options): Promise<void> {
  const { kind, size, seed = Math.floor(Math.random() * 1e6) } = options;
  const { generate } = await import("../tools/generate/generate.js");
  const { asFolderArgument, print } = await import("./report-text.js");
  const { files, world, moves } = generate({ kind, size, seed });
  writeFolder(folder, files);
  const path = asFolderArgument(folder, program);
  const limit = world.moves === null ? "" : ` of the ${world.moves} allowed`;
  const lines = [
    `Wrote "${world.title}" to ${folder}: a ${kind}, ${size}x${size}, from seed ${seed}.`,
    `solution.txt wins in ${counted(moves, "move")}${limit}, and gameover.txt loses.`,
    "",
    `Play it:  adventure ${path}`,
    `Draw it:  adventure map ${path}`,
  ];
  print(lines.map(harmless));
}

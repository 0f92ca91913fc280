import { type Command, Option } from "commander";
import { counted, harmless } from "../engine/text.js";
import { bundledWorlds } from "../files/bundled.js";
import { KINDS, type Order, SIZES } from "../tools/generate/order.js";
import { seedNumber, wholeNumber } from "./options.js";

type Options = Omit<Order, "seed"> & { readonly seed?: number };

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
    .action(run);
}

async function run(
  folder: string,
  { kind, size, seed = Math.floor(Math.random() * 1e6) }: Options,
): Promise<void> {
  const { generate } = await import("../tools/generate/generate.js");
  const { writeFolder } = await import("../files/write-folder.js");
  const { files, world, moves } = generate({ kind, size, seed });
  writeFolder(folder, files);
  // A bare bundled name would play the bundled world.
  const path = bundledWorlds().includes(folder) ? `./${folder}` : /\s/.test(folder) ? `"${folder}"` : folder;
  const limit = world.moves === null ? "" : ` of the ${world.moves} allowed`;
  const lines = [
    `Wrote "${world.title}" to ${folder}: a ${kind}, ${size}x${size}, from seed ${seed}.`,
    `solution.txt wins in ${counted(moves, "move")}${limit}, and gameover.txt loses.`,
    "",
    `Play it:  adventure ${path}`,
    `Draw it:  adventure map ${path}`,
  ];
  process.stdout.write(harmless(`${lines.join("\n")}\n`));
}

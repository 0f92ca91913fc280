import { Command, CommanderError } from "commander";
import { harmless } from "../engine/text.js";
import { readPackageFile } from "../files/bundled.js";
import { Exit, Failure } from "../files/failure.js";
import { PlayerError } from "../play/services.js";
import { subcommandFirst } from "./arguments.js";
import { addBalance } from "./balance.js";
import { addCheck } from "./check.js";
import { addGenerate } from "./generate.js";
import { addMap } from "./map.js";
import { addNew } from "./new.js";
import { addPlay } from "./play.js";
import { addSolve } from "./solve.js";
import { addTest } from "./test.js";
import { addWorlds } from "./worlds.js";

const EXAMPLES = `
Examples:
  adventure                       play campus
  adventure ./my-world            play a folder
  adventure < solution.txt        replay a script
  adventure new my-world          start a world of your own`;

function program(): Command {
  const { version } = JSON.parse(readPackageFile("package.json")) as {
    version: string;
  };
  const root = new Command("adventure")
    .description("Play, write and verify text adventures.")
    .version(version)
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({ outputError: (message, write) => write(harmless(message)) })
    .showHelpAfterError('See "adventure --help".')
    .addHelpText("after", EXAMPLES);
  for (const add of [
    addPlay,
    addWorlds,
    addCheck,
    addSolve,
    addTest,
    addNew,
    addGenerate,
    addMap,
    addBalance,
  ])
    add(root);
  return root;
}

function fail(error: unknown): void {
  // The reader has gone away, which is its right.
  if (["EPIPE", "EOF", "ECONNRESET"].includes((error as NodeJS.ErrnoException).code ?? ""))
    process.exit(process.exitCode);
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? Exit.ran : Exit.failed;
    return;
  }
  if (process.exitCode === Exit.failed) return;
  const message = error instanceof Error ? error.message : String(error);
  const expected = error instanceof Failure || error instanceof PlayerError;
  process.stderr.write(`${harmless(expected ? message : `adventure stopped unexpectedly: ${message}`)}\n`);
  if (process.env.ADVENTURE_TRACE && error instanceof Error) process.stderr.write(`${error.stack}\n`);
  process.exitCode = Exit.failed;
}

// A failed write to a stream arrives here too.
process.on("uncaughtException", (error) => {
  fail(error);
  process.exit();
});
const root = program();
root.parseAsync(subcommandFirst(root, process.argv.slice(2)), { from: "user" }).catch(fail);

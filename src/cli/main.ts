import { Command, CommanderError } from "commander";
import { harmless } from "../engine/text.js";
import { readPackageFile } from "../files/bundled.js";
import { causeOf } from "../files/causes.js";
import { Exit, Failure } from "../files/failure.js";
import { PlayerError } from "../play/services.js";
import { isClosedPipe } from "../terminal/stdio.js";
import { addCommonOptions, subcommandFirst } from "./arguments.js";
import { addPlay } from "./play.js";

const EXAMPLES = `
Examples:
  adventure                       play campus
  adventure ./my-world            play a folder
  adventure < solution.txt        replay a script
  adventure new my-world          start a world of your own`;

const SUBCOMMANDS = {
  worlds: async () => (await import("./worlds.js")).addWorlds,
  check: async () => (await import("./check/command.js")).addCheck,
  solve: async () => (await import("./solve.js")).addSolve,
  test: async () => (await import("./test/command.js")).addTest,
  new: async () => (await import("./new.js")).addNew,
  generate: async () => (await import("./generate.js")).addGenerate,
  map: async () => (await import("./map.js")).addMap,
  export: async () => (await import("./export.js")).addExport,
  balance: async () => (await import("./balance.js")).addBalance,
};

async function run(words: readonly string[]): Promise<void> {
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
  addPlay(root, Object.keys(SUBCOMMANDS));
  // A game starts sooner without them.
  if (words.some((word) => Object.hasOwn(SUBCOMMANDS, word) || /^(-h|--help)$/.test(word)))
    for (const load of Object.values(SUBCOMMANDS)) (await load())(root);
  for (const subcommand of root.commands) addCommonOptions(subcommand, version);
  await root.parseAsync(subcommandFirst(root, words), { from: "user" });
}

function describe(error: unknown): string {
  if (error instanceof Failure || error instanceof PlayerError) return error.message;
  const { syscall, path } = (error ?? {}) as NodeJS.ErrnoException;
  // Our own files give a Failure, so a bare read or write is one of the standard streams.
  if (syscall === "read" && !path) return `The input can't be read: ${causeOf(error)}.`;
  if (syscall === "write" && !path) return `The output can't be written: ${causeOf(error)}.`;
  return `adventure stopped unexpectedly: ${error instanceof Error ? error.message : String(error)}`;
}

function fail(error: unknown): void {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? Exit.ran : Exit.failed;
    return;
  }
  if (process.exitCode === Exit.failed) return;
  process.exitCode = Exit.failed;
  process.stderr.write(`${harmless(describe(error))}\n`);
  if (process.env.ADVENTURE_TRACE && error instanceof Error) process.stderr.write(`${error.stack}\n`);
}

// A failed write to a stream arrives here too.
process.on("uncaughtException", (error) => {
  // The reader has gone away. The command still runs to its end, so that its exit code is true.
  if (isClosedPipe(error)) return;
  fail(error);
  process.exit();
});
run(process.argv.slice(2)).catch(fail);

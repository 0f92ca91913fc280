import { type Command, Option } from "commander";

/**
 * Moves a subcommand ahead of any options that come before it, so that an option means the same on either side.
 * The value of an option is never taken for a subcommand: `--name test` names the hero.
 */
export function subcommandFirst(program: Command, words: readonly string[]): string[] {
  const options = [program, ...program.commands].flatMap((command) => command.options);
  const takesValue = (word: string): boolean =>
    options.some(({ long, short, required }) => required && (word === long || word === short));
  let at = 0;
  for (let word = words[at]; word !== undefined && /^--?[^-]/.test(word); word = words[at])
    at += takesValue(word) ? 2 : 1;
  const subcommand = program.commands.find((command) => command.name() === words[at]);
  return subcommand ? [subcommand.name(), ...words.toSpliced(at, 1)] : [...words];
}

/** The options that make sense with any subcommand, so that an alias such as `adventure --plain` works for all. */
export function addCommonOptions(subcommand: Command, version: string): void {
  subcommand.version(version).options.at(-1)?.hideHelp();
  if (!subcommand.options.some(({ long }) => long === "--plain"))
    subcommand.addOption(new Option("--plain", "use no colour").hideHelp());
  subcommand.on("option:plain", () => {
    process.env.NO_COLOR = "1";
  });
}

import type { Command } from "commander";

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

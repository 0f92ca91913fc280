import { Lexer } from "yaml";

/** A conversation may nest 30 deep, at three levels each. */
export const DEEPEST = 120;
/** These two are counted with aliases spelled out. */
export const MOST_VALUES = 200_000;
export const MOST_CHARACTERS = 16 * 1024 * 1024;
const MOST_TOKENS = 600_000;
export const MOST_ALIASES = 20_000;

/** Why a YAML file can't be read. */
export class YamlError extends Error {
  constructor(
    message: string,
    readonly line: number | null,
    readonly fix: string,
  ) {
    super(message);
  }
}

/** The parser's tree is a hundred times the size of its text, so count before building it. */
export function checkSize(source: string): void {
  let tokens = 0;
  let depth = 0;
  for (const token of new Lexer().lex(source)) {
    if (token === "[" || token === "{") depth++;
    else if (token === "]" || token === "}") depth--;
    if (depth > DEEPEST) throw tooDeep(null);
    if (++tokens > MOST_TOKENS) throw tooLarge(null);
  }
}

export function tooDeep(line: number | null): YamlError {
  const message = `This is nested more than ${DEEPEST} levels deep.`;
  return new YamlError(message, line, "Flatten it, and let no alias hold itself.");
}

export function tooLarge(line: number | null): YamlError {
  const message =
    "This file is past the limit of 600,000 YAML tokens or 20,000 aliases, or of 200,000 values or 16 MB with its aliases spelled out.";
  return new YamlError(message, line, "Move long lists into the text files, and use fewer aliases.");
}

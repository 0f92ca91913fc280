type Environment = Readonly<Record<string, string | undefined>>;

/**
 * Whether to colour standard output, as a level for chalk: 0 for none, 1 for the 16 basic colours.
 * A pipe or a file never gets colour, so that the same input always gives the same bytes.
 */
export function colourLevel(isTerminal = process.stdout.isTTY, env: Environment = process.env): 0 | 1 {
  const { NO_COLOR, FORCE_COLOR, TERM } = env;
  if (!isTerminal || NO_COLOR) return 0;
  if (FORCE_COLOR !== undefined) return /^(0|false|no|off)$/i.test(FORCE_COLOR.trim()) ? 0 : 1;
  return TERM === "dumb" ? 0 : 1;
}

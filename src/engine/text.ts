// biome-ignore lint/suspicious/noControlCharactersInRegex: finding them is the point
const ESCAPE_SEQUENCE = /\x1b\[[0-?]{0,32}[ -/]{0,4}[@-~]/g;
// biome-ignore lint/suspicious/noControlCharactersInRegex: finding them is the point
const CONTROL = /[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ufeff\ufffe\uffff]/g;

/** Keeps text from a world, a save or a player from steering the terminal. Tabs and newlines stay. */
export function harmless(text: string): string {
  return text.search(CONTROL) < 0 ? text : text.replace(ESCAPE_SEQUENCE, "").replace(CONTROL, "");
}

/** "a", "a and b", "a, b and c". */
export function listed(names: readonly string[], joiner: "and" | "or" = "and"): string {
  return names.length < 2 ? names.join("") : `${names.slice(0, -1).join(", ")} ${joiner} ${names.at(-1)}`;
}

/** "1 move", "2 moves". */
export function counted(amount: number, noun: string, plural = `${noun}s`): string {
  return `${amount} ${amount === 1 ? noun : plural}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

import type { Prompt } from "./prompt.js";

function startsWith(line: string, typed: string): boolean {
  return line.toLowerCase().startsWith(typed.toLowerCase());
}

/** "go to Great Hall" gives "to Great Hall", "Great Hall" and "Hall". */
function tailsOf(line: string): string[] {
  return Array.from(line.matchAll(/ (?=\S)/g), ({ index }) => line.slice(index + 1));
}

/** The lines that what was typed may be the start of. Failing whole commands, a name is finished after any verb. */
export function completionsOf(typed: string, { completions, menu }: Prompt): string[] {
  const start = typed.trimStart();
  const directions = menu.filter(({ label, line }) => line === `go ${label}`).map(({ label }) => label);
  const whole = [...directions, ...completions].filter((line) => startsWith(line, start));
  if (whole.length > 0) return [...new Set(whole)];

  const names = [...new Set(completions.flatMap(tailsOf))];
  for (const begun of tailsOf(start)) {
    const found = names.filter((name) => startsWith(name, begun));
    if (found.length > 0) return found.map((name) => start.slice(0, -begun.length) + name);
  }
  return [];
}

/** How all of the lines begin, in any case. */
export function sharedStart([first = "", ...rest]: readonly string[]): string {
  const letters = [...first];
  while (!rest.every((line) => startsWith(line, letters.join("")))) letters.pop();
  return letters.join("");
}

import wrapAnsi from "wrap-ansi";

export function wrapped(text: string, width: number): string {
  return wrapAnsi(text, width, { hard: true, trim: false }).replace(/ +$/gm, "");
}

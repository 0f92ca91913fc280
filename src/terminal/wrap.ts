import { broken } from "../view/rich/layout.js";

export function wrapped(text: string, width: number): string {
  return text
    .split("\n")
    .flatMap((line) => broken(line, width))
    .join("\n");
}

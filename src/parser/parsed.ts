import type { Command } from "../engine/commands/command.js";
import type { Query } from "../engine/dialogue.js";

/** Commands about the game as a whole, which the rules know nothing of. */
export const META_COMMANDS = [
  "undo",
  "save",
  "load",
  "saves",
  "resume",
  "restart",
  "transcript",
  "hint",
  "again",
] as const;
export type MetaCommand = (typeof META_COMMANDS)[number];

/** What a line turned out to be. */
export type Parsed =
  | { readonly kind: "commands"; readonly commands: readonly Command[] }
  | { readonly kind: "meta"; readonly meta: MetaCommand; readonly argument: string }
  | { readonly kind: "query"; readonly query: Query }
  /** Nothing is to be done but to tell the player why. */
  | {
      readonly kind: "remark";
      readonly text: string;
      readonly understood: boolean;
      readonly stillAsking?: true;
    };

export function doing(...commands: Command[]): Parsed {
  return { kind: "commands", commands };
}

export function remark(text: string): Parsed {
  return { kind: "remark", text, understood: true };
}

export function puzzled(text: string): Parsed {
  return { kind: "remark", text, understood: false };
}

export function asking(prompt: string, options: Query["options"], stem: string): Parsed {
  return { kind: "query", query: { prompt, options, stem } };
}

/** A player's words, cut short enough to repeat back. */
export function quoted(text: string): string {
  return `"${text.length > 40 ? `${text.slice(0, 40)}...` : text}"`;
}

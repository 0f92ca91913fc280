import type { Command } from "../engine/commands/command.js";
import type { Query } from "../engine/dialogue.js";
import type { Thing } from "../engine/phrase.js";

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
  /** `assumed` is the one thing that a verb alone was taken to mean. */
  | { readonly kind: "commands"; readonly commands: readonly Command[]; readonly assumed?: Thing }
  | { readonly kind: "meta"; readonly meta: MetaCommand; readonly argument: string }
  | { readonly kind: "query"; readonly query: Query }
  /** Nothing is to be done but to tell the player why. */
  | {
      readonly kind: "remark";
      readonly text: string;
      readonly understood: boolean;
      readonly stillAsking?: true;
      /** The player did what they asked to, though it changed nothing. */
      readonly done?: true;
      /** It names nothing in the world, but the reply tells what the player has heard of it. */
      readonly recalled?: true;
      /** A reply in the player's own words would fit better; with `ifDeed`, only where they are no name of a thing. */
      readonly echo?: {
        readonly key: "try-line" | "do-line";
        readonly ifDeed?: boolean;
        readonly tail?: string;
      };
      /** The line that was probably meant, which "yes" then plays. */
      readonly guess?: string;
    };

export function doing(...commands: Command[]): Parsed {
  return { kind: "commands", commands };
}

export function remark(text: string): Parsed {
  return { kind: "remark", text, understood: true };
}

export function observation(text: string): Parsed {
  return { kind: "remark", text, understood: true, done: true };
}

export function withEcho(parsed: Parsed, echo: (Parsed & { kind: "remark" })["echo"] | false): Parsed {
  return echo && parsed.kind === "remark" ? { ...parsed, echo } : parsed;
}

export function isLost(parsed: Parsed): boolean {
  return parsed.kind === "remark" && !parsed.understood;
}

export function puzzled(text: string, guess?: string): Parsed {
  return guess
    ? { kind: "remark", text, understood: false, guess }
    : { kind: "remark", text, understood: false };
}

export function asking(prompt: string, options: Query["options"], stem: string): Parsed {
  return { kind: "query", query: { prompt, options, stem } };
}

/** A player's words, cut short enough to repeat back. */
export function quoted(text: string): string {
  return `"${text.length > 40 ? `${text.slice(0, 40)}...` : text}"`;
}

/** A line's meaning, and the line as it would be typed in full, which is what `again` repeats. */
export interface Meaning {
  readonly parsed: Parsed;
  readonly line: string;
  /** The parser's guess at what the line meant, which the player is told. */
  readonly readAs?: string;
}

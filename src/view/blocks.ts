import type { Vitals } from "../engine/model/entity.js";
import type { GameMap } from "../engine/model/game-map.js";

/** What a piece of text is, which a terminal turns into a colour. */
export type Tone =
  "title" | "heading" | "prose" | "things" | "good" | "bad" | "notice" | "refusal" | "question" | "legend";

export interface Fighter extends Vitals {
  /** The name with the HP below it, as the entity gives them. */
  readonly caption: string;
  /** Present for heroes who have mana. */
  readonly mana: { readonly mp: number; readonly maxMp: number } | null;
  /** It is this hero's turn, in a party of several. */
  readonly acting: boolean;
}

export interface Standing {
  readonly heroes: readonly Fighter[];
  /** False in a world where nothing has hurt the hero and no enemy lives. */
  readonly perilous: boolean;
  /** Score, moves, gold and meters, each as "Score 5". */
  readonly figures: readonly string[];
  readonly movesLeft: number | null;
}

/** One part of a reply, free of any layout. Plain text and the terminal each draw these in their own way. */
export type Block =
  | { readonly kind: "text"; readonly tone: Tone; readonly text: string }
  /** The position in words, and the exits. */
  | { readonly kind: "bearings"; readonly position: string; readonly exits: string }
  /** The live map, so it must be drawn before the next command. */
  | { readonly kind: "map"; readonly map: GameMap; readonly legend: ReadonlyMap<string, string> }
  /** `roll` asks for each hero's name with the HP on the line below it. */
  | { readonly kind: "status"; readonly standing: Standing; readonly roll: boolean }
  | { readonly kind: "battle"; readonly heroes: readonly Fighter[]; readonly enemies: readonly Fighter[] }
  | {
      readonly kind: "table";
      readonly head: readonly string[];
      readonly rows: readonly (readonly string[])[];
    }
  /** Numbered from 1. */
  | { readonly kind: "menu"; readonly labels: readonly string[] };

export function text(tone: Tone, words: string): Block {
  return { kind: "text", tone, text: words };
}

import { SeededDice } from "../dice.js";
import type { Game } from "../game.js";
import { get, put } from "../int-map.js";
import { goldOf } from "../state.js";
import { type Condition, holds } from "./condition.js";
import { countOf } from "./facts.js";

/** Texts of which one is said each time: in turn, or at random. */
export interface Variation {
  /** Its key in tables. */
  readonly index: number;
  readonly order: "cycle" | "random";
  readonly texts: readonly string[];
}

/** Text that depends on the state: the first version whose condition holds is used. */
export type Wording = readonly { readonly when: Condition; readonly text: string | Variation }[];

/** `{{name}}`, `{{`, or `{name}` with the name captured second. */
export const PLACEHOLDER = /\{\{(?:([^{}]*\})\})?|\{([^{}\n]+)\}/g;

/** What text can show, besides counters and meters. */
export const BUILT_IN_VALUES: ReadonlyMap<string, (game: Game) => string | number> = new Map(
  Object.entries({
    moves: ({ state }: Game) => state.moves,
    score: ({ state }: Game) => state.score,
    gold: ({ state }: Game) => goldOf(state),
    hero: ({ state, world }: Game) => state.heroes[0]?.name ?? world.hero.name,
  }),
);

/** An author's text with its `{name}`s filled in. Format 1 fills only `{hero}`, which the view does. */
export function filled(game: Game, text: string): string {
  if (game.world.format < 2 || !text.includes("{")) return text;
  return text.replace(PLACEHOLDER, (_, escaped: string | undefined, name: string | undefined) => {
    if (name === undefined) return `{${escaped ?? ""}`;
    return `${BUILT_IN_VALUES.get(name.trim())?.(game) ?? countOf(game, name.trim())}`;
  });
}

/** Its own dice, so that the wording never changes the game. */
function pick({ state }: Game, { index, order, texts }: Variation): string {
  const times = get(state.timesSaid, index) ?? 0;
  if (order === "cycle") return texts[times % texts.length] as string;
  return SeededDice.from(
    state.seed ^ Math.imul(index + 1, 0x9e3779b1) ^ Math.imul(times + 1, 0x85ebca6b),
  ).pick(texts);
}

function versionOf(game: Game, wording: Wording): string | Variation | null {
  for (const { when, text } of wording) if (holds(game, when)) return text;
  return null;
}

function wordsOf(game: Game, text: string | Variation): string {
  return filled(game, typeof text === "string" ? text : pick(game, text));
}

/** What would be said now. It changes nothing. */
export function worded(game: Game, wording: Wording): string | null {
  const text = versionOf(game, wording);
  return text === null ? null : wordsOf(game, text);
}

/** The same, for text that the player is about to be told: a variation moves on to its next. */
export function spoken(game: Game, wording: Wording): string | null {
  const { state } = game;
  const text = versionOf(game, wording);
  if (text === null) return null;
  const words = wordsOf(game, text);
  if (typeof text === "object")
    state.timesSaid = put(state.timesSaid, text.index, (get(state.timesSaid, text.index) ?? 0) + 1);
  return words;
}

export function say(game: Game, wording: Wording): void {
  const text = spoken(game, wording);
  if (text) game.tell({ type: "said", text });
}

/** Every text that a wording can give, as it was written. */
export function textsOf(wording: Wording): string[] {
  return wording.flatMap(({ text }) => (typeof text === "string" ? text : text.texts));
}

import { type Range, shake } from "./dice.js";
import { EMPTY, type IntMap } from "./int-map.js";

export type Status = "playing" | "won" | "lost" | "quit";
export type Mode = "explore" | "battle" | "market" | "question";
export type Calling = "warrior" | "paladin" | "sorcerer";

export interface HeroState {
  readonly name: string;
  readonly calling: Calling | null;
  readonly level: number;
  readonly experience: number;
  readonly hp: number;
  readonly maxHp: number;
  readonly mp: number;
  readonly maxMp: number;
  readonly strength: number;
  readonly dexterity: number;
  readonly agility: number;
  /** Gained from potions; adds to armour. */
  readonly defence: number;
  readonly gold: number;
  /** Item ids in order, gear in use included. */
  readonly pack: readonly number[];
  /** The part of the pack that is wielded or worn. */
  readonly gear: readonly number[];
}

export interface EnemyState {
  /** A key of `World.enemies`. */
  readonly kind: string;
  readonly name: string;
  readonly level: number;
  readonly hp: number;
  readonly maxHp: number;
  readonly damage: Range;
  readonly defence: number;
  readonly dodge: number;
}

export interface Battle {
  /** The fallen stay, so that each enemy keeps its number. */
  readonly enemies: readonly EnemyState[];
  readonly round: number;
  /** The hero who acts next. */
  readonly turn: number;
}

/** What the game asks before it begins. */
export type PartySetup =
  { readonly asks: "name" } | { readonly asks: "size" } | { readonly asks: "hero"; readonly size: number };

/** The parser's "Take what?" or "Which key?". */
export interface Query {
  readonly prompt: string;
  readonly options: readonly { readonly label: string; readonly line: string }[];
  /** An answer that is no option is tried after these words. */
  readonly stem: string;
}

/** What the conversation with the player remembers. No rule reads it. */
export interface Dialogue {
  readonly query: Query | null;
  /** The name that `it` stands for. */
  readonly it: string | null;
  /** The line that `again` repeats. */
  readonly again: string | null;
  /** A nudge was given, so the next hint is the command itself. */
  readonly nudged: boolean;
}

/**
 * All that changes in a game. Every field holds an immutable value, so a shallow copy is a snapshot.
 *
 * A *cell* numbers a square, through all floors. A *spot* is a cell, or a negative number for a
 * location that is off the map. A *site* is a location's index, or a cell on a lettered map.
 */
export interface State {
  seed: number;
  dice: readonly number[];
  /** The rows of a map that was drawn from the seed. */
  layout: readonly string[] | null;
  status: Status;
  ending: string | null;
  spot: number;
  /** The last cell stood on, which the map marks. */
  cell: number;
  cameFrom: number | null;
  moves: number;
  /** Added to the world's limit. */
  extraMoves: number;
  score: number;
  heroes: readonly HeroState[];
  partySetup: PartySetup | null;
  /** Rules whose questions wait for an answer, the open one first. */
  riddles: readonly number[];
  battle: Battle | null;
  shopping: boolean;
  dialogue: Dialogue;
  flags: ReadonlySet<string>;
  counts: ReadonlyMap<string, number>;
  defeated: ReadonlySet<string>;
  /** By cell. */
  revealed: IntMap<true>;
  /** By cell: its monster or potion is gone. */
  cleared: IntMap<true>;
  /** By location index. */
  visited: IntMap<true>;
  /** By location index: the kinds of enemy that are gone from it. */
  slain: IntMap<readonly string[]>;
  /** By site: item ids in order, where they differ from the start. */
  lying: IntMap<readonly number[]>;
  /** By site: item ids in order, where they differ from the start. */
  stocks: IntMap<readonly number[]>;
  /** By item id. */
  scored: IntMap<true>;
  /** By rule index; only rules marked `once`. */
  fired: IntMap<true>;
  /** By rule index: wrong answers, where tries are limited. */
  misses: IntMap<number>;
}

export type Snapshot = Readonly<State>;

export const SILENCE: Dialogue = { query: null, it: null, again: null, nudged: false };

export function blankState(seed: number): State {
  return {
    seed,
    dice: shake(seed),
    layout: null,
    status: "playing",
    ending: null,
    spot: 0,
    cell: 0,
    cameFrom: null,
    moves: 0,
    extraMoves: 0,
    score: 0,
    heroes: [],
    partySetup: null,
    riddles: [],
    battle: null,
    shopping: false,
    dialogue: SILENCE,
    flags: new Set(),
    counts: new Map(),
    defeated: new Set(),
    revealed: EMPTY,
    cleared: EMPTY,
    visited: EMPTY,
    slain: EMPTY,
    lying: EMPTY,
    stocks: EMPTY,
    scored: EMPTY,
    fired: EMPTY,
    misses: EMPTY,
  };
}

/**
 * Whether two states agree but for the position, the tallies and the conversation. Spelled out,
 * since this runs several times a turn; a test holds it to the fields of State.
 */
export function sameCircumstances(a: Snapshot, b: Snapshot): boolean {
  return (
    a.heroes === b.heroes &&
    a.battle === b.battle &&
    a.lying === b.lying &&
    a.revealed === b.revealed &&
    a.visited === b.visited &&
    a.flags === b.flags &&
    a.counts === b.counts &&
    a.defeated === b.defeated &&
    a.cleared === b.cleared &&
    a.slain === b.slain &&
    a.stocks === b.stocks &&
    a.scored === b.scored &&
    a.fired === b.fired &&
    a.misses === b.misses &&
    a.riddles === b.riddles &&
    a.partySetup === b.partySetup &&
    a.shopping === b.shopping &&
    a.status === b.status &&
    a.ending === b.ending &&
    a.layout === b.layout &&
    a.seed === b.seed
  );
}

/** Whether anything but the conversation has changed. */
export function differs(a: Snapshot, b: Snapshot): boolean {
  const moved = a.moves !== b.moves || a.spot !== b.spot || a.cell !== b.cell || a.cameFrom !== b.cameFrom;
  return (
    moved ||
    a.score !== b.score ||
    a.extraMoves !== b.extraMoves ||
    a.dice !== b.dice ||
    !sameCircumstances(a, b)
  );
}

/** Item lists are kept in order, so that equal states look equal. */
export function withItem(ids: readonly number[], id: number): readonly number[] {
  const after = ids.findIndex((other) => other > id);
  return ids.toSpliced(after < 0 ? ids.length : after, 0, id);
}

export function withoutItem(ids: readonly number[], id: number): readonly number[] {
  const at = ids.indexOf(id);
  return at < 0 ? ids : ids.toSpliced(at, 1);
}

/** The whole party's. */
export function goldOf({ heroes }: Snapshot): number {
  return heroes.reduce((sum, { gold }) => sum + gold, 0);
}

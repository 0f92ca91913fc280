import type { Battle, HeroState } from "./battle/battle-state.js";
import { type Dialogue, SILENCE } from "./dialogue.js";
import { shake } from "./dice.js";
import { EMPTY, type IntMap } from "./int-map.js";
import type { ItemState } from "./model/item.js";
import type { Location } from "./model/location.js";
import type { Geography, Place } from "./places/geography.js";

export type Status = "playing" | "won" | "lost" | "quit";
export type Mode = "explore" | "battle" | "market" | "question";

/** What the game asks before it begins. */
export type PartySetup =
  { readonly asks: "name" } | { readonly asks: "size" } | { readonly asks: "hero"; readonly size: number };

/** Where a person is who has left their route. */
export interface Detour {
  /** Null for nowhere. */
  readonly at: Location | null;
  /** They go back to their route when they stop following the hero. */
  readonly following: boolean;
}

/** All that changes in a game. Every field holds an immutable value, so a shallow copy is a snapshot. */
export interface State {
  seed: number;
  dice: readonly number[];
  /** The world's own, or one drawn from the seed. */
  geography: Geography;
  status: Status;
  ending: string | null;
  place: Place;
  /** The last place on a grid that the hero stood in; with no grid, the start. */
  lastOnGrid: Place;
  cameFrom: Place | null;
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
  /** The moves left to each timer that is running. */
  timers: ReadonlyMap<string, number>;
  defeated: ReadonlySet<string>;
  /** By square, blocked ones too. */
  revealed: IntMap<true>;
  /** By location: its terrain's monster or fountain is gone. */
  cleared: IntMap<true>;
  /** By location. Squares of a lettered map are left out. */
  visited: IntMap<true>;
  /** By location: the kinds of enemy that are gone from it. */
  slain: IntMap<readonly string[]>;
  /** By location: item ids in order, where they differ from the start. Ask `things/whereabouts.ts`. */
  lying: IntMap<readonly number[]>;
  /** The same by container or supporter. */
  inside: IntMap<readonly number[]>;
  /** The same by the location of a market. */
  stocks: IntMap<readonly number[]>;
  /** By item, where they differ from the start. Ask `things/item-states.ts`. */
  itemStates: IntMap<readonly ItemState[]>;
  /** By person. */
  detours: IntMap<Detour>;
  /** By item: it has been delivered. */
  scored: IntMap<true>;
  /** By rule; only those marked `once`. */
  fired: IntMap<true>;
  /** By rule: wrong answers, where tries are limited. */
  misses: IntMap<number>;
  /** By variation: how often it has been said. No rule reads it. */
  timesSaid: IntMap<number>;
}

export type Snapshot = Readonly<State>;

export function blankState(seed: number, geography: Geography): State {
  const { start, floors } = geography;
  return {
    seed,
    dice: shake(seed),
    geography,
    status: "playing",
    ending: null,
    place: start,
    lastOnGrid: floors[0] ? geography.entrance(floors[0]) : start,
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
    timers: new Map(),
    defeated: new Set(),
    revealed: EMPTY,
    cleared: EMPTY,
    visited: EMPTY,
    slain: EMPTY,
    lying: EMPTY,
    inside: EMPTY,
    stocks: EMPTY,
    itemStates: EMPTY,
    detours: EMPTY,
    scored: EMPTY,
    fired: EMPTY,
    misses: EMPTY,
    timesSaid: EMPTY,
  };
}

/** Spelled out, since a spread of this many fields is several times slower, and a search makes millions of copies. */
export function copyOf(state: Snapshot): State {
  return {
    seed: state.seed,
    dice: state.dice,
    geography: state.geography,
    status: state.status,
    ending: state.ending,
    place: state.place,
    lastOnGrid: state.lastOnGrid,
    cameFrom: state.cameFrom,
    moves: state.moves,
    extraMoves: state.extraMoves,
    score: state.score,
    heroes: state.heroes,
    partySetup: state.partySetup,
    riddles: state.riddles,
    battle: state.battle,
    shopping: state.shopping,
    dialogue: state.dialogue,
    flags: state.flags,
    counts: state.counts,
    timers: state.timers,
    defeated: state.defeated,
    revealed: state.revealed,
    cleared: state.cleared,
    visited: state.visited,
    slain: state.slain,
    lying: state.lying,
    inside: state.inside,
    stocks: state.stocks,
    itemStates: state.itemStates,
    detours: state.detours,
    scored: state.scored,
    fired: state.fired,
    misses: state.misses,
    timesSaid: state.timesSaid,
  };
}

/**
 * Whether two states agree but for the position, the tallies, the dice and the wording. Spelled out,
 * since this runs several times a turn; a test holds it to the fields of State.
 */
export function sameCircumstances(a: Snapshot, b: Snapshot): boolean {
  return (
    a.heroes === b.heroes &&
    a.battle === b.battle &&
    a.lying === b.lying &&
    a.inside === b.inside &&
    a.itemStates === b.itemStates &&
    a.detours === b.detours &&
    a.revealed === b.revealed &&
    a.visited === b.visited &&
    a.flags === b.flags &&
    a.counts === b.counts &&
    a.timers === b.timers &&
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
    a.geography === b.geography &&
    a.seed === b.seed
  );
}

/** Whether anything has changed but the dialogue and the wording. */
export function differs(a: Snapshot, b: Snapshot): boolean {
  return (
    a.moves !== b.moves ||
    a.place !== b.place ||
    a.lastOnGrid !== b.lastOnGrid ||
    a.cameFrom !== b.cameFrom ||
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

import type { HeroState } from "./battle/battle-state.js";
import type { EnemyKind } from "./battle/enemy-kind.js";
import type { Figures } from "./battle/figures.js";
import type { Range } from "./dice.js";
import type { Item } from "./model/item.js";
import type { Location } from "./model/location.js";
import type { Person } from "./model/person.js";
import type { Lexicon, Thing } from "./phrase.js";
import type { Wilds } from "./places/drawn-map.js";
import type { FloorPlan } from "./places/floor-plan.js";
import type { Geography } from "./places/geography.js";
import type { Sounds } from "./places/hearing.js";
import type { Condition } from "./rules/condition.js";
import type { Rule } from "./rules/rule.js";
import type { Variation, Wording } from "./rules/wording.js";

/** The ways in which a game ends without a rule. */
export type Fate = "goal" | "moves" | "death";

export interface Ending {
  readonly id: string;
  readonly result: "win" | "lose";
  readonly text: string;
  /** The fate that this ending tells, when its condition holds. */
  readonly on: Fate | null;
  readonly when: Condition;
}

/** A line of `goals`. */
export interface Task {
  readonly text: string;
  readonly when: Condition;
  readonly done: Condition;
  /** From gentle to outright. */
  readonly hints: readonly string[];
}

/** A counter that is kept within bounds and shown in the status line. */
export interface Meter {
  readonly start: number;
  readonly max: number | null;
  /** The player is not told of each change. */
  readonly quiet: boolean;
}

export interface Party {
  readonly roster: readonly HeroState[];
  readonly most: number;
  /** Set when the world does the picking. */
  readonly members: readonly HeroState[] | null;
}

/** What a rule's command is about. */
export interface PhraseMeaning {
  /** What action rules may call it. */
  readonly action: readonly string[];
  /** For each of its nouns, the things that it may mean. */
  readonly nouns: readonly (readonly Thing[])[];
}

/** Everything about a game that never changes. */
export interface World {
  readonly kind: "quest" | "dungeon" | "party";
  /** From 2, `wait` costs a move and text fills in `{name}`. */
  readonly format: number;
  /** What costs a move: a step, or any command that changes the world. */
  readonly clock: "steps" | "actions";
  readonly title: string;
  readonly intro: string | null;
  readonly outro: string | null;
  readonly keys: "compass" | "wasd";
  readonly battle: "duel" | "party";
  readonly figures: Figures;

  /** Null when the map is drawn from the seed, by `floorPlans` or else `wilds`. A game's own is `game.geography`. */
  readonly geography: Geography | null;
  readonly wilds: Wilds;
  /** By floor, for a lettered map. With no map, each is drawn from the seed. */
  readonly floorPlans: readonly FloorPlan[];
  readonly sounds: Sounds;
  readonly fog: boolean;
  /** By index. Empty on a lettered map. */
  readonly locations: readonly Location[];
  readonly locationsById: ReadonlyMap<number, Location>;
  /** The entries of `rooms`, by name. */
  readonly rooms: ReadonlyMap<string, Location>;
  readonly markets: readonly Location[];
  readonly people: readonly Person[];
  /** Null on a lettered map. */
  readonly start: Location | null;
  readonly blockedText: string | null;

  /** By id: those of items.txt, then the wares, then those that world.yaml makes. */
  readonly items: readonly Item[];
  /** The items of the tables, of which there can be any number of copies. */
  readonly wares: readonly Item[];
  /** What the first hero starts with. */
  readonly startingPack: readonly Item[];
  /** Whether there are containers or supporters. */
  readonly nesting: boolean;
  /** Whether anything has a price. */
  readonly trade: boolean;
  readonly goal: readonly Item[];
  readonly goalSites: ReadonlySet<Location>;
  readonly moves: number | null;
  readonly carry: number | null;
  readonly par: number | null;
  /** The lines of its own solution.txt, which may or may not win. */
  readonly solution: readonly string[] | null;

  readonly hero: HeroState;
  readonly heroDamage: Range;
  readonly askName: boolean;
  readonly party: Party | null;

  readonly enemies: ReadonlyMap<string, EnemyKind>;
  /** What may wait on an `m`. */
  readonly lurkers: readonly EnemyKind[];
  /** The tables' monsters that roam the open map. */
  readonly bestiary: readonly EnemyKind[];
  /** Guards `f`. Its HP and its blows a round are for each hero in the party. */
  readonly boss: EnemyKind | null;

  readonly rules: readonly Rule[];
  readonly rulesByKey: ReadonlyMap<string, readonly Rule[]>;
  /** By key. Empty unless something can be hidden, or there are action rules. */
  readonly phrases: ReadonlyMap<string, PhraseMeaning>;
  /** Command and action rules with no `at`; the others are kept by their locations and people. */
  readonly roamingRules: readonly Rule[];
  /** By their `at`. */
  readonly actionRules: ReadonlyMap<Location | null, readonly Rule[]>;
  /** Those set off by `every`. */
  readonly periodicRules: readonly Rule[];
  /** By the name of their timer. */
  readonly timerRules: ReadonlyMap<string, readonly Rule[]>;
  /** By index. */
  readonly variations: readonly Variation[];
  /** Those of the stock replies that the world words for itself, by key. */
  readonly replies: ReadonlyMap<string, string>;
  readonly lexicon: Lexicon;
  readonly endings: readonly Ending[];
  readonly tasks: readonly Task[];
  readonly meters: ReadonlyMap<string, Meter>;
  /** What to say when this many moves are left. */
  readonly warnings: ReadonlyMap<number, Wording>;
  /** Highest score first. */
  readonly ranks: readonly { readonly score: number; readonly title: string }[];
}

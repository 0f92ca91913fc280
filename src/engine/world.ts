import type { Range } from "./dice.js";
import type { Figures } from "./figures.js";
import type { Floor, Wilds } from "./floor.js";
import type { Item } from "./model/item.js";
import type { Location } from "./model/location.js";
import type { Lexicon } from "./phrase.js";
import type { Condition, Effect, Rule, Wording } from "./rule.js";
import type { HeroState } from "./state.js";

export type Breed = "dragon" | "exoskeleton" | "spirit";

/** What an enemy is rolled from: an entry of world.yaml, or a row of a monster table. */
export interface EnemyKind {
  readonly id: string;
  readonly names: readonly string[];
  readonly breed: Breed | null;
  readonly level: number;
  readonly hp: Range;
  readonly damage: Range;
  readonly defence: number;
  readonly dodge: number;
  /** Paid on top of a party battle's usual reward. */
  readonly gold: number;
  readonly description: string | null;
  /** Said when it appears. */
  readonly intro: string | null;
  /** Said, and done, when it is beaten. */
  readonly say: string | null;
  readonly then: readonly Effect[];
}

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
}

/** A counter that is kept within bounds and shown in the status line. */
export interface Meter {
  readonly start: number;
  readonly max: number | null;
}

export interface Party {
  readonly roster: readonly HeroState[];
  readonly most: number;
  /** Set when the world does the picking. */
  readonly members: readonly HeroState[] | null;
}

/** Everything about a game that never changes. */
export interface World {
  readonly kind: "quest" | "dungeon" | "party";
  readonly title: string;
  readonly intro: string | null;
  readonly outro: string | null;
  readonly keys: "compass" | "wasd";
  readonly battle: "duel" | "party";
  readonly figures: Figures;

  /** Empty when the map is drawn from the seed, by `wilds`. */
  readonly floors: readonly Floor[];
  readonly wilds: Wilds;
  readonly fog: boolean;
  /** By index. Empty on a lettered map. */
  readonly locations: readonly Location[];
  readonly locationsById: ReadonlyMap<number, Location>;
  readonly start: Location | null;
  readonly blockedText: string | null;

  /** By id: those of items.txt, then the wares. */
  readonly items: readonly Item[];
  /** The items of the tables, of which there can be any number of copies. */
  readonly wares: readonly Item[];
  /** Whether anything has a price. */
  readonly trade: boolean;
  readonly goal: readonly Item[];
  readonly goalSites: ReadonlySet<Location>;
  readonly moves: number | null;
  readonly carry: number | null;
  readonly par: number | null;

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
  /** Command rules with no `at`; the others are kept by their locations. */
  readonly roamingRules: readonly Rule[];
  readonly timers: readonly Rule[];
  readonly lexicon: Lexicon;
  readonly endings: readonly Ending[];
  readonly tasks: readonly Task[];
  readonly meters: ReadonlyMap<string, Meter>;
  /** What to say when this many moves are left. */
  readonly warnings: ReadonlyMap<number, Wording>;
  /** Highest score first. */
  readonly ranks: readonly { readonly score: number; readonly title: string }[];
}

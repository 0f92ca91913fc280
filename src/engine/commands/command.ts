import type { HeroState } from "../battle/battle-state.js";
import type { Refusal } from "../events.js";
import type { Game } from "../game.js";
import type { Item } from "../model/item.js";
import type { Location } from "../model/location.js";
import type { Person } from "../model/person.js";
import type { Direction } from "../places/directions.js";
import type { Terrain } from "../places/floor.js";
import type { FactKind } from "../rules/facts.js";
import type { Sight } from "../things/sight.js";
import type { BattleCommand } from "./battle-commands.js";

/** What can be looked up without changing anything. */
export type Topic = "inventory" | "info" | "score" | "goals" | "exits" | "map" | "menu" | "help";

export type MovementCommand =
  | { readonly verb: "go"; readonly direction: Direction }
  /** To a location, or to the nearest known square of a terrain. */
  | { readonly verb: "travel"; readonly to: Location | Terrain }
  /** A rule's command or an exit's name, by its key. */
  | { readonly verb: "phrase"; readonly key: string }
  | { readonly verb: "back" | "wait" }
  /** For an author. */
  | { readonly verb: "goto"; readonly location: Location };

export type ItemCommand =
  /** `doff` is "take off". `conjure` is for an author. */
  | {
      readonly verb:
        | "take"
        | "drop"
        | "open"
        | "close"
        | "lookIn"
        | "wear"
        | "doff"
        | "switchOn"
        | "switchOff"
        | "eat"
        | "conjure";
      readonly item: Item;
    }
  /** With no `key`, whichever fits and is at hand. */
  | { readonly verb: "lock" | "unlock"; readonly item: Item; readonly key?: Item }
  /** In a container, or on a supporter. */
  | { readonly verb: "put"; readonly item: Item; readonly box: Item }
  /** To another of the party. */
  | { readonly verb: "hand"; readonly item: Item; readonly hero: number };

export type TalkCommand =
  /** `among` other things, so that the reply must name it. */
  | { readonly verb: "examine"; readonly thing: Sight; readonly among?: true }
  | { readonly verb: "talk"; readonly person: Person }
  /** A line that was understood, but that only an action rule could make anything of. Otherwise it gets `reply`. */
  | { readonly verb: "attempt"; readonly action: string; readonly reply: string }
  | { readonly verb: "answer"; readonly text: string }
  | { readonly verb: "name"; readonly name: string }
  | { readonly verb: "size"; readonly size: number }
  | { readonly verb: "recruit"; readonly hero: HeroState }
  | { readonly verb: "show"; readonly topic: Topic }
  | { readonly verb: "look" | "quit" };

/** Heroes and enemies are given by their index. */
export type Command = MovementCommand | ItemCommand | TalkCommand | BattleCommand;

/** All that is known of one kind of command. What the world's own rules do is not included. */
export interface CommandKind<Given = never> {
  /** What an action rule calls it. Null if it sets none off. */
  readonly action: string | null;
  /** The keys under which command rules stand in for it, in the order that they are tried. */
  keys?(command: Given, game: Game): readonly string[];
  perform(game: Game, command: Given): Refusal | null;
  /** The kinds of fact that it may raise and lower, its obvious first steps included. */
  readonly raises: readonly FactKind[];
  readonly lowers: readonly FactKind[];
  readonly movesHero: boolean;
  /** Under the clock of steps. Under the clock of actions, so does any command that changes something. */
  readonly passesTime: boolean;
  /** It may do so by itself: by a delivery, a death or the last move. */
  readonly endsGame: boolean;
}

/** A description for each verb of these commands. */
export type CommandKinds<Commands extends Command> = {
  readonly [Verb in Commands["verb"]]: CommandKind<Commands & { readonly verb: Verb }>;
};

type Consequences = Omit<CommandKind, "action" | "keys" | "perform">;

export const CHANGES_NOTHING: Consequences = {
  raises: [],
  lowers: [],
  movesHero: false,
  passesTime: false,
  endsGame: false,
};

const CARRYING = ["holder", "held", "here", "in", "dark"] as const;

/** Moving an item may deliver it, or move a light. */
export const MOVES_ITEMS: Consequences = {
  ...CHANGES_NOTHING,
  raises: [...CARRYING, "score", "ended"],
  lowers: [...CARRYING, "score", "worn"],
  endsGame: true,
};

const TIME = ["whereabouts", "with", "dark"] as const;

export const PASSES_TIME: Consequences = {
  raises: [...TIME, "moves", "ended"],
  lowers: [...TIME, "running"],
  movesHero: false,
  passesTime: true,
  endsGame: true,
};

/** A step may open a door, drink from a fountain, score, and start a battle. */
export const WALKS: Consequences = {
  ...PASSES_TIME,
  raises: [...PASSES_TIME.raises, "at", "visited", "here", "open", "hp", "score", "fighting"],
  lowers: [...PASSES_TIME.lowers, "at", "here", "locked", "score", "fighting"],
  movesHero: true,
};

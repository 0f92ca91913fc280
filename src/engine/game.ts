import type { Command } from "./command.js";
import { type Dice, SeededDice } from "./dice.js";
import type { GameEvent, Refusal, Result } from "./events.js";
import { dispatch } from "./handlers/dispatch.js";
import { describe } from "./handlers/looking.js";
import { setUp } from "./handlers/party-setup.js";
import { RuleLoop } from "./handlers/rules.js";
import { conclude } from "./handlers/turn.js";
import { get } from "./int-map.js";
import { CharacterCatalog } from "./model/character-catalog.js";
import type { Enemy } from "./model/enemy.js";
import { GameMap } from "./model/game-map.js";
import type { Hero } from "./model/hero.js";
import type { Item } from "./model/item.js";
import type { Location } from "./model/location.js";
import type { Rule } from "./rule.js";
import { blankState, type HeroState, type Mode, type Snapshot, type State } from "./state.js";
import type { EnemyKind, World } from "./world.js";

/** The seed of a game that is given none. */
export const FIXED_SEED = 1;

export interface GameOptions {
  readonly seed?: number | undefined;
  /** Skips the question. */
  readonly name?: string | undefined;
  /** Skips the picking. */
  readonly party?: readonly HeroState[] | undefined;
  readonly map?: GameMap | undefined;
  /** In place of the seeded ones. */
  readonly dice?: Dice | undefined;
}

/** Scratch for the command in hand. None of it outlives the command. */
export interface Turn {
  readonly events: GameEvent[];
  /** The rules that are firing, outermost first, and how many have fired. */
  readonly firing: Rule[];
  firings: number;
  /** The hero has come somewhere, and whatever lives there has yet to notice. */
  arrival: "step" | "jump" | null;
  /** The goal has been met, whatever the rules did next. */
  goalMet: boolean;
}

const NONE: readonly never[] = [];

export class Game {
  readonly map: GameMap;
  readonly dice: Dice;
  /** What happened before the first command. */
  readonly opening: Result;
  state: State;
  turn: Turn = freshTurn();

  constructor(
    readonly world: World,
    options: GameOptions = {},
  ) {
    this.state = blankState(options.seed ?? FIXED_SEED);
    this.dice = options.dice ?? new SeededDice(() => this.state);
    this.map = options.map ?? new GameMap();
    this.map.attach(this);
    const begin = setUp(this, options);
    this.opening = this.attempt(begin);
  }

  perform(command: Command): Result {
    return this.attempt(() => dispatch(this, command));
  }

  snapshot(): Snapshot {
    return { ...this.state };
  }

  restore(snapshot: Snapshot): void {
    this.state = { ...snapshot };
  }

  /** Takes back the command in hand, and all that it has told. */
  rewind(before: Snapshot): void {
    this.restore(before);
    this.turn = freshTurn();
  }

  /** A second game in the same state, with a map of its own. */
  fork(): Game {
    const twin = new Game(this.world, { seed: this.state.seed });
    twin.restore(this.state);
    return twin;
  }

  /** Tells afresh where the hero is, as after an undo. No rule fires. */
  survey(): readonly GameEvent[] {
    this.turn = freshTurn();
    if (this.state.partySetup) return [];
    this.tell({ type: "moved" });
    describe(this, false);
    return this.turn.events;
  }

  tell(event: GameEvent): void {
    this.turn.events.push(event);
  }

  get mode(): Mode {
    const { partySetup, riddles, dialogue, battle, shopping } = this.state;
    if (partySetup || riddles.length > 0 || dialogue.query) return "question";
    return battle ? "battle" : shopping ? "market" : "explore";
  }

  get playing(): boolean {
    return this.state.status === "playing";
  }

  get heroes(): Hero[] {
    return this.state.heroes.map((_, index) => CharacterCatalog.hero(this, index));
  }

  /** The hero whose turn it is in battle; otherwise the first. */
  get hero(): Hero {
    return CharacterCatalog.hero(this, this.state.battle?.turn ?? 0);
  }

  /** Those in this battle, the fallen too. */
  get enemies(): Enemy[] {
    return CharacterCatalog.enemies(this);
  }

  /** Null on a lettered map. */
  get location(): Location | null {
    return this.map.locationAt(this.state.spot);
  }

  get site(): number {
    return this.location?.index ?? this.state.cell;
  }

  get movesLeft(): number | null {
    const { moves } = this.world;
    return moves === null ? null : Math.max(0, moves + this.state.extraMoves - this.state.moves);
  }

  /** The rule whose question is open. */
  get riddle(): Rule | null {
    const { riddles } = this.state;
    return riddles.length === 0 ? null : (this.world.rules[riddles[0] as number] as Rule);
  }

  lyingAt(site: number): readonly number[] {
    return get(this.state.lying, site) ?? this.world.locations[site]?.startingItems ?? NONE;
  }

  get itemsHere(): Item[] {
    return this.itemsOf(this.lyingAt(this.site));
  }

  /** Everything that the party holds. */
  get itemsHeld(): Item[] {
    const { heroes } = this.state;
    return this.itemsOf(
      heroes.length === 1 ? (heroes[0] as HeroState).pack : heroes.flatMap(({ pack }) => pack),
    );
  }

  holds(item: Item): boolean {
    return this.state.heroes.some(({ pack }) => pack.includes(item.id));
  }

  itemsOf(ids: readonly number[]): Item[] {
    return ids.map((id) => this.world.items[id] as Item);
  }

  /** The kinds of enemy that still live there. */
  enemiesIn({ features: { enemies }, index }: Location): readonly EnemyKind[] {
    const slain = enemies.length > 0 && get(this.state.slain, index);
    return slain ? enemies.filter(({ id }) => !slain.includes(id)) : enemies;
  }

  private attempt(act: () => Refusal | null): Result {
    const before = this.snapshot();
    this.turn = freshTurn();
    let refusal: Refusal | null;
    try {
      refusal = act();
      if (!refusal) conclude(this);
    } catch (error) {
      if (!(error instanceof RuleLoop)) throw error;
      this.rewind(before);
      refusal = { code: "rule-loop", rules: error.rules };
    }
    if (refusal) this.tell({ type: "refused", why: refusal });
    return { refusal, events: this.turn.events };
  }
}

function freshTurn(): Turn {
  return { events: [], firing: [], firings: 0, arrival: null, goalMet: false };
}

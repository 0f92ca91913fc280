import type { HeroState } from "./battle/battle-state.js";
import type { EnemyKind } from "./battle/enemy-kind.js";
import type { Command } from "./commands/command.js";
import { type Dice, SeededDice } from "./dice.js";
import type { GameEvent, Refusal, Result } from "./events.js";
import { settleBlows } from "./handlers/combat.js";
import { dispatch } from "./handlers/dispatch.js";
import { describe } from "./handlers/looking.js";
import { gatherParty } from "./handlers/party-setup.js";
import { chargeForAction, conclude } from "./handlers/turn.js";
import { get } from "./int-map.js";
import { CharacterCatalog } from "./model/character-catalog.js";
import type { Enemy } from "./model/enemy.js";
import { GameMap } from "./model/game-map.js";
import type { Hero } from "./model/hero.js";
import type { Item } from "./model/item.js";
import type { Location } from "./model/location.js";
import { drawFloors } from "./places/drawn-map.js";
import { letteredFloors, type Terrain } from "./places/floor.js";
import { Geography } from "./places/geography.js";
import { type Cause, RuleLoop } from "./rules/apply.js";
import type { Rule } from "./rules/rule.js";
import { blankState, copyOf, type Mode, type Snapshot, type State } from "./state.js";
import { isDark, itemsSeen } from "./things/sight.js";
import { isAmong, withContents } from "./things/whereabouts.js";
import type { World } from "./world.js";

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
  /** Goes on from here, and does not begin afresh. */
  readonly state?: Snapshot | undefined;
}

/** Scratch for the command in hand. None of it outlives the command. */
export interface Turn {
  readonly events: GameEvent[];
  /** Those whose effects are being applied, outermost first, and how many lists of effects have been. */
  readonly causes: Cause[];
  applied: number;
  /** The hero has come somewhere, and whatever lives there has yet to notice. */
  arrival: "step" | "jump" | null;
  /** The goal has been met, whatever the rules did next. */
  goalMet: boolean;
  /** A first step was taken or a die thrown, so the command counts as done even if the rest of it is refused. */
  begun: boolean;
  /** Gives the rules another look at the command once a first step has been taken. Undefined leaves it to the verb. */
  askRulesAgain: (() => Refusal | null | undefined) | null;
  /** The command has settled what time it takes. */
  timed: boolean;
  /** A move has been counted, and what time does at its end is still to come. */
  inMove: boolean;
  /** Started during the present move, which does not count against them. */
  newTimers: readonly string[];
  /** The player was last told that it is dark. */
  dark: boolean;
}

const NONE: readonly never[] = [];
const NOTHING_HAPPENED: Result = { refusal: null, events: NONE };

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
    const { seed = FIXED_SEED, state } = options;
    this.state = state
      ? copyOf(state)
      : blankState(seed, world.geography ?? new Geography(letteredFloors(drawFloors(world, seed)), []));
    this.dice = options.dice ?? new SeededDice(() => this.state);
    this.map = options.map ?? new GameMap();
    this.map.attach(this);
    this.opening = state ? NOTHING_HAPPENED : this.attempt(() => gatherParty(this, options));
  }

  perform(command: Command): Result {
    const direction = command.verb === "go" ? command.direction : null;
    if (direction === "north") return this.hero.goNorth();
    if (direction === "south") return this.hero.goSouth();
    if (direction === "east") return this.hero.goEast();
    return direction === "west" ? this.hero.goWest() : this.takeTurn(command);
  }

  /** A command and all that follows from it. A refused one changes nothing but the fog and the wording. */
  takeTurn(command: Command): Result {
    return this.attempt(() => dispatch(this, command), command);
  }

  /** Plays out what a program has done between turns, such as a lethal `takeDamage`. */
  settle(): Result {
    const { heroes, battle } = this.state;
    const fell = ({ hp }: { hp: number }): boolean => hp === 0;
    const unsettled = battle
      ? battle.enemies.every(fell) || heroes[battle.turn]?.hp === 0
      : heroes.length > 0 && heroes.every(fell);
    return unsettled && this.playing ? this.attempt(() => settleBlows(this)) : NOTHING_HAPPENED;
  }

  snapshot(): Snapshot {
    return copyOf(this.state);
  }

  restore(snapshot: Snapshot): void {
    this.state = copyOf(snapshot);
  }

  /** Takes back the command in hand, and all that it has told. */
  rewind(before: Snapshot): void {
    this.restore(before);
    this.turn = freshTurn();
  }

  /** A second game in the same state, with a map of its own. */
  fork(): Game {
    return new Game(this.world, { state: this.state });
  }

  /** Tells afresh where the hero is, as after an undo. No rule fires, and nothing changes. */
  survey(): readonly GameEvent[] {
    this.turn = freshTurn();
    if (this.state.partySetup) return [];
    const { timesSaid } = this.state;
    this.tell({ type: "moved" });
    describe(this, false);
    this.state.timesSaid = timesSaid;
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

  get geography(): Geography {
    return this.state.geography;
  }

  get location(): Location {
    return this.state.place.location;
  }

  /** What the hero's square of a lettered map holds now; null in a written location. */
  get terrain(): Terrain | null {
    return this.terrainOf(this.location);
  }

  terrainOf({ terrain, index }: Location): Terrain | null {
    return terrain && get(this.state.cleared, index) ? "open" : terrain;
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

  /** The items and doors in sight, less what is carried. */
  get itemsHere(): Item[] {
    return itemsSeen(this);
  }

  /** All that the party carries, but for what is in a closed container. */
  get itemsHeld(): Item[] {
    const { heroes } = this.state;
    const ids = heroes.length === 1 ? (heroes[0] as HeroState).pack : heroes.flatMap(({ pack }) => pack);
    return withContents(this, this.itemsOf(ids), false);
  }

  /** Whether the party carries it, at any depth. */
  holds(item: Item): boolean {
    for (const { pack } of this.state.heroes) if (isAmong(this, item, pack)) return true;
    return false;
  }

  itemsOf(ids: readonly number[]): Item[] {
    const items: Item[] = [];
    for (const id of ids) items.push(this.world.items[id] as Item);
    return items;
  }

  /** The kinds of enemy that still live there. */
  enemiesIn({ features: { enemies }, index }: Location): readonly EnemyKind[] {
    const slain = enemies.length > 0 && get(this.state.slain, index);
    return slain ? enemies.filter(({ id }) => !slain.includes(id)) : enemies;
  }

  private attempt(act: () => Refusal | null, command?: Command): Result {
    const before = this.snapshot();
    this.turn = freshTurn();
    this.turn.dark = isDark(this);
    let refusal: Refusal | null;
    try {
      refusal = act();
      if (refusal) this.tell({ type: "refused", why: refusal });
      if (this.turn.begun) refusal = null;
      if (!refusal && command) chargeForAction(this, command, before);
      if (!refusal) conclude(this);
    } catch (error) {
      if (!(error instanceof RuleLoop)) throw error;
      this.rewind(before);
      refusal = { code: "rule-loop", causes: error.causes };
      this.tell({ type: "refused", why: refusal });
    }
    return { refusal, events: this.turn.events };
  }
}

function freshTurn(): Turn {
  return {
    events: [],
    causes: [],
    applied: 0,
    arrival: null,
    goalMet: false,
    begun: false,
    askRulesAgain: null,
    timed: false,
    inMove: false,
    newTimers: NONE,
    dark: false,
  };
}

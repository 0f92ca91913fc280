import type { HeroState } from "../../engine/battle/battle-state.js";
import type { EnemyKind } from "../../engine/battle/enemy-kind.js";
import { formulasOf } from "../../engine/battle/formulas.js";
import { fightCarefully, fightHeedlessly } from "../../engine/battle/odds.js";
import { isTactical } from "../../engine/battle/tactics.js";
import { shake } from "../../engine/dice.js";
import type { GameEvent } from "../../engine/events.js";
import { Game } from "../../engine/game.js";
import { engage, rollGroup, rollPack } from "../../engine/handlers/encounters.js";
import { marketsOf } from "../../engine/handlers/market.js";
import { Enemy } from "../../engine/model/enemy.js";
import type { Location } from "../../engine/model/location.js";
import type { Snapshot } from "../../engine/state.js";
import type { World } from "../../engine/world.js";
import { median, type Outcome, outcomeOf, type Tally } from "./report.js";

export type Heroes = readonly HeroState[];

/** An enemy at a level, or null for a roaming pack. */
export type Foe = { readonly kind: EnemyKind; readonly level?: number } | null;

export interface Trial {
  readonly result: Outcome;
  readonly rounds: number;
  readonly damage: number;
  /** Some harm outlasted the breather at a round's end. */
  readonly hurt: boolean;
}

/** A stalemate is thousands of blows long, so a row stops after this many. */
const MOST_STALEMATES = 3;

/** One real game, wound back to its start for each trial while its dice roll on. */
export class Arena {
  readonly game: Game;
  readonly start: Snapshot;
  readonly market: Location | undefined;
  private readonly homes: ReadonlyMap<EnemyKind, Location>;

  constructor(
    readonly world: World,
    readonly seed: number,
  ) {
    const party = world.party?.members ?? world.party?.roster.slice(0, 1);
    this.game = new Game(world, { seed, name: world.hero.name, party });
    this.start = { ...this.game.state, status: "playing", battle: null, riddles: [] };
    const { geography } = this.game;
    [this.market] = world.markets.length > 0 || geography.has("market") ? marketsOf(geography) : [];
    this.homes = new Map(
      world.locations.flatMap((home) => home.features.enemies.map((kind) => [kind, home])),
    );
  }

  /** So that no row's figures hang on how many battles the rows before it fought. */
  reseed(): void {
    this.game.state.dice = shake(this.seed);
  }

  /** The game at its start, with these heroes. */
  restart(heroes: Heroes): Game {
    const { game } = this;
    game.restore({ ...this.start, heroes, dice: game.state.dice });
    return game;
  }

  trial(heroes: Heroes, foe: Foe): Trial {
    const game = this.restart(heroes);
    if (!foe) engage(game, rollPack(game));
    else {
      // Where it lives, since the rules of the place may have a say in the fight.
      const { kind, level } = foe;
      const home = this.homes.get(kind);
      if (home) game.state.place = game.geography.placeOf(home);
      engage(game, level === undefined ? rollGroup(game, kind) : [Enemy.roll(kind, game.dice, level)]);
    }
    return trialOf(game, isTactical(game) ? fightCarefully(game) : fightHeedlessly(game));
  }

  /** So many battles, taking the parties in turn; fewer if they use up the rounds allowed. */
  tally(parties: readonly Heroes[], foe: Foe, battles: number, allowed: number): Tally {
    const rounds: number[] = [];
    const results = { won: 0, lost: 0, unfinished: 0 };
    let damage = 0;
    let fought = 0;
    while (rounds.length < battles && results.unfinished < MOST_STALEMATES && fought < allowed) {
      const trial = this.trial(parties[rounds.length % parties.length] as Heroes, foe);
      rounds.push(trial.rounds);
      fought += trial.rounds;
      results[trial.result]++;
      damage += trial.damage;
    }
    return {
      battles: rounds.length,
      won: results.won,
      unfinished: results.unfinished,
      winRate: results.won / rounds.length,
      medianRounds: median(rounds),
      mostRounds: rounds.reduce((most, each) => Math.max(most, each), 0),
      meanDamage: Math.round((damage / rounds.length) * 10) / 10,
    };
  }
}

function trialOf({ world, state }: Game, events: readonly GameEvent[]): Trial {
  let rounds = 1;
  let damage = 0;
  let hurt = false;
  let answered = false;
  for (const event of events) {
    if (event.type === "ability") answered = true;
    else if (event.type === "poison") damage += event.damage;
    else if (event.type === "blow" && event.by === "enemy") {
      answered = true;
      damage += event.blow.damage;
    } else if (event.type === "blow" || event.type === "drank" || event.type === "defended") {
      if (answered) rounds++;
      answered = false;
    } else if (event.type === "round") hurt ||= event.heroes.some(({ hp, maxHp }) => hp < maxHp);
  }
  const result = events.some(({ type }) => type === "victory") ? "won" : outcomeOf(state);
  hurt ||= result === "lost" || (!formulasOf(world).recovers && damage > 0);
  return { result, rounds, damage, hurt };
}

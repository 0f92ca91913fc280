import { shareLeft } from "../../engine/battle/danger.js";
import type { EnemyKind } from "../../engine/battle/enemy-kind.js";
import { READY, trialWins } from "../../engine/battle/odds.js";
import { bestMove } from "../../engine/battle/tactics.js";
import type { Command } from "../../engine/commands/command.js";
import type { Game } from "../../engine/game.js";
import { whyNotDrink } from "../../engine/handlers/gear.js";
import { postedHunts } from "../../engine/handlers/hunts.js";
import { Potion } from "../../engine/model/item.js";
import type { Place } from "../../engine/places/geography.js";
import { escapes, stepBy, type Way, waysFrom } from "../../engine/places/ways.js";
import type { World } from "../../engine/world.js";
import { isDealt, lineOf } from "../advice/advice.js";
import { battleAdvice } from "../advice/battle.js";
import { dungeonAdvice } from "../advice/dungeon.js";
import { firstStep } from "../advice/routes.js";
import { isRemedy, shop } from "../advice/shopping.js";

/**
 * How a bot fights. `fight` does as that command does, runs when it is losing, and takes no hunts. `attack` does
 * nothing else. `careful` reads the intents, as `hint` does.
 */
export type Style = "fight" | "attack" | "careful";

/** The bot gives a game up after this much effort. */
const MOST_EFFORT = 20_000;
/** The effort of looking at one cell for a route, and of weighing a step in a dungeon, where a blow is 1. */
const CELL_EFFORT = 0.1;
const STEP_EFFORT = 20;
/** It tries the lair after this many battles, ready or not. */
const MOST_BATTLES = 80;
/** The share of its HP at which the party thinks of running. */
const LOSING = 0.25;
/** A hero with this many battles' usual gold looks for a better market before the next hunt. */
const RICH = 5;
/** It gives up looking after this many steps. */
const LONGEST_ERRAND = 4;

/** Whether monsters roam the open map. */
export function roams({ bestiary, figures }: World): boolean {
  return bestiary.length > 0 && figures.encounter > 0;
}

/** Plays a lettered or drawn map by real commands, knowing only what a player is shown. */
export class Bot {
  battles = 0;
  /** Those that began with a kind of enemy that it had not met. */
  novelBattles = 0;
  effort = 0;
  beforeCommand: (command: Command) => void = () => {};
  private readonly visits = new Map<Place, number>();
  private readonly met = new Set<EnemyKind>();
  private judged = { kit: "", ready: false };
  private errand = 0;

  constructor(
    readonly game: Game,
    private readonly style: Style,
  ) {}

  /** A second bot that plays on from here in a copy of the game. */
  fork(): Bot {
    const { game, style, battles, judged } = this;
    return Object.assign(new Bot(game.fork(), style), { battles, judged });
  }

  private get able(): boolean {
    return this.game.playing && this.effort < MOST_EFFORT && !this.game.riddle;
  }

  /** Roams, fighting and shopping, until so many battles are behind it or it has `enough`. */
  roam(battles: number, enough: () => boolean = () => false): void {
    const { game } = this;
    while (this.able) {
      this.shop();
      if (this.battles >= battles || enough()) return;
      if (this.takeHunt()) continue;
      const ways = waysFrom(game, game.state.place).filter(({ to }) => !isWayOn(to));
      const trodden = ({ to }: Way): number => this.visits.get(to) ?? 0;
      const unseenMarket = (place: Place): boolean =>
        place.location.features.market !== null && !this.visits.has(place);
      const way =
        (this.style !== "fight" && !game.world.fog ? this.toward(unseenMarket) : null) ??
        ways.sort((a, b) => trodden(a) - trodden(b))[0];
      if (!way) return;
      this.errand++;
      this.step(way);
    }
  }

  /** Roams until the game's own odds say that the party is ready for the boss. */
  prepare(battles = MOST_BATTLES): boolean {
    this.roam(battles, () => this.ready);
    return this.able && this.ready;
  }

  /** Plays to the end. Driven from the lair, it gets ready anew. */
  playOut(): this {
    const { game } = this;
    const { world } = game;
    while (this.able && isDealt(world) && world.floorPlans.length > 0) {
      const advice = dungeonAdvice(game);
      if (!advice) return this;
      this.effort += STEP_EFFORT;
      this.fightAfter(advice.command);
    }
    while (this.able) {
      if (world.boss && roams(world)) this.prepare();
      if (!this.advance()) break;
    }
    return this;
  }

  /** Makes for the finish, by way of a known potion when badly hurt, exploring until it has seen one. False if it is stuck. */
  private advance(): boolean {
    const { game } = this;
    const seen = ({ index }: Place): boolean => game.map.isRevealed(index);
    while (this.able) {
      const weak = game.heroes.some(({ hp, maxHp }) => hp * 2 <= maxHp);
      const way =
        (weak
          ? this.toward((place) => seen(place) && game.terrainOf(place.location) === "fountain")
          : null) ??
        this.toward((place) => !seen(place) || isWayOn(place)) ??
        // It has fled onto the finish, which counts only when walked into.
        (isWayOn(game.state.place) ? waysFrom(game, game.state.place)[0] : null);
      if (!way) return false;
      this.shop();
      this.step(way);
      if (isWayOn(way.to)) break;
    }
    return true;
  }

  /** The odds take many battles to work out, so they are asked for only after a new level, gear or spell. */
  private get ready(): boolean {
    const { state, world } = this.game;
    if (!world.boss || state.heroes.some(({ hp, maxHp }) => hp < maxHp)) return false;
    const lasting = (id: number): boolean => !(world.items[id] instanceof Potion);
    const kit = state.heroes.map(({ level, pack }) => `${level} ${pack.filter(lasting)}`).join();
    if (kit !== this.judged.kit)
      this.judged = { kit, ready: trialWins(this.game, world.boss, READY) >= READY };
    return this.judged.ready;
  }

  private shop(): void {
    shop(this.game, undefined, (command) => this.act(command));
  }

  /** The first notice, which is the mildest, unless the party is hurt or has gold that it should spend first. */
  private takeHunt(): boolean {
    const { game } = this;
    const [quarry] = this.style === "fight" ? [] : postedHunts(game);
    const rich = game.state.heroes.some(({ gold, level }) => gold > RICH * level * game.world.figures.gold);
    if (!quarry || shareLeft(game.state.heroes) < 1 || (rich && this.errand < LONGEST_ERRAND)) return false;
    this.errand = 0;
    this.visits.set(game.state.place, 1);
    this.fightAfter({ verb: "hunt", quarry });
    return true;
  }

  /** The first step of the shortest way over seen ground to such a place. */
  private toward(isGoal: (place: Place) => boolean): Way | null {
    return firstStep(this.game, isGoal, (place) => {
      this.effort += CELL_EFFORT;
      return this.game.map.isRevealed(place.index) && !isWayOn(place);
    });
  }

  private step({ by, to }: Way): void {
    const { game } = this;
    this.visits.set(to, (this.visits.get(to) ?? 0) + 1);
    this.fightAfter(stepBy(by));
    for (const hero of game.heroes) {
      if (hero.hp * 2 > hero.maxHp || !this.able) continue;
      const item = hero.inventory.find((held) => isRemedy(held) && !whyNotDrink(game, hero, held));
      if (item) this.act({ verb: "drink", item, hero: hero.index });
    }
  }

  /** Gives a command, and sees out any battle that it starts. */
  private fightAfter(command: Command): void {
    const { game, met } = this;
    this.act(command);
    if (!game.state.battle) return;
    this.battles++;
    if (game.enemies.some(({ kind }) => !met.has(kind))) this.novelBattles++;
    for (const { kind } of game.enemies) met.add(kind);
    // A party that comes to a battle half dead has run once already, and can only get well by winning.
    const mayRun = shareLeft(game.state.heroes) > LOSING;
    while (game.state.battle && this.able) {
      if (this.style === "attack")
        this.act({ verb: "attack", enemy: game.enemies.findIndex(({ standing }) => standing) });
      else if (this.style === "careful") this.act(battleAdvice(game).command);
      else this.act(mayRun && this.isLosing() ? { verb: "run" } : bestMove(game));
    }
  }

  private act(command: Command): void {
    this.effort++;
    this.beforeCommand(command);
    this.game.perform(command);
  }

  /** Whether the party is near its end and the enemies are not. */
  private isLosing(): boolean {
    const { game } = this;
    const ours = shareLeft(game.state.heroes);
    if (ours > LOSING || shareLeft(game.state.battle?.enemies ?? []) < ours * 2) return false;
    return escapes(game).length > 0;
  }
}

/** The lines by which the careful bot plays a game to its end, which may or may not be a win. */
export function playthrough(game: Game, style: Style = "careful"): string[] {
  const lines: string[] = [];
  const bot = new Bot(game, style);
  bot.beforeCommand = (command) => lines.push(lineOf(game, command) ?? command.verb);
  bot.playOut();
  return lines;
}

function isWayOn({ location: { terrain } }: Place): boolean {
  return terrain === "stairs" || terrain === "finish";
}

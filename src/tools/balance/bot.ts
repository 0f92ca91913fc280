import { bestMove } from "../../engine/battle/tactics.js";
import type { Command } from "../../engine/commands/command.js";
import type { Game } from "../../engine/game.js";
import { bossOdds, READY } from "../../engine/handlers/encounters.js";
import { whyNotDrink } from "../../engine/handlers/gear.js";
import { atMarket } from "../../engine/handlers/market.js";
import type { Vitals } from "../../engine/model/entity.js";
import { Potion } from "../../engine/model/item.js";
import type { Direction } from "../../engine/places/directions.js";
import type { Place } from "../../engine/places/geography.js";
import { escapes, type Way, waysFrom } from "../../engine/places/ways.js";
import type { World } from "../../engine/world.js";
import { isRemedy, shop } from "./shopper.js";

/** The bot gives a game up after this much effort. */
const PATIENCE = 20_000;
/** The effort of looking at one cell for a route, where a step or a blow is 1. */
const GLANCE = 0.1;
/** It tries the lair after this many battles, ready or not. */
const LONGEST_HUNT = 80;
/** The share of its HP at which the party thinks of running. */
const LOSING = 0.25;

/** Whether there are monsters to hunt. */
export function roams({ bestiary, figures }: World): boolean {
  return bestiary.length > 0 && figures.encounter > 0;
}

/** Plays a lettered or drawn map by real commands, knowing only what a player is shown. */
export class Bot {
  battles = 0;
  effort = 0;
  private readonly visits = new Map<Place, number>();
  private judged = { kit: "", ready: false };

  constructor(readonly game: Game) {}

  /** A second bot that plays on from here in a copy of the game. */
  fork(): Bot {
    return Object.assign(new Bot(this.game.fork()), { battles: this.battles, judged: this.judged });
  }

  private get able(): boolean {
    return this.game.playing && this.effort < PATIENCE && !this.game.riddle;
  }

  /** Roams, fighting and shopping, until so many battles are behind it or it has `enough`. */
  hunt(battles: number, enough: () => boolean = () => false): void {
    const { game } = this;
    while (this.able) {
      if (atMarket(game)) shop(game);
      if (this.battles >= battles || enough()) return;
      const ways = waysFrom(game, game.state.place).filter(({ to }) => !isWayOn(to));
      const trodden = ({ to }: Way): number => this.visits.get(to) ?? 0;
      const [way] = ways.sort((a, b) => trodden(a) - trodden(b));
      if (!way) return;
      this.step(way);
    }
  }

  /** Hunts until the game's own odds say that the party is ready for the boss. */
  prepare(battles: number = LONGEST_HUNT): boolean {
    this.hunt(battles, () => this.ready);
    return this.able && this.ready;
  }

  /** Plays to the end. Driven from the lair, it gets ready anew. */
  playOut(): void {
    const { world } = this.game;
    while (this.able) {
      if (world.boss && roams(world)) this.prepare();
      if (!this.advance()) return;
    }
  }

  /** Makes for the finish, by way of a known potion when badly hurt, exploring until it has seen one. False if it is stuck. */
  advance(): boolean {
    const { game } = this;
    const { map } = game;
    while (this.able) {
      const weak = game.heroes.some(({ hp, maxHp }) => hp * 2 <= maxHp);
      const way =
        (weak
          ? this.toward((cell) => map.isRevealed(cell.index) && game.terrainOf(cell.location) === "fountain")
          : null) ??
        (game.world.fog ? null : this.toward(isWayOn)) ??
        this.toward((cell) => !map.isRevealed(cell.index) || isWayOn(cell)) ??
        // It has fled onto the finish, which counts only when walked into.
        (isWayOn(game.state.place) ? waysFrom(game, game.state.place)[0] : null);
      if (!way) return false;
      if (atMarket(game)) shop(game);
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
      this.judged = { kit, ready: bossOdds(this.game, world.boss, READY) >= READY };
    return this.judged.ready;
  }

  /** The first step of the shortest way over seen ground to such a cell. */
  private toward(isGoal: (cell: Place) => boolean): Way | null {
    const { game } = this;
    const firstSteps = new Map<Place, Way | null>([[game.state.place, null]]);
    for (const [cell, first] of firstSteps) {
      this.effort += GLANCE;
      for (const way of waysFrom(game, cell)) {
        if (firstSteps.has(way.to)) continue;
        if (isGoal(way.to)) return first ?? way;
        if (game.map.isRevealed(way.to.index) && !isWayOn(way.to)) firstSteps.set(way.to, first ?? way);
      }
    }
    return null;
  }

  private step({ by, to }: Way): void {
    const { game } = this;
    this.visits.set(to, (this.visits.get(to) ?? 0) + 1);
    this.act({ verb: "go", direction: by as Direction });
    if (game.state.battle) this.battles++;
    // A party that comes to a battle half dead has run once already, and can only get well by winning.
    const mayRun = shareLeft(game.state.heroes) > LOSING;
    while (game.state.battle && this.able) {
      this.act(mayRun && this.isLosing() ? { verb: "run" } : bestMove(game));
    }
    for (const hero of game.heroes) {
      if (hero.hp * 2 > hero.maxHp || !this.able) continue;
      const item = hero.inventory.find((held) => isRemedy(held) && !whyNotDrink(game, hero, held));
      if (item) this.act({ verb: "drink", item, hero: hero.index });
    }
  }

  private act(command: Command): void {
    this.effort++;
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

function isWayOn({ location: { terrain } }: Place): boolean {
  return terrain === "stairs" || terrain === "finish";
}

function shareLeft(side: readonly Vitals[]): number {
  return side.reduce((sum, { hp }) => sum + hp, 0) / side.reduce((sum, { maxHp }) => sum + maxHp, 0);
}

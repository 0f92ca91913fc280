import type { Command } from "../../engine/commands/command.js";
import type { Game } from "../../engine/game.js";
import { whyNotDrink } from "../../engine/handlers/gear.js";
import { type Item, Potion, Spell } from "../../engine/model/item.js";
import type { Place } from "../../engine/places/geography.js";
import { stepBy, wayName, waysFrom } from "../../engine/places/ways.js";
import { type Belief, beliefsOf, firstStep } from "./routes.js";
import { isRemedy, nextPurchase } from "./shopping.js";

/** A command, and why it is a good one. */
export interface Counsel {
  readonly command: Command;
  readonly why: string;
}

/** The shares of full HP at which to seek a fight, to try a vault, and to go back for a potion. */
const FIT = 0.6;
const FRESH = 0.8;
const HURT = 0.5;

export function healthOf({ state: { heroes } }: Game): number {
  return heroes.reduce((sum, { hp }) => sum + hp, 0) / heroes.reduce((sum, { maxHp }) => sum + maxHp, 0);
}

/** What to do next in a dungeon, between battles, from what has been seen and heard. Null if there is no way on. */
export function delve(game: Game): Counsel | null {
  const beliefs = beliefsOf(game);
  const health = healthOf(game);
  const isClear = (place: Place): boolean => ["clear", "market", "potion"].includes(beliefs.get(place) ?? "");
  const seek = (wanted: readonly Belief[], why: string, spare = false): Counsel | null => {
    const isGoal = (place: Place): boolean => wanted.includes(beliefs.get(place) ?? "clear");
    // Walking over a potion drinks it, so a way round is better if there is one.
    const around = (place: Place): boolean => isClear(place) && beliefs.get(place) !== "potion";
    const way = firstStep(game, isGoal, around) ?? (spare ? null : firstStep(game, isGoal, isClear));
    if (way) return { command: stepBy(way.by), why: `${why} Head ${wayName(way)}.` };
    if (!isGoal(game.state.place) || beliefs.get(game.state.place) === "market") return null;
    // The hero has fled onto it, and it counts only when it is walked into.
    const off = waysFrom(game, game.state.place).find(({ to }) => isClear(to));
    return off ? { command: stepBy(off.by), why: `${why} It is here: step away, and back in.` } : null;
  };
  const rest = (): Counsel | null => seek(["potion"], "You are hurt, and know where there is healing.");
  const unvisited = [...beliefs].some(
    ([place, belief]) => belief === "market" && !game.map.isRevealed(place.index),
  );
  const fights = (sort: Belief, least: number, why: string): Counsel | null => {
    const counsel = health >= least ? seek([sort], why) : null;
    return counsel && (sip(game, FIT) ?? counsel);
  };
  const stairs = seek(["stairs"], "There is no more to be had here at a fair risk, so take the stairs.");
  const lair = seek(["finish"], "You are as ready as this floor can make you.");
  const forced =
    stairs || lair
      ? null
      : (seek(["monster"], "The way on is past a monster.") ??
        seek(["vault"], "The way on is past a vault's guard."));
  return (
    tonic(game) ??
    shopping(game) ??
    seek(["loot"], "There is loot to be had without a fight.", true) ??
    seek(["quiet"], "There are rooms that you have heard nothing from.", true) ??
    (unvisited ? seek(["market"], "See what the market has.") : null) ??
    (health <= HURT ? rest() : null) ??
    seek(["loot", "quiet"], "There is more to find without a fight.") ??
    fights("monster", FIT, "You are fit for a fight, and what it pays will tell later.") ??
    fights("vault", FRESH, "You are fresh enough to try for a vault.") ??
    (health < 1 ? rest() : null) ??
    seek(["unclear"], "You can't tell that sound from another, so go and see.") ??
    (stairs && (spend(game, seek) ?? stairs)) ??
    (lair && (spend(game, seek) ?? sip(game, 1) ?? restoreMana(game) ?? lair)) ??
    (forced && (sip(game, FRESH) ?? forced))
  );
}

/** Gold is no use once the market is left behind. */
function spend(game: Game, seek: (wanted: readonly Belief[], why: string) => Counsel | null): Counsel | null {
  for (const [place, belief] of beliefsOf(game)) {
    if (belief !== "market" || !game.map.isRevealed(place.index)) continue;
    const there = game.fork();
    there.state.place = place;
    if (nextPurchase(there)) return seek(["market"], "Spend your gold before you go on.");
  }
  return null;
}

function shopping(game: Game): Counsel | null {
  const command = nextPurchase(game);
  return command && { command, why: "There is something here worth your gold." };
}

function drinking(
  game: Game,
  isWanted: (potion: Potion, hero: Game["hero"]) => boolean,
  why: string,
): Counsel | null {
  for (const hero of game.heroes) {
    const item = hero.inventory.find(
      (each: Item) => each instanceof Potion && isWanted(each, hero) && !whyNotDrink(game, hero, each),
    );
    if (item) return { command: { verb: "drink", item, hero: hero.index }, why };
  }
  return null;
}

/** A remedy that would not be much wasted, for a hero who has less than this share of their HP. */
export function sip(game: Game, below: number): Counsel | null {
  return drinking(
    game,
    (potion, { hp, maxHp }) =>
      isRemedy(potion) && hp < maxHp * below && maxHp - hp >= Math.min(potion.amount, maxHp) * 0.7,
    "Heal before the fight: a potion costs no turn now.",
  );
}

function restoreMana(game: Game): Counsel | null {
  return drinking(
    game,
    ({ attributes }, { inventory }) =>
      attributes.includes("mana") && inventory.some((item) => item instanceof Spell),
    "Mana can go past full, and you will want it all.",
  );
}

function tonic(game: Game): Counsel | null {
  const lasts = ({ attributes }: Potion): boolean =>
    !attributes.includes("health") && !attributes.includes("mana");
  return drinking(game, lasts, "What this potion raises stays raised, so there is no reason to wait.");
}

/** Whether to run from a battle that may be lost: only with some way to mend, or to go on without it. */
export function canRegroup(game: Game): boolean {
  const beliefs = beliefsOf(game);
  const isClear = (place: Place): boolean => ["clear", "market"].includes(beliefs.get(place) ?? "");
  const refuge = (place: Place): boolean => ["potion", "stairs"].includes(beliefs.get(place) ?? "");
  const boss = game.enemies.some(({ kind }) => kind === game.world.boss);
  return !boss && (firstStep(game, refuge, isClear) !== null || sip(game, FIT) !== null);
}

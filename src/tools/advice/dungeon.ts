import { shareLeft } from "../../engine/battle/danger.js";
import type { Command } from "../../engine/commands/command.js";
import type { Game } from "../../engine/game.js";
import type { Place } from "../../engine/places/geography.js";
import { stepBy, wayName, waysFrom } from "../../engine/places/ways.js";
import { drinkLasting, drinkRemedy, restoreMana } from "./potions.js";
import { type Belief, beliefsOf, firstStep } from "./routes.js";
import { nextPurchase } from "./shopping.js";

/** A command, and why it is a good one. */
export interface Advice {
  readonly command: Command;
  readonly why: string;
}

/** The shares of full HP at which to seek a fight, to try a vault, and to go back for a potion. */
const FIT = 0.6;
const FRESH = 0.8;
const HURT = 0.5;

/**
 * What to do next in a dungeon, between battles, from what has been seen and heard. Null if there is no way on.
 * It goes to a `deadly` square only when it knows of nowhere else.
 */
export function dungeonAdvice(game: Game, deadly: ReadonlySet<Place> = new Set()): Advice | null {
  const health = shareLeft(game.state.heroes);
  const floor = new KnownFloor(game, deadly);
  const purchase = nextPurchase(game);
  const rest = (): Advice | null => floor.seek("potion", "You are hurt, and know where there is healing.");
  const vault = (): Advice | null => floor.seek("vault", "You are fresh enough to try for a vault.");
  return (
    drinkLasting(game) ??
    (purchase && { command: purchase, why: "There is something here worth your gold." }) ??
    floor.seek("loot", "There is loot to be had without a fight.") ??
    floor.seek("quiet", "There are rooms that you have heard nothing from.") ??
    floor.seekUnseen("market", "See what the market has.") ??
    (health === 1
      ? floor.seekUnseen("potion", "Unhurt, you can pass a potion by and see what is beyond.")
      : null) ??
    (health <= HURT ? rest() : null) ??
    (health === 1 && game.state.defeated.size > 1 ? vault() : null) ??
    (health >= FIT
      ? floor.seek("monster", "You have the HP to try a fight. Run if it proves too strong.")
      : null) ??
    (health >= FRESH ? vault() : null) ??
    (health < 1 ? rest() : null) ??
    floor.seek("unclear", "You can't tell that sound from another, so go and see.") ??
    moveOn(game, floor) ??
    (deadly.size > 0 ? lastResort(game) : null)
  );
}

/** With nothing left that is worth the risk: down the stairs, into the lair, or past whatever is in the way. */
function moveOn(game: Game, floor: KnownFloor): Advice | null {
  const stairs = floor.seek("stairs", "There is no more to be had here at a fair risk, so take the stairs.");
  if (stairs) return floor.spend() ?? stairs;
  const lair = floor.seek("finish", "You are as ready as this floor can make you.");
  if (lair) return floor.spend() ?? drinkRemedy(game, 1) ?? restoreMana(game) ?? lair;
  const forced =
    floor.seek("monster", "The way on is past a monster.") ??
    floor.seek("vault", "The way on is past a vault's guard.");
  return forced && (drinkRemedy(game, FRESH) ?? forced);
}

function lastResort(game: Game): Advice | null {
  const floor = new KnownFloor(game);
  const why =
    "The only way on that you know is past an enemy that may well kill you as you stand. If you try it, be ready to run.";
  const forced = floor.seek("monster", why) ?? floor.seek("vault", why);
  return forced && (floor.spend() ?? drinkRemedy(game, 1) ?? restoreMana(game) ?? forced);
}

/** Whether to run from a battle that may be lost: only with some way to mend, or to go on without it. */
export function canRegroup(game: Game): boolean {
  if (game.enemies.some(({ kind }) => kind === game.world.boss)) return false;
  if (drinkRemedy(game, FIT)) return true;
  // Only what can be reached without passing this enemy counts.
  const back = game.fork();
  back.state.place = game.state.cameFrom ?? game.state.place;
  const floor = new KnownFloor(back);
  return (floor.seek("potion", "") ?? floor.seek("stairs", "")) !== null;
}

/** Ways about the floor that go only where the player knows that there is no fight. */
class KnownFloor {
  private readonly beliefs: ReadonlyMap<Place, Belief>;

  constructor(
    private readonly game: Game,
    private readonly shunned: ReadonlySet<Place> = new Set(),
  ) {
    this.beliefs = beliefsOf(game);
  }

  seek(wanted: Belief, why: string, fits: (place: Place) => boolean = () => true): Advice | null {
    const { game, beliefs } = this;
    const goals = new Set(
      [...beliefs.keys()].filter(
        (place) => beliefs.get(place) === wanted && !this.shunned.has(place) && fits(place),
      ),
    );
    if (goals.size === 0) return null;
    const among = (safe: readonly Belief[]) => (place: Place) =>
      game.map.isRevealed(place.index) && safe.includes(beliefs.get(place) ?? "quiet");
    // Walking over a potion drinks it, so a way round is better if there is one.
    const way =
      firstStep(game, (place) => goals.has(place), among(["clear", "market"])) ??
      firstStep(game, (place) => goals.has(place), among(["clear", "market", "potion"]));
    if (way) return { command: stepBy(way.by), why: `${why} Head ${wayName(way)}.` };
    // The hero has fled onto it, and it counts only when it is walked into.
    const isSafe = among(["clear", "market", "potion"]);
    const off = goals.has(game.state.place) && waysFrom(game, game.state.place).find(({ to }) => isSafe(to));
    return off ? { command: stepBy(off.by), why: `${why} It is here: step away, and back in.` } : null;
  }

  seekUnseen(wanted: Belief, why: string): Advice | null {
    return this.seek(wanted, why, ({ index }) => !this.game.map.isRevealed(index));
  }

  /** Gold is no use once the market is left behind. */
  spend(): Advice | null {
    return this.seek("market", "Spend your gold before you go on.", (place) => {
      const there = this.game.fork();
      there.state.place = place;
      return this.game.map.isRevealed(place.index) && nextPurchase(there) !== null;
    });
  }
}

import { type EnemyKind, hasTactics } from "../../engine/battle/enemy-kind.js";
import { fightCarefully, fightHeedlessly } from "../../engine/battle/odds.js";
import { SeededDice } from "../../engine/dice.js";
import { Game } from "../../engine/game.js";
import { huntsOf } from "../../engine/handlers/hunts.js";
import { cellCount } from "../../engine/places/floor.js";
import type { World } from "../../engine/world.js";
import type { Arena, Heroes } from "./arena.js";
import { Bot, roams, type Style } from "./bot.js";
import { drawParties, EVERY_PARTY } from "./parties.js";
import { type BalanceReport, type Games, type HuntRow, median, type Outcome, outcomeOf } from "./report.js";

/** The battles after which a party counts as grown. */
export const GROWN = 24;

function botFor(world: World, party: Heroes | undefined, seed: number, style: Style): Bot {
  return new Bot(new Game(world, { seed, party, name: world.hero.name }), style);
}

/** What a bot's game has come to so far. */
function resultOf({ battles, novelBattles, effort, game: { world, state } }: Bot, firstLevel = 0) {
  // Drawing a map takes time by the square of its area.
  const drawing = (world.geography ? 0 : cellCount(state.geography.floors)) ** 2 / 50;
  const { moves, heroes } = state;
  const levelsGained = (heroes[0]?.level ?? 0) - firstLevel;
  return { outcome: outcomeOf(state), battles, novelBattles, levelsGained, moves, effort: effort + drawing };
}

export type GameResult = ReturnType<typeof resultOf>;

/** One whole game, and its party, rested, once it has grown: none if it fell first, or no monsters roam. */
export function playGame(
  world: World,
  party: Heroes,
  seed: number,
): [result: GameResult, ...grown: Heroes[]] {
  const bot = botFor(
    world,
    party,
    seed,
    world.floorPlans.length > 0 && hasTactics(world) ? "careful" : "fight",
  );
  const { game } = bot;
  const hasEnd = game.geography.has("finish");
  // A party that is ready early plays its ending in a copy, and roams on here so that all are measured alike.
  const early = hasEnd && (!roams(world) || !world.boss || bot.prepare(GROWN)) ? bot.fork().playOut() : null;
  if (roams(world)) bot.roam(GROWN);
  const rested = game.state.heroes.map((hero) => ({ ...hero, hp: hero.maxHp, mp: hero.maxMp }));
  const grown = game.playing && bot.battles >= GROWN ? [rested] : [];
  return [resultOf(early ?? (hasEnd ? bot.playOut() : bot)), ...grown];
}

/** The median of the games that were won, or of all if none was. */
function typical(results: readonly GameResult[], figure: Exclude<keyof GameResult, "outcome">): number {
  const won = results.filter(({ outcome }) => outcome === "won");
  return median((won.length > 0 ? won : results).map((result) => result[figure]));
}

export function summaryOf(results: readonly GameResult[]): Games {
  const count = (wanted: Outcome): number => results.filter(({ outcome }) => outcome === wanted).length;
  return {
    games: results.length,
    won: count("won"),
    lost: count("lost"),
    unfinished: count("unfinished"),
    medianBattles: typical(results, "battles"),
    medianMoves: typical(results, "moves"),
  };
}

/** What reading the intents is worth, over the same seeds: in whole games, and in each hunt that the careful bot takes. */
export function compareStyles(
  arena: Arena,
  seeds: number,
  onProgress: (share: number) => void,
): Pick<BalanceReport, "styles" | "hunts"> {
  const { world, seed } = arena;
  const parties = drawParties(arena, EVERY_PARTY, seeds, SeededDice.from(seed));
  const hunts = new Map<EnemyKind, HuntRow>();
  const styles = (["attack", "careful"] as const).map((style, nth, { length }) => {
    const results = Array.from({ length: seeds }, (_, at) => {
      onProgress((nth + at / seeds) / length);
      const bot = botFor(world, parties[at % parties.length], (seed + at) >>> 0, style);
      bot.beforeCommand = (command) => {
        if (style === "careful" && command.verb === "hunt")
          hunts.set(command.quarry, triedBothWays(bot.game, command.quarry, hunts.get(command.quarry)));
      };
      const { level } = bot.game.hero.record;
      return resultOf(bot.playOut(), level);
    });
    const [medianNovel, medianLevels] = [typical(results, "novelBattles"), typical(results, "levelsGained")];
    return { style, ...summaryOf(results), medianNovel, medianLevels };
  });
  return { styles, hunts: huntsOf(world).flatMap((quarry) => hunts.get(quarry) ?? []) };
}

/** A hunt's row after one more battle: the same party and dice, once with `fight` and once with care. */
function triedBothWays(game: Game, quarry: EnemyKind, row: HuntRow | undefined): HuntRow {
  const { battles = 0, fight = 0, careful = 0 } = row ?? {};
  const wins = (play: (twin: Game) => void): number => {
    const twin = game.fork();
    twin.perform({ verb: "hunt", quarry });
    play(twin);
    return Number(twin.state.defeated.has(quarry.id));
  };
  return {
    enemy: quarry.id,
    battles: battles + 1,
    fight: fight + wins(fightHeedlessly),
    careful: careful + wins(fightCarefully),
  };
}

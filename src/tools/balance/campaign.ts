import { hasTactics } from "../../engine/battle/enemy-kind.js";
import { Game } from "../../engine/game.js";
import { cellCount } from "../../engine/places/floor.js";
import type { World } from "../../engine/world.js";
import type { Band } from "./arena.js";
import { Bot, roams } from "./bot.js";
import { type GameRow, type Group, median } from "./report.js";

/** The battles after which a party counts as grown. */
export const GROWN = 24;

export interface Campaign {
  readonly result: "won" | "lost" | "unfinished";
  readonly battles: number;
  readonly moves: number;
  readonly effort: number;
  /** The party, rested, after so many battles; null if it fell first or the world has no roaming monsters. */
  readonly grown: Band | null;
}

/** One whole game by the bot, on a map of its own if the world draws one. */
export function campaign(world: World, party: Band, seed: number): Campaign {
  const game = new Game(world, { seed, party, name: world.hero.name });
  const bot = new Bot(game, world.floorPlans.length > 0 && hasTactics(world) ? "careful" : "fight");
  const hasEnd = game.geography.has("finish");
  const outcome = ({ battles, effort, game: { state } }: Bot): Omit<Campaign, "grown"> => ({
    result: state.status === "won" || state.status === "lost" ? state.status : "unfinished",
    battles,
    // Drawing a map takes time by the square of its area.
    effort: effort + (world.geography ? 0 : cellCount(state.geography.floors)) ** 2 / 50,
    moves: state.moves,
  });

  // A party that is ready early plays its ending in a copy, and roams on here so that all are measured alike.
  let early: Omit<Campaign, "grown"> | null = null;
  if (hasEnd && (!roams(world) || !world.boss || bot.prepare(GROWN))) {
    const twin = bot.fork();
    twin.playOut();
    early = outcome(twin);
  }
  if (roams(world)) bot.roam(GROWN);
  const grown =
    game.playing && bot.battles >= GROWN
      ? game.state.heroes.map((hero) => ({ ...hero, hp: hero.maxHp, mp: hero.maxMp }))
      : null;
  if (hasEnd && !early) bot.playOut();
  return { ...(early ?? outcome(bot)), grown };
}

export function gameRow(group: Group, campaigns: readonly Campaign[]): GameRow {
  const having = (result: Campaign["result"]): Campaign[] =>
    campaigns.filter((each) => each.result === result);
  const won = having("won");
  const typical = won.length > 0 ? won : campaigns;
  return {
    ...group,
    games: campaigns.length,
    won: won.length,
    lost: having("lost").length,
    unfinished: having("unfinished").length,
    medianBattles: median(typical.map(({ battles }) => battles)),
    medianMoves: median(typical.map(({ moves }) => moves)),
  };
}

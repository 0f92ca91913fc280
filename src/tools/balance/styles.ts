import type { EnemyKind } from "../../engine/battle/enemy-kind.js";
import { fightCarefully, fightHeedlessly } from "../../engine/battle/odds.js";
import { SeededDice } from "../../engine/dice.js";
import { Game } from "../../engine/game.js";
import { huntsOf } from "../../engine/handlers/hunts.js";
import type { Arena } from "./arena.js";
import { Bot, type Style } from "./bot.js";
import { drawParties, EVERY_PARTY } from "./parties.js";
import { type HuntRow, median, type StyleRow } from "./report.js";

/** What reading the intents is worth, over the same seeds: in whole games, and in each hunt that the careful bot takes. */
export function compareStyles(
  arena: Arena,
  firstSeed: number,
  seeds: number,
  onProgress: (share: number) => void,
): { styles: StyleRow[]; hunts: HuntRow[] } {
  const { world } = arena;
  const parties = drawParties(arena, EVERY_PARTY, seeds, SeededDice.from(firstSeed));
  const hunts = new Map(
    huntsOf(world).map((kind) => [kind, { enemy: kind.id, battles: 0, fight: 0, careful: 0 }]),
  );
  const compared: Style[] = ["attack", "careful"];
  const styles = compared.map((style, nth) => {
    const games = Array.from({ length: seeds }, (_, at) => {
      onProgress((nth + at / seeds) / compared.length);
      const party = parties[at % parties.length];
      const game = new Game(world, { seed: (firstSeed + at) >>> 0, party, name: world.hero.name });
      const bot = new Bot(game, style);
      if (style === "careful") bot.beforeHunt = (quarry) => tryBothWays(game, quarry, hunts.get(quarry));
      const level = game.hero.record.level;
      bot.playOut();
      const { status, moves } = game.state;
      return {
        status,
        moves,
        battles: bot.battles,
        novel: bot.novelBattles,
        levels: game.hero.record.level - level,
      };
    });
    const won = games.filter(({ status }) => status === "won");
    const lost = games.filter(({ status }) => status === "lost").length;
    const typical = won.length > 0 ? won : games;
    return {
      style,
      games: seeds,
      won: won.length,
      lost,
      unfinished: seeds - won.length - lost,
      medianBattles: median(typical.map(({ battles }) => battles)),
      medianMoves: median(typical.map(({ moves }) => moves)),
      medianNovel: median(typical.map(({ novel }) => novel)),
      medianLevels: median(typical.map(({ levels }) => levels)),
    };
  });
  return { styles, hunts: [...hunts.values()].filter(({ battles }) => battles > 0) };
}

/** The same party and dice, once with `fight` and once with care. */
function tryBothWays(
  game: Game,
  quarry: EnemyKind,
  row: { battles: number; fight: number; careful: number } | undefined,
): void {
  if (!row) return;
  const wins = (play: (twin: Game) => void): number => {
    const twin = game.fork();
    twin.perform({ verb: "hunt", quarry });
    play(twin);
    return Number(twin.state.defeated.has(quarry.id));
  };
  row.battles++;
  row.fight += wins(fightHeedlessly);
  row.careful += wins(fightCarefully);
}

import type { Subject } from "../../engine/battle/battle-events.js";
import type { Game } from "../../engine/game.js";
import { shelvesOf } from "../../engine/handlers/market.js";
import { inSight } from "../../engine/things/sight.js";
import { Fit, match, nameable } from "../names/matching.js";
import { quarriesCalled } from "./hunting.js";
import { called, enemiesCalled, heroCalled, isNumber, itemsOfSort } from "./targets.js";

/** The enemies, wares, quarry or hero that the words name. What is in sight or in hand comes first, if it fits better. */
export function subjectsCalled(game: Game, words: readonly string[]): Subject[] {
  if (words.length === 0 || ["me", "myself", "self", "all"].includes(words.join(""))) return [];
  const wares = game.state.battle ? [] : shelvesOf(game);
  const sold = match(words, wares);
  const seen = match(words, inSight(game));
  // In a battle, "frost" is Sister Frost before it is a part of a spell's name.
  const isEnemy = seen.fit < Fit.whole && match(words, game.enemies.map(nameable)).fit >= seen.fit;
  if (seen.fit > Fit.start && seen.fit >= sold.fit && !game.state.shopping && !isEnemy) return [];
  if (game.state.battle) {
    const meant = enemiesCalled(game, words);
    const standing = meant.filter((enemy) => enemy.standing);
    if (meant.length > 0)
      return (standing.length > 0 ? standing : meant).map(({ index }) => ({ enemy: index }));
  }
  const numbered =
    isNumber(words) && game.state.shopping ? wares.slice(Number(words[0]) - 1).slice(0, 1) : [];
  const goods = [sold.fit >= seen.fit ? sold.things : [], numbered, itemsOfSort(words, wares) ?? []].find(
    ({ length }) => length > 0,
  );
  if (goods) return goods.map((ware) => ({ ware }));
  if (seen.fit > Fit.none) return [];
  const hero = game.world.party && !isNumber(words) ? heroCalled(game, words) : undefined;
  if (hero) return [{ hero: hero.index }];
  const { boss } = game.world;
  const lair =
    boss && !game.state.battle ? called(words, [{ name: boss.names[0] ?? boss.id }], () => ["boss"]) : [];
  const posted = quarriesCalled(game, words);
  return (posted.length === 0 && boss && lair.length > 0 ? [boss] : posted).map((quarry) => ({ quarry }));
}

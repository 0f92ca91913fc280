import type { Game } from "../../engine/game.js";
import { reply } from "../../engine/replies.js";
import { countOf } from "../../engine/rules/facts.js";
import { goldOf } from "../../engine/state.js";

const VESSEL = /^(skin|bottle|flask|tank|level|supply)?$/;

/** How a meter stands, where the words name it or what it is kept in, as "waterskin" does of water. */
export function meterReading(game: Game, words: readonly string[], verb = ""): string | null {
  const said = words.join("");
  for (const [name, { max }] of game.world.meters) {
    if (!said.startsWith(name.toLowerCase()) || !VESSEL.test(said.slice(name.length))) continue;
    const amount = countOf(game, name);
    return reply(game, /^(drink|eat)$/.test(verb) ? "meter-use" : "meter-reading", {
      name,
      amount: max === null ? amount : `${amount}/${max}`,
    });
  }
  return null;
}

/** The party's gold, where the words name money and there is some. */
export function goldReading(game: Game, words: readonly string[]): string | null {
  const number = goldOf(game.state);
  return number > 0 && /^(\w+ )?(coins?|gold|money|cash|purse)$/.test(words.join(" "))
    ? reply(game, "gold-reading", { number })
    : null;
}

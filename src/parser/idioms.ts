import type { Game } from "../engine/game.js";
import type { Phrase } from "../engine/phrase.js";
import { isEvident, waysFrom } from "../engine/places/ways.js";
import { peopleHere } from "../engine/things/sight.js";

/** These stay free for rules to give a meaning to, and otherwise examine. */
const SEARCHES = new Set(["search", "check", "study", "view"]);
const GROUND = /^(put|place|set|lay|leave) (.+?)(?: down)? (?:(?:on|onto) (?:floor|ground)|here|down)$/;

/** The plain command for an everyday way of putting it, tried when nothing else has understood the phrase. */
export function idiom(game: Game, { verb, rest }: Phrase): string | null {
  const words = rest.join(" ");
  const said = `${verb} ${words}`.trim();
  const dropped = GROUND.exec(said)?.[2];
  if (dropped) return `drop ${dropped}`;
  if (SEARCHES.has(verb))
    return /^(pockets?|bag|pack)$/.test(words) ? "inventory" : words ? `examine ${words}` : "look";
  if (verb === "look") return rest.length > 1 ? `examine ${rest.slice(1).join(" ")}` : "look";
  if (words && (verb === "enter" || verb === "visit")) return `go to ${words}`;
  if (/^(back|return) to ./.test(said)) return `go ${words}`;
  if (/^(say )?(hello|hi|thank|thanks)\b/.test(said) && peopleHere(game).length > 0) {
    return `talk ${said.replace(/^(say )?\w+( you)?( to)?/, "")}`;
  }
  if (/^(leave|quit) (room|here)$/.test(said)) {
    const [only, other] = waysFrom(game, game.state.place).filter((way) => isEvident(game, way));
    return only && !other ? `go ${typeof only.by === "string" ? only.by : only.by.name}` : "exits";
  }
  return null;
}

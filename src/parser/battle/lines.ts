import { actionsOf } from "../../engine/actions/actions.js";
import { isTactical } from "../../engine/battle/tactics.js";
import type { Game } from "../../engine/game.js";
import { huntsOf } from "../../engine/handlers/hunts.js";
import { atMarket } from "../../engine/handlers/market.js";
import type { Hero } from "../../engine/model/hero.js";
import { Potion } from "../../engine/model/item.js";
import { phraseOf } from "../../engine/phrase.js";
import type { Source } from "../../engine/places/hearing.js";
import { heardFrom } from "../../engine/places/hearing.js";
import { reply } from "../../engine/replies.js";
import { SPELLINGS } from "../../engine/verbs.js";
import { Fit, match, partAt } from "../names/matching.js";
import { asking, doing, observation, type Parsed, remark } from "../parsed.js";
import { namesSpell, parseAttack, parseCast } from "./fighting.js";
import { parseHunt } from "./hunting.js";
import { parseAtMarket } from "./market.js";
import { HERO_VERBS, parseOutfitting } from "./outfitting.js";
import { subjectsCalled } from "./subjects.js";
import { heroCalled, isNumber, itemsOfSort } from "./targets.js";

const DEFENDS = /^(defend|block|parry|guard|dodge|duck|brace|shield|raise shield|take cover)\b/;
const WAITS = /^(wait|pass|skip( turn)?|z|do nothing)$/;
const STRIKES = new Set(
  "stab slash shoot swing smite slay punch kick bash whack hack smash interrupt target finish".split(" "),
);

/** What only makes sense in a battle, at a market or of a party. Null for any other line. */
export function parseBattleLine(game: Game, words: readonly string[]): Parsed | null {
  const { world, state } = game;
  if (world.enemies.size === 0 && !world.trade && !world.party) return null;
  const said = words.join(" ");
  // The commonest line of all.
  if (words[0] === "go" && !said.includes("hunt"))
    return words[1] === "to" ? goToHeard(game, words.slice(2).join(" ")) : null;
  if (world.party && /^(give|share|pool|transfer|lend|split) (\d+ |our |all )?(gold|money)\b/.test(said))
    return remark("Each hero keeps their own gold. One can buy a thing, and give it to another.");
  const { verb, rest } = phraseOf(said);
  const addressed = world.party && !SPELLINGS.has(words[0] ?? "") ? parseAddressed(game, words) : null;
  if (addressed) return addressed;
  const trade = atMarket(game) && !state.battle ? parseAtMarket(game, verb, words) : null;
  if (trade) return "kind" in trade ? trade : parseBattleLine(game, trade);
  const subjects = verb === "examine" || verb === "info" ? subjectsCalled(game, rest) : [];
  if (subjects.length > 0)
    return doing(...subjects.map((subject) => ({ verb: "inspect" as const, subject })));
  if (verb === "heal" && (rest.length === 0 || heroCalled(game, rest)))
    return parseOutfitting(game, "drink", ["healing", ...(rest.length > 0 ? ["for", ...rest] : [])]);
  if (state.battle) return parseInBattle(game, words, verb, rest);
  if (DEFENDS.test(said) && words.length === 1) return doing({ verb: "defend" });
  if (
    /^listen( (to |at )?(north|south|east|west|doors?))?$/.test(said) &&
    Object.keys(world.sounds).length > 0
  )
    return heardFrom(game, state.place).length > 0
      ? doing({ verb: "look" })
      : observation(reply(game, "listen"));
  return huntsOf(world).length > 0 ? parseHunt(game, words) : null;
}

/** "Kalabar, attack the dragon" and "Parzival buy bow". */
function parseAddressed(game: Game, words: readonly string[]): Parsed | null {
  for (const length of [2, 1]) {
    const hero =
      words.length > length && !isNumber(words.slice(0, length)) && heroCalled(game, words.slice(0, length));
    if (!hero) continue;
    const order = words.slice(length);
    const { verb, rest } = phraseOf(order.join(" "));
    const outfitting = HERO_VERBS.find((each) => each === verb);
    if (!game.state.battle)
      return outfitting && rest.length > 0
        ? parseOutfitting(game, outfitting, [...rest, "for", `${hero.index + 1}`])
        : null;
    const parsed =
      parseInBattle(game, order, verb, rest) ??
      (verb === "attack" ? parseAttack(game, rest) : null) ??
      (verb === "cast" && rest.length > 0 ? parseCast(game, rest) : null) ??
      (outfitting && rest.length > 0 ? parseOutfitting(game, outfitting, rest) : null);
    return parsed && hero.index !== game.hero.index
      ? remark(`It is ${game.hero.name}'s turn, not ${hero.name}'s.`)
      : parsed;
  }
  return null;
}

function parseInBattle(
  game: Game,
  words: readonly string[],
  verb: string,
  rest: readonly string[],
): Parsed | null {
  const said = words.join(" ");
  if (/^(everyone|everybody|all)$/.test(words[0] ?? "")) return parseTogether(game, words.slice(1));
  if (said === "d" && game.world.keys === "compass" && isTactical(game)) return doing({ verb: "defend" });
  const ward =
    /^(defend|protect|guard|shield|cover)$/.test(verb) && rest.length > 0 && heroCalled(game, rest);
  if (ward && ward.index !== game.hero.index)
    return remark(`A hero can only defend themself. ${game.hero.name} could give ${ward.name} a potion.`);
  if (/^(spells|potions)$/.test(said)) return doing({ verb: "show", topic: "inventory" });
  if (/^(intents?|enemies)$/.test(said)) return doing({ verb: "look" });
  if (/^(auto|autofight|auto attack)$/.test(said)) return doing({ verb: "fight" });
  if (DEFENDS.test(said) || (WAITS.test(said) && isTactical(game))) return doing({ verb: "defend" });
  if (/^(hunt|hunts)$/.test(verb) && huntsOf(game.world).length > 0)
    return remark("Finish this battle first.");
  if (STRIKES.has(verb) || (verb === "fire" && match(rest.slice(0, 1), game.hero.gear).fit > Fit.none)) {
    // "swing sword at rat", "finish it off"
    const [, aim] = partAt(rest, ["at"], []);
    const whom = (aim.length > 0 ? aim : rest).filter((word) => word !== "off");
    return parseAttack(
      game,
      (verb === "swing" && aim.length === 0) || match(whom, game.hero.gear).fit > Fit.none ? [] : whom,
    );
  }
  const [what, whom] = partAt(rest, ["to", "at"], game.itemsHeld);
  if (["give", "throw", "pass", "toss"].includes(verb) && game.state.heroes.length > 1) {
    const isPotion = (name: readonly string[]): boolean =>
      [...match(name, game.itemsHeld).things, ...(itemsOfSort(name, game.itemsHeld) ?? [])].some(
        (item) => item instanceof Potion,
      );
    if (isPotion(what) && whom.length === 0) return askForAlly(game, what);
    if (isPotion(what) && heroCalled(game, whom))
      return parseOutfitting(game, "drink", [...what, "for", ...whom]);
    // "give Kalabar a potion"
    if (heroCalled(game, rest.slice(0, 1)) && isPotion(rest.slice(1)))
      return parseOutfitting(game, "drink", [...rest.slice(1), "for", ...rest.slice(0, 1)]);
  }
  if (["burn", "freeze", "zap"].includes(verb)) {
    const element = verb === "burn" ? "fire" : verb === "freeze" ? "ice" : "lightning";
    if (namesSpell(game, [element])) return parseCast(game, [element, "on", ...rest]);
  }
  // A spell's name alone, unless it is a verb too.
  const opening = [1, 2, 3].some((length) => namesSpell(game, words.slice(0, length)));
  return opening && verb === words[0] && !SPELLINGS.has(verb) ? parseCast(game, words) : null;
}

/** "everyone attack the squire": the same for each hero who has yet to act this round. */
function parseTogether(game: Game, words: readonly string[]): Parsed | null {
  const { verb, rest } = phraseOf(words.join(" "));
  const parsed =
    verb === "attack" ? parseAttack(game, rest) : DEFENDS.test(verb) ? doing({ verb: "defend" }) : null;
  if (parsed?.kind !== "commands") return parsed;
  const waiting = game.heroes.filter(({ index, standing }) => standing && index >= game.hero.index);
  return doing(...waiting.flatMap(() => parsed.commands));
}

const HEARD_WORDS: Readonly<Record<string, Source>> = {
  stairs: "stairs",
  chest: "loot",
  loot: "loot",
  potion: "potion",
  market: "market",
  vault: "vault",
  lair: "finish",
  boss: "finish",
};

/** "go to stairs", where they have been heard and not yet seen: to the next square, and from there, in. */
function goToHeard(game: Game, name: string): Parsed | null {
  const { map, geography, state } = game;
  if (!Object.hasOwn(HEARD_WORDS, name) || state.battle || Object.keys(game.world.sounds).length === 0)
    return null;
  const known = new Set([state.place]);
  for (const place of known) {
    const heard = heardFrom(game, place).find(({ source }) => source === HEARD_WORDS[name]);
    if (heard && map.isRevealed(heard.place.index)) return null;
    if (heard)
      return doing(
        place === state.place
          ? { verb: "go", direction: heard.direction }
          : { verb: "travel", to: place.location },
      );
    for (const { to } of geography.linksFrom(place))
      if (map.isRevealed(to.index) && game.terrainOf(to.location) !== "monster") known.add(to);
  }
  return null;
}

function askForAlly(game: Game, potion: readonly string[]): Parsed {
  const options = actionsOf(game).flatMap(({ command, line }) => {
    if (command.verb !== "drink" || command.ally === undefined) return [];
    if (match(potion, [command.item]).fit === Fit.none && !itemsOfSort(potion, [command.item])?.length)
      return [];
    const { name, hp, maxHp } = game.heroes[command.ally] as Hero;
    return { label: `${command.item.name} to ${name} (${hp}/${maxHp} HP)`, line };
  });
  return options.length > 0
    ? asking("Give what to whom?", options, `give ${potion.join(" ")} to`)
    : remark(`${game.hero.name} has no such potion that would help an ally now.`);
}

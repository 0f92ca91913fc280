import type { Game } from "../../engine/game.js";
import { takeable } from "../../engine/handlers/items.js";
import { atMarket } from "../../engine/handlers/market.js";
import type { Phrase } from "../../engine/phrase.js";
import { reply } from "../../engine/replies.js";
import { inSight, peopleHere } from "../../engine/things/sight.js";
import { EVERYDAY_VERBS, headingOf } from "../../engine/verbs.js";
import { parseAttack, parseCast } from "../battle/fighting.js";
import { parseOutfitting } from "../battle/outfitting.js";
import { clausesOf, Fit, match, mentionsIn, PREPOSITIONS, partAt } from "../names/matching.js";
import { isParsed } from "../names/nouns.js";
import { replyAbout, resolveTarget, targetOf } from "../names/targets.js";
import { doing, isLost, observation, type Parsed, remark, withEcho } from "../parsed.js";
import { changesNothing } from "../trial.js";
import { askAbout } from "./answering.js";
import { parseAsk } from "./asking.js";
import { parseDrop, parseExchange, parsePut, parseTake } from "./carrying.js";
import { parseConsult } from "./consulting.js";
import { wayToNamed } from "./destinations.js";
import { parseEveryday } from "./everyday.js";
import { namesThisPlace, parseExamine } from "./examining.js";
import { parseBarter, parseGive } from "./giving.js";
import { parseGo } from "./going.js";
import { parseEnter, parseExit } from "./in-and-out.js";
import { isOperating, parseOperating } from "./operating.js";
import { parseTalk } from "./talking.js";
import { topicNamed } from "./topics.js";
import { parseGear, parseUse } from "./using.js";

/** A plain verb with words after it. Null when the verb takes none, or is not known. */
export function parseWithObject(game: Game, phrase: Required<Phrase>): Parsed | null {
  const { verb, rest, said } = phrase;
  const names = (things = inSight(game)): boolean => match(rest, things).fit >= Fit.part;
  switch (verb) {
    case "go":
      return said === "move" &&
        !headingOf(rest) &&
        (names() ||
          (game.world.format > 1 && !PREPOSITIONS.has(rest[0] ?? "") && isLost(parseGo(game, rest))))
        ? parseEveryday(game, { ...phrase, verb: "push" })
        : parseGo(
            game,
            said === "cross" && !wayToNamed(game, rest) && !headingOf(rest) ? ["across", ...rest] : rest,
          );
    case "back":
      return said === "go back" || rest[0] === "to" ? parseGo(game, rest) : null;
    case "run":
      return game.state.battle || !/^(run|go)/.test(said) ? doing({ verb }) : parseGo(game, rest);
    case "enter":
      return parseEnter(game, rest);
    case "leave":
    case "exit": {
      const what = clausesOf(rest, game.itemsHeld)[0]?.words.filter((word) => word !== "here") ?? [];
      const drops =
        verb === "leave" &&
        (what[0] === "all" ||
          what[0] === "everything" ||
          (what.length < rest.length &&
            !namesThisPlace(game, what) &&
            match(what, game.world.items).fit >= Fit.noun &&
            match(what, inSight(game)).fit < Fit.part) ||
          match(what, game.itemsHeld).fit >=
            (game.world.format > 1 && namesThisPlace(game, what) ? Fit.noun : Fit.part));
      return drops
        ? parseDrop(game, rest.at(-1) === "here" || rest.at(-1) === "behind" ? what : rest)
        : parseExit(game, rest);
    }
    case "take":
      return parseTake(game, rest);
    case "drop":
      return parseDrop(game, rest);
    case "put":
      return parsePut(game, rest, said.replace(/ .*/, ""));
    case "examine":
      return said === "look" && rest[0] === "up" && rest.length > 1
        ? parseConsult(game, rest.slice(1), "in")
        : rest.includes("about") && rest.length > 2 && !names()
          ? parseConsult(game, rest, "about")
          : parseExamine(game, rest);
    case "talk":
      return parseTalk(game, said === "introduce" && rest.join() === "myself" ? [] : rest);
    case "ask":
      return parseAsk(game, rest, said);
    case "give":
      return said === "return" && rest[0] === "to" ? parseGo(game, rest) : parseGive(game, rest, verb);
    case "show":
      return (!names() && topicNamed(game, rest)) || parseGive(game, rest, verb);
    case "attack":
    case "fight":
      return game.state.battle
        ? verb === "fight"
          ? doing({ verb })
          : parseAttack(game, rest)
        : parseViolence(game, phrase);
    case "info":
      return doing({ verb: "show", topic: verb });
    case "help": {
      if (rest[0] === "with" && game.world.format > 1 && peopleHere(game).length > 0)
        return parseAsk(game, ["about", ...rest.slice(1)]);
      const [whom] = mentionsIn(rest, inSight(game));
      const [person] = whom?.from === 0 && whom.to < rest.length ? whom.things : [];
      if (person)
        return (
          askAbout(game, person, rest.slice(whom?.to)) ??
          remark(
            replyAbout(game, person.kind === "person" ? "help" : "try", targetOf(person), { verb: "help" }),
          )
        );
      return names() ||
        (rest.length > 0 && game.world.lexicon.meanings(rest).some((thing) => !("traits" in thing)))
        ? parseTalk(game, rest)
        : doing({ verb: "show", topic: verb });
    }
    case "wait":
      return doing({ verb });
    case "cast":
      return parseCast(game, rest);
    case "use":
      return parseUse(game, rest);
    case "unequip":
      // "remove" may be to take a thing off, or out.
      return said === "remove" &&
        (names(takeable(game)) ||
          (names() && !names(game.itemsHeld)) ||
          rest.includes("from") ||
          rest.includes("out")) &&
        !game.world.party
        ? parseTake(game, rest)
        : parseGear(game, verb, phrase);
    case "drink":
    case "equip":
      return parseGear(game, verb, phrase);
    case "swap":
      return (
        parseExchange(game, rest) ??
        (game.world.party ? null : parseBarter(game, rest)) ??
        parseOutfitting(game, verb, rest)
      );
    case "buy":
    case "sell": {
      if (verb === "buy" && !atMarket(game) && peopleHere(game).length > 0) {
        const asked = parseAsk(game, ["about", ...rest]);
        if (asked.kind === "commands" && changesNothing(game, asked)) return asked;
      }
      if (game.world.format > 1 && !atMarket(game) && !game.state.battle)
        return remark(reply(game, "nothing-for-sale"));
      // Whoever minds the market is no hero to buy or sell for.
      const [what, whom] = partAt(rest, ["to", "from"], [...game.itemsHeld, ...peopleHere(game)]);
      return parseOutfitting(game, verb, match(whom, peopleHere(game)).fit >= Fit.part ? what : rest);
    }
    default:
      if (isOperating(verb))
        return (
          ((verb === "open" || verb === "look in") && !names() && topicNamed(game, rest)) ||
          parseOperating(game, verb, rest, /light|kindle/.test(said) ? "light" : verb, said)
        );
      return EVERYDAY_VERBS.has(verb) ? parseEveryday(game, phrase) : null;
  }
}

/** An attack where there is no battle. */
function parseViolence(game: Game, { rest, said }: Required<Phrase>): Parsed {
  const words = clausesOf(rest, inSight(game)).find((clause) => clause.words.length > 0)?.words ?? [];
  if (
    said === "strike" &&
    /^match(es)?$/.test(words.join()) &&
    match(["matches"], game.itemsHeld).fit >= Fit.part
  )
    return observation(reply(game, "strike-light"));
  const target = resolveTarget(game, words, { verb: said });
  // To strike a gong is no violence.
  if (!isParsed(target))
    return withEcho(
      remark(replyAbout(game, "attack", target)),
      /^(strike|hit|beat|bash|swing|whack|thump)$/.test(said) &&
        /^(thing|fixed)$/.test(target.sort) && { key: "try-line" },
    );
  return !isLost(target) || (game.world.enemies.size === 0 && words.length > 0)
    ? target
    : doing({ verb: "attack", enemy: 0 });
}

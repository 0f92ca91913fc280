import type { Command } from "../../engine/commands/command.js";
import type { Game } from "../../engine/game.js";
import { synonymsOf } from "../../engine/grammar.js";
import { placeText } from "../../engine/handlers/looking.js";
import { isKnown } from "../../engine/handlers/travel.js";
import type { Hero } from "../../engine/model/hero.js";
import { keyFor, wordsOf } from "../../engine/phrase.js";
import type { Direction } from "../../engine/places/directions.js";
import { isEvident, wayTo } from "../../engine/places/ways.js";
import { reply } from "../../engine/replies.js";
import { ruleFor } from "../../engine/rules/triggers.js";
import { worded } from "../../engine/rules/wording.js";
import { listed } from "../../engine/text.js";
import { is } from "../../engine/things/item-states.js";
import { inSight, isDark, type Sight, sceneryHere } from "../../engine/things/sight.js";
import { headingOf } from "../../engine/verbs.js";
import { parseBattleLine } from "../battle/lines.js";
import { wayToPlace } from "../names/absent.js";
import {
  isBackdrop,
  isDescribed,
  itemDescribedAs,
  ownersOf,
  ownersSentence,
  placeWords,
  sentenceAbout,
  speaksOf,
} from "../names/backdrop.js";
import { namesAnItem } from "../names/candidates.js";
import { MOST_AT_ONCE, resolveGroup } from "../names/groups.js";
import { isKind } from "../names/kinds.js";
import { clausesOf, Fit, match, mentionsIn, nameable, PREPOSITIONS } from "../names/matching.js";
import { isParsed } from "../names/nouns.js";
import { sentencesOf } from "../names/prose.js";
import { hasRead } from "../names/recollection.js";
import { fighterNamed } from "../names/targets.js";
import { doing, isLost, observation, type Parsed } from "../parsed.js";
import { isHarmless } from "../rules/searching.js";
import { lookInto } from "./looking-into.js";
import { describedWay } from "./passages.js";
import { topicNamed } from "./topics.js";

const HERE = /^(room|here|place|around|about|area|surroundings|around (room|here|me)|again)$/;

export function parseExamine(game: Game, rest: readonly string[]): Parsed {
  const seen = inSight(game);
  const { fit } = match(rest, seen);
  if (rest.length > 1 && /^(up|down)$/.test(rest[0] ?? "") && fit < Fit.part)
    return parseExamine(game, rest.slice(1));
  const mirror = /^(?:me|myself|reflection) in (.+)$/.exec(rest.join(" "))?.[1];
  if (mirror && fit < Fit.part) return parseExamine(game, mirror.split(" "));
  const other = fit < Fit.whole && examineOther(game, rest, seen, fit);
  if (other) return other;
  const found = resolveGroup(
    game,
    rest,
    { suited: seen, none: reply(game, "nothing-to-do", { verb: "examine" }) },
    { verb: "examine" },
  );
  if (isParsed(found)) {
    // "the note on the door", "closely at the note"
    const clause =
      isLost(found) &&
      clausesOf(rest, seen).find(
        ({ words }) => words.length > 0 && words[0] !== "closely" && words[0] !== "closer",
      );
    if (clause && clause.words.length < rest.length) {
      const part = parseExamine(game, clause.words);
      const whole = isLost(part) && parseExamine(game, (clausesOf(rest, seen).at(-1) ?? clause).words);
      return whole && !isLost(whole) ? whole : part;
    }
    // "what the student is reading"
    const [within] = isLost(found) && rest.length > 2 ? mentionsIn(rest, seen) : [];
    if (within && /^(what|where|how|who|whats|that|if|whether)$/.test(rest[0] ?? ""))
      return parseExamine(game, rest.slice(within.from, within.to));
    // Looking does no harm, so "the grandfather clock" may be the one clock here.
    const noun = isLost(found) && rest.length === 2 ? match(rest.slice(1), seen) : null;
    const [thing, other] = noun && noun.fit >= Fit.noun ? noun.things : [];
    return thing && !other ? doing(amongOthers(thing)) : found;
  }
  const things = [...new Map(found.map((thing) => [thing.name, thing])).values()];
  const [thing] = things as [Sight];
  if (things.length > 1) return { kind: "commands", commands: things.map(amongOthers) };
  if (
    /^(pockets?|lining)$/.test(rest.at(-1) ?? "") &&
    thing.kind === "item" &&
    !thing.traits.holds &&
    fit < Fit.part &&
    !speaksOf(game, thing, rest.slice(-1))
  )
    return lookInto(game, thing, [], "search-thing");
  if (!isBackdrop(thing))
    return doing(isCalledOtherwise(game, thing, rest) ? amongOthers(thing) : { verb: "examine", thing });
  // All that is known of a part is in the description of the whole.
  const words = thing.spellings[0] ?? [];
  const told = placeWords(game).toLowerCase();
  const qualified = seen.find(({ spellings }) =>
    spellings.some((name) => told.includes([...words, ...name].join(" "))),
  );
  // "the depth", of "a depth gauge"
  if (qualified && qualified.kind !== "person") return doing(amongOthers(qualified));
  const isAbroad = isDescribed(game, words) || isKind(words, "surroundings");
  const [whole, another] = isAbroad ? [] : ownersOf(game, words);
  const isPart = whole && !another && (whole.kind !== "person" || match(words, [whole]).fit > Fit.none);
  return isPart ? doing(amongOthers(whole)) : observation(aboutBackdrop(game, thing, words));
}

/** One piece of scenery may answer for several things. Its text is then headed by its name, or its "it" would mislead. */
function isCalledOtherwise(game: Game, thing: Sight, words: readonly string[]): boolean {
  const [name = []] = thing.spellings;
  const isNamed = words.some((word) =>
    [word, `${word}s`, ...synonymsOf(word)].some((form) => name.includes(form)),
  );
  const [opening = ""] = sentencesOf(worded(game, thing.description) ?? "");
  return thing.kind === "scenery" && !isNamed && /\b(it|its|they|them)\b/i.test(opening);
}

const WRITING = /["“:]|\b(says?|reads?|forbids|warns|marked|labell?ed|headed|written|points?)\b|[A-Z]{3}/;

/** The place's text has just been read, so it is told again only for what is written in it. */
function aboutBackdrop(game: Game, thing: Sight, words: readonly string[]): string {
  const sentence = sentenceAbout(game, words);
  const toward = describedWay(game, words);
  const [step] = toward?.kind === "commands" ? toward.commands : [];
  if (step?.verb === "go")
    return reply(
      game,
      sentence && (isKind(words, "passage") || namesAnItem(game, words)) ? "examine-passage" : "examine-way",
      {
        thing,
        direction: step.direction,
        text: sentence,
      },
    );
  const way = wayToPlace(game, words, true);
  if (way) return way;
  const own =
    ownersOf(game, words).some((owner) => owner.kind !== "item" || !game.holds(owner)) ||
    !(isDescribed(game, words) || isKind(words, "surroundings"));
  const text = (own && ownersSentence(game, words)) || (WRITING.test(sentence) && sentence);
  if (text) return reply(game, hasRead(game, text) ? "examine-fixed" : "only-mention", { thing, text });
  return reply(game, isKind(words, "writing") ? "examine-writing" : "examine-backdrop", { thing });
}

function amongOthers(thing: Sight): Command {
  return { verb: "examine", thing, among: true };
}

/** What can be looked at without being a thing in sight. `toBeat` is how well the words fit one that is. */
function examineOther(
  game: Game,
  words: readonly string[],
  seen: readonly Sight[],
  toBeat: number,
): Parsed | null {
  const said = words.join(" ");
  const fighter = fighterNamed(game, words);
  const leader = fighter?.sort === "self" && game.world.party ? wordsOf(fighter.hero.name) : null;
  const figures = parseBattleLine(game, ["examine", ...(leader ?? words)]);
  if (figures) return figures;
  if (fighter)
    return fighter.sort === "self" && !leader
      ? observation(aboutSelf(game, fighter.hero))
      : doing({ verb: "show", topic: "info" });
  if (toBeat >= Fit.noun) return null;
  // "the silver thing", where a description has "something silver"
  const glimpse = /^(thing|object)$/.test(words[1] ?? "") && ["something", words[0] ?? ""];
  const glimpsed = glimpse && !itemDescribedAs(game, words) && ownersSentence(game, glimpse);
  if (glimpsed) return observation(reply(game, "only-mention", { text: glimpsed }));
  if (said === "all" || said === "everything") return examineAll(game, seen);
  const topic = topicNamed(game, words);
  if (topic) return topic;
  if (said === "up" || said === "down") return observation(reply(game, "look-up", { direction: said }));
  const direction = toBeat < Fit.part && headingOf(words[0] === "to" ? words.slice(1) : words);
  if (direction) return lookToward(game, direction);
  const isPlace = toBeat < Fit.part && namesThisPlace(game, words);
  if (isPlace && game.world.format > 1 && game.itemsHere.length === 0 && !isDark(game))
    return observation(aboutPlace(game));
  return HERE.test(said) || isPlace || words.every((word) => PREPOSITIONS.has(word))
    ? doing({ verb: "look" })
    : null;
}

/** "the well", at the Well, is a thing to look at, and needs no list of exits. */
function aboutPlace(game: Game): string {
  const names = sceneryHere(game).flatMap(({ name, hidden }) => (hidden ? [] : `the ${name}`));
  const more = names.length > 0 ? ` ${reply(game, "look-closer", { lines: listed(names, "or") })}` : "";
  return placeText(game, true) + more;
}

export function namesThisPlace({ location: { name } }: Game, words: readonly string[]): boolean {
  return name !== null && match(words, [nameable({ name })]).fit >= Fit.noun;
}

function lookToward(game: Game, direction: Direction): Parsed {
  const way = game.world.format > 1 && wayTo(game, game.state.place, direction);
  if (!way && direction === "out" && game.world.format > 1) return observation(reply(game, "look-out"));
  if (!way || !isEvident(game, way)) return doing({ verb: "show", topic: "exits" });
  const place = isKnown(game, way.to) && way.to.location.name;
  return observation(
    place ? reply(game, "look-toward", { direction, place }) : reply(game, "look-unknown", { direction }),
  );
}

function aboutSelf(game: Game, hero: Hero): string {
  const worn = hero.inventory.filter((item) => is(game, item, "worn")).map(({ name }) => name);
  const hurt = hero.hp < hero.maxHp;
  return [
    reply(game, hurt ? "examine-hurt" : "examine-self"),
    worn.length > 0 ? reply(game, "wearing", { lines: listed(worn) }) : "",
    hurt || game.world.enemies.size > 0 ? `(${hero.name}: HP ${hero.hp}/${hero.maxHp})` : "",
  ]
    .filter((part) => part !== "")
    .join(" ");
}

/** What is carried is left out, and so is whatever a rule makes risky to look at. */
function examineAll(game: Game, seen: readonly Sight[]): Parsed {
  const commands = seen
    .slice(0, MOST_AT_ONCE)
    .filter((thing) =>
      thing.kind === "item" ? !game.holds(thing) : thing.kind === "person" || !thing.hidden,
    )
    .filter((thing) => {
      const rule = ruleFor(game, keyFor("examine", thing));
      return !rule || (!rule.ask && rule.then.every(isHarmless));
    })
    .map(amongOthers);
  return commands.length > 0 ? { kind: "commands", commands } : doing({ verb: "look" });
}

import type { Game } from "../../engine/game.js";
import { wordsOf } from "../../engine/phrase.js";
import { wayName } from "../../engine/places/ways.js";
import { reply } from "../../engine/replies.js";
import { holds } from "../../engine/rules/condition.js";
import { worded } from "../../engine/rules/wording.js";
import { isDark, peopleHere } from "../../engine/things/sight.js";
import { holdersOf } from "../../engine/things/whereabouts.js";
import { quoted } from "../parsed.js";
import { gistsAbout } from "../rules/gist.js";
import { placesSeen } from "../verbs/destinations.js";
import { evidentWays, wayAfter } from "../verbs/passages.js";
import { backdropOf, couldBeNoun, ownersOf, ownersSentence, sentenceAbout } from "./backdrop.js";
import { Fit, match, nameable } from "./matching.js";
import { calledBy } from "./nouns.js";
import { IN_HAND, lastSeenIn, tellingsOf, wasTold } from "./recollection.js";

/** Where the player last saw the item or person that the words name, if that was somewhere else. */
function whereSeen(game: Game, words: readonly string[]): string | null {
  const { items, people } = game.world;
  const { fit, things } = match(words, [...items, ...people]);
  for (const thing of fit >= Fit.noun ? things.slice(0, 20) : []) {
    const place = lastSeenIn(game, thing.name);
    if (!place) continue;
    if (place === IN_HAND || (thing.kind === "item" && !thing.ware && holdersOf(game, thing).length === 0)) {
      const [last] = tellingsOf(game, words);
      const how = last?.sort === "event" ? ` ${reply(game, "recall", { text: last.sentence })}` : "";
      return reply(game, "gone", { thing }) + how;
    }
    if (place !== game.location.name) return reply(game, "last-seen", { thing, place });
    if (thing.kind === "person")
      return reply(game, wayAfter(game, words) ? "just-left" : "moved-on", { thing, name: thing.name });
  }
  const [former] = match(words, game.location.features.scenery).things;
  if (former && wasTold(game, words)) return reply(game, "no-longer", { thing: calledBy(words, former) });
  const visited = placesSeen(game).filter(({ location }) => location !== game.location);
  for (const { location, name: place } of visited) {
    const found = match(
      words,
      location.features.scenery.filter(({ when, hidden }) => !hidden && holds(game, when)),
    );
    const [thing] = found.fit >= Fit.noun ? found.things : [];
    if (thing && location.name) return reply(game, "last-seen", { thing: calledBy(words, thing), place });
  }
  return null;
}

function isToldByHeld(game: Game, words: readonly string[]): boolean {
  return ownersOf(game, words).every((thing) => thing.kind === "item" && game.holds(thing));
}

/** What the player knows of something that is not in sight, so that a word that the game used is never just denied. */
export function aboutAbsent(game: Game, words: readonly string[], verb: string): string | null {
  if (!couldBeNoun(words) || isDark(game)) return null;
  // What was given to someone here can still be seen.
  const [gift] =
    verb === "examine"
      ? match(
          words,
          peopleHere(game).flatMap(({ rules }) => rules.flatMap((rule) => rule.gift)),
        ).things
      : [];
  const isTheirs = gift && lastSeenIn(game, gift.name) && holdersOf(game, gift).length === 0;
  const described = isTheirs && worded(game, gift.description);
  if (described) return reply(game, "only-mention", { text: described });
  const seen = whereSeen(game, words);
  if (seen) return seen;
  const mention =
    verb === "examine" &&
    (sentenceAbout(game, words) || (isToldByHeld(game, words) ? "" : ownersSentence(game, words)));
  if (mention) return reply(game, "only-mention", { text: mention });
  const [telling] = tellingsOf(game, words);
  if (!telling) return null;
  const { sentence: text, sort, fresh } = telling;
  const meanings = game.world.lexicon.meanings(words);
  const isThing = meanings.length > 0;
  const looks = /^(examine|find|search)$/.test(verb);
  const person = meanings.find((each) => "greeting" in each);
  const thing = person ?? backdropOf(game, words);
  if (/^(talk|ask)/.test(verb)) return reply(game, person ? "not-at-hand" : "no-answer", { thing });
  const isAtHand = gistsAbout(game.world, game.location.index, []).some(({ given }) =>
    meanings.some(({ name }) => given.has(name)),
  );
  if (isAtHand)
    return reply(game, looks ? "out-of-sight" : verb === "take" ? "not-to-be-had" : "only-told", { thing });
  if (verb === "find" && isThing && !person) return reply(game, "no-sign", { thing });
  if (fresh && (sort === "sight" || (sort === "event" && !isThing))) {
    if (!looks)
      return reply(game, verb !== "take" ? "only-told" : isThing ? "not-to-be-had" : "take-scenery", {
        thing,
      });
    return sort === "sight" ? reply(game, "just-told", { text }) : reply(game, "examine-backdrop", { thing });
  }
  if (looks) return reply(game, "heard-of", { thing, text });
  if (verb === "take" && !person)
    return reply(game, isThing ? "not-to-be-had" : "none-to-take", { thing, words: thing.name });
  return reply(game, isThing ? "not-at-hand" : "only-told", { thing });
}

/** How to get to a place that is next to this one, or that the player has been to. */
export function wayToPlace(game: Game, words: readonly string[], toLook = false): string | null {
  const beside = evidentWays(game).map((way) => nameable({ name: way.to.location.name ?? "", way }));
  const [next, been] = [match(words, beside), match(words, placesSeen(game))];
  const way = next.fit >= Math.max(Fit.noun, been.fit) && next.things[0]?.value;
  if (way)
    return reply(game, toLook ? "next-door-unseen" : "next-door", { place: way.name, way: wayName(way.way) });
  const place = been.fit >= Fit.noun && been.things[0];
  if (!place) return null;
  return reply(game, place.location === game.location ? "already-there" : "been-there", {
    place: place.name,
  });
}

/** The answer to "where is X?", from what the player has seen and heard. */
export function whereabouts(game: Game, words: readonly string[]): string {
  if (isDark(game)) return reply(game, "too-dark");
  return aboutAbsent(game, words, "find") ?? reply(game, "must-look", { words: quoted(words.join(" ")) });
}

/** What the player was last told of the way to a place that they have not been to. */
export function directionsTo(game: Game, words: readonly string[]): string | null {
  for (const { sentence: text, sort, place } of tellingsOf(game, words))
    if (sort === "speech" && place !== "" && /\b(north|south|east|west)/i.test(text))
      return reply(game, "directions", { place, text });
  return null;
}

/** Whether the words are the whole name of some other place. */
export function namesFarPlace(game: Game, words: readonly string[]): boolean {
  const said = words.join(" ");
  return game.world.locations.some(
    (place) => place !== game.location && wordsOf(place.name ?? "").join(" ") === said,
  );
}

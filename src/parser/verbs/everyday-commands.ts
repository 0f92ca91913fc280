import type { Game } from "../../engine/game.js";
import type { Phrase } from "../../engine/phrase.js";
import { keyFor, wordsOf } from "../../engine/phrase.js";
import type { Direction } from "../../engine/places/directions.js";
import { stepBy, wayName } from "../../engine/places/ways.js";
import { reply } from "../../engine/replies.js";
import { responds } from "../../engine/rules/triggers.js";
import { worded } from "../../engine/rules/wording.js";
import { is } from "../../engine/things/item-states.js";
import { inSight, isDark, peopleHere, type Sight } from "../../engine/things/sight.js";
import { headingOf, UNSORTED_VERBS } from "../../engine/verbs.js";
import { isBackdrop, placeWords } from "../names/backdrop.js";
import { isKind } from "../names/kinds.js";
import { Fit, match } from "../names/matching.js";
import { sentencesOf, tellsOf } from "../names/prose.js";
import { replyAbout, type Target, targetOf } from "../names/targets.js";
import { doing, isLost, observation, type Parsed } from "../parsed.js";
import { changesNothing } from "../trial.js";
import { parseAsk } from "./asking.js";
import { parseExchange, parsePut, parseTake } from "./carrying.js";
import { wayToNamed } from "./destinations.js";
import { namesThisPlace, parseExamine } from "./examining.js";
import { lookUpIn, parseFind, parseSearch } from "./finding.js";
import { giftOf, parseBarter, parseGive } from "./giving.js";
import { parseGo, step, stepIfAny } from "./going.js";
import { tellsWhatIs } from "./looking-into.js";
import { obviousUse, suitedTo } from "./operating.js";
import {
  describedWay,
  evidentWays,
  exitThrough,
  wayAfter,
  wayAlong,
  wayByClimbing,
  wayOnward,
  wayToDeparted,
  wayUpRope,
} from "./passages.js";
import { sensed } from "./senses.js";
import { parseSay, parseTalk } from "./talking.js";
import { topicNamed } from "./topics.js";

/** The built-in command that a verb means whatever it names. */
export function withoutThing(
  game: Game,
  { verb, rest, said }: Required<Phrase>,
  words: readonly string[],
): Parsed | null {
  const someone = peopleHere(game).length > 0;
  const direction = headingOf(rest[0] === "back" ? rest.slice(1) : rest) ?? headingOf([said]);
  // "wade into the pool", "step onto the towpath"
  const isStep =
    /^(jump|swim|stand|row)$/.test(verb) &&
    /^(down )?(in|into|onto|on to|to|through|across|over)\b/.test(rest.join(" "));
  const way =
    isStep &&
    game.world.format > 1 &&
    !namesThisPlace(game, words) &&
    (wayToNamed(game, words) ??
      (/^(across|over)$/.test(rest[0] ?? "") && (words.length === 0 ? verb === "row" : isKind(words, "water"))
        ? wayOnward(game)
        : null));
  if (way) return way;
  const slope =
    verb === "swim" &&
    game.world.format > 1 &&
    /^(up|down)$/.test(rest[0] ?? "") &&
    stepIfAny(game, rest[0] as Direction);
  if (slope) return slope;
  switch (verb) {
    case "climb": {
      const [only, other] = game.world.format > 1 && !game.state.battle ? evidentWays(game) : [];
      // There may be nothing to climb down to but where one came from.
      if (direction && words.length === 0)
        return (
          stepIfAny(game, direction) ??
          (direction === "down" && only && !other && wayName(only) !== "up"
            ? doing(stepBy(only.by))
            : step(game, direction))
        );
      // To climb stairs that go both ways is to go up.
      const isUp =
        game.world.format > 1 &&
        said === "climb" &&
        !rest.includes("down") &&
        /\b(stair|step)/i.test(placeWords(game));
      const up = isUp && /^(stair|step)/.test(words.at(-1) ?? "") && wayByClimbing(game, words, "up");
      if (up) return up;
      return words.length === 0
        ? stepIfAny(game, "up")
        : wayToNamed(game, words, headingOf([said]) ?? headingOf(rest.slice(0, 1)));
    }
    case "jump":
    case "swim":
    case "push":
      return direction && rest.length === 1 ? stepIfAny(game, direction) : null;
    case "follow":
      return direction
        ? step(game, direction)
        : words.length > 0
          ? (wayAfter(game, words) ?? wayToDeparted(game, words) ?? describedWay(game, words))
          : null;
    case "turn":
      return /^(back|left|right)$/.test(rest.join()) || (direction && rest.length === 1)
        ? parseGo(game, rest)
        : null;
    case "search":
      if (game.state.battle) return null;
      return words.length === 0
        ? doing({ verb: "look" })
        : match(words, inSight(game)).fit < Fit.part
          ? topicNamed(game, words)
          : null;
    case "touch":
      return /^(a?round|about)$/.test(rest.join())
        ? observation(reply(game, isDark(game) ? "grope" : "search-place"))
        : null;
    case "hello":
      return someone || words.length > 0 ? parseTalk(game, words.join() === "there" ? [] : words) : null;
    case "thank":
    case "goodbye":
    case "sorry":
    case "yes": {
      const [person, another] = words.length === 0 ? peopleHere(game) : [];
      return person && !another ? observation(replyAbout(game, verb, targetOf(person))) : null;
    }
    case "say":
    case "shout":
      return rest.length > 0 ? parseSay(game, rest) : null;
    case "trade":
      return parseExchange(game, rest) ?? parseBarter(game, rest);
    case "throw":
      return rest.includes("to")
        ? parseGive(
            game,
            rest.filter((word) => !/^(up|down|across)$/.test(word)),
            "give",
          )
        : null;
    case "feed":
      return giftOf(game, rest)[1].length > 0 ? parseGive(game, rest, "give") : null;
    case "find":
      return words.length > 0 ? (lookUpIn(game, rest) ?? parseFind(game, words)) : null;
    default:
      return null;
  }
}

/** The built-in command that a verb means for a thing of this kind. */
export function withThing(
  game: Game,
  { verb, rest, said }: Phrase,
  thing: Sight,
  words: readonly string[],
  twoThings: boolean,
): Parsed | null {
  const item = thing.kind === "item" ? thing : null;
  const traits = item?.traits;
  if (verb === "search" && isBackdrop(thing) && thing.name === "pockets") return null;
  if (verb === "search")
    return item && traits?.holds
      ? doing({ verb: "lookIn", item })
      : thing.kind === "person"
        ? null
        : parseSearch(game, match(words, [thing]).fit >= Fit.part ? words : (thing.spellings[0] ?? words));
  if (verb === "listen" && thing.kind === "person" && !sensed(game, verb, thing)) {
    const talk = doing({ verb: "talk", person: thing });
    return changesNothing(game, talk) ? talk : null;
  }
  const isMeasured =
    /^(weigh|measure|count)$/.test(verb) &&
    !twoThings &&
    /\d|\b(heavy|pounds?|weighs?|long|tall)\b/i.test(worded(game, thing.description) ?? "");
  if (isMeasured && !responds(game, keyFor("examine", thing))) return doing({ verb: "examine", thing });
  if (verb === "count" && isBackdrop(thing)) return parseExamine(game, words.slice(-1));
  if (verb === "shout" && thing.kind === "person") return parseAsk(game, words);
  if (verb === "climb") {
    if (item && !item.traits.fixed) return null;
    const down = rest.includes("down") || /down|descend/.test(said ?? "");
    const meant =
      game.world.format > 1
        ? (wayByClimbing(game, words, down ? "down" : "up") ??
          (said === "ride" ? describedWay(game, thing.spellings[0] ?? []) : null))
        : null;
    return meant ?? wayByClimbing(game, words) ?? (down ? null : wayUpRope(game, words));
  }
  const side = verb === "look through" ? "through" : verb === "look under" && "under";
  const beneath =
    side === "under" &&
    sentencesOf(placeWords(game)).find(
      (sentence) =>
        tellsOf(sentence, ["under", ...words.slice(-1)]) &&
        new RegExp(`under (\\S+ ){1,2}${words.at(-1)?.replace(/\W/g, "")}`, "i").test(sentence),
    );
  if (beneath) return observation(reply(game, "only-mention", { text: beneath }));
  if (side && tellsWhatIs(game, thing, side)) return doing({ verb: "examine", thing });
  // Tracks that "make for the stairs" lead where those do.
  if (verb === "follow")
    return (
      exitThrough(game, thing) ??
      (game.world.format > 1
        ? (wordsOf(worded(game, thing.description) ?? "").flatMap(
            (word) => wayAlong(game, [word]) ?? [],
          )[0] ?? null)
        : null)
    );
  if (!item || !traits) return null;
  const moves =
    game.world.format > 1 &&
    (UNSORTED_VERBS.has(verb) || /^(pull|throw|climb)$/.test(verb)) &&
    !twoThings &&
    traits.wearable;
  // "strap on the harness", "tie the scarf over my mouth"
  const onBody =
    game.world.format > 1 &&
    traits.wearable &&
    twoThings &&
    isKind(rest.slice(-1), "body") &&
    peopleHere(game).length === 0;
  if (onBody) return doing({ verb: "wear", item });
  if (moves && (rest.includes("on") || rest[0] === "into")) return doing({ verb: "wear", item });
  if (moves && rest.includes("off") && is(game, item, "worn")) return doing({ verb: "doff", item });
  const unlocks =
    game.world.format > 1 &&
    /^(turn|swipe|push)$/.test(verb) &&
    suitedTo(game, "unlock").some(({ keys }) => keys.includes(item));
  const turned = unlocks && obviousUse(game, item, null);
  if (turned) return turned;
  if (verb === "dig" && traits.holds) return doing({ verb: "lookIn", item });
  if (twoThings) {
    const put = /^(throw|push|dip|pour|swipe|tie|hide)$/.test(verb) ? parsePut(game, rest, "put") : null;
    if (put?.kind === "commands" || (put && isLost(put))) return put;
  }
  if (verb === "lift" && traits.fixed && traits.openable && !is(game, item, "open"))
    return doing({ verb: "open", item });
  if (verb === "lift" || (verb === "pull" && rest.some((word) => /^(out|off|from)$/.test(word))))
    return traits.fixed || game.holds(item) ? null : doing({ verb: "take", item });
  const flips =
    traits.switchable &&
    (verb === "turn" ||
      verb === "push" ||
      ((verb === "burn" || said === "shine") && traits.light && !is(game, item, "on")));
  if (flips) return doing({ verb: is(game, item, "on") ? "switchOff" : "switchOn", item });
  if (verb === "blow" && traits.light && traits.switchable) return doing({ verb: "switchOff", item });
  if ((verb === "push" || verb === "pull") && traits.door && traits.openable && !is(game, item, "open"))
    return doing({ verb: "open", item });
  if (verb === "pour" && traits.holds && is(game, item, "open"))
    return parseTake(game, ["all", "from", ...words]);
  return verb === "look through" && traits.holds ? doing({ verb: "lookIn", item }) : null;
}

export function withFighter({ verb }: Phrase, target: Target): Parsed | null {
  const [enemy] = target.sort === "enemy" ? target.enemies : [];
  if (enemy && /^(kick|cut|break)$/.test(verb)) return doing({ verb: "attack", enemy: enemy.index });
  return verb === "search" ? doing({ verb: "show", topic: "inventory" }) : null;
}

import { busyReply } from "../../engine/actions/busy.js";
import type { Game } from "../../engine/game.js";
import type { Phrase } from "../../engine/phrase.js";
import { isReplyKey, reply } from "../../engine/replies.js";
import { capitalised } from "../../engine/text.js";
import { is } from "../../engine/things/item-states.js";
import { inSight, isDark, peopleHere, type Sight } from "../../engine/things/sight.js";
import { headingOf, UNSORTED_VERBS } from "../../engine/verbs.js";
import { isBackdrop, placeWords } from "../names/backdrop.js";
import { isKind } from "../names/kinds.js";
import { clausesOf, Fit, match } from "../names/matching.js";
import { isParsed } from "../names/nouns.js";
import {
  fighterNamed,
  replyAbout,
  replyKeyFor,
  resolveTarget,
  type Target,
  targetOf,
} from "../names/targets.js";
import { asking, doing, isLost, observation, type Parsed, remark, withEcho } from "../parsed.js";
import { changesNothing } from "../trial.js";
import { offeredAbout } from "../wording/suggest.js";
import { parseAsk } from "./asking.js";
import { parseExchange, parsePut, parseTake } from "./carrying.js";
import { wayToNamed } from "./destinations.js";
import { namesThisPlace } from "./examining.js";
import { lookUpIn, parseFind, parseSearch } from "./finding.js";
import { giftOf, parseBarter, parseGive } from "./giving.js";
import { parseGo, step, stepIfAny } from "./going.js";
import { tellsWhatIs } from "./looking-into.js";
import {
  describedWay,
  exitThrough,
  wayAfter,
  wayByClimbing,
  wayOnward,
  wayToDeparted,
  wayUpRope,
} from "./passages.js";
import { sensed } from "./senses.js";
import { parseSay, parseTalk } from "./talking.js";
import { topicNamed } from "./topics.js";

/** The hero really does these, so a line of several commands goes on after one. */
const HARMLESS =
  /^(jump|smell|listen|touch|sit|stand|lie|kneel|rest|breathe|wave|knock|sing|dance|shout|cry|pray|think|bow|mourn|thank|pet|look under|look through)$/;
/** Any other wording finds the rules of its plain verb, but the reply might not suit it: to unscrew is not to untie. */
const SAME_REPLY =
  /^(press|shove|tug|yank|lick|slice|chop|smash|toss|hurl|repair|mend|refill|rattle|stir|dunk|tap|scan|scale|cuddle|embrace|comfort|bribe|rouse|shoo|scare)$/;
const PEACEFUL = /^(sit|lie|rest|sleep|hide|dig|search)$/;
/** With these, the words that follow need not name anything. */
const FREE_WORDS =
  /^(sing|dance|shout|cry|pray|mourn|think|say|answer|make|write|swear|sorry|yes|no|goodbye|sleep|rest|breathe|swim|dig|hide|trade|surrender|defend|listen|smell|knock)$/;

/** A verb that players try in any game. Where it can't mean a built-in command, it gets a reply that suits its object. */
export function parseEveryday(game: Game, phrase: Required<Phrase>): Parsed {
  const { verb, rest, said } = phrase;
  const clauses = clausesOf(rest, inSight(game));
  const [object, other] = clauses.filter(
    ({ words }) => words.length > 0 && !/^(a?round|away|back)$/.test(words.join()),
  );
  const meant = withoutThing(game, phrase, object?.words ?? []);
  if (meant) return meant;
  const answer = HARMLESS.test(verb) ? observation : remark;
  const inBattle = `${verb}-battle`;
  if (game.state.battle && isReplyKey(inBattle)) return remark(reply(game, inBattle));
  if (game.state.battle && PEACEFUL.test(verb)) return remark(busyReply(game));
  if (!object && /^(warm|cool|dry|stretch|calm|wash)\b/.test(said))
    return observation(reply(game, "try-self", { thing: { name: "yourself", article: "none" } }));
  const alone = replyKeyFor(game, verb);
  // These have one reply whatever follows, and it would leave that out.
  if (object && /^(kneel|make)$/.test(verb) && !game.world.replies.has(verb))
    return withEcho(answer(reply(game, alone ?? "make")), { key: verb === "make" ? "try-line" : "do-line" });
  if (!object)
    return alone
      ? answer(senseReply(game, verb) ?? reply(game, alone))
      : asking(`${capitalised(said)} what?`, [], said);

  // "warm my hands at the range" is about the range.
  if (other && UNSORTED_VERBS.has(verb) && fighterNamed(game, object.words)?.sort === "self") {
    const source = resolveTarget(game, other.words, { verb: said });
    if (isParsed(source)) return source;
    return remark(
      reply(game, "try-self-at", { verb: said, thing: source.called, where: other.links.join(" ") }),
    );
  }
  const tail = other ? [...other.links, ...other.words].join(" ") : "";
  const target = resolveTarget(game, object.words, { verb: [said, ...object.links].join(" "), tail });
  if (isParsed(target))
    return alone &&
      target.kind === "remark" &&
      FREE_WORDS.test(verb) &&
      (verb !== "smell" || isLost(target) || sensed(game, verb))
      ? answer(senseReply(game, verb) ?? reply(game, alone))
      : target;
  // "warn her about the ice"
  if (target.sort === "person" && other?.links[0] === "about")
    return parseAsk(game, [...object.words, "about", ...other.words], said);
  const builtIn =
    "thing" in target
      ? withThing(game, phrase, target.thing, object.words, other !== undefined)
      : withFighter(phrase, target);
  if (builtIn) return builtIn;
  const felt =
    "thing" in target &&
    senseReply(game, verb, /^(air|room)$/.test(target.thing.name) ? undefined : target.thing);
  if (felt) return answer(felt);
  const [link] = object.links.filter((word) => !/^(down|up|top|of)$/.test(word));
  const where = verb === "look under" ? said.split(" ")[1] : link === "next" ? "beside" : (link ?? "on");
  const hint = "thing" in target && !HARMLESS.test(verb) ? offeredAbout(game, target.thing) : "";
  const isLoose = HARMLESS.test(verb) ? said === "point" : !said.startsWith(verb) && !SAME_REPLY.test(said);
  const plain = isLoose && (target.sort === "thing" || target.sort === "fixed") ? "try" : verb;
  // A reply that names one thing would drop the rest of "warm up by the boiler".
  const key = replyKeyFor(game, plain, target);
  const isGeneral = plain === "try" || plain === "rub" || !key;
  const saysMore = other
    ? !/^(throw|look \w+|listen|smell|write)$/.test(verb) && target.sort !== "person"
    : isGeneral && object.links.length > 0;
  return withEcho(
    answer(replyAbout(game, plain, target, { where, verb: said }) + hint),
    saysMore &&
      !game.world.replies.has(key ?? "") && { key: HARMLESS.test(verb) ? "do-line" : "try-line", tail: hint },
  );
}

function senseReply(game: Game, verb: string, thing?: Sight): string | null {
  const text = sensed(game, verb, thing);
  return text && reply(game, verb === "smell" ? "smelled" : "heard", { text });
}

/** The built-in command that a verb means whatever it names. */
function withoutThing(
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
      (/^(across|over)$/.test(rest[0] ?? "") && isKind(words, "water") ? wayOnward(game) : null));
  if (way) return way;
  switch (verb) {
    case "climb": {
      if (direction && words.length === 0) return step(game, direction);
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
function withThing(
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
  if (side && tellsWhatIs(game, thing, side)) return doing({ verb: "examine", thing });
  if (verb === "follow") return exitThrough(game, thing);
  if (!item || !traits) return null;
  const moves = game.world.format > 1 && UNSORTED_VERBS.has(verb) && !twoThings && traits.wearable;
  // "strap on the harness"
  if (moves && rest.includes("on")) return doing({ verb: "wear", item });
  if (moves && rest.includes("off") && is(game, item, "worn")) return doing({ verb: "doff", item });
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

function withFighter({ verb }: Phrase, target: Target): Parsed | null {
  const [enemy] = target.sort === "enemy" ? target.enemies : [];
  if (enemy && /^(kick|cut|break)$/.test(verb)) return doing({ verb: "attack", enemy: enemy.index });
  return verb === "search" ? doing({ verb: "show", topic: "inventory" }) : null;
}

import { busyReply } from "../../engine/actions/busy.js";
import type { Game } from "../../engine/game.js";
import type { Phrase } from "../../engine/phrase.js";
import { isReplyKey, reply } from "../../engine/replies.js";
import { capitalised } from "../../engine/text.js";
import { inSight, type Sight } from "../../engine/things/sight.js";
import { UNSORTED_VERBS } from "../../engine/verbs.js";
import { isKind } from "../names/kinds.js";
import type { Clause } from "../names/matching.js";
import { clausesOf, Fit, match } from "../names/matching.js";
import { isParsed } from "../names/nouns.js";
import { fighterNamed, replyAbout, replyKeyFor, resolveTarget, type Target } from "../names/targets.js";
import { asking, doing, isLost, observation, type Parsed, quoted, remark, withEcho } from "../parsed.js";
import { isVerbOf } from "../rules/verb-groups.js";
import { offeredAbout } from "../wording/suggest.js";
import { parseAsk } from "./asking.js";
import { withFighter, withoutThing, withThing } from "./everyday-commands.js";
import { sensed } from "./senses.js";

/** A verb that players try in any game. Where it can't mean a built-in command, it gets a reply that suits its object. */
export function parseEveryday(game: Game, phrase: Required<Phrase>): Parsed {
  const { verb, rest, said } = phrase;
  const [object, other] = clausesOf(rest, inSight(game)).filter(
    ({ words }) => words.length > 0 && !/^(a?round|away|back)$/.test(words.join()),
  );
  const meant = withoutThing(game, phrase, object?.words ?? []);
  if (meant) return meant;
  const inBattle = `${verb}-battle`;
  if (game.state.battle && isReplyKey(inBattle)) return remark(reply(game, inBattle));
  if (game.state.battle && isVerbOf("peaceful", verb)) return remark(busyReply(game));
  if (!object || /^(kneel|make|breathe)$/.test(verb)) return withNoObject(game, phrase);
  if (other && (UNSORTED_VERBS.has(verb) || verb === "rub") && isOwnBody(game, object.words))
    return onSelf(game, said, other);

  const tail = other ? [...other.links, ...other.words].join(" ") : "";
  const target = resolveTarget(game, object.words, { verb: [said, ...object.links].join(" "), tail });
  if (isParsed(target)) {
    // "look out of the window" needs none to be described.
    if (said === "look out" && target.kind === "remark") return observation(reply(game, "look-out"));
    const lacking = target.kind === "remark" && missingTool(game, rest);
    if (lacking) return lacking;
    const needsNone =
      isVerbOf("anyWords", verb) && (verb !== "smell" || isLost(target) || sensed(game, verb));
    return needsNone && target.kind === "remark" && replyKeyFor(game, verb)
      ? withNoObject(game, phrase)
      : target;
  }
  // "warn her about the ice"
  if (target.sort === "person" && other?.links[0] === "about")
    return parseAsk(game, [...object.words, "about", ...other.words], said);
  const builtIn =
    "thing" in target
      ? withThing(game, phrase, target.thing, object.words, other !== undefined)
      : withFighter(phrase, target);
  return builtIn ?? missingTool(game, rest) ?? stockReply(game, phrase, target, object, other);
}

/** "sew the shadow with the needle" may be a right idea that only lacks the needle. */
function missingTool(game: Game, rest: readonly string[]): Parsed | null {
  const seen = inSight(game);
  const words = clausesOf(rest, seen).find(({ links }, at) => at > 0 && links[0] === "with")?.words ?? [];
  const isMissing = match(words, seen).fit < Fit.part && match(words, game.world.items).fit >= Fit.noun;
  return isMissing ? remark(reply(game, "not-carried", { words: quoted(words.join(" ")) })) : null;
}

/** The hero really does a harmless thing, so a line of several commands goes on after it. */
function answer(verb: string, text: string): Parsed {
  return isVerbOf("harmless", verb) ? observation(text) : remark(text);
}

/** Any wording finds the rules of its plain verb, but the reply might not suit it: to unscrew is not to untie. */
function suitsReply({ verb, said }: Required<Phrase>): boolean {
  return said.startsWith(verb) || isVerbOf("sameReply", said) || isVerbOf("anyWording", verb);
}

function echoFor(verb: string): "do-line" | "try-line" {
  return isVerbOf("harmless", verb) && verb !== "jump" ? "do-line" : "try-line";
}

function withNoObject(game: Game, phrase: Required<Phrase>): Parsed {
  const { verb, rest, said } = phrase;
  if (/^(warm|cool|dry|stretch|calm|wash)\b/.test(said))
    return observation(reply(game, "try-self", { thing: { name: "yourself", article: "none" } }));
  const key = replyKeyFor(game, verb);
  if (!key) return asking(`${capitalised(said)} what?`, [], said);
  const saysMore =
    !suitsReply(phrase) || (rest.length > 0 && /^(jump|kneel|make|breathe|swim|hide|dig|row)$/.test(verb));
  return withEcho(
    answer(verb, senseReply(game, verb) ?? reply(game, key)),
    saysMore && !game.world.replies.has(key) && { key: echoFor(verb) },
  );
}

function isOwnBody(game: Game, words: readonly string[]): boolean {
  return (
    fighterNamed(game, words)?.sort === "self" ||
    (isKind(words, "body") && match(words, inSight(game)).fit < Fit.part)
  );
}

/** "warm my hands at the range" is about the range, and "cover my face with the veil" puts it on. */
function onSelf(game: Game, said: string, { words, links }: Clause): Parsed {
  const source = resolveTarget(game, words, { verb: said });
  if (isParsed(source)) return withEcho(source, { key: "do-line" });
  const item = "thing" in source && source.thing.kind === "item" ? source.thing : null;
  if (item?.traits.wearable && game.world.format > 1) return doing({ verb: "wear", item });
  return remark(reply(game, "try-self-at", { verb: said, thing: source.called, where: links.join(" ") }));
}

/** A reply about one thing gives way to one in the player's own words where it would drop some of them. */
function stockReply(
  game: Game,
  phrase: Required<Phrase>,
  target: Target,
  object: Clause,
  other?: Clause,
): Parsed {
  const { verb, said } = phrase;
  const thing = "thing" in target ? target.thing : undefined;
  const felt = thing && senseReply(game, verb, /^(air|room)$/.test(thing.name) ? undefined : thing);
  if (felt) return answer(verb, felt);
  const [link] = object.links.filter((word) => !/^(down|up|top|of)$/.test(word));
  const where = verb === "look under" ? said.split(" ")[1] : link === "next" ? "beside" : (link ?? "on");
  const hint = thing && !isVerbOf("harmless", verb) ? offeredAbout(game, thing) : "";
  const isLoose = !suitsReply(phrase) && target.sort !== "self" && target.sort !== "enemy";
  const plain = isLoose ? "try" : verb;
  const key = replyKeyFor(game, plain, target);
  const saysMore = other
    ? !/^(throw|look \w+|listen|smell|write)$/.test(verb) && (target.sort !== "person" || isLoose || !key)
    : (isLoose && isVerbOf("harmless", verb)) ||
      ((isLoose || plain === "rub" || !key) && (object.links.length > 0 || object.words.length > 2)) ||
      (target.sort === "person" && /^(next|beside|by|near|with)$/.test(object.links.at(0) ?? ""));
  return withEcho(
    answer(verb, replyAbout(game, plain, target, { where, verb: said }) + hint),
    saysMore && !game.world.replies.has(key ?? "") && { key: echoFor(verb), tail: hint },
  );
}

function senseReply(game: Game, verb: string, thing?: Sight): string | null {
  const text = sensed(game, verb, thing);
  return text && reply(game, verb === "smell" ? "smelled" : "heard", { text });
}

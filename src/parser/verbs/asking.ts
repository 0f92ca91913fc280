import type { Game } from "../../engine/game.js";
import { isTitle } from "../../engine/grammar.js";
import { atMarket, onSale } from "../../engine/handlers/market.js";
import type { Item } from "../../engine/model/item.js";
import type { Person } from "../../engine/model/person.js";
import { keyFor, type Thing, wordsOf } from "../../engine/phrase.js";
import { reply } from "../../engine/replies.js";
import { ALWAYS, holds } from "../../engine/rules/condition.js";
import { ruleFor } from "../../engine/rules/triggers.js";
import { textsOf, worded } from "../../engine/rules/wording.js";
import { followers } from "../../engine/things/people.js";
import { inSight, peopleHere, type Sight, sceneryHere } from "../../engine/things/sight.js";
import { UNSORTED_VERBS } from "../../engine/verbs.js";
import { backdropNamed, isDescribed, speaksOf } from "../names/backdrop.js";
import { Fit, match, mentionsIn } from "../names/matching.js";
import { isParsed } from "../names/nouns.js";
import { tellsOf } from "../names/prose.js";
import { hasRead } from "../names/recollection.js";
import { replyAbout } from "../names/targets.js";
import { doing, type Parsed, remark } from "../parsed.js";
import { ruleCommand } from "../rules/rule-phrases.js";
import { changesNothing } from "../trial.js";
import {
  askAbout,
  asOthersPutIt,
  LONGEST_TOPIC,
  mentioning,
  shrug,
  stemsOf,
  topicsOffered,
} from "./answering.js";
import { parseExamine } from "./examining.js";
import { type Speech, speechOf } from "./speech.js";
import { listener, parseTalk } from "./talking.js";

const SMALL_TALK =
  /^(hello|hi|hey|merry christmas|happy birthday|good luck|good (morning|day|evening)|himself|herself|itself|yourself|themselves|you|who are you|how are you|(whats |what is )?name|job|work)$/;
const TRADE = /^(sells?|selling|sale|buys?|buying|got|stock|list|market|wares|prices?)$/;

/** How many of the first words name one of these. */
function nameLength(words: readonly string[], things: readonly Thing[]): number {
  return (
    words
      .slice(0, LONGEST_TOPIC)
      .findLastIndex((_, at) => match(words.slice(0, at + 1), things).fit >= Fit.part) + 1
  );
}

/** An `ask` or a `tell` that matched no rule as it stood. */
export function parseAsk(game: Game, rest: readonly string[], said = "ask"): Parsed {
  const linked = rest.findIndex((word) => word === "about" || word === "for");
  const people = peopleHere(game);
  // With no "about", as in "ask porter where the library is", the name ends where it stops fitting.
  const present = nameLength(rest, people);
  // "tell the passengers that…" is not for the captain.
  const crowd =
    said === "tell" &&
    linked !== 0 &&
    rest.length > 2 &&
    (nameLength(rest, sceneryHere(game)) ||
      Number(isDescribed(game, rest.slice(0, 1)) && backdropNamed(game, rest.slice(0, 1)) !== null));
  const cut =
    present ||
    crowd ||
    (linked >= 0
      ? linked
      : people.length > 0
        ? 0
        : nameLength(rest, inSight(game)) || (rest.length > 3 ? 1 : rest.length));
  const absent =
    present === 0 && linked !== 0 && (cut === 0 || linked < 0) ? nameLength(rest, game.world.people) : 0;
  if (
    absent > 0 &&
    absent < rest.length &&
    (match(rest.slice(0, absent), game.world.people).fit >= Fit.noun || isTitle(rest[0] ?? ""))
  )
    return parseTalk(game, rest.slice(0, absent));
  if (rest[0] === "me" && linked === 1 && people.length === 0)
    return parseExamine(
      game,
      rest.slice(2).filter((word) => word !== "this"),
    );
  const speech = speechOf(rest[0] === "me" ? "ask" : said, rest.slice(cut));
  const { topic } = speech;
  const whom = rest[0] === "me" ? [] : rest.slice(0, cut);
  // Someone behind a door may still answer.
  const unseen =
    whom.length > 0 &&
    match(whom, inSight(game)).fit < Fit.part &&
    ruleCommand(game, { verb: "talk", rest: whom });
  if (unseen && game.world.format > 1) return unseen;
  // With no name, it is for whoever has something to say about it.
  const [answered, another] =
    whom.length === 0 && people.length > 1
      ? people.flatMap((person) => askAbout(game, person, topic) ?? [])
      : [];
  if (answered && !another) return answered;
  const target = listener(game, whom, (name) => `ask ${name} about ${topic.join(" ")}`);
  if (isParsed(target)) return target;
  return "thing" in target
    ? responseOf(game, target.thing, speech)
    : remark(replyAbout(game, "talk", target));
}

function responseOf(game: Game, whom: Sight, { topic, act }: Speech): Parsed {
  const answer = topic.length > 0 ? askAbout(game, whom, topic) : null;
  if (whom.kind !== "person")
    return answer ?? aboutTrade(game, topic) ?? parseTalk(game, whom.spellings[0] ?? []);
  // An answer that does something is always given.
  if (answer && !changesNothing(game, answer)) return answer;
  if (act === "order") return toOrder(game, whom, topic, answer);
  if (act === "statement") return toNews(game, whom, topic, answer);
  const held = act === "request" && alreadyHeld(game, topic);
  if (held) return remark(reply(game, "already-held", { thing: held }));
  const isChat =
    topic.length === 0 || SMALL_TALK.test(topic.join(" ")) || match(topic, [whom]).fit >= Fit.noun;
  return (
    answer ??
    showing(game, whom, topic) ??
    aboutTrade(game, topic) ??
    (isChat ? parseTalk(game, whom.spellings[0] ?? []) : null) ??
    aboutWare(game, topic, act === "request") ??
    mentioning(game, whom, topic) ??
    asOthersPutIt(game, whom, topic) ??
    (act === "request" ? toRequest(game, whom, topic) : shrug(game, whom))
  );
}

function aboutTrade(game: Game, topic: readonly string[]): Parsed | null {
  return atMarket(game) && topic.some((word) => TRADE.test(word)) ? doing({ verb: "market" }) : null;
}

function aboutWare(game: Game, topic: readonly string[], isWanted: boolean): Parsed | null {
  const wares = atMarket(game) ? onSale(game) : [];
  const noun = stemsOf(topic).at(-1)?.slice(0, 1);
  const ware = match(topic, wares).things[0] ?? wares.find((each) => noun && speaksOf(game, each, noun));
  if (!ware) return null;
  return isWanted
    ? remark(reply(game, "take-ware", { thing: ware, name: ware.name }))
    : parseExamine(game, ware.spellings[0] ?? []);
}

/** The item in hand that a request must be for. One that was found lying about may have a namesake. */
function alreadyHeld(game: Game, topic: readonly string[]): Item | undefined {
  const noun = topic.slice(-1);
  const { fit, things } = match(noun, game.itemsHeld);
  return things.find(
    ({ start }) => fit >= Fit.noun && (!start || game.world.lexicon.meanings(noun).length === 1),
  );
}

function toRequest(game: Game, person: Person, topic: readonly string[]): Parsed {
  const isThing = game.world.format > 1 || mentionsIn(topic, inSight(game)).length > 0;
  return isThing && !/^(help|advice|directions|hint)$/.test(topic.join())
    ? remark(reply(game, "not-offered", { thing: person }) + topicsOffered(game, person))
    : shrug(game, person);
}

function toNews(game: Game, person: Person, news: readonly string[], answer: Parsed | null): Parsed {
  const item = awaited(game, person, news);
  if (item) return remark(reply(game, "awaits", { thing: person, other: item }));
  return answer && isUpToDate(game, answer)
    ? answer
    : remark(reply(game, "heard-out", { thing: person }) + topicsOffered(game, person));
}

/** An answer is written for a question, and suits news only if its author gave it a version for how things now stand. */
export function isUpToDate(game: Game, answer: Parsed, orUnheard = false): boolean {
  const [command] = answer.kind === "commands" ? answer.commands : [];
  const rule = command?.verb === "phrase" && ruleFor(game, command.key);
  if (!rule) return orUnheard;
  const isForNow =
    (rule.say.find(({ when }) => holds(game, when))?.when ?? ALWAYS) !== ALWAYS || rule.when !== ALWAYS;
  return isForNow || (orUnheard && !hasRead(game, worded(game, rule.say) ?? ""));
}

/** The item in hand that the news is about, if this person would take it. */
function awaited(game: Game, person: Person, news: readonly string[]): Item | undefined {
  return mentionsIn(news, game.itemsHeld)
    .flatMap(({ things }) => things)
    .find((item) => ruleFor(game, keyFor("give", item, "to", person)));
}

/** To ask about a thing in hand is to show it, if all that comes of that is a remark. */
function showing(game: Game, person: Person, topic: readonly string[]): Parsed | null {
  const items = [
    ...mentionsIn(topic, game.itemsHeld).flatMap(({ things }) => things),
    ...game.itemsHeld.filter((item) => speaksOf(game, item, topic)),
  ];
  const remarks = items.map((item) => doing({ verb: "phrase", key: keyFor("give", item, "to", person) }));
  return (
    remarks.find(
      (each, at) =>
        ruleFor(game, keyFor("give", items[at] as Item, "to", person)) && changesNothing(game, each),
    ) ?? null
  );
}

function toOrder(
  game: Game,
  person: Person,
  [verb = "", ...rest]: readonly string[],
  answer: Parsed | null,
): Parsed {
  if (/^(come|follow|join|accompany)$/.test(verb))
    return remark(
      reply(game, followers(game).includes(person) ? "with-you" : "stays-put", { thing: person }),
    );
  // "Give it to me to seal" makes `ask her to seal the copy` a gift.
  const words = [person.greeting, ...person.rules.map(({ say }) => say)].flatMap(textsOf).join(" ");
  const [item] =
    game.world.format > 1 && tellsOf(words, [verb])
      ? mentionsIn(rest, game.itemsHeld).flatMap(({ things }) => things)
      : [];
  const key = item && keyFor("give", item, "to", person);
  if (key && ruleFor(game, key)) return doing({ verb: "phrase", key });
  const done = game.world.format > 1 && mentioning(game, person, rest);
  if (done && !changesNothing(game, done)) return done;
  const [command] = answer?.kind === "commands" ? answer.commands : [];
  const rule = command?.verb === "phrase" && ruleFor(game, command.key);
  // "Could you bake a cake?" may well be answered by what she says of cakes, but "pull the lever" is not.
  const isAboutIt =
    rule &&
    (tellsOf(worded(game, rule.say) ?? "", [verb]) ||
      (UNSORTED_VERBS.has(verb) && tellsOf(rest.join(" "), wordsOf(rule.topic ?? ""))));
  return (
    (isAboutIt && answer) || remark(reply(game, "no-orders", { thing: person }) + topicsOffered(game, person))
  );
}

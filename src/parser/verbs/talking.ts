import type { Game } from "../../engine/game.js";
import { atMarket, onSale } from "../../engine/handlers/market.js";
import { keyFor, type Thing, wordsOf } from "../../engine/phrase.js";
import { reply } from "../../engine/replies.js";
import { responds } from "../../engine/rules/triggers.js";
import { followers } from "../../engine/things/people.js";
import { inSight, peopleHere } from "../../engine/things/sight.js";
import { speaksOf } from "../names/backdrop.js";
import { Fit, match } from "../names/matching.js";
import { isParsed } from "../names/nouns.js";
import { fighterNamed, replyAbout, resolveTarget, type Target, targetOf } from "../names/targets.js";
import { asking, doing, type Parsed, quoted, remark } from "../parsed.js";
import { ruleCommand } from "../rules/rule-phrases.js";
import { changesNothing } from "../trial.js";
import { askAbout, LONGEST_TOPIC, mentioning, shrug, stemsOf, WANTS_NEWS } from "./answering.js";
import { parseExamine } from "./examining.js";

const ANYONE = /^(him|her|them|someone|somebody|anyone|person|people|everyone|man|woman|lady|guy)$/;
const TRADER = /^(merchant|stallholder|shopkeeper|trader|vendor|seller|keeper|smith|blacksmith)$/;
const SMALL_TALK =
  /^(hello|hi|hey|good (morning|day|evening)|himself|herself|itself|yourself|themselves|you|who are you|how are you|name|job|work)$/;
const DEEDS =
  /^(pull|push|turn|take|carry|lift|move|go|fetch|drop|press|climb|cut|dig|wait|stop|heat|warm|cook|make|sign|mend|fix|wash|hold|sing|dance)$/;

/** Whom the words are addressed to. With no name, that is whoever is here. `lineFor` rebuilds the command. */
export function listener(
  game: Game,
  words: readonly string[],
  lineFor: (name: string) => string,
): Target | Parsed {
  const people = peopleHere(game);
  const [only] = people;
  const unnamed =
    words.length === 0 || (ANYONE.test(words.join()) && match(words, inSight(game)).fit < Fit.part);
  if (unnamed) {
    const options = people.map(({ name }) => ({ label: name, line: lineFor(name) }));
    if (people.length > 1) return asking("Who?", options, lineFor("").trim());
    return only ? targetOf(only) : (fighterNamed(game, ["enemy"]) ?? remark(reply(game, "nobody")));
  }
  const found = resolveTarget(game, words, { verb: "talk to" }, [...people]);
  if (!isParsed(found)) return found;
  if (found.kind === "query") {
    const options = found.query.options.map(({ label }) => ({ label, line: lineFor(label) }));
    return asking(found.query.prompt, options, lineFor("").trim());
  }
  const absent =
    found.kind === "remark" &&
    found.text.startsWith(reply(game, "not-seen", { words: quoted(words.join(" ")) }));
  return absent && found.understood
    ? remark(reply(game, "nobody-called", { words: quoted(words.join(" ")) }))
    : found;
}

export function parseTalk(game: Game, rest: readonly string[]): Parsed {
  const words = rest[0] === "to" || rest[0] === "with" ? rest.slice(1) : rest;
  const trades =
    atMarket(game) && !game.state.battle && peopleHere(game).length === 0 && TRADER.test(words.join());
  if (trades) return doing({ verb: "market" });
  // Someone behind a door may still answer.
  const unseen =
    words.length > 0 &&
    match(words, inSight(game)).fit < Fit.part &&
    ruleCommand(game, { verb: "talk", rest: words });
  if (unseen) return unseen;
  const target = listener(game, words, (name) => `talk to ${name}`);
  if (isParsed(target)) return target;
  if (!("thing" in target)) return remark(replyAbout(game, "talk", target));
  const { thing } = target;
  if (thing.kind === "person") return doing({ verb: "talk", person: thing });
  const key = keyFor("talk", thing);
  return responds(game, key) ? doing({ verb: "phrase", key }) : remark(replyAbout(game, "talk", target));
}

/** An `ask` or a `tell` that matched no rule as it stood. */
export function parseAsk(game: Game, rest: readonly string[]): Parsed {
  // With no "about", as in "ask porter where the library is", the name ends where it stops fitting.
  const fits = (things: readonly Thing[]): number =>
    rest
      .slice(0, LONGEST_TOPIC)
      .findLastIndex((_, at) => match(rest.slice(0, at + 1), things).fit >= Fit.part) + 1;
  const linked = rest.findIndex((word) => word === "about" || word === "for");
  const people = peopleHere(game);
  const cut =
    fits(people) ||
    (linked >= 0
      ? linked
      : people.length > 0
        ? 0
        : fits(inSight(game)) || (rest.length > 3 ? 1 : rest.length));
  const absent = cut === 0 || linked < 0 ? fits(game.world.people) : 0;
  if (
    fits(people) === 0 &&
    absent > 0 &&
    absent < rest.length &&
    match(rest.slice(0, absent), game.world.people).fit >= Fit.noun &&
    linked !== 0
  )
    return parseTalk(game, rest.slice(0, absent));
  const topic = rest.slice(linked === cut ? cut + 1 : cut);
  if (rest[0] === "me" && linked === 1 && people.length === 0)
    return parseExamine(
      game,
      rest.slice(2).filter((word) => word !== "this"),
    );
  const whom = rest[0] === "me" ? [] : rest.slice(0, cut);
  // With no name, it is for whoever has something to say about it.
  const [answered, another] =
    whom.length === 0 && people.length > 1
      ? people.flatMap((person) => askAbout(game, person, topic) ?? [])
      : [];
  if (answered && !another) return answered;
  const target = listener(game, whom, (name) => `ask ${name} about ${topic.join(" ")}`);
  if (isParsed(target)) return target;
  if (!("thing" in target)) return remark(replyAbout(game, "talk", target));
  const { thing } = target;
  const name = thing.spellings[0] ?? [];
  const answer = topic.length > 0 && askAbout(game, thing, topic);
  if (!answer && thing.kind === "person" && /^(to )?(come|follow)\b/.test(topic.join(" ")))
    return remark(reply(game, followers(game).includes(thing) ? "with-you" : "stays-put", { thing }));
  const isOrder =
    linked !== cut && topic[0] === "to" && thing.kind === "person" && !WANTS_NEWS.test(topic.join(" "));
  if (isOrder && (!answer || (DEEDS.test(topic[1] ?? "") && changesNothing(game, answer))))
    return remark(reply(game, "no-orders", { thing }));
  if (answer) return answer;
  if (
    atMarket(game) &&
    topic.some((word) =>
      /^(sells?|selling|sale|buys?|buying|got|stock|list|market|wares|prices?)$/.test(word),
    )
  )
    return doing({ verb: "market" });
  const chat =
    topic.length === 0 || SMALL_TALK.test(topic.join(" ")) || match(topic, [thing]).fit >= Fit.noun;
  if (chat || thing.kind !== "person") return parseTalk(game, name);
  if (
    linked !== cut &&
    /^(that|i|ill|im|ive)$/.test(topic[0] ?? "") &&
    !topic.some((word) => /^(need|want|lost|looking)$/.test(word))
  )
    return remark(reply(game, "heard-out", { thing }));
  const wares = atMarket(game) ? onSale(game) : [];
  const noun = stemsOf(topic).at(-1)?.slice(0, 1);
  const ware = match(topic, wares).things[0] ?? wares.find((each) => noun && speaksOf(game, each, noun));
  if (ware && (rest[linked] === "for" || topic.some((word) => /^(borrow|lend|free)$/.test(word))))
    return remark(reply(game, "take-ware", { thing: ware, name: ware.name }));
  return (
    (ware && parseExamine(game, ware.spellings[0] ?? [])) ??
    mentioning(game, thing, topic) ??
    (rest[linked] === "for" && match(topic, inSight(game)).fit >= Fit.noun
      ? remark(reply(game, "not-offered", { thing }))
      : shrug(game, thing))
  );
}

/** `say X` and `say X to NAME`. */
export function parseSay(game: Game, rest: readonly string[]): Parsed | null {
  const to = rest.lastIndexOf("to");
  const addressed = to >= 0 && match(rest.slice(to + 1), inSight(game)).fit >= Fit.part;
  if (addressed) return parseAsk(game, [...rest.slice(to + 1), "about", ...rest.slice(0, to)]);
  for (const person of peopleHere(game)) {
    const answer = askAbout(game, person, rest);
    if (answer) return answer;
  }
  return null;
}

/** "Porter, the library" as "ask Porter about the library". */
export function addressing(game: Game, line: string): string | null {
  const [, name = "", topic = ""] = /^([^,:]+)[,:]\s*(\S.*)$/.exec(line) ?? [];
  const things = inSight(game).filter(({ kind }) => kind !== "item");
  const words = wordsOf(name);
  const absent = game.world.lexicon.named(words).some((thing) => "greeting" in thing);
  return absent || match(words, things).fit >= Fit.noun ? `ask ${name} about ${topic}` : null;
}

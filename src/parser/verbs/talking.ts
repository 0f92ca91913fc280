import type { Game } from "../../engine/game.js";
import { atMarket } from "../../engine/handlers/market.js";
import { keyFor, wordsOf } from "../../engine/phrase.js";
import { reply } from "../../engine/replies.js";
import { responds } from "../../engine/rules/triggers.js";
import { inSight, peopleHere } from "../../engine/things/sight.js";
import { isBackdrop } from "../names/backdrop.js";
import { isKind } from "../names/kinds.js";
import { Fit, match, mentionsIn } from "../names/matching.js";
import { isParsed } from "../names/nouns.js";
import { fighterNamed, replyAbout, resolveTarget, type Target, targetOf } from "../names/targets.js";
import { asking, doing, type Parsed, quoted, remark } from "../parsed.js";
import { startsWithVerb } from "../questions/questions.js";
import { ruleCommand } from "../rules/rule-phrases.js";
import { askAbout } from "./answering.js";
import { parseAsk } from "./asking.js";

const ANYONE = /^(him|her|them|someone|somebody|anyone|person|people|everyone|man|woman|lady|guy)$/;
const TRADER = /^(merchant|stallholder|shopkeeper|trader|vendor|seller|keeper|smith|blacksmith)$/;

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
  // "introduce Wren to Miss Pym"
  const named = match(words, inSight(game)).fit < Fit.part && mentionsIn(words, peopleHere(game)).at(-1);
  const target = listener(
    game,
    named ? words.slice(named.from, named.to) : words,
    (name) => `talk to ${name}`,
  );
  if (isParsed(target)) return target;
  if (!("thing" in target)) return remark(replyAbout(game, "talk", target));
  const { thing } = target;
  if (thing.kind === "person") return doing({ verb: "talk", person: thing });
  // A name in a description may be someone out of sight.
  if (isBackdrop(thing) && !isKind(thing, "animal")) return remark(reply(game, "no-answer"));
  const key = keyFor("talk", thing);
  return responds(game, key) ? doing({ verb: "phrase", key }) : remark(replyAbout(game, "talk", target));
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

/** "Porter, the library" and "Where is it, Porter?" as "ask Porter about the library". */
export function addressing(game: Game, line: string): string | null {
  const things = inSight(game).filter(({ kind }) => kind !== "item");
  const [, name = "", topic = ""] = /^([^,:]+)[,:]\s*(\S.*)$/.exec(line) ?? [];
  const words = wordsOf(name);
  const absent = game.world.lexicon.named(words).some((thing) => "greeting" in thing);
  if (absent || match(words, things).fit >= Fit.noun) return toldTo(name, topic);
  const [, said = "", last = ""] = /^(.+),\s*([^,]+?)[?!.]*$/.exec(line) ?? [];
  return match(wordsOf(last), peopleHere(game)).fit >= Fit.part && !startsWithVerb(line)
    ? toldTo(last, said)
    : null;
}

function toldTo(name: string, words: string): string {
  const gift = /^here(?:'s| is| are) (.+)$/i.exec(words)?.[1];
  return gift ? `give ${gift.replace(/[.!]+$/, "")} to ${name}` : `ask ${name} about ${words}`;
}

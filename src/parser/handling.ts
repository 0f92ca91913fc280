import type { Command } from "../engine/commands/command.js";
import type { Game } from "../engine/game.js";
import type { Item } from "../engine/model/item.js";
import type { Person } from "../engine/model/person.js";
import { keyFor, phraseOf } from "../engine/phrase.js";
import type { Effect } from "../engine/rules/effect.js";
import { responds, ruleFor } from "../engine/rules/triggers.js";
import { worded } from "../engine/rules/wording.js";
import { capitalised } from "../engine/text.js";
import type { Sight } from "../engine/things/sight.js";
import { inSight, peopleHere } from "../engine/things/sight.js";
import { HEADINGS } from "../engine/verbs.js";
import { Fit, match, nameable, partAt } from "./matching.js";
import { isParsed, resolve } from "./nouns.js";
import { asking, doing, type Parsed, remark } from "./parsed.js";
import { ruleCommand } from "./rule-phrases.js";
import { offeredAbout } from "./suggest.js";

const LONGEST_TOPIC = 10;
const ALL = ["all", "everything"];
/** Each item costs more the more there are, so a vast heap would hang the game. */
const MOST_AT_ONCE = 2000;
const EXCEPT = ["except", "but"];

/** `take` and `drop`, of one thing, a list, or all but some. */
export function parseCarrying(
  game: Game,
  verb: "take" | "drop",
  rest: readonly string[],
  line: string,
): Parsed {
  const suited = verb === "take" ? game.itemsHere : game.itemsHeld;
  const whole = match(rest, suited).fit >= Fit.part;
  const words = whole ? rest : phraseOf(line.replaceAll(",", " and and ")).rest;
  const all =
    !whole &&
    ALL.includes(rest[0] ?? "") &&
    (rest.length === 1 || EXCEPT.includes(rest[1] ?? "") || rest[1] === "items");
  const nouns = whole || !line.includes(",") ? rest : words;
  const parts = whole
    ? [rest]
    : listOf(
        all ? nouns.slice(nouns.findIndex((word) => EXCEPT.includes(word)) + 1 || nouns.length) : nouns,
        suited,
      );

  if (all) {
    const spared = new Set<Sight>();
    for (const part of parts) {
      const found = resolve(game, part, suited, { verb });
      if (isParsed(found) && found.kind === "remark" && !found.understood) return found;
      for (const thing of match(part, suited).things) spared.add(thing);
    }
    const items = suited.filter((item) => !spared.has(item));
    if (items.length > MOST_AT_ONCE)
      return remark(`That is ${items.length} things, and "all" can mean ${MOST_AT_ONCE} at most.`);
    if (items.length > 0) return { kind: "commands", commands: items.map((item) => ({ verb, item })) };
    if (suited.length > 0) return remark(`That leaves nothing to ${verb}.`);
    return remark(verb === "take" ? "There is nothing here to take." : "You are not carrying anything.");
  }

  const commands: Command[] = [];
  for (const [at, part] of parts.entries()) {
    const others = parts.filter((_, other) => other !== at).map((noun) => `and ${noun.join(" ")}`);
    const left = suited.filter((item) => !commands.some((done) => "item" in done && done.item === item));
    const thing = resolve(game, part, left, { verb, tail: others.join(" ") });
    if (isParsed(thing)) return thing;
    const key = keyFor(verb, thing);
    if (thing.kind === "item") commands.push({ verb, item: thing });
    else if (responds(game, key)) commands.push({ verb: "phrase", key });
    else if (verb === "drop") return remark("You are not carrying that.");
    else
      return remark(
        thing.kind === "person"
          ? `${thing.name} would rather stay.`
          : `That stays where it is.${offeredAbout(game, thing)}`,
      );
  }
  return commands.length > 0 ? { kind: "commands", commands } : remark(`Name something to ${verb}.`);
}

/** Cuts at each "and" that is not inside a name. */
function listOf(words: readonly string[], things: readonly Item[]): string[][] {
  const parts: string[][] = [[]];
  for (const [at, word] of words.entries()) {
    const part = parts.at(-1) as string[];
    const joined = [...part, word, words[at + 1] ?? ""];
    if (word === "and" && match(joined, things).fit < Fit.part) parts.push([]);
    else if (word !== "for" || part.length > 0) part.push(word);
  }
  return parts.filter((part) => part.length > 0);
}

export function parseExamine(game: Game, rest: readonly string[]): Parsed {
  const seen = inSight(game);
  if (match(rest, seen).fit < Fit.noun) {
    const known = (things: readonly { name: string }[]): boolean =>
      match(rest, things.map(nameable)).fit >= Fit.part;
    const [enemy] = match(rest, game.enemies.map(nameable)).things;
    const description = enemy?.value.kind.description;
    if (description) return remark(description);
    if (enemy || ["me", "myself", "self"].includes(rest.join("")) || known(game.heroes)) {
      return doing({ verb: "show", topic: "info" });
    }
    const topic =
      rest.length === 1 && (["map", "score", "goals", "exits"] as const).find((word) => word === rest[0]);
    if (topic) return doing({ verb: "show", topic });
    if (ALL.includes(rest.join(" "))) return examineAll(game, seen);
    if (HEADINGS.has(rest.join(" "))) return doing({ verb: "show", topic: "exits" });
    if (["room", "here", "place", "around"].includes(rest.join(""))) return doing({ verb: "look" });
  }
  const thing = resolve(game, rest, seen, { verb: "examine" });
  return isParsed(thing) ? thing : doing({ verb: "examine", thing });
}

/** It only sets a flag, scores, or brings an item to light. */
function isHarmless({ changes }: Effect): boolean {
  const gains = changes.filter(({ direction }) => direction === "raises").map(({ fact }) => fact.kind);
  return gains.length > 0 && gains.every((kind) => ["flag", "score", "held", "here"].includes(kind));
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
    .map((thing): Command => ({ verb: "examine", thing, among: true }));
  return commands.length > 0 ? { kind: "commands", commands } : doing({ verb: "look" });
}

function personNamed(game: Game, words: readonly string[], verb: string): Person | Parsed {
  const people = peopleHere(game);
  const [only] = people;
  if (game.state.battle) return remark("Your enemy is in no mood for that.");
  if (!only) return remark(words.length > 0 ? "You get no answer." : "There is nobody here for that.");
  if (words.length === 0 || ["him", "her", "them"].includes(words.join(""))) {
    const options = people.map(({ name }) => ({ label: name, line: `${verb} ${name}` }));
    return people.length === 1 ? only : asking("Who?", options, verb);
  }
  const found = resolve(game, words, people, { verb: verb.startsWith("give") ? "talk to" : verb });
  return isParsed(found) || found.kind === "person" ? found : remark("You get no answer.");
}

export function parseTalk(game: Game, rest: readonly string[]): Parsed {
  const person = personNamed(game, rest, "talk to");
  return isParsed(person) ? person : doing({ verb: "talk", person });
}

/** An `ask` that matched no rule as it stood. */
export function parseAsk(game: Game, rest: readonly string[]): Parsed {
  const linked = rest.indexOf("about");
  // With no "about", as in "ask porter where the library is", the name ends where it stops fitting.
  const named =
    rest.findLastIndex((_, at) => match(rest.slice(0, at + 1), peopleHere(game)).fit >= Fit.part) + 1;
  const cut = linked < 0 ? named || rest.length : linked;
  const person = personNamed(game, rest.slice(0, cut), "talk to");
  if (isParsed(person)) return person;
  const topic = rest.slice(linked < 0 ? cut : cut + 1, cut + LONGEST_TOPIC);
  if (topic.length === 0) return doing({ verb: "talk", person });
  for (let length = topic.length; length > 0; length--) {
    for (let from = 0; from + length <= topic.length; from++) {
      const words = [...(person.spellings[0] ?? []), "about", ...topic.slice(from, from + length)];
      const asked = ruleCommand(game, { verb: "ask", rest: words });
      if (asked) return asked;
    }
  }
  return remark(worded(game, person.shrug) ?? `${capitalised(person.name)} has nothing to say about that.`);
}

/** A `give` that matched no rule as it stood: `give X to Y`, `give Y X`, or just `give X`. */
export function parseGive(game: Game, rest: readonly string[]): Parsed {
  let [what, whom] = partAt(rest, ["to"], game.itemsHeld);
  for (let cut = 1; whom.length === 0 && cut < rest.length; cut++) {
    const [start, end] = [rest.slice(0, cut), rest.slice(cut)];
    if (match(start, peopleHere(game)).fit >= Fit.part && match(end, game.itemsHeld).fit >= Fit.part)
      [what, whom] = [end, start];
  }
  const item = resolve(game, what, game.itemsHeld, {
    verb: "give",
    tail: whom.length > 0 ? `to ${whom.join(" ")}` : "",
  });
  if (isParsed(item)) return item;
  if (item.kind !== "item" || !game.holds(item)) return remark("You are not carrying that.");
  const heroes = game.state.heroes.length > 1 ? game.heroes.map(nameable) : [];
  const [hero] = match(whom, heroes).things;
  if (hero) {
    const lacked = [item, ...game.itemsHeld].find(
      (each) => each.handle === item.handle && !hero.value.holds(each),
    );
    return doing({ verb: "hand", item: lacked ?? item, hero: hero.value.index });
  }
  if (heroes.length > 0 && whom.length === 0 && peopleHere(game).length === 0) {
    const stem = `give ${item.name} to`;
    return asking(
      "To whom?",
      heroes.map(({ name }) => ({ label: name, line: `${stem} ${name}` })),
      stem,
    );
  }
  const person = personNamed(game, whom, `give ${item.name} to`);
  if (isParsed(person)) return person;
  const key = keyFor("give", item, "to", person);
  return responds(game, key)
    ? doing({ verb: "phrase", key })
    : remark("You hold it out, but it is not wanted.");
}

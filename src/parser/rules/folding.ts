import type { Game } from "../../engine/game.js";
import { singularsOf } from "../../engine/grammar.js";
import { type Phrase, type Thing, unaccented } from "../../engine/phrase.js";
import { reply } from "../../engine/replies.js";
import type { Rule } from "../../engine/rules/rule.js";
import { responds, ruleFor } from "../../engine/rules/triggers.js";
import { inSight, type Sight } from "../../engine/things/sight.js";
import { isDescribed, ownersOf } from "../names/backdrop.js";
import { candidates } from "../names/candidates.js";
import { clausesOf, Fit, match, mentionsIn } from "../names/matching.js";
import { which } from "../names/nouns.js";
import { fighterNamed } from "../names/targets.js";
import { doing, type Parsed, remark } from "../parsed.js";
import { giftOf } from "../verbs/giving.js";
import { cuesHere } from "./cues.js";
import { type Idea, Likeness, likeness, type Noun } from "./likeness.js";

const TWO_OBJECTS = new Set(["give", "show", "feed", "throw"]);
/** The words that make one action another, as "under" does of "look". */
const MANNERS = new Map(
  Object.entries({
    down: "down",
    off: "off",
    out: "out",
    under: "under",
    beneath: "under",
    underneath: "under",
    below: "under",
    behind: "behind",
  }),
);

function isAbsentPerson(game: Game, words: readonly string[], seen: readonly Sight[]): boolean {
  return match(words, seen).fit < Fit.part && !fighterNamed(game, words);
}

function nounOf(game: Game, words: readonly string[], link: string, seen: readonly Sight[]): Noun {
  const found = candidates(game, words, seen);
  const known = game.world.lexicon.meanings(words);
  const fighter = found.fit < Fit.noun && fighterNamed(game, words);
  const present = found.fit >= Fit.noun || (found.fit > Fit.none && known.length === 0) ? found.things : [];
  // A word from one thing's description, such as a turnstile's slot, stands for that thing.
  const generous = game.world.format > 1;
  const owners =
    present.length === 0 && !fighter && (generous || !isDescribed(game, words)) ? ownersOf(game, words) : [];
  // A tool's description may tell of what it is for.
  const wholes =
    owners.length > 1 ? owners.filter((thing) => thing.kind !== "item" || !game.holds(thing)) : owners;
  const parts = generous || wholes.length === 1 ? wholes.filter(({ kind }) => kind !== "person") : [];
  const things: readonly Thing[] = present.length > 0 ? present : known;
  const last = unaccented(words.at(-1) ?? "");
  const forms = things.length > 0 ? [] : [last, ...singularsOf(last)].map((form) => `=${form}`);
  const names = [...things, ...(fighter ? [fighter.called] : [])].map(({ name }) => name);
  return {
    words,
    link,
    present,
    names: [...names, ...forms, `=${words.join("")}`],
    owners: parts.map(({ name }) => name),
  };
}

/** A phrase as its plain verb and the things that it names here. */
function ideaOf(game: Game, { verb, rest, said = verb }: Phrase, seen: readonly Sight[]): Idea {
  const clauses = clausesOf(rest, seen);
  const links = [
    ...said.split(" ").slice(verb.startsWith("look ") ? 1 : 2),
    ...clauses.flatMap((clause) => clause.links),
  ];
  const manner = links.flatMap((word) => MANNERS.get(word) ?? []).join();
  const named = clauses.filter(({ words }) => words.length > 0);
  const [what = [], whom = []] =
    named.length === 1 && TWO_OBJECTS.has(verb) && match(rest, seen).fit < Fit.part ? giftOf(game, rest) : [];
  const parts =
    whom.length > 0
      ? [
          { links: [], words: what },
          { links: ["to"], words: whom },
        ]
      : named;
  const nouns = parts.map(({ words, links: [link = ""] }) => nounOf(game, words, link, seen));
  // "the moss off the headstone" is one thing, where the moss is a part of it.
  const [part, whole] = nouns;
  const isPart =
    whole &&
    /^(off|on|from)$/.test(whole.link) &&
    !/^(use|put)$/.test(verb) &&
    whole.names.some(
      (name) =>
        part?.owners.includes(name) ||
        part?.present.some((thing) => thing.kind === "scenery" && thing.name === name),
    );
  return { verb, manner, nouns: isPart ? [{ ...whole, link: "" }, ...nouns.slice(2)] : nouns };
}

interface Folded {
  readonly key: string;
  readonly likeness: number;
  readonly idea: Idea;
  readonly rule: Rule | undefined;
  /** A rule or an exit would act, and not only make an excuse. */
  readonly acts: boolean;
}

/**
 * The rule or exit that says the same as a plain phrase in other words, and is at least so alike.
 * Null if there is none.
 */
export function foldOntoRule(game: Game, phrase: Phrase, least: number): Parsed | null {
  if (
    phrase.rest.length > 16 ||
    (game.world.rulesByKey.size === 0 && game.location.features.exits.length === 0)
  )
    return null;
  const seen = inSight(game);
  const typed = ideaOf(game, phrase, seen);
  // "show Madame the whistle" is no way to blow it, though she be far away.
  if (
    TWO_OBJECTS.has(phrase.verb) &&
    mentionsIn(phrase.rest, game.world.people).some(({ from, to }) =>
      isAbsentPerson(game, phrase.rest.slice(from, to), seen),
    )
  )
    return null;
  const found: Folded[] = [];
  for (const { plain, key, exit } of cuesHere(game, typed, seen)) {
    const idea = ideaOf(game, plain, seen);
    const how = likeness(typed, idea, exit, game.world.format > 1);
    if (how < least || !(exit || responds(game, key))) continue;
    const rule = ruleFor(game, key);
    // To look through the telescope is not to aim it.
    if (rule?.ask && typed.verb === "look through" && how < Likeness.same) continue;
    found.push({ key, likeness: how, idea, rule, acts: exit || rule !== undefined });
  }
  const [best] = found.sort((a, b) => b.likeness - a.likeness || Number(b.acts) - Number(a.acts));
  if (!best) return null;
  if (best.likeness === Likeness.halfSaid)
    return best.acts ? askForTheRest(game, phrase, typed, best.idea) : null;
  // A guess at the verb must not choose between two things that a player might want.
  const rivals = found.filter((each) => each.likeness === best.likeness && each.acts);
  if (best.likeness === Likeness.guessed && new Set(rivals.map(({ key, rule }) => rule ?? key)).size > 1)
    return null;
  return doubt(phrase, typed, best.idea, rivals) ?? doing({ verb: "phrase", key: best.key });
}

/** The player has named one of a rule's two things. Naming the other for them would solve the puzzle. */
function askForTheRest(
  game: Game,
  { verb, said = verb }: Phrase,
  { nouns: [noun] }: Idea,
  rule: Idea,
): Parsed {
  const isTool = rule.nouns[rule.nouns[1]?.link === "with" && rule.verb !== "use" ? 1 : 0]?.names.some(
    (name) => noun?.names.includes(name),
  );
  return remark(reply(game, isTool ? "on-what" : "with-what", { verb: said, name: noun?.words.join(" ") }));
}

/** "Which key?", where a noun could be either of two items and the rule is about only one, or where each has a rule. */
function doubt(
  { verb, rest, said = verb }: Phrase,
  typed: Idea,
  rule: Idea,
  rivals: readonly Folded[],
): Parsed | null {
  for (const [at, { words, present }] of typed.nouns.entries()) {
    const isNamedBy = ({ nouns }: Idea, name: string): boolean =>
      nouns.some((noun) => noun.names.includes(name));
    const things = present.filter(
      ({ kind, name }) => kind === "item" || rivals.some(({ idea }) => isNamedBy(idea, name)),
    );
    // "lever", where the red and the green one are only words in their rules.
    const longer = rivals
      .flatMap(({ idea }) => idea.nouns[at]?.words.join(" ") ?? [])
      .filter((name) => name.endsWith(` ${words.join(" ")}`));
    const names = [...new Set(present.length > 0 ? things.map(({ name }) => name) : longer)];
    const alike =
      present.length > 0
        ? names.every((name) => isNamedBy(rule, name))
        : new Set(rivals.map(({ rule }) => rule)).size < 2;
    if (names.length < 2 || alike) continue;
    const lineOf = (name: string): string =>
      `${said} ${` ${rest.join(" ")} `.replace(` ${words.join(" ")} `, () => ` ${name} `).trim()}`;
    return which(words, names, lineOf, said);
  }
  return null;
}

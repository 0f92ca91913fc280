import type { Game } from "../../engine/game.js";
import { Item } from "../../engine/model/item.js";
import type { Named } from "../../engine/phrase.js";
import { thingsNamedIn, wordsOf } from "../../engine/phrase.js";
import { remembered } from "../../engine/remembered.js";
import { testsIn } from "../../engine/rules/condition.js";
import type { Rule } from "../../engine/rules/rule.js";
import { textsOf } from "../../engine/rules/wording.js";
import type { World } from "../../engine/world.js";
import { clausesOf, PREPOSITIONS } from "../names/matching.js";
import { cuesOf, formsOf, type PlainCue } from "./cues.js";

/** What a command rule is about, gathered from all that its author wrote. */
export interface Gist {
  readonly rule: Rule;
  readonly cues: readonly PlainCue[];
  /** The names of the things in its commands. */
  readonly named: ReadonlySet<string>;
  /** The names of the items that it needs in hand. */
  readonly needed: ReadonlySet<string>;
  /** The names of the items that it hands over. */
  readonly given: ReadonlySet<string>;
  /** The nouns of its commands, which need not name anything. */
  readonly nouns: ReadonlySet<string>;
  /** The words of its `say` and its `else`. */
  readonly prose: ReadonlySet<string>;
  /** What its `say` has the hero do: "stack", from "You stack the logs". */
  readonly deeds: ReadonlySet<string>;
}

export function nounCount({ plain }: PlainCue): number {
  return clausesOf(plain.rest, []).filter(({ words }) => words.length > 0).length;
}

function gistOf({ lexicon }: World, rule: Rule): Gist {
  const cues = cuesOf(rule).filter(({ plain }) => plain.verb !== "examine");
  const words = cues.flatMap(({ plain }) => plain.rest.filter((word) => !PREPOSITIONS.has(word)));
  const namesOf = (subjects: readonly unknown[]): Set<string> =>
    new Set(subjects.flatMap((subject) => (subject instanceof Item ? subject.name : [])));
  const said = textsOf(rule.say).join(" ");
  return {
    rule,
    cues,
    named: new Set(
      cues.flatMap(({ plain }) =>
        thingsNamedIn(plain.rest, lexicon.meanings)
          .flat()
          .map(({ name }) => name),
      ),
    ),
    needed: namesOf(
      testsIn(rule.when).flatMap(([{ fact }, wanted]) =>
        wanted && fact.kind === "held" ? [fact.subject] : [],
      ),
    ),
    given: namesOf(
      rule.then.flatMap(({ changes }) =>
        changes.flatMap(({ fact, direction }) =>
          fact.kind === "held" && direction === "raises" ? [fact.subject] : [],
        ),
      ),
    ),
    nouns: new Set(words.flatMap(formsOf)),
    prose: new Set(wordsOf(`${said} ${textsOf(rule.otherwise).join(" ")}`).flatMap(formsOf)),
    deeds: new Set(
      [...said.matchAll(/\b[Yy]ou (\w+)(?:[^.!?"]*?(?:,| and) (\w+) (?=the|it|them|an? ))?/g)].flatMap(
        ([, ...verbs]) => verbs,
      ),
    ),
  };
}

/** The gists by each place, noun and name of theirs, so that a turn does not cost more in a larger world. */
const indexOf = remembered(
  (world: World): ReadonlyMap<string, readonly Gist[]> => {
    const index = new Map<string, Gist[]>();
    for (const rule of world.rules) {
      const gist = gistOf(world, rule);
      if (gist.cues.length === 0) continue;
      const places = rule.at ? [`at ${rule.at.index}`] : [];
      for (const key of new Set([...places, ...gist.nouns, ...gist.named, ...gist.needed]))
        if (!index.get(key)?.push(gist)) index.set(key, [gist]);
    }
    return index;
  },
  ({ rules }) => rules,
);

/** Whether a rule of this place that changes something names or needs a thing. */
export function isPartOfPuzzle({ world, location }: Game, { name }: Named): boolean {
  return gistsAbout(world, location.index, []).some(
    ({ rule, named, needed }) =>
      rule.then.length > 0 && !rule.person && (named.has(name) || needed.has(name)),
  );
}

/** The rules that work in a location, and those anywhere that have one of these words or things. */
export function gistsAbout(world: World, location: number, keys: readonly string[]): Gist[] {
  const index = indexOf(world);
  return [...new Set([`at ${location}`, ...keys].flatMap((key) => index.get(key) ?? []))];
}

import type { Game } from "../../engine/game.js";
import { singularsOf } from "../../engine/grammar.js";
import { type Phrase, phraseOf, plainPhrase, unaccented } from "../../engine/phrase.js";
import { remembered } from "../../engine/remembered.js";
import { holds } from "../../engine/rules/condition.js";
import type { Cue, Rule } from "../../engine/rules/rule.js";
import { peopleHere, type Sight } from "../../engine/things/sight.js";
import { type Idea, mayBeAlike } from "./likeness.js";

/** One wording of a rule or an exit, ready to be compared with what was typed. */
export interface PlainCue {
  readonly plain: Phrase;
  readonly line: string;
  readonly key: string;
  readonly exit: boolean;
}

const plainOf = remembered(({ line }: Cue) => plainPhrase(phraseOf(line)));

function plainCue(cue: Cue, exit: boolean): PlainCue {
  return { plain: plainOf(cue), line: cue.line, key: cue.keys[0], exit };
}

export function cuesOf({ trigger, topic }: Rule): PlainCue[] {
  return trigger.kind === "command" && topic === null ? trigger.cues.map((cue) => plainCue(cue, false)) : [];
}

/** A word with its singulars. */
export function formsOf(word: string): string[] {
  const plain = unaccented(word);
  return [plain, ...singularsOf(plain)];
}

function keysOf(words: readonly string[]): string[] {
  return [words.join(""), ...words].flatMap(formsOf);
}

/** The rules that work anywhere, by each word of theirs, so that a turn does not cost more in a larger world. */
const indexOf = remembered((rules: readonly Rule[]): ReadonlyMap<string, readonly PlainCue[]> => {
  const index = new Map<string, PlainCue[]>();
  for (const cue of rules.flatMap(cuesOf)) {
    const { verb, rest } = cue.plain;
    for (const word of new Set(rest.length > 0 ? keysOf(rest) : [verb]))
      if (!index.get(word)?.push(cue)) index.set(word, [cue]);
  }
  return index;
});

/** The wordings of the rules and exits here that could be another way to put an idea. */
export function cuesHere(game: Game, { verb, nouns }: Idea, seen: readonly Sight[]): PlainCue[] {
  const { commandRules, exits } = game.location.features;
  const index = indexOf(game.world.roamingRules);
  const words = nouns.flatMap(({ words, names, owners }) => [
    words,
    ...[...seen, ...game.world.lexicon.meanings(words)].flatMap(({ name, spellings }) =>
      names.includes(name) || owners.includes(name) ? spellings : [],
    ),
  ]);
  const cues = [
    ...[...commandRules, ...peopleHere(game).flatMap(({ rules }) => rules)].flatMap(cuesOf),
    ...new Set([verb, ...words.flatMap(keysOf)].flatMap((word) => index.get(word) ?? [])),
    ...exits.flatMap((exit) => (holds(game, exit.when) ? exit.cues.map((cue) => plainCue(cue, true)) : [])),
  ];
  return cues.filter(({ plain, exit }) => mayBeAlike(verb, plain.verb, exit));
}

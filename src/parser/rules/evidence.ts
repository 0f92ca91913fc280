import type { Game } from "../../engine/game.js";
import { synonymsOf } from "../../engine/grammar.js";
import { type Phrase, wordsOf } from "../../engine/phrase.js";
import { worded } from "../../engine/rules/wording.js";
import { inSight, type Sight } from "../../engine/things/sight.js";
import { backdropNamed, ownersOf } from "../names/backdrop.js";
import { candidates } from "../names/candidates.js";
import { Fit, match, mentionsIn, PREPOSITIONS } from "../names/matching.js";
import { tellsOf } from "../names/prose.js";
import { namesThisPlace } from "../verbs/examining.js";
import { formsOf } from "./cues.js";
import type { Gist } from "./gist.js";

/** A run of a line's words that names something in sight, or one other word of it. */
export interface Term {
  readonly words: readonly string[];
  /** What it names among the things in sight. */
  readonly things: readonly Sight[];
  /** The things in sight whose descriptions tell of it. */
  readonly owners: readonly Sight[];
  /** The names of the items, people and scenery that it means elsewhere. */
  readonly absent: readonly string[];
  /** It is an item or a person that is not here. */
  readonly isElsewhere: boolean;
  /** It is that, or something that the text puts here. */
  readonly isReal: boolean;
}

const IDLE =
  /^(up|down|back|away|all|one|it|them|and|then|again|more|here|there|open|shut|round|everything|together|things|lot|other|end|power|electricity|current)$/;

export function termsOf(game: Game, { rest }: Phrase): Term[] {
  const seen = inSight(game);
  // The "empty" of "empty pan" is no Empty Jar.
  const mentions = mentionsIn(rest, seen).filter(
    ({ from, to, things }) =>
      PREPOSITIONS.has(rest[to] ?? "to") || match(rest.slice(from, to), things).fit >= Fit.noun,
  );
  const named = mentions.map(({ from, to, things }) => ({ words: rest.slice(from, to), things }));
  const loose = rest
    .filter((_, at) => !mentions.some(({ from, to }) => from <= at && at < to))
    .filter((word) => (word.length > 2 || /\d/.test(word)) && !PREPOSITIONS.has(word) && !IDLE.test(word))
    .map((word) => ({
      words: [word],
      things: match([word], seen).fit >= Fit.part ? [] : candidates(game, [word], []).things,
    }))
    .filter(
      ({ words: [word = ""], things }) =>
        things.length > 0 || ![word, ...synonymsOf(word)].some((name) => namesThisPlace(game, [name])),
    );
  const inOrder = [...named, ...loose].sort(
    (a, b) => rest.indexOf(a.words[0] ?? "") - rest.indexOf(b.words[0] ?? ""),
  );
  return inOrder.map(({ words, things }) => {
    const elsewhere = things.length > 0 ? [] : game.world.lexicon.meanings(words);
    const isElsewhere = elsewhere.some((thing) => !("hidden" in thing));
    return {
      isElsewhere,
      words,
      things,
      owners: things.length > 0 ? [] : ownersOf(game, words),
      absent: elsewhere.map(({ name }) => name),
      isReal: isElsewhere || backdropNamed(game, words) !== null,
    };
  });
}

/** How far the terms of a line bear out that it is about a rule. */
export interface Evidence {
  /** Each different thing of the rule's that the line names. */
  readonly subjects: ReadonlySet<string>;
  /** How many other terms the rule's own text has. */
  readonly echoes: number;
  /** The line names something that the rule has nothing to do with. */
  readonly strays: boolean;
}

export function evidenceFor(game: Game, gist: Gist, terms: readonly Term[]): Evidence {
  const subjects = new Set<string>();
  let echoes = 0;
  let strays = false;
  for (const term of terms) {
    const subject = subjectOf(game, gist, term);
    const forms = formsOf(term.words.at(-1) ?? "");
    // That a rule's text mentions an item does not make that item the one that it needs.
    const isItem =
      term.isElsewhere || term.things.some((thing) => thing.kind === "item" && !thing.traits.fixed);
    if (subject) subjects.add(subject);
    else if (!isItem && forms.some((form) => gist.prose.has(form) || gist.prose.has(`${form}n`))) echoes++;
    else strays ||= term.things.length > 0 || term.isReal;
  }
  return { subjects, echoes, strays };
}

function subjectOf(
  game: Game,
  gist: Gist,
  { words, things, owners, absent, isElsewhere }: Term,
): string | undefined {
  const isOurs = (name: string): boolean => gist.named.has(name) || gist.needed.has(name);
  // "You can MIX DOUGH here" makes the trough a part of it.
  const tellsHow = ({ kind, description }: Sight): boolean =>
    kind === "scenery" &&
    gist.cues.some(
      ({ line }) => line.includes(" ") && tellsOf(worded(game, description) ?? "", wordsOf(line)),
    );
  const isLacking = absent.some((name) => gist.needed.has(name));
  return (
    things.find((thing) => isOurs(thing.name) || tellsHow(thing))?.name ??
    absent.find((name) => (gist.named.has(name) || gist.given.has(name)) && !gist.needed.has(name)) ??
    (things.length > 0 || isLacking
      ? undefined
      : formsOf(words.join("")).find((form) => gist.nouns.has(form))) ??
    (isElsewhere ? undefined : owners.find(({ name }) => isOurs(name))?.name)
  );
}

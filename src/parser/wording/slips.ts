import type { Game } from "../../engine/game.js";
import { wordsOf } from "../../engine/phrase.js";
import { DIRECTIONS } from "../../engine/places/directions.js";
import { remembered } from "../../engine/remembered.js";
import { inSight, peopleHere } from "../../engine/things/sight.js";
import { PLAIN_VERBS, SPELLINGS } from "../../engine/verbs.js";
import { placeWords } from "../names/backdrop.js";
import { namesAnItem } from "../names/candidates.js";
import { PREPOSITIONS } from "../names/matching.js";
import { wasTold } from "../names/recollection.js";
import type { Meaning } from "../parsed.js";
import { readAs } from "./reading.js";

const KEY_ROWS = "qwertyuiop asdfghjkl zxcvbnm";
const MOST_WORDS = 12;

/** Whether one word is another with a slip of the fingers. A short word that is a letter away is often a word itself. */
function isSlip(typed: string, meant: string): boolean {
  if (typed.length < 3 || Math.abs(typed.length - meant.length) > 1) return false;
  let at = 0;
  while (at < typed.length && typed[at] === meant[at]) at++;
  const [mine, theirs] = [typed.slice(at), meant.slice(at)];
  if (mine === `${theirs[1]}${theirs[0]}${theirs.slice(2)}`) return true;
  const [longer, shorter] = mine.length > theirs.length ? [mine, theirs] : [theirs, mine];
  if (longer.slice(1) === shorter)
    return (
      longer[0] === typed[at - 1] || (at > 0 && (meant.length > 4 || SPELLINGS.has(meant)) && longer !== "s")
    );
  if (at === 0 || mine.slice(1) !== theirs.slice(1)) return false;
  const keys = `${mine[0]}${theirs[0]}`;
  const neighbours = KEY_ROWS.includes(keys) || KEY_ROWS.includes(`${keys[1]}${keys[0]}`);
  return meant.length > 5 || (meant.length > 3 && neighbours);
}

const verbsOf = remembered(
  ({ rulesByKey }: Game["world"]) =>
    new Set(
      [...SPELLINGS.keys(), ...PLAIN_VERBS.keys(), ...rulesByKey.keys()].map((verb) =>
        verb.replace(/ .*/, ""),
      ),
    ),
);

/** The words that might have been meant, the likelier lists first. */
function vocabularies(game: Game, isVerb: boolean): Iterable<string>[] {
  if (isVerb) return [[...DIRECTIONS, ...SPELLINGS.keys()], PLAIN_VERBS.keys()];
  const topics = peopleHere(game).flatMap(({ rules }) => rules.flatMap(({ topic }) => wordsOf(topic ?? "")));
  return [
    [...inSight(game).flatMap(({ spellings }) => spellings.flat()), ...DIRECTIONS],
    [...wordsOf(placeWords(game)), ...topics, ...PREPOSITIONS, "the"],
  ];
}

/** The line with each word put right that means nothing and is a slip for just one that does. */
function respelled(game: Game, line: string): string {
  if (line.split(" ").length > MOST_WORDS) return line;
  return line.replace(/[a-z']{3,}/gi, (typed, at: number) => {
    const [word] = wordsOf(typed);
    const known =
      word === undefined ||
      PREPOSITIONS.has(word) ||
      verbsOf(game.world).has(word) ||
      game.world.lexicon.meanings([word]).length > 0 ||
      namesAnItem(game, [word]) ||
      wasTold(game, [word]);
    if (known) return typed;
    const lists = vocabularies(game, at === 0).map((words) => [...new Set(words)]);
    if (lists.some((words) => words.includes(word))) return typed;
    const near =
      lists.map((words) => words.filter((each) => isSlip(word, each))).find(({ length }) => length > 0) ?? [];
    // Two letters changing places is the commonest slip of all.
    const swapped = near.filter((each) => [...each].sort().join() === [...word].sort().join());
    const [meant, other] = swapped.length > 0 ? swapped : near;
    return meant && !other ? meant : typed;
  });
}

/** A line that came to nothing, read again without its typos. */
export function withoutSlips(game: Game, meaning: Meaning, live = false): Meaning {
  const { line, parsed } = meaning;
  if (parsed.kind !== "remark" || (parsed.understood && !/^(ask|tell) /i.test(line))) return meaning;
  return readAs(game, meaning, respelled(game, line), { live });
}

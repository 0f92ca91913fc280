import type { Game } from "../../engine/game.js";
import { synonymsOf } from "../../engine/grammar.js";
import { Item } from "../../engine/model/item.js";
import { remembered } from "../../engine/remembered.js";
import { worded } from "../../engine/rules/wording.js";
import { hiddenThings, inSight, peopleHere, type Sight } from "../../engine/things/sight.js";
import { describes, isDescribed } from "./backdrop.js";
import { genderMeant, genderOf } from "./gender.js";
import type { Kind } from "./kinds.js";
import { isKind } from "./kinds.js";
import { Fit, type Match, match, matchPlural, PREPOSITIONS } from "./matching.js";

/** Words that tell nothing about which thing is meant, unless a name has them. */
export const POINTERS = new Set(
  "this that these those other one thing little small tiny big large huge old".split(" "),
);
/** "the back of the photograph" is the photograph, and "a jar of honey" the honey. */
const SIDES = new Set(
  "back front side top bottom underside edge end base corner surface cover middle contents rest pile heap jar piece pair coil bunch box page pages pinch handful bit lump slice drop length roll sheet stack bundle armful spoonful cup glass mug bottle can tin bag sack pot bowl packet".split(
    " ",
  ),
);
/** Words that may follow a name and add nothing to it. */
const PARTICLES = /^(tree|bush|plant|aside|apart|open|shut|closed|free|loose|clean|round)$/;
const GENERAL_NOUNS = new Map<string, Kind>(
  Object.entries({
    drink: "liquid",
    food: "food",
    snack: "food",
    animal: "animal",
    creature: "animal",

    water: "water",
  } as const),
);
const itemsByWord = remembered((items: readonly Item[]) => {
  const index = new Map<string, Item[]>();
  for (const item of items)
    for (const word of new Set(item.spellings.flat()))
      if (!index.get(word)?.push(item)) index.set(word, [item]);
  return index;
});

/** Whether the words are a part of the name of any item in the world. */
export function namesAnItem({ world }: Game, words: readonly string[]): boolean {
  const index = itemsByWord(world.items);
  const [fewest = []] = words.map((word) => index.get(word) ?? []).sort((a, b) => a.length - b.length);
  return fewest.some((item) => match(words, [item]).fit >= Fit.part);
}

/** What the words fit best, looking first among the things that suit the verb. */
export function candidates(game: Game, words: readonly string[], suited: readonly Sight[]): Match<Sight> {
  const first = match(words, suited);
  if (first.fit === Fit.whole && !first.loosely) return first;
  const all = inSight(game);
  const seen = match(words, all);
  const exactItem = seen.fit === Fit.whole && !seen.loosely && seen.things[0]?.kind === "item";
  const isWare = first.things.some((thing) => thing.kind === "item" && thing.ware);
  const best = first.fit >= seen.fit || (first.fit >= Fit.noun && (!exactItem || isWare)) ? first : seen;
  // "Ano" is not "Año" where the world has both.
  if (best.loosely && game.world.lexicon.has(words)) return { fit: Fit.none, things: [] };
  // In the dark, the trunk is not the Trunk Key.
  if (best.fit === Fit.part && match(words, hiddenThings(game)).fit === Fit.whole)
    return { fit: Fit.none, things: [] };
  if (best.fit >= Fit.part) return best;
  const plural = matchPlural(words, suited.length > 0 ? suited : all);
  if (plural.things.length > 0) return plural;
  // Format 1 keeps its released moves.
  const isWord = game.world.format > 1 && isKind(words, "surroundings", "far", "air", "water");
  if (best.things.length > 0 && !isWord) return best;
  const others = matchPlural(words, all);
  return (
    described(game, words, suited, all) ?? (others.things.length > 0 ? others : bySynonym(game, words, all))
  );
}

/** "lamp" for the Lantern, unless the world has a use of its own for the word. */
function bySynonym(game: Game, words: readonly string[], all: readonly Sight[]): Match<Sight> {
  const others = synonymsOf(words.at(-1) ?? "");
  const taken =
    others.length === 0 || game.world.lexicon.meanings(words).length > 0 || isDescribed(game, words);
  const found = (taken ? [] : others).map((other) => match(words.with(-1, other), all));
  const alike = [...new Set(found.flatMap(({ fit, things }) => (fit >= Fit.noun ? things : [])))];
  const things =
    alike.length > 0 || game.world.format === 1
      ? alike
      : [...compoundsOf(game, words, all), ...standInsFor(game, words, all)];
  return { fit: things.length > 0 ? Fit.part : Fit.none, things };
}

/** The hatch is "the door", the castaway "the old man", the cocoa "the drink"; and the flying grimoire is "the book" if the Grimoire that it will become is. */
function standInsFor(game: Game, words: readonly string[], all: readonly Sight[]): Sight[] {
  if (words.join() === "door" && !isDescribed(game, words)) return [...game.location.features.doors];
  const noun = words.at(-1) ?? "";
  const isUnused = game.world.lexicon.meanings([noun]).length === 0 && !isDescribed(game, [noun]);
  const gender = isUnused && genderMeant(noun);
  if (gender) return peopleHere(game).filter((person) => (genderOf(person) ?? gender) === gender);
  const isWriting = isUnused && /^(inscription|writing|words|text|label|lettering|engraving)$/.test(noun);
  if (isWriting)
    return all.filter(
      (thing) =>
        (thing.kind !== "item" || !game.holds(thing)) &&
        thing.kind !== "person" &&
        /["“]|[A-Z]{3}/.test(worded(game, thing.description) ?? ""),
    );
  // What came out of the Biscuit Tin is a biscuit.
  const cameFrom = ({ startsIn }: Item): readonly string[] =>
    startsIn instanceof Item ? (startsIn.spellings[0] ?? []) : [];
  const contents = all.filter(
    (thing) => thing.kind === "item" && thing.traits.edible && cameFrom(thing).slice(0, -1).includes(noun),
  );
  if (contents.length > 0) return contents;
  const kind = isUnused && GENERAL_NOUNS.get(noun);
  if (kind) return all.filter(({ spellings }) => spellings.some((name) => isKind(name, kind)));
  const nouns = game.world.lexicon.named(words).map(({ spellings }) => spellings[0]?.at(-1));
  return all.filter(({ kind, spellings }) => kind === "scenery" && nouns.includes(spellings[0]?.at(-1)));
}

/** "book" for the Songbook. */
function compoundsOf(game: Game, [word = "", more]: readonly string[], all: readonly Sight[]): Sight[] {
  if (more || word.length < 3) return [];
  const found = all.filter(({ spellings }) =>
    spellings.some((name) => name.at(-1)?.endsWith(word) && (name.at(-1)?.length ?? 0) > word.length + 2),
  );
  return found.length > 0 && !isDescribed(game, [word]) ? found : [];
}

/** "that cup", or "the silver cup" where the cup's description says that it is silver. */
function described(
  game: Game,
  words: readonly string[],
  suited: readonly Sight[],
  all: readonly Sight[],
): Match<Sight> | null {
  if (words.length < 2 || words.length > 6 || game.world.lexicon.has(words)) return null;
  const of = words.indexOf("of");
  if (SIDES.has(words[of - 1] ?? "") && of < words.length - 1)
    return candidates(game, words.slice(of + 1), suited);
  if (PARTICLES.test(words.at(-1) ?? "") && match(words.slice(0, -1), all).fit >= Fit.part)
    return candidates(game, words.slice(0, -1), suited);
  const plain = words.filter((word) => !POINTERS.has(word));
  if (plain.length < words.length && !namesAnItem(game, words)) return candidates(game, plain, suited);
  for (let from = 1; from < words.length && !PREPOSITIONS.has(words[from - 1] ?? ""); from++) {
    const { fit, things } = match(words.slice(from), [...new Set([...suited, ...all])]);
    const meant =
      fit < Fit.part ? [] : things.filter((thing) => describes(game, thing, words.slice(0, from)));
    if (meant.length > 0) return { fit: Fit.part, things: meant };
  }
  return null;
}

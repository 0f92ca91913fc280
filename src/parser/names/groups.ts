import type { Game } from "../../engine/game.js";
import { likeliest } from "../../engine/handlers/items.js";
import type { Item } from "../../engine/model/item.js";
import { reply } from "../../engine/replies.js";
import { inSight, type Sight } from "../../engine/things/sight.js";
import { isLost, type Parsed, remark } from "../parsed.js";
import { candidates, namesAnItem } from "./candidates.js";
import { Fit, match, matchPlural } from "./matching.js";
import { isParsed, resolve, type Slot, which } from "./nouns.js";
import { numberOf } from "./numbers.js";

const ALL = new Set(["all", "everything", "every", "each", "both"]);
/** Words for things in general. */
const THINGS = new Set(["items", "things", "objects", "stuff", "them", "lot", "item", "thing"]);
const EXCEPT = new Set(["except", "but", "excluding"]);
/** Each item costs more the more there are, so a vast heap would hang the game. */
export const MOST_AT_ONCE = 2000;

export interface Group {
  /** Those that suit the verb. */
  readonly suited: readonly Sight[];
  /** What "all" means, if not all of those. */
  readonly all?: readonly Sight[];
  /** What to say when there is nothing for "all" to mean. */
  readonly none: string;
}

/** The things that some words name together: a list, a plural, a count, "them", or all but some. */
export function resolveGroup(
  game: Game,
  words: readonly string[],
  group: Group,
  slot: Slot,
): Sight[] | Parsed {
  const { suited } = group;
  const {
    fit,
    things: [only, other],
  } = match(words, suited);
  if (only && !other && fit === Fit.whole && game.world.lexicon.has(words)) return [only];
  const isOneName = fit >= (words.length > 1 || !ALL.has(words[0] ?? "") ? Fit.part : Fit.whole);
  const cut = isOneName ? -1 : words.findIndex((word) => EXCEPT.has(word));
  const parts = isOneName ? [words] : listOf(cut < 0 ? words : words.slice(0, cut), suited);
  const meant = new Set<Sight>();
  // Copies of a ware are one object, so these are kept in a list.
  let things: Sight[] = [];
  for (const [at, part] of parts.entries()) {
    const others = parts.filter((_, other) => other !== at).map((noun) => `and ${noun.join(" ")}`);
    const left = at === 0 ? group : { ...group, suited: suited.filter((thing) => !meant.has(thing)) };
    const found = resolveSome(game, part, left, {
      ...slot,
      tail: [...others, slot.tail ?? ""].join(" ").trim(),
    });
    if (isParsed(found))
      return found.kind === "remark" && parts.length > 1
        ? { ...found, text: `${found.text} ${reply(game, "rest-undone")}` }
        : found;
    things = things.concat(found.filter((thing) => !meant.has(thing)));
    for (const thing of found) meant.add(thing);
  }
  for (const part of cut < 0 ? [] : listOf(words.slice(cut + 1), suited)) {
    const found = resolve(game, part, suited, slot);
    if (isParsed(found) && isLost(found)) return found;
    const spared = new Set(candidates(game, part, suited).things);
    things = things.filter((thing) => !spared.has(thing));
  }
  if (things.length > MOST_AT_ONCE)
    return remark(reply(game, "too-many", { number: things.length, most: MOST_AT_ONCE }));
  return things.length > 0 ? things : remark(reply(game, "none-left", { verb: slot.verb }));
}

/** Cuts at each "and" that is not inside a name. */
function listOf(words: readonly string[], things: readonly Sight[]): string[][] {
  const parts: string[][] = [[]];
  for (const [at, word] of words.entries()) {
    const part = parts.at(-1) as string[];
    if (word === "and" && match([...part, word, words[at + 1] ?? ""], things).fit < Fit.part) parts.push([]);
    else if (word !== "for" || part.length > 0) part.push(word);
  }
  return parts.filter((part) => part.length > 0);
}

function resolveSome(
  game: Game,
  words: readonly string[],
  group: Group,
  slot: Slot,
): readonly Sight[] | Parsed {
  const { suited, all = suited } = group;
  const one = (name: readonly string[]): Sight[] | Parsed => {
    const thing = resolve(game, name, suited, slot);
    return isParsed(thing) ? thing : [thing];
  };
  const [first = ""] = words;
  const fit = match(words, suited).fit;
  if (fit === Fit.whole || (fit >= Fit.part && !ALL.has(words.join()))) return one(words);
  if (words.join() === "them") return recalled(game, suited, slot) ?? one(words);

  const count = words.length > 1 ? numberOf(first) : null;
  const noun = (ALL.has(first) || count !== null ? words.slice(1) : words).filter(
    (word, at) => at > 0 || word !== "of",
  );
  const named = match(words, inSight(game)).fit;
  const general = noun.length === 0 || (THINGS.has(noun.join()) && named < Fit.part);
  if (general && count === null) {
    if (all.length === 0) return remark(group.none);
    const vague =
      noun.join() === "item" || noun.join() === "thing"
        ? !ALL.has(first)
        : first === "both" && all.length > 2;
    return vague && all.length > 1 ? whichOf(["one"], all, slot) : all;
  }
  if (named === Fit.whole) return one(words);
  const plural = matchPlural(noun, suited).things;
  const quantified = noun !== words && noun.length < words.length;
  const things = general
    ? all
    : plural.length > 0 || !quantified
      ? plural
      : candidates(game, noun, suited).things;
  if (things.length === 0) return one(quantified && !namesAnItem(game, words) ? noun : words);
  const wanted = first === "both" ? 2 : (count ?? things.length);
  if (wanted > things.length && first !== "both") {
    const is = things.length === 1 ? "is" : "are";
    return remark(reply(game, "too-few", { is, number: things.length, verb: slot.verb }));
  }
  if (wanted >= things.length) return things;
  if (new Set(things.map(({ name }) => name)).size > 1) return whichOf(noun, things, slot);
  return likeliestOf(game, slot.verb, things, wanted);
}

function whichOf(noun: readonly string[], things: readonly Sight[], { verb, tail = "" }: Slot): Parsed {
  const names = [...new Set(things.map(({ name }) => name))];
  return which(noun, names, (name) => `${verb} ${name} ${tail}`.trim(), verb);
}

function likeliestOf(game: Game, verb: string, namesakes: readonly Sight[], count: number): Sight[] {
  const left = namesakes.filter((thing): thing is Item => thing.kind === "item");
  return Array.from({ length: Math.min(count, left.length) }, () =>
    left.splice(left.indexOf(likeliest(game, verb, left)), 1),
  ).flat();
}

/** Those of the things last handled together that suit this verb. */
function recalled(game: Game, suited: readonly Sight[], { verb }: Slot): Sight[] | Parsed | null {
  const { them } = game.state.dialogue;
  if (!them) return null;
  const wanted = new Map<string, number>();
  for (const name of them) wanted.set(name, (wanted.get(name) ?? 0) + 1);
  const things = suited.filter(({ name }) => {
    const left = wanted.get(name) ?? 0;
    wanted.set(name, left - 1);
    return left > 0;
  });
  return things.length > 0 ? things : remark(reply(game, "none-left", { verb }));
}

import type { Game } from "../../engine/game.js";
import { isTitle } from "../../engine/grammar.js";
import { likeliest } from "../../engine/handlers/items.js";
import type { Item } from "../../engine/model/item.js";
import type { Named } from "../../engine/phrase.js";
import { capitalised } from "../../engine/text.js";
import type { Sight } from "../../engine/things/sight.js";
import { asking, type Parsed } from "../parsed.js";
import { describedApart } from "./backdrop.js";
import { candidates, POINTERS } from "./candidates.js";
import { genderOf } from "./gender.js";
import { looselyNamed } from "./loose-names.js";
import { Fit } from "./matching.js";
import { notFound } from "./not-found.js";

/** Where a noun stands in a command, so that a question about it can rebuild the line. */
export interface Slot {
  readonly verb: string;
  /** The words after the noun, such as "for Kalabar". */
  readonly tail?: string;
}

export function isParsed(value: object): value is Parsed {
  return "commands" in value || "query" in value || "understood" in value || "meta" in value;
}

const HANDLES = /^(take|drop|buy|sell|give|show|put|use|equip|drink)\b/;

/** Finds the thing that the words name. Otherwise gives what to say or ask. */
export function resolve(
  game: Game,
  words: readonly string[],
  suited: readonly Sight[],
  slot: Slot,
): Sight | Parsed {
  const { fit, things } = candidates(game, words, suited);
  if (things.length === 0)
    return (
      (slot.verb !== "buy" && looselyNamed(game, words, slot.verb)) || notFound(game, words, suited, slot)
    );
  const [one] = things as [Sight];
  // Where the place's text speaks of a hotel, "hotel" is not the Hotel Matches.
  const own = fit === Fit.part && !HANDLES.test(slot.verb) && describedApart(game, words, things);
  if (own) return own;
  const names = [...new Map(things.map((thing) => [thing.spellings[0]?.join(""), thing.name])).values()];
  if (names.length > 1) return which(words, names, (name) => lineFor(slot, name), slot.verb);
  const namesakes = things.filter((thing): thing is Item => thing.kind === "item");
  return namesakes.length > 1 ? likeliest(game, slot.verb, namesakes) : one;
}

/** "Which key?" */
export function which(
  words: readonly string[],
  names: readonly string[],
  lineOf: (name: string) => string,
  stem: string,
): Parsed {
  const numberIn = (name: string): number => Number(/\d+/.exec(name)?.[0]);
  // Card 1 is then also choice 1.
  const numbered = names.every((name) => /\d/.test(name));
  const labels = numbered ? names.toSorted((a, b) => numberIn(a) - numberIn(b)) : names;
  const options = labels.map((label) => ({ label, line: lineOf(label) }));
  return asking(`Which ${words.join(" ")}?`, options, stem);
}

export function lineFor({ verb, tail }: Slot, name: string): string {
  return tail ? `${verb} ${name} ${tail}` : `${verb} ${name}`;
}

/** One piece of scenery often stands for several, so a reply calls it what the player did. */
export function calledBy(words: readonly string[], thing: Sight): Named {
  const byAlias =
    (thing.kind === "scenery" || (thing.kind === "item" && thing.traits.fixed)) &&
    !words.some((word) => POINTERS.has(word) || thing.spellings[0]?.includes(word)) &&
    words.length > 0;
  // "Philippa", of "Dame Philippa", is a name and takes no article.
  const isName = thing.spellings.some(
    ([title = "", ...rest]) => isTitle(title) && words.every((word) => rest.includes(word)),
  );
  if (byAlias && isName) return { name: words.map(capitalised).join(" "), article: "none" };
  const isSomeone =
    thing.kind === "scenery" && !thing.article && /^[A-Z][a-z]+$/.test(thing.name) && genderOf(thing);
  if (isSomeone && !byAlias) return { name: thing.name, article: "none" };
  // A fig is not the fig tree.
  const isOffshoot =
    thing.kind === "scenery" &&
    words.length === 1 &&
    thing.spellings[0]?.slice(0, -1).includes(words[0] as string) &&
    /^(tree|bush|bed|rack|shelf|case|stand)s?$/.test(thing.spellings[0].at(-1) ?? "");
  // The apostrophe of "neptune's cap" is gone by now, so the owner is left out.
  const own = words.filter(
    (word, at) => at === words.length - 1 || !thing.spellings[0]?.includes(word.replace(/s$/, "")),
  );
  return byAlias || isOffshoot ? { name: own.join(" ") } : thing;
}

import type { Game } from "../engine/game.js";
import { likeliest } from "../engine/handlers/items.js";
import { placeText } from "../engine/handlers/looking.js";
import type { Item } from "../engine/model/item.js";
import { wordsOf } from "../engine/phrase.js";
import type { Sight } from "../engine/things/sight.js";
import { inSight } from "../engine/things/sight.js";
import { Fit, match, misspelled } from "./matching.js";
import { asking, type Parsed, puzzled, quoted, remark } from "./parsed.js";

/** Where a noun stands in a command, so that a question about it can rebuild the line. */
export interface Slot {
  readonly verb: string;
  /** The words after the noun, such as "for Kalabar". */
  readonly tail?: string;
}

export function isParsed(value: object): value is Parsed {
  return "commands" in value || "query" in value || "understood" in value || "meta" in value;
}

/**
 * Finds the thing that the words name, looking first among those that suit the verb.
 * Otherwise gives what to say or ask.
 */
export function resolve(
  game: Game,
  words: readonly string[],
  suited: readonly Sight[],
  slot: Slot,
): Sight | Parsed {
  const first = match(words, suited);
  const seen = first.fit >= Fit.noun ? first : match(words, inSight(game));
  const { things } = first.fit >= seen.fit ? first : seen;
  if (things.length === 0) return notFound(game, words, suited, slot);
  const [one] = things as [Sight];
  const names = [...new Map(things.map((thing) => [thing.spellings[0]?.join(""), thing.name])).values()];
  if (names.length > 1) {
    const options = names.map((label) => ({ label, line: lineFor(slot, label) }));
    return asking(`Which ${words.join(" ")}?`, options, slot.verb);
  }
  const namesakes = things.filter((thing): thing is Item => thing.kind === "item");
  return namesakes.length > 1 ? likeliest(game, slot.verb, namesakes) : one;
}

function lineFor({ verb, tail }: Slot, name: string): string {
  return tail ? `${verb} ${name} ${tail}` : `${verb} ${name}`;
}

/** Whether the place's description mentions it, though the world makes nothing of it. */
export function isBackdrop(game: Game, words: readonly string[]): boolean {
  const told = wordsOf(`${placeText(game, true)} ${game.location?.name ?? ""}`);
  return words.every((word) => told.includes(word) || told.includes(`${word}s`)) && words.join("").length > 2;
}

function notFound(game: Game, words: readonly string[], suited: readonly Sight[], slot: Slot): Parsed {
  const said = quoted(words.join(" "));
  const { verb } = slot;
  const absent =
    verb === "buy"
      ? `This market has no ${said} for sale.`
      : ["take", "examine", "talk to", "ask"].includes(verb)
        ? `You see no ${said} here.`
        : `You are not carrying any ${said}.`;
  if (verb !== "buy" && isBackdrop(game, words)) {
    if (verb === "examine") return remark("You look closely, but find nothing more to it.");
    return remark(
      verb === "take" ? "That is part of the place; you can't take it." : "You can't do anything with that.",
    );
  }
  const exists =
    match(words, game.world.items).fit >= Fit.part || game.world.lexicon.meanings(words).length > 0;
  if (exists) return remark(absent);
  const meant = misspelled(
    words,
    suited.filter((thing) => thing.kind !== "scenery" || !thing.hidden),
  );
  return puzzled(meant ? `${absent} Did you mean "${lineFor(slot, meant.name)}"?` : absent);
}

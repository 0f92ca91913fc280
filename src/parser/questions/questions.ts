import type { HeroState } from "../../engine/battle/battle-state.js";
import type { Query } from "../../engine/dialogue.js";
import type { Game } from "../../engine/game.js";
import { wordsOf } from "../../engine/phrase.js";
import { listed } from "../../engine/text.js";
import { PLAIN_VERBS, SPELLINGS } from "../../engine/verbs.js";
import type { Party } from "../../engine/world.js";
import { Fit, match, misspelled, nameable } from "../names/matching.js";
import { numberOf, ordinalOf } from "../names/numbers.js";
import { doing, type Parsed, puzzled, quoted } from "../parsed.js";
import { keyed } from "../wording/phrase-cache.js";

/** A hero of the roster, by number, name, part of a name or a near miss; or else what is wrong. */
export function findRecruit({ roster }: Party, text: string): HeroState | string {
  const words = wordsOf(text);
  if (/^\d+$/.test(text.trim()))
    return roster[Number(text) - 1] ?? `Choose a hero from 1 to ${roster.length}.`;
  const named = roster.map(nameable);
  const { things } = match(words, named);
  if (things.length > 1)
    return `That could be ${listed(
      things.map(({ name }) => name),
      "or",
    )}.`;
  return (things[0] ?? misspelled(words, named))?.value ?? `There is no hero called ${quoted(text.trim())}.`;
}

/** The picking of a party. Names may come several to a line, and in place of the number of heroes. */
export function parsePartySetup(game: Game, party: Party, line: string): Parsed {
  const { partySetup, heroes } = game.state;
  const sizing = partySetup?.asks === "size";
  const size = /^-?\d+$/.test(line)
    ? Number(line)
    : numberOf(
        wordsOf(line)
          .filter((word) => !/^(hero|heroes|please|just)$/.test(word))
          .join(" "),
      );
  if (sizing && size !== null) return doing({ verb: "size", size });
  const picks: HeroState[] = [];
  for (const name of line.split(/,|\sand\s/i)) {
    const found = findRecruit(party, name);
    if (typeof found === "string") return puzzled(sizing ? `Type a number from 1 to ${party.most}.` : found);
    picks.push(found);
  }
  const room = partySetup?.asks === "hero" ? partySetup.size - heroes.length : party.most;
  if (picks.length > room) return puzzled(`There is room for only ${room} more.`);
  const recruits = picks.map((hero) => ({ verb: "recruit", hero }) as const);
  return sizing ? doing({ verb: "size", size: picks.length }, ...recruits) : doing(...recruits);
}

export function startsWithVerb(line: string): boolean {
  const { verb, plain } = keyed(line);
  return SPELLINGS.has(verb) || PLAIN_VERBS.has(plain.verb);
}

/** The line that an answer to the parser's own question stands for, if it names just one option, or "both". */
export function chosenOption({ prompt, options }: Query, line: string): string | undefined {
  const named = options.map(({ label, line: full }) =>
    nameable({ name: label.replace(/ \(.*\)$/, ""), full }),
  );
  const { words } = keyed(line);
  const only = (said: readonly string[]): string | undefined => {
    const { fit, things } = match(said, named);
    // "take key" is a command, even where it might be a part of an option.
    const enough = said.length > 1 && startsWithVerb(line) ? Fit.whole : Fit.part;
    return fit >= enough && things.length === 1 ? things[0]?.value.full : undefined;
  };
  const plain = words.filter((word) => !/^(one|please|of|them|with|to|on|in|about)$/.test(word));
  const chosen = only(words) ?? only(plain);
  if (chosen !== undefined || plain.length !== 1) return chosen;
  const [word = ""] = plain;
  const [first] = options;
  if (first && prompt.startsWith("Which") && (word === "both" || word === "all"))
    return first.line.replace(first.label, () => options.map(({ label }) => label).join(" and "));
  return options[word === "last" ? options.length - 1 : (ordinalOf(word) ?? 0) - 1]?.line;
}

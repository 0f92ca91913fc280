import type { Game } from "../engine/game.js";
import { keyOf, type Phrase, readingsOf, type Thing } from "../engine/phrase.js";
import { exitByKey } from "../engine/places/ways.js";
import { isSpent, responds, ruleFor } from "../engine/rules/triggers.js";
import type { Sight } from "../engine/things/sight.js";
import { inSight } from "../engine/things/sight.js";
import { Fit, match } from "./matching.js";
import { asking, doing, type Parsed } from "./parsed.js";

/** Whether a rule or a named exit has something to say to this key, here and now. */
export function answers(game: Game, key: string): boolean {
  return responds(game, key) || exitByKey(game, game.location, key) !== undefined;
}

/** The phrase's keys, with its nouns read as the things in sight, or else as anything in the world. */
function readings(game: Game, phrase: Phrase, seen: readonly Sight[]): string[] {
  return readingsOf(phrase, (words): readonly Thing[] => {
    const near = match(words, seen);
    return near.fit >= Fit.part ? near.things : game.world.lexicon.meanings(words);
  });
}

interface Noun {
  readonly from: number;
  readonly to: number;
  readonly things: readonly Sight[];
}

const LONGEST_NOUN = 8;

/** The runs of words that name something in sight, longest first from the left. */
export function nounsIn({ rest }: Phrase, seen: readonly Sight[]): Noun[] {
  const nouns: Noun[] = [];
  for (let from = 0; from < Math.min(rest.length, 2 * LONGEST_NOUN); from++) {
    for (let to = Math.min(rest.length, from + LONGEST_NOUN); to > from; to--) {
      const { fit, things } = match(rest.slice(from, to), seen);
      if (fit < Fit.part) continue;
      nouns.push({ from, to, things });
      from = to - 1;
      break;
    }
  }
  return nouns;
}

/** The rule or exit that a phrase means once aliases and partial names are allowed for. */
export function ruleCommand(game: Game, phrase: Phrase): Parsed | null {
  if (game.world.rulesByKey.size === 0 && !game.location?.features.exits.length) return null;
  const seen = inSight(game);
  const keys = readings(game, phrase, seen).filter((key) => answers(game, key));
  const key = keys.find((each) => ruleFor(game, each)) ?? keys[0];
  return key === undefined ? null : (doubt(game, phrase, seen) ?? doing({ verb: "phrase", key }));
}

/** "Which key?", where a noun could be either of two items and it would matter. */
function doubt(game: Game, phrase: Phrase, seen: readonly Sight[]): Parsed | null {
  const { verb, rest } = phrase;
  for (const { from, to, things } of nounsIn(phrase, seen)) {
    const items = [
      ...new Map(things.flatMap((thing) => (thing.kind === "item" ? [[thing.handle, thing]] : []))).values(),
    ];
    if (items.length < 2) continue;
    const naming = (words: readonly string[]): string[] => rest.toSpliced(from, to - from, ...words);
    const outcomes = items.map(
      ({ spellings: [name = []] }) =>
        readings(game, { verb, rest: naming(name) }, seen).flatMap((key) => ruleFor(game, key) ?? [])[0],
    );
    if (new Set(outcomes).size < 2) continue;
    const options = items.map(({ name }) => ({ label: name, line: `${verb} ${naming([name]).join(" ")}` }));
    return asking(`Which ${rest.slice(from, to).join(" ")}?`, options, verb);
  }
  return null;
}

/** The key of a rule that knows this phrase but can't answer it here and now. */
export function dormantKey(game: Game, phrase: Phrase): string | undefined {
  const { rulesByKey } = game.world;
  const key = keyOf(phrase);
  if (rulesByKey.size === 0 || rulesByKey.has(key)) return rulesByKey.has(key) ? key : undefined;
  return readings(game, phrase, inSight(game)).find((each) => rulesByKey.has(each));
}

/** The key of a rule here that knows this phrase, and whose question has no tries left. */
export function spentKey(game: Game, phrase: Phrase): string | undefined {
  if (game.world.rulesByKey.size === 0) return undefined;
  return [keyOf(phrase), ...readings(game, phrase, inSight(game))].find((key) => isSpent(game, key));
}

import type { Game } from "../../engine/game.js";
import { keyOf, type Phrase, readingsOf, type Thing } from "../../engine/phrase.js";
import { exitByKey } from "../../engine/places/ways.js";
import type { Rule } from "../../engine/rules/rule.js";
import { isSpent, responds, ruleFor } from "../../engine/rules/triggers.js";
import type { Sight } from "../../engine/things/sight.js";
import { inSight } from "../../engine/things/sight.js";
import { Fit, match, mentionsIn } from "../names/matching.js";
import { which } from "../names/nouns.js";
import { doing, type Parsed } from "../parsed.js";

/** Whether a rule or a named exit has something to say to this key, here and now. */
export function answers(game: Game, key: string): boolean {
  return responds(game, key) || exitByKey(game, game.location, key) !== undefined;
}

/** The phrase's keys, with its nouns read as the things in sight, or else as anything in the world. */
function readings(game: Game, phrase: Phrase, seen: readonly Sight[]): string[] {
  return readingsOf(phrase, (words): readonly Thing[] => {
    const near = match(words, seen);
    const another = near.loosely && game.world.lexicon.has(words);
    return near.fit >= Fit.part && !another ? near.things : game.world.lexicon.meanings(words);
  });
}

/** The rule or exit that a phrase means once aliases and partial names are allowed for. */
export function ruleCommand(game: Game, phrase: Phrase): Parsed | null {
  if (game.world.rulesByKey.size === 0 && !game.location?.features.exits.length) return null;
  const seen = inSight(game);
  const keys = readings(game, phrase, seen).filter((key) => answers(game, key));
  const key = keys.find((each) => ruleFor(game, each)) ?? keys[0];
  return key === undefined ? null : (doubt(game, phrase, seen) ?? doing({ verb: "phrase", key }));
}

/** "Which key?", where a noun could be either of two things and it would matter. */
function doubt(game: Game, { verb, rest }: Phrase, seen: readonly Sight[]): Parsed | null {
  for (const { from, to, things } of mentionsIn(rest, seen)) {
    if (things.length < 2) continue;
    const naming = (words: readonly string[]): string[] => rest.toSpliced(from, to - from, ...words);
    const ruleOf = ({ spellings: [name = []] }: Sight): Rule | undefined =>
      readings(game, { verb, rest: naming(name) }, seen).flatMap((key) => ruleFor(game, key) ?? [])[0];
    // Scenery that no rule is about only shares a word.
    const rivals = things.filter((thing) => thing.kind === "item" || ruleOf(thing));
    const items = rivals.filter(({ kind }) => kind === "item");
    const meant = [items, rivals.filter(ruleOf)].find((some) => new Set(some.map(ruleOf)).size > 1);
    if (!meant) continue;
    const names = [...new Set(meant.map(({ name }) => name))];
    return which(rest.slice(from, to), names, (name) => `${verb} ${naming([name]).join(" ")}`, verb);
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

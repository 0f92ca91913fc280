import type { Sight } from "../engine/command.js";
import type { Game } from "../engine/game.js";
import { inSight } from "../engine/handlers/looking.js";
import { isSpent, responds, ruleFor } from "../engine/handlers/puzzles.js";
import { keyOf, type Phrase, readingsOf, type Thing } from "../engine/phrase.js";
import { exitByKey } from "../engine/ways.js";
import { Fit, match } from "./matching.js";
import { asking, doing, type Parsed } from "./parsed.js";

/** Whether a rule or a named exit has something to say to this key, here and now. */
export function answers(game: Game, key: string): boolean {
  return responds(game, key) || isSpent(game, key) || exitByKey(game, game.location, key) !== undefined;
}

/** The phrase's keys, with its nouns read as the things in sight, or else as anything in the world. */
function readings(game: Game, phrase: Phrase, seen: readonly Sight[]): string[] {
  return readingsOf(phrase, (words): readonly Thing[] => {
    const near = match(words, seen);
    return near.fit >= Fit.part ? near.things : game.world.lexicon.meanings(words);
  });
}

/** The rule or exit that a phrase means once aliases and partial names are allowed for. */
export function ruleCommand(game: Game, phrase: Phrase): Parsed | null {
  if (game.world.rulesByKey.size === 0 && !game.location?.features.exits.length) return null;
  const seen = inSight(game);
  const keys = readings(game, phrase, seen).filter((key) => answers(game, key));
  const firing = keys.filter((key) => ruleFor(game, key));
  const { things } = match(phrase.rest, seen);
  if (things.length > 1 && new Set(firing.map((key) => ruleFor(game, key))).size > 1) {
    const options = things.map(({ name }) => ({ label: name, line: `${phrase.verb} ${name}` }));
    if (new Set(options.map(({ label }) => label)).size > 1)
      return asking(`Which ${phrase.rest.join(" ")}?`, options, phrase.verb);
  }
  const key = firing[0] ?? keys[0];
  return key === undefined ? null : doing({ verb: "phrase", key });
}

/** The key of a rule that knows this phrase but can't answer it here and now. */
export function dormantKey(game: Game, phrase: Phrase): string | undefined {
  const { rulesByKey } = game.world;
  const key = keyOf(phrase);
  if (rulesByKey.size === 0 || rulesByKey.has(key)) return rulesByKey.has(key) ? key : undefined;
  return readings(game, phrase, inSight(game)).find((each) => rulesByKey.has(each));
}

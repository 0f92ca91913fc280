import type { Game } from "../../engine/game.js";
import type { Phrase } from "../../engine/phrase.js";
import type { Rule } from "../../engine/rules/rule.js";
import { canFire, ruleFor } from "../../engine/rules/triggers.js";
import { inSight, isDark, type Sight } from "../../engine/things/sight.js";
import { PLAIN_VERBS, SPELLINGS, UNSORTED_VERBS } from "../../engine/verbs.js";
import { clausesOf, Fit, match } from "../names/matching.js";
import { doing, type Parsed } from "../parsed.js";
import { after } from "../trial.js";
import { cuesOf, type PlainCue } from "./cues.js";
import { foldOntoRule } from "./folding.js";
import { Likeness } from "./likeness.js";
import { isVerbOf } from "./verb-groups.js";

/**
 * A verb that the parser knows nothing of says `use` where it brings a rule's two things together: `wedge door with
 * plank`. So does the name of a thing in hand, as in `oil hinge`. Format 1 keeps its released moves.
 */
export function byMeans(game: Game, { verb, rest, said }: Required<Phrase>): Parsed | null {
  if (game.world.format === 1 || isVerbOf("noDeed", verb)) return null;
  const seen = inSight(game);
  const [first, second, third] = clausesOf(rest, seen).filter(({ words }) => words.length > 0);
  if (!first || third) return null;
  const isVague = UNSORTED_VERBS.has(verb) || !(PLAIN_VERBS.has(verb) || SPELLINGS.has(verb));
  const link = second?.links.at(-1) ?? "";
  if (second ? !isVague || /^(from|about|for)$/.test(link) : match([said], game.itemsHeld).fit < Fit.part)
    return null;
  const [tool, target] = !second
    ? [[said], first.words]
    : /^(with|using)$/.test(link)
      ? [second.words, first.words]
      : [first.words, second.words];
  // Nobody is given a thing by a verb that may be a blow.
  if (second && match(target, seen).things.some(({ kind }) => kind === "person")) return null;
  return foldOntoRule(game, { verb: "use", rest: [...tool, "on", ...target], said: "use" }, Likeness.related);
}

const APPLYING = /^(use|put|dip|pour|swipe|tie|rub|touch)$/;

/**
 * A rule may need a thing that its command leaves out, as `light keg` does the matches. To use the one on the other
 * is then that command.
 */
export function byUnnamedTool(game: Game, { verb, rest }: Required<Phrase>): Parsed | null {
  if (game.world.format === 1 || !(APPLYING.test(verb) || UNSORTED_VERBS.has(verb))) return null;
  const seen = inSight(game);
  const nouns = clausesOf(rest, seen).flatMap(({ words }) => (words.length > 0 ? [words] : []));
  if (nouns.length > 2 || (nouns.length < 2 && verb !== "use")) return null;
  const keys = new Map<Rule, string>();
  for (const [at, words] of nouns.entries()) {
    const {
      fit,
      things: [tool, other],
    } = match(words, game.itemsHeld);
    if (!tool || other || fit < Fit.part) continue;
    const target = nouns[1 - at];
    const without = after(game, [{ verb: "drop", item: tool }]);
    if (without.holds(tool) || isDark(without) !== isDark(game)) continue;
    for (const { key } of cuesAbout(game, target, seen)) {
      const rule = ruleFor(game, key);
      if (rule && (target || rule.at) && !canFire(without, rule)) keys.set(rule, key);
    }
  }
  const [key, another] = keys.values();
  return key !== undefined && another === undefined ? doing({ verb: "phrase", key }) : null;
}

/** The wordings of the rules here that name just this thing, or with none, that name nothing. */
function cuesAbout(game: Game, words: readonly string[] | undefined, seen: readonly Sight[]): PlainCue[] {
  const meant = words ? match(words, seen).things : [];
  const rules = [...game.location.features.commandRules, ...game.world.roamingRules];
  return rules.flatMap(cuesOf).filter(({ plain }) => {
    const [noun, second] = clausesOf(plain.rest, seen).filter((clause) => clause.words.length > 0);
    if (!noun || !words) return !noun && !words;
    const isSame = noun.words.join() === words.join() || match(noun.words, meant).fit >= Fit.noun;
    return isSame && !second;
  });
}

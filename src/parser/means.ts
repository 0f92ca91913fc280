import type { Game } from "../engine/game.js";
import type { Phrase } from "../engine/phrase.js";
import { inSight } from "../engine/things/sight.js";
import { PLAIN_VERBS, SPELLINGS, UNSORTED_VERBS } from "../engine/verbs.js";
import { foldOntoRule } from "./folding.js";
import { Likeness } from "./likeness.js";
import { clausesOf, Fit, match } from "./matching.js";
import type { Parsed } from "./parsed.js";

/** These begin a question or a remark, or ask for nothing to be done to a thing. */
const NO_ACTION =
  /^(i|is|are|was|were|do|does|did|dont|has|have|can|why|what|whats|where|wheres|how|not|compare|measure|weigh)$/;

/**
 * A verb that the parser knows nothing of says `use` where it brings a rule's two things together: `wedge door with
 * plank`. So does the name of a thing in hand, as in `oil hinge`. Format 1 keeps its released moves.
 */
export function byMeans(game: Game, { verb, rest, said }: Required<Phrase>): Parsed | null {
  if (game.world.format === 1 || NO_ACTION.test(verb)) return null;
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
  if (match(target, seen).things.some(({ kind }) => kind === "person")) return null;
  return foldOntoRule(game, { verb: "use", rest: [...tool, "on", ...target], said: "use" }, Likeness.related);
}

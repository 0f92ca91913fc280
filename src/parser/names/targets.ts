import type { Game } from "../../engine/game.js";
import type { Enemy } from "../../engine/model/enemy.js";
import type { Hero } from "../../engine/model/hero.js";
import { type Named, wordsOf } from "../../engine/phrase.js";
import { isReplyKey, type ReplyKey, type ReplyValues, reply } from "../../engine/replies.js";
import { inSight, type Sight } from "../../engine/things/sight.js";
import type { Parsed } from "../parsed.js";
import { isPartOfPuzzle } from "../rules/gist.js";
import { isDescribed, ownersOf, properName } from "./backdrop.js";
import { isKind, kindsOf } from "./kinds.js";
import { Fit, match, matchPlural, nameable } from "./matching.js";
import { calledBy, isParsed, resolve, type Slot } from "./nouns.js";

/** Whatever a verb can be aimed at: a thing in sight, an enemy, or one of the party. */
export type Target =
  | { readonly sort: "thing" | "fixed" | "person"; readonly called: Named; readonly thing: Sight }
  | { readonly sort: "enemy"; readonly called: Named; readonly enemies: readonly Enemy[] }
  | { readonly sort: "self"; readonly called: Named; readonly hero: Hero };

const SELF = new Set(
  "me myself self yourself player hero character hands face hair body clothes reflection".split(" "),
);
const FOES = new Set(["enemy", "enemies", "monster", "monsters", "foe", "foes", "creature", "opponent"]);

export function targetOf(thing: Sight, words: readonly string[] = []): Target {
  const fixed = thing.kind === "scenery" || (thing.kind === "item" && thing.traits.fixed);
  return {
    sort: thing.kind === "person" ? "person" : fixed ? "fixed" : "thing",
    called: calledBy(words, thing),
    thing,
  };
}

/** The enemy or hero that the words name, unless they fit a thing in sight better. */
export function fighterNamed(game: Game, words: readonly string[]): Target | null {
  const said = words.join(" ");
  const seen = match(words, inSight(game)).fit;
  const standing = game.enemies.filter((enemy) => enemy.standing);
  const named = standing.map(nameable);
  const exact = match(words, named);
  const found = exact.fit >= Fit.part ? exact : matchPlural(words, named);
  const enemies =
    found.fit >= Math.max(seen, Fit.part)
      ? found.things.map(({ value }) => value)
      : standing.filter(
          ({ index }) => seen < Fit.whole && (FOES.has(said) || said.replace(/^\D+ /, "") === `${index + 1}`),
        );
  const [enemy] = enemies;
  if (enemy) {
    const { article = enemy.kind.breed ? "none" : undefined, plural } = enemy.kind;
    return { sort: "enemy", called: { name: enemy.name, article, plural }, enemies };
  }
  if (seen >= Fit.noun || (said === "clothes" && isDescribed(game, words))) return null;
  const heroes = match(words, game.heroes.map(nameable));
  const isOwn =
    SELF.has(said) ||
    (/^(hand|arms?|feet|head)$/.test(said) &&
      seen < Fit.part &&
      ownersOf(game, words).length === 0 &&
      !isDescribed(game, words));
  const hero = isOwn ? game.hero : heroes.fit > Math.max(seen, Fit.start) ? heroes.things[0]?.value : null;
  return hero
    ? { sort: "self", called: { name: isOwn ? "yourself" : hero.name, article: "none" }, hero }
    : null;
}

export function resolveTarget(
  game: Game,
  words: readonly string[],
  slot: Slot,
  suited = inSight(game),
): Target | Parsed {
  const fighter = fighterNamed(game, words);
  if (fighter) return fighter;
  const thing = resolve(game, words, suited, slot);
  return isParsed(thing) ? thing : targetOf(thing, words);
}

/** The sorts whose reply will do for another, in order. */
const STAND_INS = {
  thing: ["thing"],
  fixed: ["fixed", "thing"],
  person: ["person", "thing"],
  enemy: ["enemy", "person", "thing"],
  self: ["self"],
} as const;

/** Verbs that work from a distance. */
const HANDS_OFF =
  /^(listen|smell|count|wave|bow|thank|goodbye|talk|follow|look \w+|shout|sing|pray|think|consult)$/;

/** The planets of an orrery are within reach. */
function isFar(game: Game, thing: Sight): boolean {
  const [name = []] = thing.spellings;
  return isKind(name, "far") && ownersOf(game, name).every((owner) => owner === thing);
}

/** A stock reply may go by the sort of noun, as `take-animal` does, where the world makes no more of a thing than scenery. */
function keysByKind(game: Game, verb: string, target?: Target): string[] {
  const kinds =
    target?.sort === "fixed" && target.thing.kind === "scenery"
      ? kindsOf(wordsOf(target.called.name)).filter((kind) => kind !== "far" || isFar(game, target.thing))
      : [];
  const stems = [verb.replace(" ", "-"), ...(HANDS_OFF.test(verb) ? [] : ["try"])];
  return stems.flatMap((stem) => kinds.map((kind) => `${stem}-${kind}`));
}

/** Scenery that may be small enough to pick up, and that no rule here is about. */
function isIdleScenery(game: Game, target?: Target): boolean {
  if (target?.sort !== "fixed" || target.thing.kind !== "scenery") return false;
  return (
    !isKind(target.called, "furniture", "building", "passage", "storage", "window", "edge", "surroundings") &&
    !isPartOfPuzzle(game, target.thing)
  );
}

/** The key of a verb's reply that best suits a target; with none, of the verb alone. One that the world has written goes first. */
export function replyKeyFor(game: Game, verb: string, target?: Target): ReplyKey | undefined {
  const stem = verb.replace(" ", "-");
  const general = [...(target ? STAND_INS[target.sort] : []).map((sort) => `${stem}-${sort}`), stem].find(
    isReplyKey,
  );
  const special = [
    ...keysByKind(game, verb, target),
    ...(isIdleScenery(game, target) ? [`${stem}-scenery`] : []),
  ].find(isReplyKey);
  const { replies } = game.world;
  return special && (replies.has(special) || !replies.has(general ?? "")) ? special : general;
}

export function replyAbout(game: Game, verb: string, target: Target, values: ReplyValues = {}): string {
  const key = replyKeyFor(game, verb, target) ?? replyKeyFor(game, "try", target) ?? "try-thing";
  // Scenery may stand for someone, such as Gladys the hen.
  const { called } = target;
  const proper =
    "thing" in target && target.thing.kind === "scenery" && !called.article && properName(game, called.name);
  const thing = proper ? ({ name: proper, article: "none" } as const) : called;
  return reply(game, key, { thing, name: thing.name, verb, ...values });
}

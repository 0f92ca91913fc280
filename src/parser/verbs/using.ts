import type { Game } from "../../engine/game.js";
import type { Item } from "../../engine/model/item.js";
import { keyFor, type Phrase } from "../../engine/phrase.js";
import { reply } from "../../engine/replies.js";
import { isSpent, responds } from "../../engine/rules/triggers.js";
import { inSight } from "../../engine/things/sight.js";
import { parseOutfitting } from "../battle/outfitting.js";
import { candidates } from "../names/candidates.js";
import { clausesOf, Fit, match } from "../names/matching.js";
import { isParsed, resolve } from "../names/nouns.js";
import { replyAbout, resolveTarget, targetOf } from "../names/targets.js";
import { doing, type Parsed, remark } from "../parsed.js";
import { offeredAbout } from "../wording/suggest.js";
import { obviousUse, parseOperating, suitedTo } from "./operating.js";
import { exitThrough, wayAlong } from "./passages.js";

/** Whether the words name a weapon, armour, a potion or a spell, which the heroes' own verbs deal with. */
function namesGear(game: Game, words: readonly string[]): boolean {
  const { things } = candidates(game, words, game.itemsHeld);
  if (things.length === 0) return game.world.wares.length > 0;
  return things.some((thing) => thing.kind === "item" && thing.potent);
}

/** `use X` and `use X on Y`, where no rule has those words. */
export function parseUse(game: Game, rest: readonly string[]): Parsed {
  const [first, second] = clausesOf(rest, inSight(game));
  const what = first?.words ?? [];
  if (namesGear(game, what))
    return parseOutfitting(game, "use", second ? [...what, "on", ...second.words] : rest);
  const tail = second?.words.length ? `on ${second.words.join(" ")}` : "";
  const thing = resolve(game, what, game.itemsHeld, { verb: "use", tail });
  if (isParsed(thing)) return thing;
  const target = second?.words.length
    ? resolveTarget(game, second.words, { verb: `use ${thing.name} on` })
    : null;
  if (target && isParsed(target)) return target;
  if (target && target.sort !== "self") {
    const other = "thing" in target && target.thing.kind === "item" ? target.thing : null;
    const obvious = thing.kind === "item" && other && obviousUse(game, thing, other);
    const called = targetOf(thing, what).called;
    return (
      obvious ||
      remark(reply(game, "no-effect", { thing: called, other: target.called }) + offeredAbout(game, thing))
    );
  }
  const obvious =
    exitThrough(game, thing) ??
    (thing.kind === "item" ? obviousUse(game, thing, null) : wayAlong(game, what));
  if (obvious) return obvious;
  const key = keyFor("use", thing);
  if (responds(game, key) || isSpent(game, key)) return doing({ verb: "phrase", key });
  return remark(replyAbout(game, "use", targetOf(thing, what)) + offeredAbout(game, thing));
}

const PLAIN = { drink: "eat", equip: "wear", unequip: "take off" } as const;

/** Eating and drinking, and putting on and taking off, of gear or of anything else. */
export function parseGear(game: Game, verb: keyof typeof PLAIN, { rest, said }: Phrase): Parsed {
  const what = clausesOf(rest, inSight(game))[0]?.words ?? [];
  const operation = PLAIN[verb];
  const { fit, things } = match(what, suitedTo(game, operation));
  // Armour that a hero holds goes on by the rules of gear, which know whose it is.
  const held = (item: Item): boolean => item.potent && verb !== "drink" && game.holds(item);
  const made = fit >= Fit.part && !things.some(held);
  if (!made && namesGear(game, what)) return parseOutfitting(game, verb, rest);
  if (
    verb === "drink" &&
    game.terrain &&
    what.at(-1) === "potion" &&
    match(what, inSight(game)).fit === Fit.none
  )
    return remark(reply(game, "take-fountain"));
  const drinks = /^(drink|quaff|sip|gulp|slurp)$/.test(said ?? "");
  return parseOperating(game, operation, rest, verb !== "drink" ? verb : drinks ? "drink" : "eat");
}

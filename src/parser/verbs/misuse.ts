import type { Game } from "../../engine/game.js";
import { keyFor } from "../../engine/phrase.js";
import { isPassable, wayName } from "../../engine/places/ways.js";
import { reply } from "../../engine/replies.js";
import { responds } from "../../engine/rules/triggers.js";
import { worded } from "../../engine/rules/wording.js";
import type { Sight } from "../../engine/things/sight.js";
import { wayToPlace } from "../names/absent.js";
import { isBackdrop, ownersOf } from "../names/backdrop.js";
import { isKind, type Kind } from "../names/kinds.js";
import { Fit } from "../names/matching.js";
import { meterReading } from "../names/supplies.js";
import { replyAbout, targetOf } from "../names/targets.js";
import { observation, type Parsed, remark, withEcho } from "../parsed.js";
import { offeredAbout } from "../wording/suggest.js";
import { nextDoor } from "./destinations.js";
import { parseExamine } from "./examining.js";
import { lookInto } from "./looking-into.js";
import type { OperatingVerb } from "./operating.js";
import { describedWay, evidentWays, wayNamedFor } from "./passages.js";

/** A try at opening, switching, wearing or eating a thing that the world did not make for it. */
export interface Misuse {
  readonly verb: OperatingVerb;
  readonly thing: Sight;
  /** What the player called it. */
  readonly words: readonly string[];
  /** The verb whose stock reply it gets, and how that was typed. */
  readonly replyVerb: string;
  readonly said: string;
}

export function parseMisuse(game: Game, misuse: Misuse): Parsed {
  const { verb, thing, words, replyVerb, said } = misuse;
  const meant =
    verb === "open" ? opening(game, thing, words) : verb === "look in" ? lookingIn(game, thing, words) : null;
  if (meant) return meant;
  if (verb === "turn on" && thing.kind === "item") {
    if (/^match(es)?$/.test(words.join())) return observation(reply(game, "strike-light"));
    if (thing.traits.light) return remark(reply(game, "already", { thing, state: "giving light" }));
  }
  const reading = replyVerb === "drink" && isBackdrop(thing) && meterReading(game, words, "drink");
  if (reading) return remark(reading);
  const target = targetOf(thing, words);
  const hint = offeredAbout(game, thing);
  const isClothes = isA(thing, "clothes");
  if (verb === "wear" && isClothes)
    return remark(
      reply(game, target.sort === "thing" ? "wear-idle" : "wear-fixed", { thing: target.called }) + hint,
    );
  // To put the kettle on is not to wear it, nor is a fuse taken off.
  const isOtherSense =
    verb === "wear" ? thing.kind === "scenery" : verb === "take off" && !isClothes && game.world.format > 1;
  return withEcho(
    remark(replyAbout(game, replyVerb, target, { verb: said }) + hint),
    isOtherSense && { key: "try-line", tail: hint },
  );
}

function isA({ spellings }: Sight, ...kinds: Kind[]): boolean {
  return spellings.some((name) => isKind(name, ...kinds));
}

function lookingIn(game: Game, thing: Sight, words: readonly string[]): Parsed {
  if (!isBackdrop(thing)) return lookInto(game, thing, words, "look-in-thing");
  const way = describedWay(game, words);
  const [step] = way?.kind === "commands" ? way.commands : [];
  if (step?.verb === "go")
    return observation(reply(game, "look-in-way", { thing, direction: step.direction }));
  const isToldOf =
    isA(thing, "writing", "building", "passage") ||
    ownersOf(game, words).length > 0 ||
    wayToPlace(game, words);
  return isToldOf ? parseExamine(game, words) : lookInto(game, thing, words, "look-in-thing");
}

function opening(game: Game, thing: Sight, words: readonly string[]): Parsed | null {
  // With no lid to lift, to open it is to read it or look inside.
  if (isA(thing, "writing", "storage")) return lookingIn(game, thing, words);
  if (game.world.format === 1) return null;
  // All that is known of what it holds is in its description.
  if (thing.kind === "item" && isA(thing, "vessel") && !responds(game, keyFor("examine", thing)))
    return observation(
      `${worded(game, thing.description) ?? ""} ${reply(game, "open-thing", { thing })}`.trim(),
    );
  if (thing.kind !== "scenery") return null;
  const step = isA(thing, "passage")
    ? wayNamedFor(game, thing)
    : isBackdrop(thing) && nextDoor(game, words, Fit.part);
  return step ? throughOpening(game, step) : null;
}

/** A door that only the text has is open if its way is. Otherwise the step says what bars it. */
function throughOpening(game: Game, step: Parsed): Parsed {
  const [command] = step.kind === "commands" ? step.commands : [];
  const way = evidentWays(game).find(({ by }) =>
    command?.verb === "go"
      ? wayName({ by }) === command.direction
      : command?.verb === "phrase" && typeof by !== "string" && by.cues[0]?.keys[0] === command.key,
  );
  return way && isPassable(game, way) ? remark(reply(game, "way-open", { direction: wayName(way) })) : step;
}

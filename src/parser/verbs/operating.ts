import type { Game } from "../../engine/game.js";
import { Armor, type Item, type ItemTraits } from "../../engine/model/item.js";
import { keyFor } from "../../engine/phrase.js";
import { isPassable, wayName } from "../../engine/places/ways.js";
import { reply } from "../../engine/replies.js";
import { responds } from "../../engine/rules/triggers.js";
import { worded } from "../../engine/rules/wording.js";
import { is } from "../../engine/things/item-states.js";
import { inSight } from "../../engine/things/sight.js";
import { wayToPlace } from "../names/absent.js";
import { isBackdrop, ownersOf } from "../names/backdrop.js";
import { resolveGroup } from "../names/groups.js";
import { isKind, type Kind } from "../names/kinds.js";
import { clausesOf, Fit, match } from "../names/matching.js";
import { isParsed, resolve } from "../names/nouns.js";
import { meterReading } from "../names/supplies.js";
import { fighterNamed, replyAbout, targetOf } from "../names/targets.js";
import { doing, observation, type Parsed, remark, withEcho } from "../parsed.js";
import { offeredAbout } from "../wording/suggest.js";
import { nextDoor } from "./destinations.js";
import { namesThisPlace, parseExamine } from "./examining.js";
import { lookInto } from "./looking-into.js";
import { describedWay, doorTo, evidentWays, wayNamedFor } from "./passages.js";

interface Operation {
  readonly verb:
    | "open"
    | "close"
    | "lock"
    | "unlock"
    | "lookIn"
    | "switchOn"
    | "switchOff"
    | "wear"
    | "doff"
    | "eat";
  /** What an item must be for it. */
  readonly needs: keyof ItemTraits;
}

/** By the plain verb. */
const OPERATIONS = {
  open: { verb: "open", needs: "openable" },
  close: { verb: "close", needs: "openable" },
  lock: { verb: "lock", needs: "lockable" },
  unlock: { verb: "unlock", needs: "lockable" },
  "look in": { verb: "lookIn", needs: "holds" },
  "turn on": { verb: "switchOn", needs: "switchable" },
  "turn off": { verb: "switchOff", needs: "switchable" },
  wear: { verb: "wear", needs: "wearable" },
  "take off": { verb: "doff", needs: "wearable" },
  eat: { verb: "eat", needs: "edible" },
} as const satisfies Record<string, Operation>;

export type OperatingVerb = keyof typeof OPERATIONS;

export function isOperating(verb: string): verb is OperatingVerb {
  return Object.hasOwn(OPERATIONS, verb);
}

/** The items that a verb could work on. Doors can be felt for in the dark. */
export function suitedTo(game: Game, verb: OperatingVerb): Item[] {
  const items = new Set([...game.itemsHere, ...game.itemsHeld, ...game.location.features.doors]);
  return [...items].filter(({ traits }) => traits[OPERATIONS[verb].needs]);
}

/** Opening, locking, switching, wearing and eating. `otherwise` names the replies for what is not made for it. */
export function parseOperating(
  game: Game,
  name: OperatingVerb,
  rest: readonly string[],
  otherwise: string = name,
  said: string = otherwise,
): Parsed {
  const seen = inSight(game);
  const clauses = clausesOf(rest, seen);
  const what = clauses.find(({ words }) => words.length > 0)?.words ?? rest;
  const tool = clauses.slice(1).find(({ links }) => links[0] === "with" || links[0] === "using")?.words;
  const fighter = fighterNamed(game, what);
  if (fighter) return remark(replyAbout(game, otherwise, fighter));
  if (name === "look in" && match(what, seen).fit < Fit.part && namesThisPlace(game, what))
    return parseExamine(game, what);
  const { verb, needs } = OPERATIONS[name];
  const suited = suitedTo(game, name);
  // "the lock" and "the lid" are those of the one thing here that has them.
  const part =
    /^(open|close|lock|unlock)$/.test(verb) &&
    /^(lock|padlock|keyhole|lid)$/.test(what.join()) &&
    suited.length === 1 &&
    match(what, seen).fit < Fit.part;
  // "the drawer" is the till's, if its description has one.
  const owners =
    game.world.format > 1 &&
    match(what, seen).fit < Fit.part &&
    /^(drawer|door|flap|cover|top|lid)$/.test(what.join())
      ? ownersOf(game, what)
      : [];
  const [whole] = suited.filter((item) => owners.includes(item));
  const slot = { verb: name, tail: tool ? `with ${tool.join(" ")}` : "" };
  // "open the strongroom"
  const door =
    /^(open|close|lock|unlock)$/.test(verb) &&
    match(what, suited).fit < Fit.noun &&
    match(
      what,
      seen.filter(({ kind }) => kind === "item"),
    ).fit < Fit.noun &&
    doorTo(game, what);
  const named = door || whole;
  const things = named
    ? [named]
    : part
      ? suited
      : resolveGroup(game, what, { suited, none: reply(game, "nothing-to-do", { verb: name }) }, slot);
  if (isParsed(things)) return things;
  const unfit = things.find((thing) => thing.kind !== "item" || !thing.traits[needs]);
  const isA = (...kinds: Kind[]): boolean =>
    unfit?.spellings.some((words) => isKind(words, ...kinds)) ?? false;
  // With no lid to lift, to open it is to read it or look inside.
  const isRead = name === "open" && isA("writing", "storage");
  const way = unfit && name === "look in" && isBackdrop(unfit) && describedWay(game, what);
  const [step] = way && way.kind === "commands" ? way.commands : [];
  if (step?.verb === "go")
    return observation(reply(game, "look-in-way", { thing: unfit, direction: step.direction }));
  if (unfit && (name === "look in" || isRead))
    return isBackdrop(unfit) &&
      (isA("writing", "building", "passage") || ownersOf(game, what).length > 0 || wayToPlace(game, what))
      ? parseExamine(game, what)
      : lookInto(game, unfit, what, "look-in-thing");
  if (name === "turn on" && /^match(es)?$/.test(what.join()) && unfit?.kind === "item")
    return observation(reply(game, "strike-light"));
  if (name === "turn on" && unfit?.kind === "item" && unfit.traits.light)
    return remark(reply(game, "already", { thing: unfit, state: "giving light" }));
  const reading = unfit && otherwise === "drink" && isBackdrop(unfit) && meterReading(game, what, "drink");
  if (reading) return remark(reading);
  // All that is known of what it holds is in its description.
  if (
    name === "open" &&
    unfit?.kind === "item" &&
    isA("vessel") &&
    game.world.format > 1 &&
    !responds(game, keyFor("examine", unfit))
  )
    return observation(
      `${worded(game, unfit.description) ?? ""} ${reply(game, "open-thing", { thing: unfit })}`.trim(),
    );
  // A door that only the text has is open if its way is.
  const doorway =
    unfit?.kind === "scenery" &&
    name === "open" &&
    game.world.format > 1 &&
    (isA("passage") ? wayNamedFor(game, unfit) : isBackdrop(unfit) && nextDoor(game, what, Fit.part));
  if (doorway) return throughOpening(game, doorway);
  if (name === "wear" && unfit && isA("clothes"))
    return remark(
      reply(game, targetOf(unfit).sort === "thing" ? "wear-idle" : "wear-fixed", {
        thing: targetOf(unfit, what).called,
      }) + offeredAbout(game, unfit),
    );
  if (unfit) {
    const hint = offeredAbout(game, unfit);
    const refusal = remark(replyAbout(game, otherwise, targetOf(unfit, what), { verb: said }) + hint);
    // To put the kettle on is not to wear it.
    return withEcho(
      refusal,
      (name === "wear"
        ? unfit.kind === "scenery"
        : name === "take off" && !isA("clothes") && game.world.format > 1) && { key: "try-line", tail: hint },
    );
  }
  const items = things as [Item, ...Item[]];
  const [item] = items;
  const turns =
    verb === "lock" || verb === "unlock"
      ? verb
      : verb === "open" && is(game, item, "locked")
        ? "unlock"
        : null;
  if (!turns || !tool?.length)
    return { kind: "commands", commands: items.map((each) => ({ verb, item: each })) };

  const key = resolve(game, tool, game.itemsHeld, { verb: `${name} ${item.name} with` });
  if (isParsed(key)) return key;
  if (key.kind !== "item") return remark(reply(game, "no-effect", { thing: key, other: item }));
  const opens = verb === "open" && item.keys.includes(key);
  return doing({ verb: turns, item, key }, ...(opens ? [{ verb: "open", item } as const] : []));
}

function throughOpening(game: Game, step: Parsed): Parsed {
  const [command] = step.kind === "commands" ? step.commands : [];
  const way = evidentWays(game).find(({ by }) =>
    command?.verb === "go"
      ? wayName({ by }) === command.direction
      : command?.verb === "phrase" && typeof by !== "string" && by.cues[0]?.keys[0] === command.key,
  );
  return way && isPassable(game, way) ? remark(reply(game, "way-open", { direction: wayName(way) })) : step;
}

/** What `use` means for an item that is made for something, when no rule gives it a meaning. */
export function obviousUse(game: Game, item: Item, other: Item | null): Parsed | null {
  const turnKey = (lock: Item, key: Item): Parsed =>
    doing({ verb: is(game, lock, "locked") ? "unlock" : "lock", item: lock, key });
  if (other) {
    if (item.keys.includes(other)) return turnKey(item, other);
    const tryKey = other.traits.lockable && (other.keys.includes(item) || is(game, other, "locked"));
    return tryKey
      ? turnKey(other, item)
      : other.traits.holds
        ? doing({ verb: "put", item, box: other })
        : null;
  }
  const { switchable, edible, wearable, openable } = item.traits;
  if (switchable) return doing({ verb: is(game, item, "on") ? "switchOff" : "switchOn", item });
  if (edible) return doing({ verb: "eat", item });
  if (wearable && !(item instanceof Armor)) return doing({ verb: "wear", item });
  if (openable && !is(game, item, "open")) return doing({ verb: "open", item });
  const lock = suitedTo(game, "unlock").find((each) => each.keys.includes(item) && is(game, each, "locked"));
  return lock ? turnKey(lock, item) : null;
}

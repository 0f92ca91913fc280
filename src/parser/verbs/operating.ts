import type { Game } from "../../engine/game.js";
import { Armor, type Item, type ItemTraits } from "../../engine/model/item.js";
import { reply } from "../../engine/replies.js";
import { is } from "../../engine/things/item-states.js";
import { inSight } from "../../engine/things/sight.js";
import { ownersOf } from "../names/backdrop.js";
import { resolveGroup } from "../names/groups.js";
import { clausesOf, Fit, match } from "../names/matching.js";
import { isParsed, resolve } from "../names/nouns.js";
import { fighterNamed, replyAbout } from "../names/targets.js";
import { doing, type Parsed, remark } from "../parsed.js";
import { namesThisPlace, parseExamine } from "./examining.js";
import { parseMisuse } from "./misuse.js";
import { doorTo } from "./passages.js";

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
  const slot = { verb: name, tail: tool ? `with ${tool.join(" ")}` : "" };
  const whole = wholeMeant(game, name, what, suited);
  const things = whole
    ? [whole]
    : resolveGroup(game, what, { suited, none: reply(game, "nothing-to-do", { verb: name }) }, slot);
  if (isParsed(things)) return things;
  const unfit = things.find((thing) => thing.kind !== "item" || !thing.traits[needs]);
  if (unfit) return parseMisuse(game, { verb: name, thing: unfit, words: what, replyVerb: otherwise, said });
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

/** The door of "the strongroom", or the one thing here that has "the lock", "the lid" or "the drawer". */
function wholeMeant(
  game: Game,
  verb: OperatingVerb,
  words: readonly string[],
  suited: readonly Item[],
): Item | undefined {
  if (!/^(open|close|lock|unlock)$/.test(verb)) return undefined;
  const seen = inSight(game);
  const items = [...suited, ...seen.filter(({ kind }) => kind === "item")];
  const door = match(words, items).fit < Fit.noun && doorTo(game, words);
  if (door || match(words, seen).fit >= Fit.part) return door || undefined;
  const owners =
    game.world.format > 1 && /^(drawer|door|flap|cover|top|lid)$/.test(words.join())
      ? ownersOf(game, words)
      : [];
  const isOnly = /^(lock|padlock|keyhole|lid)$/.test(words.join()) && suited.length === 1;
  return suited.find((item) => isOnly || owners.includes(item));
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

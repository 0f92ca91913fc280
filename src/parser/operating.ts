import type { Game } from "../engine/game.js";
import type { Item } from "../engine/model/item.js";
import type { Phrase } from "../engine/phrase.js";
import { inSight } from "../engine/things/sight.js";
import { Fit, match, partAt } from "./matching.js";
import { isParsed, resolve } from "./nouns.js";
import { doing, type Parsed, remark } from "./parsed.js";

type Simple = "open" | "close" | "lookIn" | "switchOn" | "switchOff";

const SIMPLE = new Map<string, Simple>([
  ["open", "open"],
  ["close", "close"],
  ["shut", "close"],
  ["look in", "lookIn"],
  ["look inside", "lookIn"],
  ["turn on", "switchOn"],
  ["switch on", "switchOn"],
  ["light", "switchOn"],
  ["turn off", "switchOff"],
  ["switch off", "switchOff"],
  ["extinguish", "switchOff"],
  ["douse", "switchOff"],
]);

function itemNamed(game: Game, words: readonly string[], verb: string, tail = ""): Item | Parsed {
  const thing = resolve(game, words, [...inSight(game), ...game.location.features.doors], { verb, tail });
  return isParsed(thing) || thing.kind === "item" ? thing : remark("You can't do that.");
}

/** Opening, locking, putting, wearing, switching and eating. Null for any other phrase. */
export function parseOperating(game: Game, { verb, rest }: Phrase): Parsed | null {
  const seen = inSight(game);
  const pair = `${verb} ${rest[0]}`;
  const simple = SIMPLE.get(pair) ?? SIMPLE.get(verb);
  if (simple) {
    const paired = SIMPLE.has(pair);
    const item = itemNamed(game, paired ? rest.slice(1) : rest, paired ? pair : verb);
    return isParsed(item) ? item : doing({ verb: simple, item });
  }
  if (verb === "lock" || verb === "unlock") {
    const [what, tool] = partAt(rest, ["with"], seen);
    const item = itemNamed(game, what, verb);
    if (isParsed(item)) return item;
    if (tool.length === 0) return doing({ verb, item });
    const key = itemNamed(game, tool, `${verb} ${item.name} with`);
    return isParsed(key) ? key : doing({ verb, item, key });
  }
  if (["put", "insert", "place", "hang"].includes(verb)) {
    const [what, where] = partAt(rest, ["in", "into", "inside", "on", "onto"], seen);
    if (match(where, seen).fit === Fit.none) return null;
    const item = itemNamed(game, what, verb, `in ${where.join(" ")}`);
    if (isParsed(item)) return item;
    const box = itemNamed(game, where, `${verb} ${item.name} in`);
    return isParsed(box) ? box : doing({ verb: "put", item, box });
  }
  const [item] = match(verb === "take" ? partAt(rest, ["from"], seen)[0] : rest, seen).things;
  if (item?.kind !== "item") return null;
  if (verb === "take" && rest.includes("from")) return doing({ verb, item });
  if (verb === "drink" && item.traits.edible) return doing({ verb: "eat", item });
  if (!item.traits.wearable || game.world.party) return null;
  if (verb === "equip") return doing({ verb: "wear", item });
  return verb === "unequip" || verb === "remove" ? doing({ verb: "doff", item }) : null;
}

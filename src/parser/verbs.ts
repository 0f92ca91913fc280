import type { Game } from "../engine/game.js";
import type { Phrase } from "../engine/phrase.js";
import { COMPASS } from "../engine/places/directions.js";
import { capitalised } from "../engine/text.js";
import { parseAttack, parseCast } from "./fighting.js";
import { parseGo } from "./going.js";
import { parseAsk, parseCarrying, parseExamine, parseGive, parseTalk } from "./handling.js";
import { optionsFor } from "./menu.js";
import { parseOperating } from "./operating.js";
import { parseOutfitting } from "./outfitting.js";
import { asking, doing, type Parsed, remark } from "./parsed.js";

/** A built-in verb with words after it. Null when the verb takes none, or is not built in. */
export function parseWithObject(game: Game, phrase: Phrase, line: string): Parsed | null {
  const { verb, rest } = phrase;
  const operated = parseOperating(game, phrase);
  if (operated) return operated;
  switch (verb) {
    case "go":
      return parseGo(game, rest);
    case "take":
    case "drop":
      return parseCarrying(game, verb, rest, line);
    case "examine":
      return parseExamine(game, rest);
    case "talk":
      return parseTalk(game, rest);
    case "ask":
      return parseAsk(game, rest);
    case "give":
      return parseGive(game, rest);
    case "attack":
      return parseAttack(game, rest);
    case "fight":
      return doing({ verb });
    case "info":
      return doing({ verb: "show", topic: verb });
    case "cast":
      return parseCast(game, rest);
    case "use":
    case "drink":
    case "equip":
    case "swap":
    case "unequip":
    case "buy":
    case "sell":
      return parseOutfitting(game, verb, rest);
    default:
      return null;
  }
}

const NOTHING_TO = new Map([
  ["take", "There is nothing here to take."],
  ["drop", "You are not carrying anything."],
  ["drink", "You have nothing that would do you good just now."],
  ["cast", "There is no spell to cast just now."],
  ["equip", "You have no spare weapon or armour to take up."],
  ["unequip", "You have no weapon or armour in use."],
  ["buy", "This market is sold out."],
  ["sell", "You have nothing that a market would buy."],
]);

/** A built-in verb alone, which acts or asks. Null when it is not built in. */
export function parseAlone(game: Game, verb: string): Parsed | null {
  switch (verb) {
    case "look":
    case "back":
    case "fight":
    case "run":
    case "market":
    case "leave":
    case "quit":
      return doing({ verb });
    case "wait":
    case "z":
      return doing({ verb: "wait" });
    case "inventory":
    case "info":
    case "score":
    case "goals":
    case "exits":
    case "map":
    case "menu":
    case "help":
      return doing({ verb: "show", topic: verb });
    case "attack":
      return parseAttack(game, []);
    case "talk":
      return parseTalk(game, []);
    case "go":
      return asking(
        "Go where?",
        COMPASS.map((label) => ({ label, line: `go ${label}` })),
        "go",
      );
    case "ask": {
      const options = optionsFor(game, ["ask"]);
      return options.length > 0 ? asking("Ask about what?", options, "ask about") : parseTalk(game, []);
    }
    case "use":
    case "give":
    case "examine":
      return asking(`${capitalised(verb)} what?`, usable(game, verb), verb);
    case "swap":
      return parseAlone(game, "equip");
    default:
      return NOTHING_TO.has(verb) ? askWhat(game, verb) : null;
  }
}

function usable(game: Game, verb: string): ReturnType<typeof optionsFor> {
  if (verb === "examine") {
    const options = optionsFor(game, ["examine"]);
    return options.length > 2 ? [{ label: "everything here", line: "examine all" }, ...options] : options;
  }
  const kit = verb === "use" ? optionsFor(game, ["cast", "drink", "equip", "unequip"]) : [];
  const others = game.state.battle ? [] : game.itemsHeld.filter((item) => !item.potent || verb === "give");
  return [
    ...kit,
    ...[...new Set(others.map(({ name }) => name))].map((label) => ({ label, line: `${verb} ${label}` })),
  ];
}

function askWhat(game: Game, verb: string): Parsed {
  const { battle, shopping } = game.state;
  if ((verb === "buy" || verb === "sell") && !shopping) return doing({ verb: "market" });
  if (battle && (verb === "take" || verb === "drop")) return remark("Not in the middle of a battle.");
  const options = optionsFor(game, [verb]);
  return options.length > 0
    ? asking(`${capitalised(verb)} what?`, options, verb)
    : remark(NOTHING_TO.get(verb) ?? "");
}

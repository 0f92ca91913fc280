import { actionsOf } from "../../engine/actions/actions.js";
import { busyReply } from "../../engine/actions/busy.js";
import type { Game } from "../../engine/game.js";
import { atMarket } from "../../engine/handlers/market.js";
import type { Phrase } from "../../engine/phrase.js";
import { COMPASS } from "../../engine/places/directions.js";
import { isEvident, wayName, waysFrom } from "../../engine/places/ways.js";
import { isReplyKey, reply } from "../../engine/replies.js";
import { capitalised } from "../../engine/text.js";
import { isDark } from "../../engine/things/sight.js";
import { EVERYDAY_VERBS } from "../../engine/verbs.js";
import { parseAttack } from "../battle/fighting.js";
import { type Option, optionsFor } from "../menu/options.js";
import { isKind } from "../names/kinds.js";
import { meterReading } from "../names/supplies.js";
import { asking, doing, type Parsed, remark } from "../parsed.js";
import { wayToNamed } from "./destinations.js";
import { parseEveryday } from "./everyday.js";
import { stepIfAny } from "./going.js";
import { parseEnter, parseExit } from "./in-and-out.js";
import { isOperating, type OperatingVerb, suitedTo } from "./operating.js";
import { parseTalk } from "./talking.js";

/** A plain verb alone, which acts or asks. Null when it is not known. */
export function parseAlone(game: Game, phrase: Required<Phrase>): Parsed | null {
  const { verb, said } = phrase;
  switch (verb) {
    case "look":
    case "back":
    case "fight":
    case "run":
    case "wait":
    case "quit":
      return doing({ verb });
    case "market": {
      // "enter shop", from the street
      const place = game.world.format > 1 && !atMarket(game) && said.split(" ").slice(1);
      return (place && place.length > 0 && wayToNamed(game, place)) || doing({ verb });
    }
    case "inventory":
    case "info":
    case "score":
    case "goals":
    case "exits":
    case "map":
    case "menu":
    case "help":
      return doing({ verb: "show", topic: verb });
    case "leave":
      if (game.state.battle || game.world.format > 1) return parseExit(game, []);
      return (!game.state.shopping && stepIfAny(game, "out")) || doing({ verb });
    case "exit":
      return parseExit(game, []);
    case "enter":
      return parseEnter(game, []);
    case "attack":
      return parseAttack(game, []);
    case "talk":
      return parseTalk(game, []);
    case "go":
      return asking("Go where?", ways(game), "go");
    case "ask": {
      const options = optionsFor(game, ["ask"]);
      return options.length > 0 ? asking("Ask about what?", options, "ask about") : parseTalk(game, []);
    }
    case "examine":
      if (/^(check|study|view)$/.test(said)) return doing({ verb: "look" });
      return asking("Examine what?", examinable(game), verb);
    case "use":
    case "give":
    case "show":
    case "put":
      return asking(`${capitalised(verb)} what?`, usable(game, verb), verb);
    case "take":
      return takeAlone(game);
    case "swap":
    case "equip":
      return askWhat(game, "equip", said, "wear");
    case "unequip":
      return askWhat(game, verb, said, "doff");
    case "drink":
      return askWhat(game, verb, said, "eat");
    case "drop":
    case "cast":
    case "buy":
    case "sell":
      return askWhat(game, verb);
    default:
      if (isOperating(verb)) return operateWhat(game, verb);
      return EVERYDAY_VERBS.has(verb) ? parseEveryday(game, phrase) : null;
  }
}

function naming(verb: string, things: readonly { readonly name: string }[]): Option[] {
  return [...new Set(things.map(({ name }) => name))].map((label) => ({ label, line: `${verb} ${label}` }));
}

function ways(game: Game): Option[] {
  const evident = waysFrom(game, game.state.place).filter((way) => isEvident(game, way));
  const names = game.geography.floors.length > 0 ? COMPASS : evident.map(wayName);
  return naming(
    "go",
    names.map((name) => ({ name })),
  );
}

function examinable(game: Game): Option[] {
  const options = optionsFor(game, ["examine"]);
  return options.length > 2 ? [{ label: "everything here", line: "examine all" }, ...options] : options;
}

function usable(game: Game, verb: string): Option[] {
  const kit = verb === "use" ? optionsFor(game, ["cast", "drink", "equip", "unequip"]) : [];
  const others = game.state.battle ? [] : game.itemsHeld.filter((item) => !item.potent || verb !== "use");
  return [...kit, ...naming(verb, others)];
}

/** With one thing to take there is nothing to ask. */
function takeAlone(game: Game): Parsed {
  const [only, other] = actionsOf(game).flatMap(({ command }) =>
    command.verb === "take" ? command.item : [],
  );
  if (only && !other) return { kind: "commands", commands: [{ verb: "take", item: only }], assumed: only };
  return isDark(game) && !only ? remark(reply(game, "too-dark")) : askWhat(game, "take");
}

function operateWhat(game: Game, verb: OperatingVerb): Parsed {
  return asking(`${capitalised(verb)} what?`, naming(verb, isDark(game) ? [] : suitedTo(game, verb)), verb);
}

/** `sort` is the like action of things that are not gear. */
function askWhat(game: Game, verb: string, said = verb, sort?: "wear" | "doff" | "eat"): Parsed {
  const { battle, shopping } = game.state;
  if ((verb === "buy" || verb === "sell") && !shopping) return doing({ verb: "market" });
  if (battle && (verb === "take" || verb === "drop")) return remark(busyReply(game));
  const others = actionsOf(game).flatMap(({ command, line }) =>
    command.verb === sort && "item" in command ? { label: command.item.name, line } : [],
  );
  const options = [...optionsFor(game, [verb]), ...others];
  if (options.length > 0) return asking(`${capitalised(said)} what?`, options, verb);
  const [liquid] =
    verb === "drink" && said !== "eat" ? game.itemsHeld.filter((item) => isKind(item, "liquid")) : [];
  if (liquid && !liquid.potent) return remark(reply(game, "drink-thing", { thing: liquid }));
  const water = verb === "drink" && said !== "eat" && meterReading(game, ["water"]);
  if (water) return remark(water);
  const key = `nothing-to-${verb}`;
  return remark(reply(game, isReplyKey(key) ? key : "nothing-carried"));
}

import type { Game } from "../../engine/game.js";
import { takeable } from "../../engine/handlers/items.js";
import { reply } from "../../engine/replies.js";
import { ruleFor } from "../../engine/rules/triggers.js";
import { inSight } from "../../engine/things/sight.js";
import { parseCommand } from "../command.js";
import { mentionsIn } from "../names/matching.js";
import { doing, type Meaning, remark } from "../parsed.js";
import { after } from "../trial.js";
import { keyed } from "../wording/phrase-cache.js";

/** Whether no rule and no built-in verb acts on a line. */
function comesToNothing(game: Game, { parsed }: Meaning): boolean {
  if (parsed.kind !== "commands") return parsed.kind === "remark";
  const [command] = parsed.commands;
  if (command?.verb !== "phrase") return command?.verb === "attempt";
  return game.world.rulesByKey.has(command.key) && !ruleFor(game, command.key);
}

/**
 * A line that a rule would act on if only a thing that it names were in hand takes the thing first. Format 1 keeps its
 * released moves, and says to take it.
 */
export function takingFirst(game: Game, meaning: Meaning): Meaning {
  if (!comesToNothing(game, meaning) || game.state.battle || game.world.rulesByKey.size === 0) return meaning;
  const { line, parsed } = meaning;
  const { words, plain } = keyed(line);
  if (/^(take|drop|examine|ask|talk|find)$/.test(plain.verb)) return meaning;
  const named = mentionsIn(words, inSight(game)).flatMap(({ things }) => (things.length === 1 ? things : []));
  for (const item of takeable(game)) {
    if (!named.includes(item) || item.traits.fixed || game.holds(item)) continue;
    const take = { verb: "take", item } as const;
    const then = after(game, [take]);
    if (!then.holds(item) || !then.playing || then.mode !== game.mode || then.location !== game.location)
      continue;
    const held = parseCommand(then, line).parsed;
    const commands = held.kind === "commands" ? held.commands : [];
    if (commands[0]?.verb !== "phrase" || !ruleFor(then, commands[0].key)) continue;
    if (game.world.format > 1) return { ...meaning, parsed: doing(take, ...commands) };
    if (parsed.kind === "remark")
      return { line, parsed: remark(reply(game, "take-it-first", { thing: item })) };
  }
  return meaning;
}

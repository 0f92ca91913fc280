import type { Action } from "../../engine/actions/action.js";
import type { Game } from "../../engine/game.js";
import type { Item } from "../../engine/model/item.js";
import { keyFor, wordsOf } from "../../engine/phrase.js";
import type { Rule } from "../../engine/rules/rule.js";
import { ruleFor, rulesThatMayFire } from "../../engine/rules/triggers.js";
import { peopleHere, type Sight } from "../../engine/things/sight.js";
import { parse } from "../parse.js";
import { evident } from "./pairs.js";

/**
 * Whether an action pairs one thing with another, so that to list it would be to solve it. It counts only if the
 * two-step menus can really do the same, since a player who only picks must still be able to win.
 */
export function isSpoiler(game: Game, { command, line }: Action): boolean {
  if (game.mode !== "explore") return false;
  if (command.verb === "put" || command.verb === "unlock") return true;
  if (command.verb !== "phrase") return false;
  if (peopleHere(game).some(({ name }) => line.startsWith(`ask ${name} about `))) return true;

  const tools = namedIn([line], [...game.itemsHeld, ...game.itemsHere]).filter(({ traits }) => !traits.fixed);
  const rule = tools.length > 0 ? rulesThatMayFire(game, command).at(-1) : undefined;
  if (rule?.trigger.kind !== "command") return false;
  const seen = evident(game);
  const pairs = (targets: readonly Sight[]): [Item, Sight][] =>
    tools.flatMap((tool) =>
      targets.filter(({ name }) => name !== tool.name).map((target): [Item, Sight] => [tool, target]),
    );
  // Most such rules have these very words, which spares the parser's search for another wording.
  if (pairs(seen).some(([tool, target]) => ruleFor(game, keyFor("use", tool, "on", target)) === rule))
    return true;

  const wordings = rule.trigger.cues.map((cue) => cue.line);
  return pairs(namedIn(wordings, seen)).some(
    ([tool, { kind, name }]) =>
      fires(game, `use ${tool.name} on ${name}`, rule) ||
      (kind === "person" && game.holds(tool) && fires(game, `give ${tool.name} to ${name}`, rule)),
  );
}

/** The things that any of the lines mentions, by the last word of a name or an alias. */
function namedIn<Thing extends Sight>(lines: readonly string[], things: readonly Thing[]): Thing[] {
  const words = new Set(lines.flatMap(wordsOf));
  return things.filter(({ spellings }) => spellings.some((name) => words.has(name.at(-1) ?? "")));
}

function fires(game: Game, line: string, rule: Rule): boolean {
  const { parsed } = parse(game, line);
  return (
    parsed.kind === "commands" && parsed.commands.some((each) => rulesThatMayFire(game, each).includes(rule))
  );
}

import { actionsOf } from "../../engine/actions/actions.js";
import type { Query } from "../../engine/dialogue.js";
import type { Game } from "../../engine/game.js";
import { onSale, shelvesOf } from "../../engine/handlers/market.js";
import { peopleHere } from "../../engine/things/sight.js";
import { labelled } from "../battle/labels.js";
import { entry, type MenuEntry, sortOf } from "./entry.js";

export type Option = Query["options"][number];

const SOLD_OUT = "(sold out)";

/** The answers to a verb alone: each thing once, with the hero or the target left for the next question. */
export function optionsFor(game: Game, sorts: readonly string[]): Option[] {
  if (sorts.includes("buy")) {
    const stocked = onSale(game);
    return shelvesOf(game).map((item) => ({
      label: `${item.name} ${stocked.includes(item) ? `(${item.cost} gold)` : SOLD_OUT}`,
      line: `buy ${item.name}`,
    }));
  }
  const options = new Map<string, Option>();
  const people = sorts.includes("ask") ? peopleHere(game) : [];
  const alone = people.length === 1 ? `${people[0]?.name} about ` : "";
  for (const action of actionsOf(game)) {
    const { command } = action;
    const sort = command.verb === "phrase" && action.line.startsWith("ask ") ? "ask" : sortOf(action);
    if (action.standing === "secret" || !sorts.includes(sort)) continue;
    const item = "item" in command ? command.item : "spell" in command ? command.spell : null;
    const verb = command.verb === "swap" ? "swap to" : action.line.slice(0, action.line.indexOf(" "));
    const line = item && command.verb !== "swap" ? `${verb} ${item.name}` : action.line;
    const label = sorts.length > 1 ? line : line.slice(verb.length + 1).replace(alone, "");
    options.set(line, { label: labelled(game, action, label), line });
  }
  return [...options.values()];
}

/** A question's options as entries. Those that stand only for actions that would be refused are idle. */
export function entriesFor(game: Game, options: readonly Option[]): MenuEntry[] {
  const possible = new Map<string, boolean>();
  for (const { command, line, standing } of actionsOf(game)) {
    // These are listed once, and a further question asks for the hero or the enemy.
    const shorter =
      command.verb === "buy"
        ? `buy ${command.item.name}`
        : command.verb === "cast"
          ? `cast ${command.spell.name}`
          : line;
    // A secret action looks no different from one that does nothing.
    if (standing !== "secret")
      for (const each of [line, shorter]) possible.set(each, possible.get(each) || standing === "offered");
  }
  return options.map(({ label, line }) =>
    entry("answer", line, label, possible.get(line) === false || label.endsWith(SOLD_OUT)),
  );
}

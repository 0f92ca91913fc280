import type { Command } from "../engine/commands/command.js";
import type { Game } from "../engine/game.js";
import { the } from "../engine/grammar.js";
import { entries } from "../engine/int-map.js";
import type { Item, ItemState } from "../engine/model/item.js";
import { ITEM_STATES } from "../engine/model/item.js";
import { phraseOf, wordsOf } from "../engine/phrase.js";
import { explain, explainArrival, explainTimers } from "../engine/rules/explain.js";
import type { Snapshot } from "../engine/state.js";
import { capitalised, counted, listed } from "../engine/text.js";
import { locationOf } from "../engine/things/people.js";
import { match, nameable } from "../parser/names/matching.js";
import { parse } from "../parser/parse.js";
import { doing, type Parsed, puzzled, remark } from "../parser/parsed.js";
import { dormantKey } from "../parser/rules/rule-phrases.js";

/** The last line that was not one of the author's. */
export interface Attempt {
  readonly line: string;
  readonly before: Snapshot;
}

export const DEBUG_HELP = "Debug commands: goto PLACE, conjure ITEM, flags, why, reload.";

/** The author's commands, but for `reload`. Null for any other line. */
export function parseDebug(game: Game, line: string, last: Attempt | null): Parsed | null {
  const [verb, ...words] = wordsOf(line);
  const { world, state } = game;
  switch (verb) {
    case "goto": {
      const places = (): { name: string; index: number }[] =>
        world.locations.map(({ label, index }) => ({ name: label, index }));
      const location = /^\d+$/.test(words.join(""))
        ? world.locationsById.get(Number(words[0]))
        : world.locations[match(words, places().map(nameable)).things[0]?.value.index ?? -1];
      return location
        ? doing({ verb: "goto", location })
        : puzzled('"goto" takes the id or name of a location.');
    }
    case "conjure": {
      const [item] = match(words, world.items).things;
      if (item?.traits.door) return remark(`${capitalised(the(item))} is a door, and stays where it is.`);
      if (item && !item.ware && game.holds(item)) return remark(`You already have ${the(item)}.`);
      return item ? doing({ verb: "conjure", item }) : puzzled('"conjure" takes the name of an item.');
    }
    case "flags": {
      const list = (names: Iterable<string>): string => [...names].sort().join(", ") || "none";
      const counts = [...state.counts].map(([name, count]) => `${name} = ${count}`);
      const timers = [...state.timers].map(([name, left]) => `${name} in ${counted(left, "move")}`);
      const people = world.people.map(
        (person) => `${person.name} at ${locationOf(game, person)?.label ?? "no location"}`,
      );
      const items = entries(state.itemStates).map(([id, states]) =>
        itemStateText(world.items[id] as Item, states),
      );
      const rest = Object.entries({ Timers: timers, People: people, "Changed items": items });
      return remark(
        [
          `Flags: ${list(state.flags)}.\nCounts: ${list(counts)}.\nDefeated: ${list(state.defeated)}.`,
          ...rest.flatMap(([heading, lines]) => (lines.length > 0 ? `${heading}: ${list(lines)}.` : [])),
        ].join("\n"),
      );
    }
    case "why": {
      const asked = words.length > 0 ? { line: line.replace(/^\s*\S+/, ""), before: game.snapshot() } : last;
      return remark((asked ? why(game, asked) : []).join("\n") || "No rule or lock bears on that command.");
    }
    default:
      return null;
  }
}

function itemStateText({ name, traits }: Item, states: readonly ItemState[]): string {
  const changed = ITEM_STATES.filter((state) => states.includes(state) !== traits.starts.includes(state));
  return `${name} ${listed(changed.map((state) => (states.includes(state) ? state : `not ${state}`)))}`;
}

/** Reads the line again in the state that it was typed in. */
function why(game: Game, { line, before }: Attempt): string[] {
  const then = game.fork();
  then.restore(before);
  const { parsed } = parse(then, line);
  const key = dormantKey(then, phraseOf(line));
  const dormant: Command[] = key === undefined ? [] : [{ verb: "phrase", key }];
  const lines = (parsed.kind === "commands" ? parsed.commands : dormant).flatMap((command) =>
    explain(then, command),
  );
  return [
    ...lines,
    ...(game.location === then.location ? [] : explainArrival(game)),
    ...explainTimers(game, before),
  ];
}

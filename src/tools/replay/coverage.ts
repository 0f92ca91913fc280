import type { GameEvent } from "../../engine/events.js";
import type { Item } from "../../engine/model/item.js";
import type { Location } from "../../engine/model/location.js";
import type { Rule, Trigger } from "../../engine/rules/rule.js";
import type { Ending, World } from "../../engine/world.js";
import type { Site } from "../../loader/problem.js";
import type { Records } from "../../loader/records.js";

/** What no script has reached. A conversation's choices are among the rules. */
export interface Unreached {
  readonly places: readonly { readonly id: number; readonly name: string }[];
  /** Those that were neither opened nor passed. */
  readonly doors: readonly string[];
  readonly rules: readonly (Site & { readonly trigger: string })[];
  readonly endings: readonly string[];
}

type Reachable = Location | Item | Rule | Ending;

/** The places, doors, rules and endings that a world's scripts have reached between them. */
export class Coverage {
  private readonly reached = new Set<Reachable | null>();

  constructor(
    private readonly world: World,
    private readonly records: Records,
  ) {}

  /** The events of one turn, which began at `from`. */
  note(events: readonly GameEvent[], from: Location | null): void {
    let last = from;
    for (const event of events) {
      if (event.type === "fired") this.reached.add(event.rule);
      else if (event.type === "ended") this.reached.add(event.ending);
      else if (event.type === "opened") this.reached.add(event.item);
      else if (event.type === "place") {
        const ways = last?.features.exits.filter(({ to }) => to === event.location) ?? [];
        // Where two exits lead to one place, the events don't tell which was taken.
        if (ways.every(({ door }) => door === ways[0]?.door)) this.reached.add(ways[0]?.door ?? null);
        this.reached.add(event.location);
        last = event.location;
      }
    }
  }

  get unreached(): Unreached {
    const { locations, items, rules, endings } = this.world;
    const missed = (thing: Reachable): boolean => !this.reached.has(thing);
    const fileOf = ruleFiles(this.records);
    return {
      places: locations
        .filter(missed)
        .map(({ id, label }) => ({ id, name: label }))
        .sort((a, b) => a.id - b.id),
      doors: items.filter((item) => item.traits.door && missed(item)).map(({ name }) => name),
      rules: rules
        .filter(missed)
        .map((rule) => ({ file: fileOf(rule), line: rule.line, trigger: triggerText(rule.trigger) }))
        .sort((a, b) => (a.file === b.file ? (a.line ?? 0) - (b.line ?? 0) : a.file < b.file ? -1 : 1)),
      endings: endings.filter(missed).map(({ id }) => id),
    };
  }
}

/** A rule keeps only its line, so one of game_data.json is known by that and its location. */
function ruleFiles({ gameData, settings }: Records): (rule: Rule) => string {
  const inJson = new Set(
    gameData?.rooms.flatMap(({ id, commands }) =>
      commands.flatMap((command) => ("say" in command ? `${id}:${command.line}` : [])),
    ),
  );
  return ({ at, line }) =>
    gameData && inJson.has(`${at?.id}:${line}`) ? gameData.file : (settings?.name ?? "");
}

function triggerText(trigger: Trigger): string {
  switch (trigger.kind) {
    case "command":
      return trigger.cues[0]?.line ?? "";
    case "action":
      return `action: ${trigger.actions?.join(", ") ?? "any"}`;
    case "enter":
      return `enter: ${trigger.location.reference}`;
    case "every":
      return `every: ${trigger.moves}`;
    case "timer":
      return `timer: ${trigger.timer}`;
    case "reply":
      return `reply: ${trigger.replies[0]}`;
  }
}

import type { GameEvent } from "../../engine/events.js";
import type { Location } from "../../engine/model/location.js";
import type { Rule } from "../../engine/rules/rule.js";
import type { Ending, World } from "../../engine/world.js";

/** What no script has reached. A rule's `line` is in world.yaml. */
export interface Unreached {
  readonly places: readonly { readonly id: number; readonly name: string }[];
  readonly rules: readonly { readonly line: number | null; readonly trigger: string }[];
  readonly endings: readonly string[];
}

/** The places, rules and endings that a world's scripts have reached between them. */
export class Coverage {
  private readonly reached = new Set<Location | Rule | Ending | null>();

  constructor(private readonly world: World) {}

  note(event: GameEvent): void {
    if (event.type === "place") this.reached.add(event.location);
    else if (event.type === "fired") this.reached.add(event.rule);
    else if (event.type === "ended") this.reached.add(event.ending);
  }

  get unreached(): Unreached {
    const { locations, rules, endings } = this.world;
    const missed = (thing: Location | Rule | Ending): boolean => !this.reached.has(thing);
    return {
      places: locations
        .filter(missed)
        .map(({ id, label }) => ({ id, name: label }))
        .sort((a, b) => a.id - b.id),
      rules: rules
        .filter(missed)
        .map((rule) => ({ line: rule.line, trigger: triggerOf(rule) }))
        .sort((a, b) => (a.line ?? 0) - (b.line ?? 0)),
      endings: endings.filter(missed).map(({ id }) => id),
    };
  }
}

function triggerOf({ trigger }: Rule): string {
  if (trigger.kind === "command") return trigger.cues[0]?.line ?? "";
  return trigger.kind === "enter" ? `enter: ${trigger.location.id}` : `every: ${trigger.moves}`;
}

import type { Thing } from "../phrase.js";
import type { Condition, Exit, Lock, Rule, Wording } from "../rule.js";
import type { EnemyKind } from "../world.js";

/** Something to examine that can't be taken. */
export interface Scenery extends Thing {
  readonly kind: "scenery";
  readonly description: Wording;
  readonly when: Condition;
  /** Left out of menus and completion. */
  readonly hidden: boolean;
}

export interface Person extends Thing {
  readonly kind: "person";
  readonly description: Wording;
  readonly when: Condition;
  /** The line that tells they are here. */
  readonly presence: Wording;
  readonly greeting: Wording;
  /** The answer to a topic or a gift that means nothing to them. */
  readonly shrug: Wording;
}

/** What world.yaml adds to a location. */
export interface Features {
  readonly brief: Wording;
  readonly description: Wording;
  /** Further lines, each shown while its condition holds. */
  readonly also: Wording;
  readonly scenery: readonly Scenery[];
  readonly people: readonly Person[];
  readonly enemies: readonly EnemyKind[];
  /** Locks on the way in. */
  readonly locks: readonly Lock[];
  readonly exits: readonly Exit[];
  readonly commandRules: readonly Rule[];
  readonly enterRules: readonly Rule[];
  /** A market's first stock of item ids, or "wares" to draw it from the tables. */
  readonly market: readonly number[] | "wares" | null;
  /** The tables' monsters roam here. */
  readonly wild: boolean;
}

const FEATURELESS: Features = {
  brief: [],
  description: [],
  also: [],
  scenery: [],
  people: [],
  enemies: [],
  locks: [],
  exits: [],
  commandRules: [],
  enterRules: [],
  market: null,
  wild: false,
};

export interface LocationFacts {
  readonly id: number;
  readonly name: string | null;
  readonly points: number;
  readonly brief: string;
  readonly description: string;
}

export class Location implements LocationFacts {
  readonly id: number;
  readonly name: string | null;
  readonly points: number;
  readonly brief: string;
  readonly description: string;
  /** Its first cell in reading order, or a negative number when it is off the map. */
  readonly spot: number;
  /** The loader fills these two, once the items and rules that point back here exist. */
  features: Features = FEATURELESS;
  startingItems: readonly number[] = [];

  constructor(
    readonly index: number,
    facts: LocationFacts,
    cell: number | null,
  ) {
    this.id = facts.id;
    this.name = facts.name;
    this.points = facts.points;
    this.brief = facts.brief;
    this.description = facts.description;
    this.spot = cell ?? -1 - index;
  }

  get onMap(): boolean {
    return this.spot >= 0;
  }

  /** A few words to call it by: its name, or else its brief without "You are in". */
  get label(): string {
    if (this.name) return this.name;
    const sentence = this.brief.split(/[.!?](?:\s|$)/, 1)[0] ?? "";
    const place = sentence.replace(
      /^(you are|you're|this is)( now| back)?( (in|at|on|inside|aboard))? /i,
      "",
    );
    return place === "" || place.length > 60 ? `location ${this.id}` : place;
  }
}

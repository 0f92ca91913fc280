import type { EnemyKind } from "../battle/enemy-kind.js";
import type { Thing } from "../phrase.js";
import type { Direction } from "../places/directions.js";
import type { Terrain } from "../places/floor.js";
import type { Condition } from "../rules/condition.js";
import type { Cue, Rule } from "../rules/rule.js";
import type { Wording } from "../rules/wording.js";
import type { Item } from "./item.js";
import type { Person } from "./person.js";

/** Something to examine that can't be taken. */
export interface Scenery extends Thing {
  readonly kind: "scenery";
  readonly description: Wording;
  readonly when: Condition;
  /** Left out of menus and completion. */
  readonly hidden: boolean;
}

export interface Lock {
  /** In world.yaml. */
  readonly line: number | null;
  readonly from: Location | null;
  /** Null for a wall. */
  readonly until: Condition | null;
  readonly say: Wording;
  /** While it is shut, it is not listed among the exits. */
  readonly hidden: boolean;
}

/** A way out by name, such as `up`. Taking it is a move. */
export interface Exit {
  /** In world.yaml. An exit that was made as the way back has the line of the way out. */
  readonly line: number | null;
  readonly name: string;
  /** Null when none of its names is a direction. */
  readonly direction: Direction | null;
  readonly cues: readonly Cue[];
  readonly to: Location;
  readonly door: Item | null;
  /** Its author expects a way back. One may still be missing, where the other room uses that direction. */
  readonly twoWay: boolean;
  /** Until this holds there is no such exit. */
  readonly when: Condition;
  readonly menu: Condition;
  readonly say: Wording;
}

/** What world.yaml adds to a location. */
export interface Features {
  readonly brief: Wording;
  readonly description: Wording;
  /** Further lines, each shown while its condition holds. */
  readonly also: Wording;
  /** While this holds, nothing here is seen without a light. Null if it is never dark. */
  readonly dark: Condition | null;
  readonly scenery: readonly Scenery[];
  /** Those who start here, or whose route passes through. `peopleHere` says who is here now. */
  readonly people: readonly Person[];
  readonly enemies: readonly EnemyKind[];
  /** Locks on the way in. */
  readonly locks: readonly Lock[];
  readonly exits: readonly Exit[];
  readonly doors: readonly Item[];
  /** The command and action rules that work only here. */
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
  dark: null,
  scenery: [],
  people: [],
  enemies: [],
  locks: [],
  exits: [],
  doors: [],
  commandRules: [],
  enterRules: [],
  market: null,
  wild: false,
};
const MARKET: Features = { ...FEATURELESS, market: "wares" };
const NO_ITEMS: readonly number[] = [];

export interface LocationFacts {
  readonly id: number;
  readonly name: string | null;
  readonly points: number;
  readonly brief: string;
  readonly description: string;
  /** Its key under `rooms`, if it is written there. */
  readonly room?: string | null;
}

/** What is described, visited and holds things. The hero stands in one of its places. */
export class Location implements LocationFacts {
  readonly kind = "location";
  readonly id: number;
  readonly name: string | null;
  readonly points: number;
  readonly brief: string;
  readonly description: string;
  readonly room: string | null;
  /** The loader fills these two, once the items and rules that point back here exist. */
  features: Features = FEATURELESS;
  startingItems: readonly number[] = NO_ITEMS;

  constructor(
    /** Its key in tables. */
    readonly index: number,
    facts: LocationFacts,
    /** The number of its first square, or null when it is on no grid. */
    readonly firstSquare: number | null,
    /** What a square of a lettered map begins as; `game.terrainOf` gives it now. Null for a written location. */
    readonly terrain: Terrain | null = null,
  ) {
    this.id = facts.id;
    this.name = facts.name;
    this.points = facts.points;
    this.brief = facts.brief;
    this.description = facts.description;
    this.room = facts.room ?? null;
  }

  /** A square of a lettered map. */
  static ofTerrain(square: number, terrain: Terrain): Location {
    const facts = { id: square, name: null, points: 0, brief: "", description: "" };
    const location = new Location(square, facts, square, terrain);
    if (terrain === "market") location.features = MARKET;
    return location;
  }

  get onGrid(): boolean {
    return this.firstSquare !== null;
  }

  /** What world.yaml calls it: a room's name, or else its id. */
  get reference(): string {
    return this.room ?? `${this.id}`;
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

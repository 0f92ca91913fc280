import type { EnemyKind } from "../battle/enemy-kind.js";
import type { Game } from "../game.js";
import { get } from "../int-map.js";
import type { Item } from "../model/item.js";
import type { Location } from "../model/location.js";
import type { Person } from "../model/person.js";
import { goldOf } from "../state.js";
import { is } from "../things/item-states.js";
import { isPresent, locationOf } from "../things/people.js";
import { isDark } from "../things/sight.js";
import { holderOf, isIn } from "../things/whereabouts.js";
import type { Ending } from "../world.js";
import { testsIn } from "./condition.js";

/** Each kind of fact, with what a fact of that kind is about. */
interface Subjects {
  flag: string;
  count: string;
  /** The timer is running. */
  running: string;
  /** Which holder has the item directly: a number that tells holders apart, and has no order. */
  holder: Item;
  held: Item;
  here: Item;
  in: { readonly item: Item; readonly place: Location | Item };
  open: Item;
  locked: Item;
  on: Item;
  worn: Item;
  at: Location;
  visited: Location;
  dark: null;
  /** Which location the person is in: a number that tells locations apart, and has no order. */
  whereabouts: Person;
  with: Person;
  fighting: EnemyKind;
  defeated: EnemyKind;
  /** These two are the whole party's. */
  hp: null;
  gold: null;
  score: null;
  moves: null;
  /** What has been added to the move limit. */
  extraMoves: null;
  ended: Ending;
}

export type FactKind = keyof Subjects;

/** A number that can be read off a game; 1 or 0 for what is true or false. All that rules test or change is one. */
export type Fact<Kind extends FactKind = FactKind> = {
  [K in Kind]: {
    readonly kind: K;
    readonly subject: Subjects[K];
    /** Equal facts have equal ids. */
    readonly id: string;
    value(game: Game): number;
  };
}[Kind];

interface FactDescription<Subject> {
  /** Tells subjects apart. */
  readonly name: (subject: Subject) => string | number;
  readonly read: (game: Game, subject: Subject) => number | boolean;
  /** Whether a change to another fact may change this one. */
  readonly dependsOn?: (subject: Subject, other: Fact) => boolean;
}

const itself = (name: string): string => name;
const byId = ({ id }: { readonly id: string | number }): string | number => id;
const byIndex = ({ index }: { readonly index: number }): number => index;
const only = (): string => "";

/** An item moves with whatever it is in. */
function moves(item: Item, other: Fact): boolean {
  return other.kind === "holder" && (other.subject === item || other.subject.traits.holds !== null);
}

const FACTS: { readonly [K in FactKind]: FactDescription<Subjects[K]> } = {
  flag: { name: itself, read: ({ state }, name) => state.flags.has(name) },
  count: { name: itself, read: (game, name) => countOf(game, name) },
  running: {
    name: itself,
    read: ({ state }, name) => state.timers.has(name),
    dependsOn: (_, { kind }) => kind === "moves",
  },
  holder: { name: byId, read: (game, item) => holderNumber(game, item) },
  held: { name: byId, read: (game, item) => game.holds(item), dependsOn: moves },
  here: {
    name: byId,
    read: (game, item) => isIn(game, item, game.location),
    dependsOn: (item, other) => other.kind === "at" || moves(item, other),
  },
  in: {
    name: ({ item, place }) => `${item.id} ${place.kind} ${place.id}`,
    read: (game, { item, place }) => isIn(game, item, place),
    dependsOn: ({ item }, other) => moves(item, other),
  },
  open: { name: byId, read: (game, item) => is(game, item, "open") },
  locked: { name: byId, read: (game, item) => is(game, item, "locked") },
  on: { name: byId, read: (game, item) => is(game, item, "on") },
  worn: { name: byId, read: (game, item) => is(game, item, "worn"), dependsOn: moves },
  at: {
    name: byIndex,
    read: (game, location) => game.location === location,
    dependsOn: (_, { kind }) => kind === "at",
  },
  visited: { name: byIndex, read: ({ state }, { index }) => get(state.visited, index) === true },
  // A location's `dark` may test any fact.
  dark: { name: only, read: (game) => isDark(game), dependsOn: () => true },
  whereabouts: {
    name: byIndex,
    read: (game, person) => locationOf(game, person)?.index ?? -1,
    dependsOn: ({ route, follows }, { kind }) => follows !== null || (route.length > 1 && kind === "moves"),
  },
  with: {
    name: byIndex,
    read: (game, person) => isPresent(game, person),
    dependsOn: (person, other) =>
      other.kind === "at" ||
      [fact("whereabouts", person), ...testsIn(person.when).map(([test]) => test.fact)].some(
        (read) => read.id === other.id || dependsOn(read, other),
      ),
  },
  fighting: {
    name: byId,
    read: ({ state }, { id }) => state.battle?.enemies.some(({ kind, hp }) => kind === id && hp > 0) ?? false,
    dependsOn: (_, { kind }) => kind === "at",
  },
  defeated: { name: byId, read: ({ state }, { id }) => state.defeated.has(id) },
  hp: { name: only, read: ({ state }) => state.heroes.reduce((sum, { hp }) => sum + hp, 0) },
  gold: { name: only, read: ({ state }) => goldOf(state) },
  score: {
    name: only,
    read: ({ state }) => state.score,
    dependsOn: (_, { kind }) => kind === "at" || kind === "holder",
  },
  moves: { name: only, read: ({ state }) => state.moves },
  extraMoves: { name: only, read: ({ state }) => state.extraMoves },
  ended: { name: byId, read: ({ state }, { id }) => state.ending === id },
};

/** `fact("flag", "lit")`, `fact("held", key)`, `fact("gold", null)`. */
export function fact<Kind extends FactKind>(kind: Kind, subject: Subjects[Kind]): Fact<Kind> {
  const { name, read } = FACTS[kind];
  const id = `${kind} ${name(subject)}`.trimEnd();
  return { kind, subject, id, value: (game: Game) => Number(read(game, subject)) } as Fact<Kind>;
}

/** Whether a change to `other` may change `derived`, though nothing says that it does. */
export function dependsOn<Kind extends FactKind>(derived: Fact<Kind>, other: Fact): boolean {
  return FACTS[derived.kind].dependsOn?.(derived.subject, other) ?? false;
}

export function countOf({ state, world }: Game, name: string): number {
  return state.counts.get(name) ?? world.meters.get(name)?.start ?? 0;
}

function holderNumber(game: Game, item: Item): number {
  const holder = holderOf(game, item);
  if (!holder) return -1;
  const index =
    holder.kind === "item" ? holder.id : holder.kind === "stall" ? holder.location.index : holder.index;
  return index * 4 + ["location", "item", "hero", "stall"].indexOf(holder.kind);
}

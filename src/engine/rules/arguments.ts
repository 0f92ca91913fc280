import type { EnemyKind } from "../battle/enemy-kind.js";
import type { Item } from "../model/item.js";
import type { Location } from "../model/location.js";
import type { Person } from "../model/person.js";
import type { Ending } from "../world.js";
import type { Wording } from "./wording.js";

/**
 * The types of value that a condition or an effect can take. The loader knows how to check and look up
 * each type, so a new kind that takes these needs no code there. A list of items holds all of one name.
 */
export interface ArgumentTypes {
  flag: string;
  counter: string;
  timer: string;
  /** Any whole number. */
  number: number;
  /** A whole number from 0. */
  amount: number;
  /** A whole number from 1. */
  duration: number;
  /** Any number from 0. */
  figure: number;
  truth: boolean;
  text: Wording;
  item: readonly Item[];
  /** Any item but a door. */
  movable: readonly Item[];
  openable: readonly Item[];
  lockable: readonly Item[];
  switchable: readonly Item[];
  wearable: readonly Item[];
  location: Location;
  /** A location, a container, a supporter, the hero, or nowhere. */
  holder: Location | Item | "hero" | "nowhere";
  person: Person;
  enemy: EnemyKind;
  ending: Ending;
}

export type ArgumentType = keyof ArgumentTypes;

/** One value, or a mapping of them. A `?` marks a key that may be left out. */
export type Shape = ArgumentType | { readonly [key: string]: ArgumentType | `${ArgumentType}?` };

type Value<Type> = Type extends ArgumentType
  ? ArgumentTypes[Type]
  : Type extends `${infer Optional extends ArgumentType}?`
    ? ArgumentTypes[Optional] | undefined
    : { readonly [Key in keyof Type]: Value<Type[Key]> };

/** A kind of condition or effect: one key of world.yaml. */
export interface Kind<Made> {
  readonly shape: Shape;
  /** What an editor shows for the key. */
  readonly about: string;
  /** May throw a BadArgument. */
  readonly make: (argument: never) => Made;
}

export function kind<const S extends Shape, Made>(
  shape: S,
  about: string,
  make: (argument: Value<S>) => Made,
): Kind<Made> {
  return { shape, about, make };
}

/** Values that are each right, but don't go together. */
export class BadArgument extends Error {
  constructor(
    message: string,
    readonly fix: string,
  ) {
    super(message);
  }
}

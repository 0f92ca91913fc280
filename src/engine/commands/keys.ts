import { keyFor, keyOf, type Thing } from "../phrase.js";
import { remembered } from "../remembered.js";

// Every command that is played or listed is looked up among the rules, so its keys are spelled only once.

/** The keys of a thing with each of these verbs, which may have a second word. */
export function keysWith(...verbs: string[]): (thing: Thing) => readonly string[] {
  return remembered((thing: Thing) =>
    verbs.map((words) => {
      const [verb = "", ...rest] = words.split(" ");
      return keyOf({ verb, rest: [...rest, ...(thing.spellings[0] ?? [])] });
    }),
  );
}

/** The key of `verb THING link OTHER`. */
export function keyOfPair(verb: string, link: string): (thing: Thing, other: Thing) => string {
  const keysOf = remembered((thing: Thing) => remembered((other: Thing) => keyFor(verb, thing, link, other)));
  return (thing, other) => keysOf(thing)(other);
}

import * as v from "valibot";
import type { Range } from "../../engine/dice.js";
import { nearest } from "../../engine/nearest.js";

export type Schema<Output> = v.GenericSchema<unknown, Output>;

/** Marks a message that is about a key, not its value. The likely key follows it. */
export const UNKNOWN_KEY = "unknown key:";
/** Far above any real figure, and low enough that sums stay exact. */
export const LARGEST = 1_000_000_000;

/** Picks a branch by the value's shape, so that a mistake is reported inside it. An editor is given both. */
export function either<A, B>(
  test: (input: unknown) => boolean,
  yes: Schema<A>,
  no: Schema<B>,
): Schema<A | B> {
  const both = v.union([yes, no]);
  return v.lazy((input) => (input === undefined ? both : test(input) ? yes : no));
}

export function isMapping(input: unknown): boolean {
  return typeof input === "object" && !Array.isArray(input);
}

/** A mapping with just these keys. Unlike `strictObject`, it reports every stray one. */
export function keys<const Entries extends v.ObjectEntries>(
  entries: Entries,
): Schema<v.InferOutput<v.ObjectSchema<Entries, undefined>>> {
  const known = Object.keys(entries);
  const stray = v.never((issue) => `${UNKNOWN_KEY}${known.join(",")}:${issue.received}`);
  return v.objectWithRest(entries, stray, "keys with values") as never;
}

export function suggestKey(key: string, message: string): string {
  const known = message.slice(UNKNOWN_KEY.length).split(":", 1).join("").split(",");
  const meant = nearest(key, known) ?? known.find((name) => key.length > 2 && name.startsWith(key));
  return meant ? `Did you mean "${meant}"?` : `The keys here are ${known.join(", ")}.`;
}

/** A required key, with the words that an editor shows for it. */
export function told<T>(schema: Schema<T>, description: string): Schema<T> {
  return v.pipe(schema, v.description(description));
}

/** The same for an optional key. */
export function maybe<T>(schema: Schema<T>, description: string): v.OptionalSchema<Schema<T>, undefined> {
  return v.optional(told(schema, description));
}

export function named<T>(schema: Schema<T>): Schema<Record<string, T>> {
  return v.record(v.string(), schema, "names with values");
}

/** A list, or its only entry. */
export function several<T>(schema: Schema<T>): Schema<T[]> {
  const only = v.pipe(
    schema,
    v.transform((entry) => [entry]),
  );
  return either(Array.isArray, v.array(schema), only);
}

/** The same, with at least one entry. */
export function someOf<T>(schema: Schema<T>, what: string): Schema<T[]> {
  return v.pipe(
    several(schema),
    v.check((entries) => entries.length > 0, `at least one ${what}`),
  );
}

export const text: Schema<string> = v.pipe(
  v.union([v.string(), v.number(), v.boolean()], "text"),
  v.transform((value) => String(value).trim()),
);

export const word: Schema<string> = v.pipe(
  text,
  v.check((value) => value !== "", "text that is not empty"),
);

/** An id or a name. An id written as 03 comes as text. */
export const locationName: Schema<number | string> = v.pipe(
  v.union([v.number(), v.string()], "a location's id or name"),
  v.transform((value) => (/^\+?\d{1,16}$/.test(String(value)) ? Number(value) : String(value).trim())),
  v.check((value) => value !== "", "a location's id or name"),
);

export const truth: Schema<boolean> = v.boolean("true or false");

export function choice<const Options extends readonly string[]>(options: Options): Schema<Options[number]> {
  return v.picklist(options, `one of ${options.join(", ")}`);
}

export const aliases = maybe(several(word), "Other names that a player may type.");

export const grammar = {
  article: maybe(choice(["a", "an", "some", "the", "none"]), "What goes before its name."),
  plural: maybe(truth, 'Its name is a plural, like "Waders".'),
};

function numeric(least: number, most: number, whole: boolean): Schema<number> {
  const bounds =
    most < LARGEST ? ` from ${least} to ${most}` : least > -LARGEST ? ` of ${least} or more` : "";
  const wanted = `a ${whole ? "whole " : ""}number${bounds}`;
  // A number written as 03 or 1.50 comes as text, since YAML's reading would lose a door code's zeros.
  const written = v.pipe(v.string(), v.regex(/^[+-]?\d*\.?\d+$/, wanted));
  return v.pipe(
    v.union([v.number(), written], wanted),
    v.transform(Number),
    v.check((value) => value >= least && value <= most && (!whole || Number.isInteger(value)), wanted),
  );
}

export function whole(least = -LARGEST, most = LARGEST): Schema<number> {
  return numeric(least, most, true);
}

export function amount(least = 0, most = LARGEST): Schema<number> {
  return numeric(least, most, false);
}

export function range(least: number): Schema<Range> {
  const wanted = `a whole number of ${least} or more, or a range such as 2-5`;
  return v.pipe(
    v.union([v.number(), v.string()], wanted),
    v.transform((value): Range => {
      const [, min, max = min] = /^(\d{1,9})(?: ?[-–] ?(\d{1,9}))?$/.exec(String(value)) ?? [];
      return { min: Number(min), max: Number(max) };
    }),
    v.check(({ min, max }) => min >= least && min <= max, wanted),
  );
}

import type * as v from "valibot";
import { keys, maybe, word } from "./parts.js";

/** The `forms` key of world.yaml. The examples themselves are checked in `loader/forms`. */
export const formsSchema = keys({
  locations: maybe(
    word,
    "One record of locations.txt, with {id}, {name}, {points}, {brief} and {description} where they stand. {-} skips one field or line, and {...} any number of lines.",
  ),
  items: maybe(
    word,
    "One record of items.txt, with {name}, {start} (or {row} and {column}), {target}, {points}, {weight} and {description} where they stand. {-} skips one field or line, and {...} any number of lines.",
  ),
});

export type Forms = v.InferOutput<typeof formsSchema>;

/** The fields of an item that a label or a header can name. */
export type ItemField = "name" | "start" | "target" | "points" | "weight" | "description";

/** One item as it is written, before the file as a whole says which number is which. */
export interface ItemDraft {
  readonly line: number;
  /** Text before the numbers and after them, cut at separators. One of the two holds the name. */
  readonly before: readonly string[];
  readonly numbers: readonly number[];
  readonly after: readonly string[];
  /** Only a space parts the name from the numbers, so a number next to it may be part of it. */
  readonly loose: boolean;
  /** The name stands between the numbers. */
  readonly parted?: boolean;
  readonly labelled?: ReadonlyMap<ItemField, string>;
}

export const ITEM_FORM =
  "Write start, target, points and name, as in 2 7 15 Spare Key, or start a comment with #.";

export const ITEM_ORDER =
  'Write start, target, points and name in that order, or show the order under "forms" in world.yaml.';

const FIELDS: readonly (readonly [ItemField, RegExp])[] = [
  ["description", /\bdesc/],
  ["weight", /\bweight\b|^mass$/],
  ["points", /\b(?:points?|pts|score|value)\b/],
  ["target", /\b(?:target|destination|dest|goal|deposit|drop|end)\b|^to$/],
  [
    "start",
    /\b(?:start|starting|initial|origin|found|current)\b|^(?:item )?(?:location|loc|position|pos|room|from|at)(?: id)?$/,
  ],
  ["name", /\bname\b|^(?:item|title)$/],
];

/** The field that a label such as "Start location" or "targetPoints" names. */
export function fieldCalled(label: string): ItemField | undefined {
  if (label.length > 30) return undefined;
  const words = label
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .replace(/[_\W]+/g, " ")
    .trim()
    .toLowerCase();
  return FIELDS.find(([, pattern]) => pattern.test(words))?.[0];
}

/** Stands where an item has no start or no target. */
export function isNowhere(word: string): boolean {
  return /^(?:none|null|n\/a|nowhere)$/i.test(word);
}

export function isFlag(word: string): boolean {
  return /^(?:true|false|none|null)$/i.test(word);
}

export function isDecimal(word: string): boolean {
  return /^\d{0,9}\.\d{1,9}$/.test(word);
}

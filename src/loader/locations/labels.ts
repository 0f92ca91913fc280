import { integer, uncommented } from "../lines.js";

export type Field = "name" | "points" | "brief" | "long" | "other";

const DESCRIPTION = "desc(?:ription)?";
const FIELDS: readonly (readonly [Field, RegExp])[] = [
  ["name", /^(?:(?:location |room )?name|title)$/],
  ["points", /^(?:points?|pts|score)$/],
  ["brief", new RegExp(`^(?:brief|short)(?: ?${DESCRIPTION})?$`)],
  ["long", new RegExp(`^(?:(?:long|full)(?: ?${DESCRIPTION})?|${DESCRIPTION})$`)],
  [
    "other",
    /^(?:available )?(?:actions?|commands?|items?|exits?|directions?|moves?|position|coordinates|visited|locked|type|x|y)$/,
  ],
];

/** The field that a label or a column's heading names. */
export function fieldCalled(label: string): Field | undefined {
  const word = label.trim().toLowerCase().replace(/[_-]/g, " ");
  return FIELDS.find(([, pattern]) => pattern.test(word))?.[0];
}

/** "Short: You are here." The value is empty when the label has a line to itself. */
export function labelOn(text: string): { field: Field; value: string } | null {
  const start = text.slice(0, 32);
  const match =
    /^([a-z][a-z _]*?) ?(?::|=| - |$)/i.exec(start) ??
    /^((?:BRIEF|SHORT|LONG|FULL)(?: DESCRIPTION)?) /.exec(start);
  const field = match ? fieldCalled(match[1] ?? "") : undefined;
  return match && field ? { field, value: text.slice(match[0].length).trim() } : null;
}

/** The number on a line such as "5", "points 5", "Score: 5" or "5 points". */
export function pointsOn(text: string): number | null {
  if (text.length > 200) return null;
  const match = /^(?:(?:points?|pts|score)[\s:=]{0,40})?([^\sa-z]{1,32})(?: ?(?:points?|pts))?$/i.exec(
    uncommented(text),
  );
  return match ? integer(match[1] ?? "") : null;
}

/** Numbers, truth values, a bracketed list or a labelled list: for the author's own program, not for a player. */
export function isData(text: string): boolean {
  if (text.length > 400) return false;
  return (
    /^(?:[-\d\s,.;|()]|true|false|none|null|n\/a)+$|^\[.*[\]]$|^\{.*\}$/i.test(text) && /[\w[{]/.test(text)
  );
}

/** Directions or actions, as in "north, east, look". A terse brief can look the same. */
export function isList(text: string): boolean {
  if (text.length > 200) return false;
  const directions = /^(?:(?:go|north|south|east|west|up|down|[nsew])(?:[\s,;|/]+|$))+$/i;
  return directions.test(text) || /^[a-z][a-z _]{0,24}(?:[,;|/] ?[a-z][a-z _]{0,24})+$/.test(text);
}

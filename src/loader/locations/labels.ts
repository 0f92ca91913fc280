import { integer, uncommented } from "../lines.js";

export type LocationField = "name" | "points" | "brief" | "long" | "other";

const DESCRIPTION = "desc(?:ription)?";
const FIELDS: readonly (readonly [LocationField, RegExp])[] = [
  ["name", /^(?:(?:location |room )?name|title)$/],
  ["points", /^(?:points?|pts|score)$/],
  ["brief", new RegExp(`^(?:brief|short)(?: ?${DESCRIPTION})?$`)],
  ["long", new RegExp(`^(?:(?:long|full)(?: ?${DESCRIPTION})?|${DESCRIPTION})$`)],
  [
    "other",
    /^(?:available )?(?:actions?|commands?|items?|exits?|directions?|moves?|position|coordinates|visited|locked|type|x|y|puzzle|riddle|question|answer|npcs?|needs|requires|image|picture)$/,
  ],
];

/** In capitals, a label needs no colon. */
const LABELS = [
  /^([a-z][a-z _]{0,24}?) ?(?::|=| - |$)/i,
  /^[-*[<]{1,3}([A-Z][A-Z _]{0,24}?)[-*\]>:]{0,3}$/,
  /^((?:BRIEF|SHORT|LONG|FULL)(?: DESCRIPTION)?|NAME) (?=[A-Z][a-z ])/,
];

/** The field that a label or a column's heading names. */
export function fieldCalled(label: string): LocationField | undefined {
  const word = label.trim().toLowerCase().replace(/[_-]/g, " ");
  return FIELDS.find(([, pattern]) => pattern.test(word))?.[0];
}

/** "Short: You are here." The value is empty when the label has a line to itself. */
export function labelOn(text: string): { field: LocationField; value: string } | null {
  for (const pattern of LABELS) {
    const match = pattern.exec(text);
    const field = match ? fieldCalled(match[1] ?? "") : undefined;
    if (match && field) return { field, value: text.slice(match[0].length).trim() };
  }
  return null;
}

/** The number on a line such as "5", "points 5", "NUM_POINTS 5", "Score: 5" or "5 points". */
export function pointsOn(text: string): number | null {
  if (text.length > 200) return null;
  const match =
    /^(?:(?:(?:[a-z]{1,12}_)?points?|pts|score)[\s:=]{0,40})?([^\sa-z]{1,32})(?: ?(?:points?|pts))?$/i.exec(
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
  const isSeries = /^[a-z][a-z _]{0,24}(?:[,;|/] ?[a-z][a-z _]{0,24})+$/i.test(text);
  return directions.test(text) || (isSeries && /^[a-z]|^(?:Go|Look)\b|[,;|]\S/.test(text));
}

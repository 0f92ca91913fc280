import type { Exit, Location } from "../../engine/model/location.js";
import { phraseOf, wordsOf } from "../../engine/phrase.js";
import { COMPASS, type Direction, isDirection, opposite } from "../../engine/places/directions.js";
import type { Geography } from "../../engine/places/geography.js";
import { STEP_KEYS } from "../../engine/places/ways.js";
import { ALWAYS } from "../../engine/rules/condition.js";
import { HEADINGS, headingOf } from "../../engine/verbs.js";
import type { Path } from "../settings/checked-yaml.js";
import type { ExitSetting } from "../settings/location-schema.js";
import type { Settings } from "../settings/schema.js";
import { conditionOf } from "./conditions-and-effects.js";
import type { Cues } from "./cues.js";
import { append, change, type LocationEntry } from "./features.js";
import { entriesOf, handleOf, type Names } from "./names.js";
import { wordingOf } from "./wording.js";

/** An exit as world.yaml gives it, under a location or in the top-level list. */
export interface ExitEntry {
  readonly from: Location;
  readonly called: readonly string[];
  readonly setting: ExitSetting;
  readonly path: Path;
  /** Those of the top-level list are one-way, and are shown by the name that they are given. */
  readonly listed: boolean;
}

export function exitEntries(
  settings: Settings,
  locations: readonly LocationEntry[],
  names: Names,
): ExitEntry[] {
  const own = locations.flatMap(({ location: from, setting: { exits }, path: above }) =>
    entriesOf(exits, [...above, "exits"]).map(([name, given, path]) => {
      const setting = typeof given === "object" ? given : { to: given };
      return { from, called: [name], setting, path, listed: false };
    }),
  );
  const listed = (settings.exits ?? []).flatMap((setting, index) => {
    const from = names.location(setting.from, ["exits", index, "from"]);
    return from ? { from, called: setting.name, setting, path: ["exits", index], listed: true } : [];
  });
  return [...own, ...listed];
}

/** Adds the exits, then the ways back that they bring. */
export function addExits(
  entries: readonly ExitEntry[],
  geography: Geography,
  names: Names,
  cues: Cues,
): void {
  const made = entries.flatMap((entry) => {
    const exit = exitOf(entry, names, cues);
    return exit ? { from: entry.from, exit } : [];
  });
  for (const { from, exit } of made) {
    append(from, "exits", exit);
    const { door, to } = exit;
    for (const side of [from, to])
      if (door && !side.features.doors.includes(door)) append(side, "doors", door);
  }
  for (const { from, exit } of made) if (exit.twoWay) addWayBack(from, exit, geography, names);
}

function directionCalled(name: string): Direction | null {
  if (isDirection(name)) return name;
  const { verb, rest } = phraseOf(name);
  return headingOf(wordsOf(name)) ?? (verb === "go" ? headingOf(rest) : null);
}

/** One word is a way to go, as in "go up"; more are a phrase of their own, as in "climb ladder". */
function linesFor(name: string, listed: boolean): string[] {
  const words = wordsOf(name);
  if (words.length < 2)
    return HEADINGS.has(words[0] ?? "") ? [`go ${name}`] : [`go ${name}`, name, `enter ${name}`];
  const place = listed ? undefined : /^(?:go(?: in| into| to)?|enter) (.+)/i.exec(name)?.[1];
  return place ? [name, `go ${place}`, `go to ${place}`, `enter ${place}`, place] : [name, `go ${name}`];
}

function stepThatWay(direction: Direction): Pick<Exit, "name" | "direction" | "cues"> {
  const line = STEP_KEYS[direction];
  return { name: direction, direction, cues: [{ line, keys: [line] }] };
}

function exitOf({ called, setting, path, listed }: ExitEntry, names: Names, cues: Cues): Exit | null {
  const at = (key: string): Path => [...path, key];
  const to = names.destination(setting.to, at("to"));
  const direction = called.map(directionCalled).find((each) => each !== null) ?? null;
  const named =
    direction && !listed ? stepThatWay(direction) : { name: called[0] ?? "", direction, cues: [] };
  const lines = [
    ...(named.cues.length > 0 ? [] : called.flatMap((name) => linesFor(name, listed))),
    ...(setting.aliases ?? []).flatMap((alias) => [...linesFor(alias, false), `climb ${alias}`]),
  ];
  const needsCues = lines.length > 0 || named.cues.length === 0;
  const allCues = needsCues ? [...named.cues, ...cues.of(lines, at("name"))] : named.cues;
  const [door = null] = setting.door === undefined ? [] : names.namesakes(setting.door, at("door"));
  const when = conditionOf(names, setting.if, at("if"));
  const menu = conditionOf(names, setting.menu, at("menu"));
  const say = wordingOf(names, setting.say, at("say"));
  const twoWay = direction !== null && !listed && !setting["one-way"];
  const { name } = named;
  return to && { name, direction, cues: allCues, line: names.line(path), to, door, twoWay, when, menu, say };
}

function addWayBack(
  from: Location,
  { to, direction, door, line }: Exit,
  geography: Geography,
  names: Names,
): void {
  if (!direction || to === from) return;
  const back = opposite(direction);
  const { exits } = to.features;
  const written = exits.filter((exit) => exit.direction === back || exit.to === from);
  if (written.length > 0) {
    // A door that is named on one side stands on both.
    const isOtherSide = (exit: Exit): boolean => exit.direction === back && exit.to === from && !exit.door;
    if (door) change(to, { exits: exits.map((exit) => (isOtherSide(exit) ? { ...exit, door } : exit)) });
    return;
  }
  const beside = (way: Direction): Location | undefined =>
    to.onGrid ? geography.beside(geography.placeOf(to), way)?.location : undefined;
  const needsDoor = door !== null && beside(back) === from;
  if (!needsDoor && (beside(back) || COMPASS.some((way) => beside(way) === from))) return;
  names.destinations.add(from.id);
  append(to, "exits", {
    name: back,
    direction: back,
    cues: stepThatWay(back).cues,
    line,
    to: from,
    door,
    twoWay: false,
    when: ALWAYS,
    menu: ALWAYS,
    say: [],
  });
}

/** The handles of the items that exits name as their doors. */
export function doorsOf(entries: readonly ExitEntry[]): Set<string> {
  return new Set(entries.flatMap(({ setting: { door } }) => (door === undefined ? [] : handleOf(door))));
}

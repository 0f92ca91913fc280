import type { Features, Location, Scenery } from "../../engine/model/location.js";
import { spellingsOf } from "../../engine/phrase.js";
import type { Path } from "../settings/checked-yaml.js";
import type { LocationSetting } from "../settings/location-schema.js";
import type { Settings } from "../settings/schema.js";
import { conditionOf, conditionWithout } from "./conditions-and-effects.js";
import { entriesOf, type Names } from "./names.js";
import { wordingOf } from "./wording.js";

type ListName = "people" | "enemies" | "locks" | "exits" | "doors" | "commandRules" | "enterRules";

export function change(location: Location, features: Partial<Features>): void {
  location.features = { ...location.features, ...features };
}

export function append<Name extends ListName>(
  location: Location,
  list: Name,
  entry: Features[Name][number],
): void {
  // Empty lists are shared between locations; a list with anything in it is the location's own.
  const entries = location.features[list] as unknown[];
  if (entries.length === 0) change(location, { [list]: [entry] });
  else entries.push(entry);
}

/** An entry of `rooms` or `locations`. */
export interface LocationEntry {
  readonly location: Location;
  readonly setting: LocationSetting;
  readonly path: Path;
}

export function locationEntries(settings: Settings, names: Names): LocationEntry[] {
  const written = new Map(entriesOf(settings.rooms, ["rooms"]).map(([name, ...rest]) => [name, rest]));
  return [
    ...[...names.rooms].flatMap(([name, location]) => {
      const [setting, path] = written.get(name) ?? [];
      return setting && path ? { location, setting, path } : [];
    }),
    ...entriesOf(settings.locations, ["locations"]).flatMap(([key, setting, path]) => {
      const location = names.location(/^\d+$/.test(key) ? Number(key) : key, path);
      return location ? { location, setting, path } : [];
    }),
  ];
}

/** Gives a location its wordings, scenery and darkness. */
export function describeLocation({ location, setting, path }: LocationEntry, names: Names): void {
  const scenery = entriesOf(setting.scenery, [...path, "scenery"]).map(([name, given, at]): Scenery => {
    const full = typeof given === "object" && "description" in given ? given : { description: given };
    return {
      kind: "scenery",
      name,
      spellings: spellingsOf(name, full.aliases),
      description: wordingOf(names, full.description, full === given ? [...at, "description"] : at),
      when: conditionOf(names, full.if, [...at, "if"]),
      hidden: full.hidden ?? false,
    };
  });
  const features: { -readonly [Key in keyof Features]?: Features[Key] } = {
    scenery: [...location.features.scenery, ...scenery],
  };
  for (const key of ["brief", "description", "also"] as const)
    if (setting[key] !== undefined) features[key] = wordingOf(names, setting[key], [...path, key]);
  if (setting.dark) features.dark = conditionWithout(names, ["dark"], setting.dark, [...path, "dark"]);
  change(location, features);
}

export function addLocks(settings: Settings, names: Names): void {
  for (const [index, lock] of (settings.locks ?? []).entries()) {
    const at = (key: string): Path => ["locks", index, key];
    const into = names.location(lock.into, at("into"));
    const from = names.optionalLocation(lock.from, at("from"));
    const until = lock.until ? conditionOf(names, lock.until, at("until")) : null;
    const say = wordingOf(names, lock.say, at("say"));
    const line = names.line(["locks", index]);
    const made = { line, from, until, say, hidden: lock.hidden ?? false };
    if (into) append(into, "locks", made);
    if (!lock["two-way"]) continue;
    if (from) append(from, "locks", { ...made, from: into });
    else if (lock.from === undefined)
      names.fail(at("two-way"), 'A "two-way" lock needs a "from".', "Add it.");
  }
}

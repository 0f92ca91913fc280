import type { Person } from "../../engine/model/person.js";
import { spellingsOf } from "../../engine/phrase.js";
import { ALWAYS } from "../../engine/rules/condition.js";
import type { Rule } from "../../engine/rules/rule.js";
import type { Path } from "../settings/checked-yaml.js";
import type { Settings } from "../settings/schema.js";
import type { PersonSetting } from "../settings/thing-schema.js";
import { conditionOf, conditionWithout } from "./conditions-and-effects.js";
import { append } from "./features.js";
import { entriesOf, handleOf, type Names } from "./names.js";
import { wordingOf } from "./wording.js";

export interface PersonEntry {
  readonly person: Person;
  /** The person's own list, to be filled. */
  readonly rules: Rule[];
  readonly setting: PersonSetting;
  readonly path: Path;
}

/** Their conditions and words can speak of anything, so `describePerson` adds those once all else exists. */
export function makePeople(settings: Settings, names: Names): PersonEntry[] {
  return entriesOf(settings.people, ["people"]).map(([name, setting, path], index) => {
    const { at, route: stops, pace = 1, aliases, article, plural } = setting;
    if (stops && at !== undefined)
      names.fail(path, `${name} has both "at" and "route".`, "Keep one of them.");
    const route = stops
      ? stops.flatMap((stop, place) => names.location(stop, [...path, "route", place]) ?? [])
      : [(at !== "nowhere" && names.optionalLocation(at, [...path, "at"])) || []].flat();
    const rules: Rule[] = [];
    const person: Person = {
      ...{ kind: "person", index, line: names.line(path), name, spellings: spellingsOf(name, aliases) },
      ...{ article, plural, route, pace, rules, when: ALWAYS, follows: null },
      ...{ description: [], presence: [], following: [], greeting: [], shrug: [] },
    };
    names.people.set(handleOf(name), person);
    for (const location of new Set(route)) append(location, "people", person);
    return { person, rules, setting, path };
  });
}

export function describePerson({ person, setting, path }: PersonEntry, names: Names): void {
  const words = (key: "description" | "presence" | "following" | "greeting" | "shrug") =>
    wordingOf(names, setting[key], [...path, key]);
  Object.assign(person, {
    when: conditionWithout(names, ["dark", "with"], setting.if, [...path, "if"]),
    follows: setting.follows ? conditionOf(names, setting.follows, [...path, "follows"]) : null,
    description: words("description"),
    presence: words("presence"),
    following: words("following"),
    greeting: words("greeting"),
    shrug: words("shrug"),
  } satisfies Partial<Person>);
}

import type { Features, Location, Person, Scenery } from "../../engine/model/location.js";
import { spellingsOf } from "../../engine/phrase.js";
import type { Settings } from "../settings/schema.js";
import type { Path } from "../settings/sheet.js";
import { conditionOf, wordingOf } from "./logic.js";
import { entriesOf, type Names } from "./names.js";

type ListName = "scenery" | "people" | "enemies" | "locks" | "exits" | "commandRules" | "enterRules";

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

/** Gives the locations their wordings, scenery, enemies, locks and markets. Returns the scenery. */
export function furnish(settings: Settings, names: Names, hasWares: boolean): Scenery[] {
  for (const [id, { at = [] }, path] of entriesOf(settings.enemies, ["enemies"])) {
    const kind = names.enemies.get(id);
    for (const place of new Set(at)) {
      const location = names.location(place, [...path, "at"]);
      if (location && kind) append(location, "enemies", kind);
    }
  }
  for (const [index, id] of (settings.wild ?? []).entries()) {
    const location = names.location(id, ["wild", index]);
    if (location) change(location, { wild: true });
  }
  addLocks(settings, names);
  addMarkets(settings, names, hasWares);
  return addWordings(settings, names);
}

function addLocks(settings: Settings, names: Names): void {
  for (const [index, lock] of (settings.locks ?? []).entries()) {
    const at = (key: string): Path => ["locks", index, key];
    const into = names.location(lock.into, at("into"));
    const from = names.optionalLocation(lock.from, at("from"));
    const until = lock.until ? conditionOf(names, lock.until, at("until")) : null;
    const say = wordingOf(names, lock.say, at("say"));
    if (into)
      append(into, "locks", {
        line: names.line(["locks", index]),
        from,
        until,
        say,
        hidden: lock.hidden ?? false,
      });
  }
}

function addMarkets(settings: Settings, names: Names, hasWares: boolean): void {
  for (const [index, { at, stock }] of (settings.markets ?? []).entries()) {
    const location = names.location(at, ["markets", index, "at"]);
    if (!stock && !hasWares) {
      names.fail(
        ["markets", index],
        "This market has nothing to sell.",
        'Give it a "stock", or add the item tables.',
      );
    }
    const ids = stock?.flatMap((name, entry) => {
      const path = ["markets", index, "stock", entry];
      const namesakes = names.namesakes(name, path);
      const item = namesakes.find(({ start }) => !start) ?? namesakes[0];
      if (item?.cost === null)
        names.fail(path, `"${item.name}" has no price.`, 'Give it a "cost" under "items".');
      return item?.id ?? [];
    });
    if (location) change(location, { market: ids?.sort((a, b) => a - b) ?? "wares" });
  }
}

function addWordings(settings: Settings, names: Names): Scenery[] {
  return entriesOf(settings.locations, ["locations"]).flatMap(([id, setting, path]) => {
    const location = /^\d+$/.test(id)
      ? names.location(Number(id), path)
      : names.fail(path, `"${id}" is not a location's id.`, "Use its number from map.txt.");
    const scenery = entriesOf(setting.scenery, [...path, "scenery"]).map(([name, given, at]): Scenery => {
      const full = typeof given === "string" || Array.isArray(given) ? { description: given } : given;
      return {
        kind: "scenery",
        name,
        spellings: spellingsOf(name, full.aliases),
        description: wordingOf(names, full.description, full === given ? [...at, "description"] : at),
        when: conditionOf(names, full.if, [...at, "if"]),
        hidden: full.hidden ?? false,
      };
    });
    const [brief = [], description = [], also = []] = (["brief", "description", "also"] as const).map((key) =>
      wordingOf(names, setting[key], [...path, key]),
    );
    if (location) change(location, { brief, description, also, scenery });
    return scenery;
  });
}

export interface Resident {
  readonly person: Person;
  readonly location: Location | null;
  readonly setting: NonNullable<Settings["people"]>[string];
  readonly path: Path;
}

export function settlePeople(settings: Settings, names: Names): Resident[] {
  return entriesOf(settings.people, ["people"]).map(([name, setting, path]) => {
    const words = (key: "description" | "presence" | "greeting" | "shrug") =>
      wordingOf(names, setting[key], [...path, key]);
    const person: Person = {
      kind: "person",
      name,
      spellings: spellingsOf(name, setting.aliases),
      when: conditionOf(names, setting.if, [...path, "if"]),
      description: words("description"),
      presence: words("presence"),
      greeting: words("greeting"),
      shrug: words("shrug"),
    };
    const location = names.location(setting.at, [...path, "at"]);
    if (location) append(location, "people", person);
    return { person, location, setting, path };
  });
}

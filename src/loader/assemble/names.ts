import type { EnemyKind } from "../../engine/battle/enemy-kind.js";
import type { Item } from "../../engine/model/item.js";
import type { Location } from "../../engine/model/location.js";
import type { Person } from "../../engine/model/person.js";
import { nearest } from "../../engine/nearest.js";
import { unaccented, wordsOf } from "../../engine/phrase.js";
import type { Change } from "../../engine/rules/effect.js";
import type { Variation } from "../../engine/rules/wording.js";
import { listed } from "../../engine/text.js";
import type { Ending } from "../../engine/world.js";
import { MOST_PROBLEMS } from "../limits.js";
import type { Problem, Site } from "../problem.js";
import type { Path } from "../settings/checked-yaml.js";

/** A location's id or name, as world.yaml gives it. */
export type LocationName = number | string;

/** The same few names come up in rule after rule. */
const handles = new Map<string, string>();
const MOST_HANDLES = 1000;

/** Names match as typed ones do: in any case, with any gap between words. */
export function handleOf(name: string): string {
  let handle = handles.get(name);
  if (handle === undefined) {
    handle = wordsOf(name).join("") || name;
    if (handles.size >= MOST_HANDLES) handles.clear();
    handles.set(name, handle);
  }
  return handle;
}

/** By handle. Accents may be left off, or added, unless another entry is spelled just so. */
export function lookUp<Value>(byHandle: ReadonlyMap<string, Value>, name: string): Value | undefined {
  return byHandle.get(handleAmong(byHandle, name));
}

export function handleAmong(handles: Pick<ReadonlySet<string>, "has" | "keys">, name: string): string {
  const handle = handleOf(name);
  if (handles.has(handle)) return handle;
  const plain = unaccented(handle);
  for (const other of handles.keys()) if (unaccented(other) === plain) return other;
  return handle;
}

export function addTo<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  if (!lists.get(key)?.push(value)) lists.set(key, [value]);
}

/** A mapping's entries, each with its trimmed name and its path. */
export function entriesOf<T>(mapping: Record<string, T> | undefined, path: Path): [string, T, Path][] {
  return Object.entries(mapping ?? {}).map(([key, value]) => [key.trim(), value, [...path, key]]);
}

/** A flag, counter or timer that world.yaml tests or changes, and where. */
export interface Mention {
  readonly kind: "flag" | "count" | "timer";
  readonly name: string;
  readonly use: "tested" | "set";
  readonly line: number | null;
}

/** Turns the names in world.yaml into the things they mean, and reports those that mean nothing. */
export class Names {
  readonly problems: Problem[] = [];
  /** Their lines are looked up only if they are asked for, which a game never does. */
  readonly mentions: (Omit<Mention, "line"> & { readonly where: Path | Site })[] = [];
  readonly locations = new Map<number, Location>();
  readonly rooms = new Map<string, Location>();
  readonly items = new Map<string, Item[]>();
  readonly people = new Map<string, Person>();
  readonly enemies = new Map<string, EnemyKind>();
  readonly endings = new Map<string, Ending>();
  /** Ids that an exit, a teleport or `start` leads to, and so need no cell. */
  readonly destinations = new Set<number>();
  /** All that the effects made so far may change. */
  readonly changes: Change[] = [];
  readonly variations: Variation[] = [];
  /** The texts that hold a brace, to be checked once every counter is known. */
  readonly braced: { readonly text: string; readonly site: Site }[] = [];
  private locationsByHandle: Map<string, Location[]> | null = null;

  /** Enemies that an effect brings in. */
  get summoned(): Set<EnemyKind> {
    const brought = this.changes.filter(({ direction }) => direction === "raises");
    return new Set(brought.flatMap(({ fact }) => (fact.kind === "fighting" ? fact.subject : [])));
  }

  constructor(readonly siteOf: (path: Path) => Site) {}

  line(path: Path): number | null {
    return this.siteOf(path).line;
  }

  site(where: Path | Site): Site {
    return "file" in where ? where : this.siteOf(where);
  }

  /** Any text that a player is shown goes through here. */
  text<Text extends string | null | undefined>(text: Text, where: Path | Site): Text {
    if (text?.includes("{")) this.braced.push({ text, site: this.site(where) });
    return text;
  }

  fail(where: Path | Site, message: string, fix: string): null {
    if (this.problems.length > MOST_PROBLEMS) return null;
    const last = this.problems.length === MOST_PROBLEMS;
    this.problems.push({
      severity: "error",
      ...this.site(where),
      message: last ? `${message} Any further mistakes are not listed.` : message,
      fix,
      fatal: true,
    });
    return null;
  }

  unknown(path: Path | Site, what: string, name: string, known: readonly string[], otherwise: string): null {
    if (this.problems.length > MOST_PROBLEMS) return null;
    const lower = name.toLowerCase();
    const meant = nearest(name, known) ?? known.find((other) => other.toLowerCase().includes(lower));
    const few =
      known.length > 0 && known.length <= 8
        ? `Use ${listed(
            known.map((each) => `"${each}"`),
            "or",
          )}. `
        : "";
    return this.fail(
      path,
      `Unknown ${what} "${name}".`,
      meant ? `Did you mean "${meant}"?` : few + otherwise,
    );
  }

  /** Those that it may mean. A room that is called by a number comes before the location with that id. */
  locationsCalled(name: LocationName): readonly Location[] {
    const exact = this.rooms.get(`${name}`) ?? (typeof name === "number" && this.locations.get(name));
    if (exact || typeof name === "number") return exact ? [exact] : [];
    if (!this.locationsByHandle) {
      this.locationsByHandle = new Map();
      for (const location of this.locations.values()) {
        const handles = new Set(
          [location.room, location.name].flatMap((each) => (each ? handleOf(each) : [])),
        );
        for (const handle of handles) addTo(this.locationsByHandle, handle, location);
      }
    }
    return lookUp(this.locationsByHandle, name) ?? [];
  }

  get locationNames(): string[] {
    return [...this.locations.values()].flatMap(({ room, name }) => room ?? name ?? []);
  }

  location(name: LocationName, path: Path): Location | null {
    const [found, other] = this.locationsCalled(name);
    if (found && other) {
      const fix = `Write ${found.reference} or ${other.reference}.`;
      return this.fail(path, `More than one location is called "${name}".`, fix);
    }
    if (found) return found;
    if (this.problems.length > MOST_PROBLEMS) return null;
    if (this.locations.size === 0)
      return this.fail(path, `Unknown location ${name}.`, 'Only a numbered map or "rooms" has locations.');
    if (typeof name === "string") {
      const fix = this.rooms.size > 0 ? 'A new one goes under "rooms".' : "Use its number from map.txt.";
      return this.unknown(path, "location", name, this.locationNames, fix);
    }
    const closest = [...this.locations.keys()].sort((a, b) => Math.abs(a - name) - Math.abs(b - name));
    const ids = listed(closest.slice(0, 3).map(String), "or");
    const otherwise = this.rooms.size > 0 ? "use a room's name" : "add it to locations.txt";
    return this.fail(path, `Unknown location ${name}.`, `Did you mean ${ids}? Otherwise ${otherwise}.`);
  }

  /** For a key that may be absent. */
  optionalLocation(name: LocationName | undefined, path: Path): Location | null {
    return name === undefined ? null : this.location(name, path);
  }

  destination(name: LocationName, path: Path): Location | null {
    const location = this.location(name, path);
    if (location) this.destinations.add(location.id);
    return location;
  }

  /** Every item of that name; none if it is unknown. */
  namesakes(name: string, path: Path): readonly Item[] {
    const found = lookUp(this.items, name);
    if (found) return found;
    const fix =
      this.rooms.size > 0
        ? 'A new one goes under "items".'
        : `A new item needs an "at" under "items", or a line in items.txt such as "-1 -1 0 ${name}".`;
    this.unknown(path, "item", name, this.itemNames, fix);
    return [];
  }

  get itemNames(): string[] {
    return [...this.items.values()].map(([item]) => item?.name ?? "");
  }

  person(name: string, path: Path): Person | null {
    const known = (): string[] => [...this.people.values()].map((person) => person.name);
    return (
      lookUp(this.people, name) ??
      this.unknown(path, "person", name, known(), 'A new one goes under "people".')
    );
  }

  enemy(id: string, path: Path): EnemyKind | null {
    const found =
      this.enemies.get(id) ??
      [...this.enemies.values()].find((kind) => unaccented(handleOf(kind.id)) === unaccented(handleOf(id)));
    return (
      found ?? this.unknown(path, "enemy", id, [...this.enemies.keys()], 'A new one goes under "enemies".')
    );
  }

  ending(id: string, path: Path): Ending | null {
    return (
      this.endings.get(id) ??
      this.unknown(path, "ending", id, [...this.endings.keys()], 'A new one goes under "endings".')
    );
  }

  mention(kind: Mention["kind"], name: string, use: Mention["use"], path: Path): string {
    this.mentions.push({ kind, name, use, where: path });
    return name;
  }
}

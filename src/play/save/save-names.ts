import { distance } from "fastest-levenshtein";
import type { Location } from "../../engine/model/location.js";
import { cellCount } from "../../engine/places/floor.js";
import type { Geography, Place } from "../../engine/places/geography.js";
import { remembered } from "../../engine/remembered.js";
import type { Variation } from "../../engine/rules/wording.js";
import type { World } from "../../engine/world.js";
import type { SavedPlace } from "./format.js";
import { ruleNamesOf, rulesKept } from "./rule-names.js";

/** A name for each entry of a list, no two alike in any case. */
class UniqueNames {
  private readonly names: string[];
  private readonly indices = new Map<string, number>();

  constructor(given: readonly string[]) {
    const seen = new Map<string, number>();
    this.names = given.map((name) => {
      const nth = (seen.get(name.toLowerCase()) ?? 0) + 1;
      seen.set(name.toLowerCase(), nth);
      return nth === 1 ? name : `${name} #${nth}`;
    });
    // A second "Key" may meet a real "Key #2". The last keeps the name, as in saves of version 1.
    for (let index = given.length - 1; index >= 0; index--) {
      while (this.indices.has(this.nameOf(index).toLowerCase())) this.names[index] += " #";
      this.indices.set(this.nameOf(index).toLowerCase(), index);
    }
  }

  readonly nameOf = (index: number): string => this.names[index] as string;

  readonly indexOf = (name: string): number | null => this.indices.get(name.toLowerCase()) ?? null;
}

const byName = remembered(
  (list: readonly { readonly name: string }[]) => new UniqueNames(list.map(({ name }) => name)),
);
const byFirstWords = remembered(
  (list: readonly Variation[]) => new UniqueNames(list.map(({ texts: [first = ""] }) => first.slice(0, 40))),
);

/** Translates between the state's numbers and names that outlive edits to the world. Null means it is gone. */
export class SaveNames {
  readonly items: UniqueNames;
  readonly people: UniqueNames;
  readonly variations: UniqueNames;

  constructor(
    readonly world: World,
    readonly geography: Geography,
    /** The names of the rules as they were when the save was made. */
    private readonly oldRules: readonly string[] = [],
  ) {
    this.items = byName(world.items);
    this.people = byName(world.people);
    this.variations = byFirstWords(world.variations);
  }

  readonly ruleName = (index: number): string => ruleNamesOf(this.world.rules)[index] as string;

  /** By its whole name; or else the likeliest of the rules that are new since, with its trigger or with its very effects. */
  readonly rule = (name: string): number | null => {
    const rules = rulesKept(this.world);
    const exact = rules.find((rule) => rule.name === name);
    if (exact) return exact.index;
    const [trigger, outcome = ""] = name.split(" => ");
    // Effects that only score or speak could be any puzzle's.
    const telling = /\b(give|place|remove|set|add|move|unlock|open|start|assign):/.test(outcome);
    const heirs = rules.filter((rule) => {
      const halves = rule.name.split(" => ");
      return (
        !this.oldRules.includes(rule.name) && (halves[0] === trigger || (telling && halves[1] === outcome))
      );
    });
    return heirs.sort((a, b) => distance(a.name, name) - distance(b.name, name))[0]?.index ?? null;
  };

  readonly placeName = ({ cell, location }: Place): SavedPlace =>
    cell
      ? { at: [cell.floor.number, ...cell.position], id: idOf(location) }
      : this.locationName(location.index);

  /** The same square if it still holds the same location; otherwise wherever that location is now. */
  readonly place = (saved: SavedPlace): Place | null => {
    const { at, id } = saved;
    const floor = at && this.geography.floors[at[0]];
    const same = at && floor && this.geography.placeAt(floor, [at[1], at[2]]);
    if (same && idOf(same.location) === id) return same;
    const moved = this.written(saved);
    // A place that was taken off the map, and given no exit, would be a prison.
    const sealed = at !== null && moved?.onGrid === false && moved.features.exits.length === 0;
    return moved && !sealed ? this.geography.placeOf(moved) : null;
  };

  /** Any square of a grid, blocked ones too; or by its place's index, a room that a program has revealed. */
  readonly squareName = (square: number): SavedPlace => {
    const room = square - cellCount(this.geography.floors);
    if (room >= 0) return this.locationName(room);
    const floor = this.geography.floorOf(square);
    const at = square - floor.offset;
    const id = this.world.locations[floor.locations?.[square] ?? -1]?.id ?? null;
    return { at: [floor.number, Math.floor(at / floor.width), at % floor.width], id };
  };

  readonly square = (saved: SavedPlace): number | null => {
    const [number = -1, row = 0, column = 0] = saved.at ?? [];
    const floor = this.geography.floors[number];
    const square =
      floor && row < floor.height && column < floor.width ? floor.offset + row * floor.width + column : null;
    if (square !== null && this.squareName(square).id === saved.id) return square;
    const moved = this.written(saved);
    return moved && (moved.onGrid || saved.at === null) ? this.geography.placeOf(moved).index : null;
  };

  readonly locationName = (index: number): SavedPlace => {
    const location = this.world.locations[index];
    if (!location) return this.squareName(index);
    return location.room === null
      ? { at: null, id: location.id }
      : { at: null, id: null, room: location.room };
  };

  readonly location = (saved: SavedPlace): Location | null =>
    this.world.start ? this.written(saved) : (this.place(saved)?.location ?? null);

  readonly locationIndex = (saved: SavedPlace): number | null => this.location(saved)?.index ?? null;

  private written({ id, room }: SavedPlace): Location | null {
    return (room === undefined ? this.world.locationsById.get(id ?? -1) : this.world.rooms.get(room)) ?? null;
  }
}

function idOf({ terrain, id }: Location): number | null {
  return terrain ? null : id;
}

/** The item ids that a market of world.yaml begins with. */
export function statedStock({ features: { market } }: Location): readonly number[] {
  return !market || market === "wares" ? [] : market;
}

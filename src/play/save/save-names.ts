import { distance } from "fastest-levenshtein";
import type { Location } from "../../engine/model/location.js";
import { type Floor, letteredFloor } from "../../engine/places/floor.js";
import type { Rule } from "../../engine/rules/rule.js";
import type { World } from "../../engine/world.js";
import type { Place } from "./format.js";

interface ItemNames {
  readonly byId: readonly string[];
  readonly ids: ReadonlyMap<string, number>;
}

const itemNames = new WeakMap<World["items"], ItemNames>();

function namesOf({ items }: World): ItemNames {
  let known = itemNames.get(items);
  if (!known) {
    const seen = new Map<string, number>();
    const byId = items.map(({ name }) => {
      const nth = (seen.get(name.toLowerCase()) ?? 0) + 1;
      seen.set(name.toLowerCase(), nth);
      return nth === 1 ? name : `${name} #${nth}`;
    });
    known = { byId, ids: new Map(byId.map((name, id) => [name.toLowerCase(), id])) };
    itemNames.set(items, known);
  }
  return known;
}

export function keepsState({ once, ask }: Rule): boolean {
  return once || ask !== null;
}

/** Translates between the state's numbers and names that outlive edits to the world. Null means it is gone. */
export class SaveNames {
  readonly floors: readonly Floor[];
  private readonly items: ItemNames;

  constructor(
    readonly world: World,
    layout: readonly string[] | null,
    /** The names of the rules as they were when the save was made. */
    private readonly oldRules: readonly string[] = [],
  ) {
    this.floors = layout ? [letteredFloor(layout)] : world.floors;
    this.items = namesOf(world);
  }

  readonly itemName = (id: number): string => this.items.byId[id] as string;

  readonly item = (name: string): number | null => this.items.ids.get(name.toLowerCase()) ?? null;

  readonly ruleName = (index: number): string => (this.world.rules[index] as Rule).name;

  /** By its whole name; or else the likeliest of the rules that are new since, with its trigger or with its very deed. */
  readonly rule = (name: string): number | null => {
    const rules = this.world.rules.filter(keepsState);
    const exact = rules.find((rule) => rule.name === name);
    if (exact) return exact.index;
    const [cause, deed = ""] = name.split(" => ");
    // A deed that only scores or speaks could be any puzzle's.
    const telling = /\b(give|place|remove|set|add):/.test(deed);
    const heirs = rules.filter((rule) => {
      const halves = rule.name.split(" => ");
      return !this.oldRules.includes(rule.name) && (halves[0] === cause || (telling && halves[1] === deed));
    });
    return heirs.sort((a, b) => distance(a.name, name) - distance(b.name, name))[0]?.index ?? null;
  };

  readonly spotName = (spot: number): Place => {
    if (spot < 0) return this.siteName(-1 - spot);
    const number = this.floors.findLastIndex(({ offset }) => offset <= spot);
    const { offset, width } = this.floors[number] as Floor;
    const at = spot - offset;
    return { at: [number, Math.floor(at / width), at % width], id: this.locationIn(spot)?.id ?? null };
  };

  /** The same square if it still holds the same location; otherwise wherever that location is now. */
  readonly spot = ({ at, id }: Place): number | null => {
    const [number, row, column] = at ?? [-1, 0, 0];
    const floor = this.floors[number];
    const cell =
      floor && row < floor.height && column < floor.width ? floor.offset + row * floor.width + column : null;
    if (cell !== null && (this.locationIn(cell)?.id ?? null) === id) return cell;
    const moved = id === null ? undefined : this.world.locationsById.get(id);
    // A place that was taken off the map, and given no exit, would be a prison.
    const sealed = at !== null && moved?.onMap === false && moved.features.exits.length === 0;
    return moved && !sealed ? moved.spot : null;
  };

  readonly cell = (place: Place): number | null => {
    const spot = this.spot(place);
    return spot !== null && spot >= 0 ? spot : null;
  };

  readonly siteName = (site: number): Place => {
    const location = this.world.locations[site];
    return location ? { at: null, id: location.id } : this.spotName(site);
  };

  readonly site = (place: Place): number | null => {
    if (place.id === null) return this.world.start ? null : this.cell(place);
    return this.world.locationsById.get(place.id)?.index ?? null;
  };

  letterOf(cell: number): string | undefined {
    const floor = this.floors.findLast(({ offset }) => offset <= cell);
    return floor?.letters[cell - floor.offset];
  }

  /** The item ids that lie at a site, or are on sale there, when a game begins. */
  firstGoods(table: "lying" | "stocks", site: number): readonly number[] {
    const location = this.world.locations[site];
    const goods = table === "lying" ? location?.startingItems : location?.features.market;
    return !goods || goods === "wares" ? [] : goods;
  }

  private locationIn(cell: number): Location | undefined {
    return this.world.locations[this.floors[0]?.places?.[cell] ?? -1];
  }
}

import type { Problem } from "./problem.js";

/** A decoded file, with control characters taken out. */
export interface TextFile {
  /** Relative to the world's folder, as spelled on disk, with forward slashes. */
  readonly name: string;
  readonly lines: readonly string[];
}

/** Where a record stands in its file. */
export interface Source {
  readonly file: string;
  readonly line: number;
}

interface MapShape {
  readonly file: string;
  readonly width: number;
  readonly height: number;
  /** The file's line for each row. */
  readonly rowLines: readonly number[];
}

export interface NumberedMap extends MapShape {
  readonly kind: "numbered";
  /** Row by row, padded to `width`. Every "no place" is -1. */
  readonly cells: readonly number[];
}

export interface LetteredMap extends MapShape {
  readonly kind: "lettered";
  /** One lower-case string a row, of `s f m i n $ #`, padded to `width` with `#`. */
  readonly rows: readonly string[];
}

export type MapRecord = NumberedMap | LetteredMap;

export interface LocationRecord extends Source {
  readonly id: number;
  readonly name: string | null;
  readonly points: number;
  readonly brief: string;
  /** Lines joined by "\n". */
  readonly description: string;
}

export interface ItemRecord extends Source {
  readonly name: string;
  readonly start: number;
  readonly target: number;
  readonly points: number;
  readonly weight?: number;
  readonly description?: string;
}

/** What a command of a location does: it leads to another, by id, or says a text. */
export type CommandRecord = { readonly command: string; readonly line: number } & (
  | { readonly to: number }
  | { readonly say: string }
);

export interface RoomRecord extends LocationRecord {
  readonly commands: readonly CommandRecord[];
}

/** What game_data.json says, apart from its items. */
export interface GameData {
  readonly file: string;
  /** The first is the start. */
  readonly rooms: readonly RoomRecord[];
  readonly moves: { readonly limit: number; readonly line: number } | null;
}

export interface HeroRecord extends Source {
  readonly calling: "warrior" | "paladin" | "sorcerer";
  readonly name: string;
  readonly mp: number;
  readonly strength: number;
  readonly agility: number;
  readonly dexterity: number;
  readonly gold: number;
  readonly level: number;
}

export interface MonsterRecord extends Source {
  readonly breed: "dragon" | "exoskeleton" | "spirit";
  readonly name: string;
  readonly level: number;
  readonly damage: number;
  readonly defence: number;
  readonly dodge: number;
}

export type AttributeName = "health" | "mana" | "strength" | "dexterity" | "agility" | "defence";

export type WareRecord = Source & { readonly name: string; readonly cost: number; readonly level: number } & (
    | { readonly kind: "weapon"; readonly damage: number; readonly hands: 1 | 2 }
    | { readonly kind: "armor"; readonly armor: number }
    | { readonly kind: "potion"; readonly amount: number; readonly attributes: readonly AttributeName[] }
    | { readonly kind: "ice" | "fire" | "lightning"; readonly damage: number; readonly mana: number }
  );

/** All that a folder's text files say, before it is joined into a world. Names hold spaces, not underscores. */
export interface Records {
  /** One numbered map, one lettered map a floor, or none (a party world's map is drawn from the seed). */
  readonly maps: readonly MapRecord[];
  /** Without `LOCATION -1`. The first record of a repeated id is kept. */
  readonly locations: readonly LocationRecord[];
  /** The text of `LOCATION -1`. */
  readonly blockedText: string | null;
  readonly items: readonly ItemRecord[];
  readonly heroes: readonly HeroRecord[];
  readonly monsters: readonly MonsterRecord[];
  readonly wares: readonly WareRecord[];
  readonly gameData: GameData | null;
  /** The lines of solution.txt. */
  readonly solution: readonly string[] | null;
  /** `world.yaml`, decoded but not parsed. */
  readonly settings: TextFile | null;
  /** The names of the two files whose forms can be declared. */
  readonly roles: Readonly<Record<"locations" | "items", string | undefined>> | null;
  /** Every file that was read, by name, so that a report can quote a line. */
  readonly files: ReadonlyMap<string, TextFile>;
  readonly problems: readonly Problem[];
}

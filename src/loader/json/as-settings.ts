import { keyOf, phraseOf, wordsOf } from "../../engine/phrase.js";
import type { CommandRecord, GameData, ItemRecord, RoomRecord } from "../records.js";
import type { Settings } from "../settings/schema.js";
import { type Path, pathKey } from "../settings/sheet.js";

type Mapping = Readonly<Record<string, unknown>>;
type Written = Settings & { readonly rooms?: Readonly<Record<string, Mapping>> };

/** game_data.json as `rooms` and `rules`, with world.yaml laid over it. */
export interface Overlay {
  readonly settings: Settings;
  /** By `pathKey`, the line in game_data.json of each setting that came from there, or null if world.yaml has it. */
  readonly lines: ReadonlyMap<string, number | null>;
}

export function overlay(data: GameData, items: readonly ItemRecord[], written: Written): Overlay {
  const lines = new Map<string, number | null>();
  const note = (path: Path, line: number | null): void => void lines.set(pathKey(path), line);
  const additions = new Map(Object.keys(written.rooms ?? {}).map((key) => [handleOf(key), key]));
  const rooms: [string, Mapping][] = [];
  // Of two rules for one command the first fires, so the author's go first.
  const rules: unknown[] = [...(written.rules ?? [])];
  const itemNames = new Map(items.map(({ name }) => [handleOf(name), name]));
  const keys = roomKeys(data.rooms);

  for (const room of data.rooms) {
    const ownKey = keys.get(room) ?? "";
    const writtenKey = [ownKey, String(room.id)].map((name) => additions.get(handleOf(name))).find(Boolean);
    const added = writtenKey === undefined ? {} : (written.rooms?.[writtenKey] ?? {});
    additions.delete(handleOf(writtenKey ?? ""));
    const key = writtenKey !== undefined && handleOf(writtenKey) === handleOf(ownKey) ? writtenKey : ownKey;
    note(["rooms", key], room.line);
    for (const field of Object.keys(added)) if (field !== "exits") note(["rooms", key, field], null);

    const exits = new Map<string, [string, unknown]>();
    for (const record of room.commands) {
      if ("to" in record) {
        exits.set(exitKey(record.command), [record.command, { to: record.to, "one-way": true }]);
        note(["rooms", key, "exits", record.command], record.line);
      } else {
        note(["rules", rules.push(ruleFor(record, room.id, itemNames)) - 1], record.line);
      }
    }
    for (const [name, exit] of Object.entries(added.exits ?? {})) {
      exits.set(exitKey(name), [name, exit]);
      note(["rooms", key, "exits", name], null);
    }
    rooms.push([key, { ...factsOf(room), ...added, exits: Object.fromEntries(exits.values()) }]);
  }
  for (const key of additions.values()) rooms.push([key, written.rooms?.[key] ?? {}]);

  if (data.moves && written.moves === undefined) note(["moves"], data.moves.line);
  const stated = { start: data.rooms[0]?.id, ...(data.moves ? { moves: data.moves.limit } : {}) };
  return { settings: { ...stated, ...written, rooms: Object.fromEntries(rooms), rules } as Settings, lines };
}

function handleOf(name: string): string {
  return wordsOf(name).join("") || name;
}

/** The same for "go east", "east" and "e". */
function exitKey(name: string): string {
  return keyOf(phraseOf(name));
}

/** A room goes by its name, unless it has none, or that is a number or an earlier room's. */
function roomKeys(rooms: readonly RoomRecord[]): Map<RoomRecord, string> {
  const taken = new Set<string>();
  return new Map(
    rooms.map((room) => {
      let key = room.name !== null && /\p{L}/u.test(room.name) ? room.name : `Location ${room.id}`;
      while (taken.has(handleOf(key)) || key in Object.prototype) key += ` (${room.id})`;
      taken.add(handleOf(key));
      return [room, key];
    }),
  );
}

function factsOf({ id, name, brief, description }: RoomRecord): Mapping {
  return {
    id,
    ...(name === null ? {} : { name }),
    ...(description === "" ? {} : { brief: literal(brief), description: literal(description) }),
  };
}

/** A text for "pick up key" must not stand in the way of picking it up, so the rule does that too. */
function ruleFor(
  { command, say }: CommandRecord & { say: string },
  at: number,
  itemNames: ReadonlyMap<string, string>,
): Mapping {
  const rule = { command, at, say: literal(say) };
  const { verb, rest } = phraseOf(command);
  const item = itemNames.get(rest.join(""));
  if (item && verb === "take") return { ...rule, if: { here: item }, then: [{ give: item }] };
  if (item && verb === "drop") return { ...rule, if: { has: item }, then: [{ place: item }] };
  return { ...rule, menu: true };
}

/** In a world with rooms, a single brace would open a placeholder. */
function literal(text: string): string {
  return text.replaceAll("{", "{{");
}

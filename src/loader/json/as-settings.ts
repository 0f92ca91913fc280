import { keyOf, phraseOf } from "../../engine/phrase.js";
import { handleOf } from "../assemble/names.js";
import type { CommandRecord, GameData, ItemRecord, RoomRecord } from "../records.js";
import { type Path, pathKey } from "../settings/checked-yaml.js";
import type { Settings } from "../settings/schema.js";

type Room = NonNullable<Settings["rooms"]>[string];
type Exit = NonNullable<Room["exits"]>[string];
type Rule = NonNullable<Settings["rules"]>[number];

/** game_data.json as `rooms` and `rules`, with world.yaml laid over it. */
export interface Overlay {
  readonly settings: Settings;
  /** By `pathKey`, where a setting came from: a line of game_data.json, or a path in world.yaml. */
  readonly origins: ReadonlyMap<string, number | Path>;
}

export function overlay(data: GameData, items: readonly ItemRecord[], written: Settings): Overlay {
  const origins = new Map<string, number | Path>();
  const note = (path: Path, origin: number | Path): void => void origins.set(pathKey(path), origin);
  const additions = new Map(Object.keys(written.rooms ?? {}).map((key) => [handleOf(key), key]));
  const rooms: [string, Room][] = [];
  // Of two rules for one command the first fires, so the author's go first.
  const rules = [...(written.rules ?? [])];
  const itemNames = new Map(items.map(({ name }) => [handleOf(name), name]));
  const keys = roomKeys(data.rooms);

  for (const room of data.rooms) {
    const key = keys.get(room) ?? "";
    const writtenKey = [key, `${room.id}`].map((name) => additions.get(handleOf(name))).find(Boolean) ?? "";
    const added: Room = (writtenKey && written.rooms?.[writtenKey]) || {};
    additions.delete(handleOf(writtenKey));
    const noteAdded = (...path: Path): void => note(["rooms", key, ...path], ["rooms", writtenKey, ...path]);
    note(["rooms", key], room.line);
    for (const field of Object.keys(added)) noteAdded(field);

    const exits = new Map<string, [string, Exit]>();
    for (const record of room.commands) {
      if ("to" in record) {
        exits.set(commandKey(record.command), [record.command, { to: record.to, "one-way": true }]);
        note(["rooms", key, "exits", record.command], record.line);
      } else {
        note(["rules", rules.push(ruleFor(record, room.id, itemNames)) - 1], record.line);
      }
    }
    for (const [name, exit] of Object.entries(added.exits ?? {})) {
      exits.set(commandKey(name), [name, exit]);
      noteAdded("exits", name);
    }
    rooms.push([key, { ...factsOf(room), ...added, exits: Object.fromEntries(exits.values()) }]);
  }
  for (const key of additions.values()) rooms.push([key, written.rooms?.[key] ?? {}]);

  if (data.moves && written.moves === undefined) note(["moves"], data.moves.line);
  const stated = { start: data.rooms[0]?.id, ...(data.moves ? { moves: data.moves.limit } : {}) };
  return { settings: { ...stated, ...written, rooms: Object.fromEntries(rooms), rules }, origins };
}

/** The same for "go east", "east" and "e". */
export function commandKey(name: string): string {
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

function factsOf({ id, name, brief, description }: RoomRecord): Room {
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
): Rule {
  const rule = { command: [command], at, say: literal(say) };
  const { verb, rest } = phraseOf(command);
  const item = itemNames.get(rest.join(""));
  if (item && verb === "take") return { ...rule, if: { here: item }, then: [{ give: item }] };
  if (item && verb === "drop") return { ...rule, if: { has: item }, then: [{ place: item }] };
  return { ...rule, menu: true };
}

/** In a world with rooms, a single brace would open a placeholder. */
export function literal(text: string): string {
  return text.replaceAll("{", "{{");
}

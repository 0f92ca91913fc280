import type { FileLog } from "../problem-log.js";
import type { Records, TextFile } from "../records.js";
import { Fields, objectsIn, Skipped } from "./fields.js";
import { readItems } from "./items.js";
import { parseJson } from "./parse.js";
import { readRooms } from "./rooms.js";

type Read = Pick<Records, "gameData" | "items" | "blockedText">;

const NOTHING: Read = { gameData: null, items: [], blockedText: null };

/** Reads game_data.json. `gameData` is null when it has no location to stand in. */
export function readGameData(file: TextFile, log: FileLog): Read {
  const json = parseJson(file, log);
  if (!json) return NOTHING;
  const top = new Fields(json.value instanceof Map ? json.value : new Map(), json.line, log);
  const locations = objectsIn(top.take("locations"), "a location", "id", log);
  const read = readRooms(locations, log);
  if (read.rooms.length === 0) {
    const fix = 'Write {"locations": [{"id": 1, "name": "Hall"}], "items": []}.';
    log.fatal(json.line, "The file has no locations.", fix);
    return NOTHING;
  }
  const objects = objectsIn(top.take("items"), "an item", "name", log);
  const items = readItems(objects, read, log);
  const limit = top.number("max_moves", "a whole number from 1", isMoveLimit);

  const unused = new Skipped();
  for (const fields of [top, ...locations, ...objects]) fields.noteUnread(unused);
  unused.warn(
    log,
    (list, isOne) => `${isOne ? "This key was" : "These keys were"} not used: ${list}.`,
    "Locks, puzzles, a start and a goal can be written in world.yaml, beside this file.",
  );
  const moves = limit && { limit: limit.value, line: limit.line };
  return { gameData: { file: file.name, rooms: read.rooms, moves }, items, blockedText: read.blockedText };
}

function isMoveLimit(value: number): boolean {
  return Number.isInteger(value) && value >= 1 && value <= 1e9;
}

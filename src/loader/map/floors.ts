import { MAX_CELLS } from "../limits.js";
import type { FileLog, ProblemLog } from "../problem-log.js";
import type { LetteredMap, MapRecord, TextFile } from "../records.js";
import { readMap } from "./map.js";

/** One numbered map, or a lettered one for each floor. None if any of them can't be used. */
export function readMaps(files: readonly TextFile[], log: ProblemLog): MapRecord[] {
  const maps: MapRecord[] = [];
  let room = MAX_CELLS;
  for (const file of files) {
    const fileLog = log.about(file.name);
    const map = readMap(file, room, fileLog);
    if (!map) return [];
    room -= map.width * map.height;
    if (maps[0] && (maps[0].kind === "numbered" || map.kind === "numbered")) {
      const message = `This map was left out: only dungeons have floors, and ${maps[0].file} came first.`;
      fileLog.guess(null, message, "Join numbered maps into one map.txt, or write every floor in letters.");
    } else if (map.kind === "numbered" && !map.cells.some((id) => id >= 0)) {
      fileLog.fatal(
        null,
        "The map has no place in it.",
        "Put a location's id, 0 or more, in at least one cell.",
      );
      return [];
    } else {
      if (map.kind === "lettered") checkStart(map, fileLog);
      maps.push(map);
    }
  }
  return maps;
}

function checkStart(map: LetteredMap, log: FileLog): void {
  let starts = 0;
  map.rows.forEach((row, index) => {
    for (let at = row.indexOf("s"); at >= 0; at = row.indexOf("s", at + 1)) {
      if (++starts === 1) continue;
      const message = "The map has more than one start. The hero begins at the first.";
      log.warn(map.rowLines[index] ?? null, message, "Keep one s, and write n for the others.");
    }
  });
  if (starts === 0 && map.rows[0]?.startsWith("#")) {
    const message =
      "The map has no s and its top-left cell is blocked, so the hero begins at the first open cell.";
    log.warn(map.rowLines[0] ?? null, message, "Put an s where the hero begins.");
  }
}

import type { Places } from "../cross-check.js";
import { contentLines, tidyName } from "../lines.js";
import type { FileLog } from "../problem-log.js";
import type { ItemRecord, TextFile } from "../records.js";

export function readItems(file: TextFile, _places: Places, _log: FileLog): ItemRecord[] {
  return contentLines(file).map(({ text, line }) => {
    const [start, target, points, ...name] = text.split(/\s+/);
    return {
      file: file.name,
      line,
      name: tidyName(name.join(" ")),
      start: Number(start),
      target: Number(target),
      points: Number(points),
    };
  });
}

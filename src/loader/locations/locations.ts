import type { Places } from "../cross-check.js";
import { contentLines, integer, isEnd } from "../lines.js";
import type { FileLog } from "../problem-log.js";
import type { LocationRecord, TextFile } from "../records.js";

export function readLocations(
  file: TextFile,
  _places: Places,
  _log: FileLog,
): { locations: LocationRecord[]; blockedText: string | null } {
  const blocks: { id: number; line: number; texts: string[] }[] = [];
  for (const { text, line } of contentLines(file)) {
    const id = /^location (-?\d{1,9})/i.exec(text)?.[1];
    if (id !== undefined) blocks.push({ id: Number(id), line, texts: [] });
    else if (!isEnd(text)) blocks.at(-1)?.texts.push(text);
  }
  const all = blocks.map(({ id, line, texts }) => ({
    file: file.name,
    line,
    id,
    name: null,
    points: integer(texts[0] ?? "") ?? 0,
    brief: texts[1] ?? "",
    description: texts.slice(2).join("\n"),
  }));
  return {
    locations: all.filter(({ id }) => id >= 0),
    blockedText: all.find(({ id }) => id < 0)?.description ?? null,
  };
}

import type { Places } from "../cross-check.js";
import { idAt } from "../forms/declared.js";
import { most } from "../lines.js";
import { type FileLog, quoted } from "../problem-log.js";
import type { ItemRecord, MapRecord } from "../records.js";

/** Warns where the items suggest that a column was misread, though each line fits. */
export function warnOfDoubts(
  items: readonly ItemRecord[],
  map: MapRecord | undefined,
  places: Places,
  log: FileLog,
): void {
  for (const { name, line } of items) {
    if (!/[[\]{}<>=|@^~\\]|::/.test(name)) continue;
    const fix = 'If part of it is a tag or a remark, skip that with {-} under "forms" in world.yaml.';
    log.guess(line, `All of ${quoted(name)} was taken as the name, signs included.`, fix);
  }
  const [first] = items;
  if (!first || items.length < 2) return;
  const doubt = placeDoubt(items, map, places);
  if (doubt) log.guess(first.line, ...doubt);
  if (startWithCategories(items)) {
    const message = `Each name starts with one of a few words, as ${quoted(first.name)} does. They were kept, but may be categories.`;
    log.guess(
      first.line,
      message,
      'To skip them, write "{-} {name}" in "forms". To keep them, write "{name}".',
    );
  }
}

function placeDoubt(
  items: readonly ItemRecord[],
  map: MapRecord | undefined,
  places: Places,
): [message: string, fix: string] | null {
  const isStray = ({ start, target }: ItemRecord): boolean =>
    [start, target].some((id) => id >= 0 && !places.has(id));
  if (places.size === 0 || !items.some(isStray)) return null;
  const orders = [
    ...(items.every(({ start, target }) => idAt(map, start, target) >= 0) ? ["{row} and {column}"] : []),
    ...(items.every(({ start, target }) => idAt(map, target, start) >= 0) ? ["{column} and {row}"] : []),
  ];
  if (orders.length > 0) {
    return [
      "The first two numbers were taken as start and target, but they fit the map better as a cell's coordinates.",
      `If that is what they are, write them in "forms" as ${orders.join(", or as ")}.`,
    ];
  }
  if (items.length < 3 || !most(items, isStray)) return null;
  return [
    "Most items have a start or a target that is not on the map, so the numbers may mean something else.",
    'Show what each number is under "forms" in world.yaml.',
  ];
}

/** As in "Food Pear Tart" and "Tool Knife". "Red Key" and "Blue Key" are too short to raise the doubt. */
function startWithCategories(items: readonly ItemRecord[]): boolean {
  const names = items.map(({ name }) => name.split(" "));
  const leads = new Set(names.map(([word]) => word));
  return (
    leads.size > 1 &&
    leads.size * 2 <= new Set(items.map(({ name }) => name)).size &&
    names.every(
      (words) => words.length > 1 && !/^(?:an?|the)$/i.test(words[0] ?? "") && !/^#?\d/.test(words[1] ?? ""),
    ) &&
    names.some((words) => words.length > 2)
  );
}

import type { ConditionSetting } from "../../loader/settings/conditions-and-effects.js";
import type { NamedPlace } from "./places.js";
import type { QuestParts } from "./quest-parts.js";
import { type Blanks, type District, filled, phrases } from "./word-lists.js";

/** A gate that needs a puzzle, and what there is to make one from. */
export interface Doorway {
  readonly from: NamedPlace;
  readonly into: NamedPlace;
  readonly direction: string;
  readonly district: District;
  /** A key and its lock that no other gate has. */
  readonly key: readonly [name: string, lock: string];
  /** A fresh place in the zone that was opened last. */
  hide(): NamedPlace;
}

type Lock = { readonly until: ConditionSetting; readonly say: string };
type Words = (template: string, own?: Blanks) => string;

export function wordsFor({ direction, district, key: [key, lock] }: Doorway, more: Blanks = {}): Words {
  const blanks = { direction, district: district.name, door: district.door, key, lock, ...more };
  return (template: string, own: Blanks = {}): string => filled(template, { ...blanks, ...own });
}

/** Shuts the gate until a condition holds, and gives it a door to look at. */
function addDoor({ from, into, district }: Doorway, parts: QuestParts, words: Words, lock: Lock): void {
  const { description, aliases, shut } = phrases.door;
  parts.locks.push({ into: into.id, from: from.id, ...lock });
  parts.addScenery(from, district.door.replace(/^an? /, ""), { description: words(description), aliases });
  parts.addLine(from, { if: { not: lock.until }, text: words(shut) });
}

/** A gate that has once been passed stays open, so that a key dropped beyond it is never lost. */
export function lockWithKey(doorway: Doorway, parts: QuestParts, start?: NamedPlace): void {
  const { from, into, key } = doorway;
  const words = wordsFor(doorway);
  const has = { has: key[0] };
  const passed = { visited: into.id };
  const until = { any: [has, passed] };
  parts.addItem(key[0], words(phrases.key.description), start);
  const refusal = words(phrases.key.refusal);
  addDoor(doorway, parts, words, { until, say: refusal });
  // Holding the key is enough, but a player may well try to use it.
  const command = phrases.key.commands.map((line) => words(line));
  parts.rules.push({ command, at: from.id, if: until, say: words(phrases.key.fits), else: refusal });
  parts.addLine(from, { if: { ...has, not: passed }, text: words(phrases.door.ready) });
  parts.addLine(from, { if: passed, text: words(phrases.door.open) });
}

/** Returns the flag that opens it. */
export function lockWithFlag(doorway: Doorway, parts: QuestParts, lock: string, say: string): string {
  const words = wordsFor(doorway, { lock });
  const flag = `open-${doorway.into.id}`;
  addDoor(doorway, parts, words, { until: { flag }, say });
  parts.addLine(doorway.from, { if: { flag }, text: words(phrases.door.open) });
  return flag;
}

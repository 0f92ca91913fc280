import type { SeededDice } from "../../engine/dice.js";
import type { ConditionSetting } from "../../loader/settings/conditions-and-effects.js";
import type { Draft } from "./draft.js";
import type { Place } from "./places.js";
import { type Blanks, type District, filled, type Phrases, type Theme } from "./stock.js";

/** A gate that needs a puzzle, and what there is to make one from. */
export interface Doorway {
  readonly from: Place;
  readonly into: Place;
  readonly direction: string;
  readonly district: District;
  /** A key and its lock that no other gate has. */
  readonly key: readonly [name: string, lock: string];
  /** A fresh place in the zone that was opened last. */
  hide(): Place;
}

export interface Workshop {
  readonly draft: Draft;
  readonly theme: Theme;
  readonly phrases: Phrases;
  readonly dice: SeededDice;
}

type Words = (template: string, own?: Blanks) => string;

export function wordsFor({ direction, district, key: [key, lock] }: Doorway, more: Blanks = {}): Words {
  const blanks = { direction, district: district.name, door: district.door, key, lock, ...more };
  return (template: string, own: Blanks = {}): string => filled(template, { ...blanks, ...own });
}

function hangDoor(
  { from, into, district }: Doorway,
  { draft, phrases }: Workshop,
  words: Words,
  lock: { until: ConditionSetting; say: string },
): void {
  const { description, aliases } = phrases.door;
  draft.locks.push({ into: into.id, from: from.id, ...lock });
  draft.addScenery(from, district.door.replace(/^an? /, ""), { description: words(description), aliases });
}

/** A gate that has once been passed stays open, so that a key dropped beyond it is never lost. */
export function lockWithKey(doorway: Doorway, workshop: Workshop, start?: Place): void {
  const { draft, phrases } = workshop;
  const { from, into, key } = doorway;
  const words = wordsFor(doorway);
  const has = { has: key[0] };
  const passed = { visited: into.id };
  const until = { any: [has, passed] };
  draft.addItem(key[0], words(phrases.key.description), start);
  const refusal = words(phrases.key.refusal);
  hangDoor(doorway, workshop, words, { until, say: refusal });
  // Holding the key is enough, but a player may well try to use it.
  const command = phrases.key.commands.map((line) => words(line));
  draft.rules.push({ command, at: from.id, if: until, say: words(phrases.key.fits), else: refusal });
  draft.addLines(
    from,
    { if: { not: until }, text: words(phrases.door.shut) },
    { if: { ...has, not: passed }, text: words(phrases.door.ready) },
    { if: passed, text: words(phrases.door.open) },
  );
}

export function lockWithFlag(doorway: Doorway, workshop: Workshop, lock: string, say: string): string {
  const { draft, phrases } = workshop;
  const { from, into } = doorway;
  const words = wordsFor(doorway, { lock });
  const flag = `open-${into.id}`;
  const until: ConditionSetting = { flag };
  hangDoor(doorway, workshop, words, { until, say });
  draft.addLines(
    from,
    { if: { not: until }, text: words(phrases.door.shut) },
    { if: until, text: words(phrases.door.open) },
  );
  return flag;
}

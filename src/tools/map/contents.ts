import type { Location } from "../../engine/model/location.js";
import type { EnemyKind, World } from "../../engine/world.js";
import { MARKS, type Mark, type Thing } from "./atlas.js";
import type { Source } from "./passages.js";

/** A thing, with how it gets there if it is not there from the start. */
export interface Find extends Thing {
  readonly cause?: string;
}

/** What each location holds, or can be made to. Under null is what a rule brings in anywhere. */
export function contentsOf(world: World, sources: readonly Source[]): Map<Location | null, Find[]> {
  const contents = new Map<Location | null, Find[]>();
  const add = (where: Location | null, mark: Mark, name: string, cause?: string): void => {
    const find = cause ? { mark, name, cause } : { mark, name };
    if (!contents.get(where)?.push(find)) contents.set(where, [find]);
  };
  const nameOf = ({ names, id }: EnemyKind): string => (names.length === 1 ? (names[0] as string) : id);

  if (world.start) add(world.start, "start", "");
  for (const { target, name } of world.goal) if (target) add(target, "goal", name);
  for (const location of world.locations) {
    const { enemies, people, market, wild } = location.features;
    for (const kind of enemies) add(location, "enemy", nameOf(kind));
    if (wild) add(location, "enemy", "roaming monsters");
    for (const id of location.startingItems) add(location, "item", world.items[id]?.name ?? "");
    for (const { name } of people) add(location, "person", name);
    if (market) add(location, "market", "");
  }
  for (const { at, cause, effects } of sources) {
    for (const effect of effects) {
      if (effect.kind === "give" || effect.kind === "place")
        add(at, "item", effect.items[0]?.name ?? "", cause);
      else if (effect.kind === "fight") add(at, "enemy", nameOf(effect.enemy), cause);
      else if (effect.kind === "end" && effect.ending.result === "win") add(at, "goal", "a win", cause);
    }
  }
  for (const finds of contents.values()) finds.sort((a, b) => MARKS.indexOf(a.mark) - MARKS.indexOf(b.mark));
  return contents;
}

const LETTERS: Readonly<Record<string, Mark>> = { m: "enemy", i: "potion", $: "market" };

/** What a cell of a lettered map holds. */
export function thingsAt(letter: string, isStart: boolean, isLastFloor: boolean): Thing[] {
  const mark = letter === "f" ? (isLastFloor ? "goal" : "stairs") : LETTERS[letter];
  const marks: Mark[] = [...(isStart ? (["start"] as const) : []), ...(mark ? [mark] : [])];
  return marks.map((each) => ({ mark: each, name: "" }));
}

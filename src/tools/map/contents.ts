import type { EnemyKind } from "../../engine/battle/enemy-kind.js";
import { pushTo } from "../../engine/grouping.js";
import type { Item } from "../../engine/model/item.js";
import type { Location } from "../../engine/model/location.js";
import type { Condition } from "../../engine/rules/condition.js";
import { type Change, destinationOf } from "../../engine/rules/effect.js";
import { effectSourcesOf, locationOfRule } from "../../engine/rules/effect-sources.js";
import type { World } from "../../engine/world.js";
import { causeOf } from "./wording.js";
import { MARKS, type Mark, type Thing } from "./world-map.js";

/** A list of effects, with where and how it is set off. Null is anywhere. */
export interface Source {
  readonly at: Location | null;
  readonly cause: string;
  readonly when: Condition;
  readonly changes: readonly Change[];
  /** Where it teleports the hero. */
  readonly destinations: readonly Location[];
}

/** A thing, with how it gets there if it is not there from the start. */
export interface Find extends Thing {
  readonly cause?: string | undefined;
}

export type ByLocation<Entry> = Map<Location | null, Entry[]>;

export function sourcesOf(world: World): Source[] {
  return effectSourcesOf(world).flatMap((source): Source[] => {
    const { when, effects } = source;
    const changes = effects.flatMap((effect) => effect.changes);
    const destinations = effects.flatMap((effect) => destinationOf(effect) ?? []);
    const from = (at: Location | null): Source => ({
      at,
      cause: causeOf(source),
      when,
      changes,
      destinations,
    });
    if (effects.length === 0) return [];
    if (source.kind !== "enemy") return [from(locationOfRule(source.rule))];
    const homes = world.locations.filter(({ features }) => features.enemies.includes(source.enemy));
    return (homes.length > 0 ? homes : [null]).map(from);
  });
}

/** What each location holds, or can be made to. */
export function contentsOf(world: World, sources: readonly Source[]): ByLocation<Find> {
  const contents: ByLocation<Find> = new Map();
  const add = (where: Location | null, mark: Mark, name: string, cause?: string): void =>
    pushTo(contents, where, { mark, name, cause });
  const nameOf = ({ names, id }: EnemyKind): string => (names.length === 1 ? (names[0] as string) : id);
  const siteOf = (holder: Location | Item) => (holder.kind === "item" ? holder.start : holder);

  if (world.start) add(world.start, "start", "");
  for (const { target, name } of world.goal) if (target) add(target, "goal", name);
  for (const { start, name, startsIn: box } of world.items) {
    const where = box !== "hero" && box?.kind === "item" ? ` (${box.traits.holds} ${box.name})` : "";
    if (start) add(start, "item", name + where);
  }
  for (const location of world.locations) {
    const { enemies, people, market, wild } = location.features;
    for (const kind of enemies) add(location, "enemy", nameOf(kind));
    if (wild) add(location, "enemy", "roaming monsters");
    for (const { name } of people) add(location, "person", name);
    if (market) add(location, "market", "");
  }
  for (const { at, cause, changes } of sources) {
    for (const { fact, direction } of changes) {
      const { kind, subject } = fact;
      if (direction !== "raises") continue;
      if (kind === "held" || kind === "here") add(at, "item", subject.name, cause);
      else if (kind === "in") add(siteOf(subject.place), "item", subject.item.name, cause);
      else if (kind === "fighting") add(at, "enemy", nameOf(subject), cause);
      else if (kind === "ended" && subject.result === "win") add(at, "goal", "a win", cause);
    }
  }
  for (const finds of contents.values()) finds.sort((a, b) => MARKS.indexOf(a.mark) - MARKS.indexOf(b.mark));
  return contents;
}

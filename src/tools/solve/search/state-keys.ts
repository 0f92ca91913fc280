import { entries, get, type IntMap } from "../../../engine/int-map.js";
import type { Item } from "../../../engine/model/item.js";
import type { Person } from "../../../engine/model/person.js";
import { remembered } from "../../../engine/remembered.js";
import { fact } from "../../../engine/rules/facts.js";
import type { Rule } from "../../../engine/rules/rule.js";
import type { Snapshot, State } from "../../../engine/state.js";
import type { Analysis } from "../analysis/analysis.js";

/**
 * For each field of the state, the text of what matters in it. A field is `apart` if the searches add it or
 * compare it themselves, and `idle` if nothing that matters reads it.
 */
type Fields = { readonly [Field in keyof State]: ((value: State[Field]) => string) | "apart" | "idle" };

function fieldsOf({ world, relevance, limitCanHelp, period }: Analysis): Fields {
  const { total, items, rules, people, weightBinds, ceilings, changes } = relevance;
  const tracked = (ids: readonly number[]): string =>
    ids.filter((id) => items.has(world.items[id] as Item)).join();
  const table =
    <T>(text: (key: number, value: T) => unknown) =>
    (map: IntMap<T>): string =>
      entries(map).reduce((all, [key, value]) => {
        const part = text(key, value);
        return part === false ? all : `${all}${key}:${part} `;
      }, "");
  const named = (kind: "flag" | "running" | "count", name: string): boolean =>
    relevance.has(fact(kind, name));
  const byRule = table((index, value) => rules.has(world.rules[index] as Rule) && value);
  const falling = new Set(
    changes.filter(({ direction }) => direction !== "raises").map(({ fact }) => fact.id),
  );
  const counted = ([name, value]: [string, number]): string | [] => {
    const { id } = fact("count", name);
    // A counter that only rises can't be told from itself once it has passed every test.
    const clamp = (count: number): number =>
      total || falling.has(id) ? count : Math.min(count, ceilings.get(id) ?? 0);
    return named("count", name) && clamp(value) !== clamp(world.meters.get(name)?.start ?? 0)
      ? `${name}=${clamp(value)}`
      : [];
  };
  const everyMove = limitCanHelp || relevance.reads("moves");
  const gold = relevance.has(fact("gold", null));
  const watched = relevance.readings.flatMap(({ fact }) =>
    fact.kind === "visited" ? fact.subject.index : [],
  );
  return {
    place: "apart",
    dice: "apart",
    seed: "idle",
    geography: "idle",
    lastOnGrid: "idle",
    // `back` takes a way that is listed under its own name.
    cameFrom: "idle",
    ending: "idle",
    dialogue: "idle",
    revealed: "idle",
    timesSaid: "idle",
    status: String,
    shopping: String,
    riddles: String,
    partySetup: (setup) => JSON.stringify(setup),
    moves: (moves) => `${everyMove ? moves : moves % period}`,
    extraMoves: limitCanHelp ? String : "apart",
    score: total ? String : "idle",
    scored: total ? table(() => "") : "idle",
    heroes: (heroes) =>
      heroes
        .map(({ name, hp, pack, gold: purse, ...rest }) => {
          const own = heroes.length > 1 ? `${name} ${hp}` : "";
          return `${own} ${weightBinds ? pack : tracked(pack)} ${gold ? purse : ""} ${JSON.stringify(Object.values(rest))}`;
        })
        .join("|"),
    battle: (battle) =>
      JSON.stringify(
        battle && {
          ...battle,
          round: 0,
          enemies: battle.enemies.map((enemy) => ({
            ...enemy,
            name: "",
            maxHp: world.battle === "duel" ? 0 : enemy.maxHp,
          })),
        },
      ),
    flags: (flags) => JSON.stringify([...flags].filter((name) => named("flag", name)).sort()),
    counts: (counts) => JSON.stringify([...counts].flatMap(counted).sort()),
    timers: (timers) => JSON.stringify([...timers].filter(([name]) => named("running", name)).sort()),
    defeated: (kinds) => JSON.stringify([...kinds].sort()),
    cleared: table(() => ""),
    slain: table((_, kinds) => JSON.stringify(kinds)),
    visited: total
      ? table(() => "")
      : watched.length > 0
        ? (visited) => watched.filter((index) => get(visited, index)).join()
        : "idle",
    lying: table((index, ids) => {
      const now = tracked(ids);
      return now !== tracked(world.locations[index]?.startingItems ?? []) && now;
    }),
    inside: items.size > 0 ? table((_, ids) => ids) : "idle",
    stocks: table((index, ids) => {
      const first = world.locations[index]?.features.market;
      return (typeof first !== "object" || tracked(ids) !== tracked(first ?? [])) && tracked(ids);
    }),
    itemStates: table((id, states) => items.has(world.items[id] as Item) && states),
    detours: table(
      (index, { at, following }) => people.has(world.people[index] as Person) && `${at?.index} ${following}`,
    ),
    fired: byRule,
    misses: byRule,
  };
}

interface Column {
  readonly field: keyof State;
  readonly text: (value: never) => string;
  readonly byValue: WeakMap<object, string>;
  readonly byText: Map<string, string>;
  last: unknown;
  lastCode: string;
}

/** Gives two states the same key only if the same commands do the same, as far as winning goes, from both. */
export class StateKeys {
  static readonly of = remembered((analysis: Analysis) => new StateKeys(analysis));
  private readonly columns: Column[];
  private lastKey = "";

  private constructor(analysis: Analysis) {
    this.columns = Object.entries(fieldsOf(analysis)).flatMap(([field, text]) =>
      typeof text === "string"
        ? []
        : {
            field: field as keyof State,
            text,
            byValue: new WeakMap(),
            byText: new Map(),
            last: undefined,
            lastCode: "",
          },
    );
  }

  /** All but the place, the dice, a lone hero's HP and the moves that are left. */
  situation(state: Snapshot): string {
    let changed = false;
    for (const column of this.columns) {
      const value = state[column.field];
      if (value === column.last) continue;
      const code = codeOf(column, value);
      changed ||= code !== column.lastCode;
      column.last = value;
      column.lastCode = code;
    }
    if (changed) this.lastKey = this.columns.map(({ lastCode }) => lastCode).join("");
    return this.lastKey;
  }

  /** All but the dice and the moves that are left. */
  position(state: Snapshot): string {
    return `${this.situation(state)}${state.place.index} ${healthOf(state)}`;
  }

  /** All but the dice. */
  exact(state: Snapshot): string {
    return `${this.position(state)} ${state.moves} ${state.extraMoves}`;
  }
}

/** The state with a hero whom no battle can kill, and who is hurt enough to drink. */
export function undying(state: Snapshot): Snapshot {
  return { ...state, heroes: state.heroes.map((hero) => ({ ...hero, hp: 1e9, maxHp: 2e9 })) };
}

/** A few characters for each different text. Values never change, so each is read only once. */
function codeOf({ text, byValue, byText }: Column, value: unknown): string {
  const isObject = typeof value === "object" && value !== null;
  let code = isObject ? byValue.get(value) : undefined;
  if (code !== undefined) return code;
  const whole = text(value as never);
  code = byText.get(whole);
  if (code === undefined) {
    code = byText.size === 0 ? "," : `${byText.size.toString(36)},`;
    byText.set(whole, code);
  }
  if (isObject) byValue.set(value, code);
  return code;
}

export function healthOf({ heroes }: Snapshot): number {
  return heroes.reduce((sum, { hp }) => sum + hp, 0);
}

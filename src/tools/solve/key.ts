import { countOf } from "../../engine/rules/conditions.js";
import type { Game } from "../../engine/game.js";
import { entries, get } from "../../engine/int-map.js";
import type { Item } from "../../engine/model/item.js";
import type { HeroState, Snapshot } from "../../engine/state.js";
import { isSpent } from "./baggage.js";
import { factsOf, testsIn } from "./logic.js";
import type { Puzzle } from "./puzzle.js";

/** How far the story has come: all that matters in a state but the hero, the battle and the items. */
export interface Plot {
  readonly id: number;
  /** By slot: nothing will ask for the piece again. */
  readonly spent: readonly boolean[];
  /** A counter has run so far that the search goes no further, and so proves less. */
  readonly runaway: boolean;
}

/** The values of a counter that any condition can tell apart, and those that the search will follow. */
interface Gauge {
  readonly clamp: (value: number) => number;
  readonly strays: (value: number) => boolean;
}

const PLOT_FIELDS = [
  "flags",
  "counts",
  "defeated",
  "cleared",
  "visited",
  "slain",
  "fired",
  "misses",
  "stocks",
] as const;
const LONGEST_BATTLE_LINE = 12;

/** Names states, so that two which the rules can't tell apart get one name. Fog, score and scenery are left out. */
export class Keys {
  private readonly plots = new Map<string, Plot>();
  private last: { state: Snapshot; plot: Plot } | null = null;
  private readonly flags: string[];
  private readonly visits: number[];
  private readonly gauges: [string, Gauge][];
  private readonly purse: Gauge | null;
  private readonly marks: number[];
  private readonly timers: { readonly index: number; readonly period: number }[];

  constructor(private readonly puzzle: Puzzle) {
    const { stakes, world } = puzzle;
    const facts = [...new Set([...stakes.wanted, ...stakes.unwanted])];
    const named = (sort: string): string[] =>
      facts.filter((fact) => fact.startsWith(sort)).map((fact) => fact.slice(sort.length));
    this.flags = named("flag ");
    this.visits = named("visited ").map(Number);
    this.gauges = named("count ").map((name) => [
      name,
      gaugeOf(puzzle, `count ${name}`, world.meters.get(name)),
    ]);
    const start = Math.max(world.hero.gold, ...(world.party?.roster ?? []).map(({ gold }) => gold));
    this.purse = stakes.tracks("gold") ? gaugeOf(puzzle, "gold", { start, max: null }) : null;
    const rules = [...stakes.rules];
    this.marks = rules.filter(({ once, ask }) => once || ask?.tries).map(({ index }) => index);
    this.timers = rules.flatMap(({ trigger, index }) =>
      trigger.kind === "every" ? { index, period: trigger.moves } : [],
    );
  }

  plot(game: Game): Plot {
    const { state } = game;
    const { last, puzzle } = this;
    if (last && PLOT_FIELDS.every((field) => last.state[field] === state[field])) return last.plot;
    let key = "";
    for (const flag of this.flags) key += state.flags.has(flag) ? 1 : 0;
    for (const index of this.visits) key += get(state.visited, index) ? 1 : 0;
    for (const index of this.marks)
      key += get(state.fired, index) ? "!," : `${get(state.misses, index) ?? ""},`;
    for (const [name, { clamp }] of this.gauges) key += `${clamp(countOf(game, name))},`;
    if (puzzle.stakes.fights) {
      const beaten = [...state.defeated].filter(
        (id) => puzzle.stakes.tracks(`defeated ${id}`) || game.world.enemies.get(id)?.then.length,
      );
      key += JSON.stringify([beaten.sort(), entries(state.slain)]);
    }
    if (!game.world.start) key += entries(state.cleared).map(([cell]) => cell);
    if (game.world.trade) key += JSON.stringify(entries(state.stocks));
    let plot = this.plots.get(key);
    if (!plot) {
      const settled = puzzle.settled(game);
      plot = {
        id: this.plots.size,
        spent: puzzle.pieces.map((piece) => isSpent(piece, state, settled)),
        runaway: this.gauges.some(([name, { strays }]) => strays(countOf(game, name))),
      };
      this.plots.set(key, plot);
    }
    this.last = { state: game.snapshot(), plot };
    return plot;
  }

  isRunaway(game: Game): boolean {
    const { heroes, battle } = game.state;
    const crowd = (battle?.enemies.length ?? 0) - (game.location?.features.enemies.length ?? 0);
    return (
      this.plot(game).runaway ||
      crowd > LONGEST_BATTLE_LINE ||
      heroes.some(({ gold }) => this.purse?.strays(gold))
    );
  }

  /** Everything but the hero's spot and HP, and where the pieces are. */
  rest(game: Game): string {
    const { state, world } = game;
    const { battle, riddles, partySetup, shopping } = state;
    let key = `${this.plot(game).id}`;
    for (const { index, period } of this.timers)
      if (!get(state.fired, index)) key += `%${state.moves % period}`;
    for (const hero of state.heroes) key += this.heroKey(game, hero);
    if (world.wares.length > 0) {
      key += entries(state.lying)
        .map(([site, ids]) =>
          game
            .itemsOf(ids)
            .filter(isWare)
            .map(({ id }) => `${site}:${id}`)
            .join(),
        )
        .filter(Boolean);
    }
    if (riddles.length > 0) key += `?${riddles}`;
    if (shopping) key += "$";
    if (partySetup) key += JSON.stringify(partySetup);
    if (!battle) return key;
    key += `!${battle.turn}${battle.round > 1}`;
    for (const { kind, hp, damage, defence, dodge } of battle.enemies)
      key += `${kind},${hp},${damage.max},${defence},${dodge};`;
    return key;
  }

  private heroKey(game: Game, hero: HeroState): string {
    const { world } = game;
    if (world.party) return JSON.stringify(hero);
    const { mp, level, experience, strength, dexterity, agility, defence, gear, pack } = hero;
    let key = this.purse ? `|${this.purse.clamp(hero.gold)}` : "|";
    if (this.puzzle.stakes.fights) key += `,${mp},${defence},${gear}`;
    if (world.battle === "party") key += `,${level},${experience},${strength},${dexterity},${agility}`;
    if (world.carry === null && world.wares.length === 0) return key;
    for (const id of pack) {
      const item = world.items[id] as Item;
      if (item.ware || (world.carry !== null && !this.puzzle.minds(item))) key += `/${id}`;
    }
    return key;
  }
}

function isWare({ ware }: Item): boolean {
  return ware;
}

function gaugeOf(
  puzzle: Puzzle,
  fact: string,
  meter: { start: number; max: number | null } | undefined,
): Gauge {
  const { world, stakes, chart } = puzzle;
  const marks = stakes.checks
    .flatMap(({ when }) => testsIn(when))
    .flatMap(([test]) => ("atLeast" in test && factsOf(test).includes(fact) ? test.atLeast : []));
  const steps = chart.deeds
    .flatMap(({ effects }) => effects.filter((effect) => factsOf(effect).includes(fact)))
    .map((effect) => Math.abs("by" in effect ? effect.by : "amount" in effect ? effect.amount : 0));
  const trades = fact === "gold" && world.locations.some(({ features }) => features.market);
  if (fact === "gold") {
    for (const { gold } of world.enemies.values()) steps.push(gold * world.locations.length);
    for (const { cost } of world.items) steps.push(cost ?? 0);
  }
  const [low, high] = [Math.min(0, ...marks) - 1, Math.max(0, ...marks)];
  const never = (): boolean => false;
  if (!trades && !puzzle.can("-", fact)) return { clamp: (value) => Math.min(value, high), strays: never };
  if (fact !== "gold" && !puzzle.can("+", fact))
    return { clamp: (value) => Math.max(value, low), strays: never };
  const leash = (meter?.start ?? 0) + 3 * steps.reduce((sum, step) => sum + step, 0);
  return {
    clamp: (value) => value,
    strays: meter?.max ? never : (value) => value > high + leash || value < low - leash,
  };
}

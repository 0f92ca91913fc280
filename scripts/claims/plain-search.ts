import type { Command } from "../../src/engine/commands/command.js";
import type { Dice } from "../../src/engine/dice.js";
import { Game } from "../../src/engine/game.js";
import { atMarket, onSale } from "../../src/engine/handlers/market.js";
import { entries, type IntMap } from "../../src/engine/int-map.js";
import { ITEM_STATES } from "../../src/engine/model/item.js";
import { isHere } from "../../src/engine/rules/triggers.js";
import { blankState, differs, type Snapshot } from "../../src/engine/state.js";
import { is } from "../../src/engine/things/item-states.js";
import { hiddenThings, inSight, isDark } from "../../src/engine/things/sight.js";
import { holderOf } from "../../src/engine/things/whereabouts.js";
import type { World } from "../../src/engine/world.js";
import { parse } from "../../src/parser/parse.js";
import { PERIOD } from "./random-world.js";

// This search shares no code with the solver, and never asks the game what can be done: it types everything.

export interface Vertex {
  readonly state: Snapshot;
  /** By line: each state that typing it may lead to, with the moves that it takes. Lines that do nothing are left out. */
  readonly edges: Map<string, readonly (readonly [Vertex, number])[]>;
}

export interface Graph {
  readonly starts: readonly Vertex[];
  readonly vertices: ReadonlyMap<string, Vertex>;
  /** Those from which some dice allow a win. */
  readonly alive: ReadonlySet<Vertex>;
}

const ALONE = ["north", "south", "east", "west", "wait"];
const IN_BATTLE = ["attack 1", "attack 2", "fight", "run", "defend"];
const AT_MARKET = ["market", "leave"];
const ON_ONE =
  "take,drop,open,close,lock,unlock,wear,take off,turn on,turn off,eat,use,swap to,buy,sell,examine,look in".split(
    ",",
  );
const ON_TWO = ["put in", "put on", "take from", "unlock with", "lock with"];
const MOST_FORKS = 300;

class TooLarge extends Error {}

const known = new WeakMap<World["rules"], Map<string, string[]>>();

/** Every verb on every thing that is here, seen or not, and every phrase that the world's rules know. */
function linesIn(player: Player, state: Snapshot): string[] {
  const { game, world } = player;
  game.restore(state);
  const things = [...inSight(game), ...hiddenThings(game), ...game.location.features.doors, ...onSale(game)];
  const names = [...new Set(things.flatMap(({ kind, name }) => (kind === "item" ? name : [])))];
  const people = things.flatMap(({ kind, name }) => (kind === "person" ? name : []));
  const groups = [
    [ALONE, game.state.battle ? IN_BATTLE : [], atMarket(game) ? AT_MARKET : []].flat(),
    ...names.map((name) => ON_ONE.map((verb) => `${verb} ${name}`)),
    ...names.flatMap((one) =>
      names
        .filter((other) => other !== one)
        .map((other) => ON_TWO.map((verb) => `${verb.replace(" ", ` ${one} `)} ${other}`)),
    ),
  ];
  // The parser takes long over what it refuses, so that is not typed again until the things that a line names have changed.
  const standing = (name: string): unknown =>
    world.items
      .filter((item) => item.name === name)
      .map((item) => [
        things.indexOf(item) < inSight(game).length,
        holderOf(game, item)?.kind,
        ITEM_STATES.map((each) => is(game, item, each)),
        game.hero.gear.includes(item),
      ]);
  const lists = known.get(world.rules) ?? new Map<string, string[]>();
  known.set(world.rules, lists);
  const understood = groups.flatMap((lines) => {
    const view = `${lines[0]} ${game.mode} ${atMarket(game)} ${isDark(game)} ${names.filter((name) => lines[0]?.includes(name)).map(standing)}`;
    const list =
      lines === groups[0]
        ? lines
        : (lists.get(view) ?? lines.filter((line) => player.commandsOf(state, line).length > 0));
    lists.set(view, list);
    return list;
  });
  const phrases = world.rules.flatMap((rule) =>
    rule.trigger.kind === "command" && isHere(game, rule) ? rule.trigger.cues.map(({ line }) => line) : [],
  );
  const social = people.flatMap((name) => [
    `talk to ${name}`,
    `ask ${name} about news`,
    ...names.map((item) => `give ${item} to ${name}`),
  ]);
  const actions = world.actionRules.size > 0 ? ["jump", "take", "drop", "look"] : [];
  return [
    ...new Set([
      ...understood,
      ...phrases,
      ...social,
      ...actions,
      ...game.location.features.exits.map(({ name }) => name),
    ]),
  ];
}

const ANSWERS = ["egg", "yes", "no", "back"];

/** Every field but the dice, the fog, the score and the wording, with no thought for what matters. */
export function plainKey(world: World, state: Snapshot): string {
  const {
    dice,
    seed,
    geography,
    lastOnGrid,
    cameFrom,
    score,
    dialogue,
    revealed,
    timesSaid,
    scored,
    ending,
    ...rest
  } = state;
  const { place, moves, extraMoves, battle, detours, visited, ...others } = rest;
  const plain = (value: unknown): unknown => {
    if (value instanceof Set || value instanceof Map) return [...value].sort();
    return typeof value === "object" && value && "own" in value ? tableText(value as IntMap<unknown>) : value;
  };
  return JSON.stringify([
    place.index,
    world.moves === null ? (isTimed(world) ? moves % PERIOD : 0) : [moves, extraMoves],
    battle && { ...battle, round: 0 },
    entries(detours).map(([index, { at, following }]) => [index, at?.index, following]),
    watchers.has(world.rules) ? tableText(visited) : "",
    Object.values(others).map(plain),
  ]);
}

const tableTexts = new WeakMap<object, string>();

function tableText(table: IntMap<unknown>): string {
  const text = tableTexts.get(table) ?? JSON.stringify(entries(table));
  tableTexts.set(table, text);
  return text;
}

const watchers = new WeakSet<World["rules"]>();

/** Makes the keys of a world tell which locations have been visited. */
export function watchVisits({ rules }: World): void {
  watchers.add(rules);
}

function isTimed({ periodicRules, people }: World): boolean {
  return periodicRules.length > 0 || people.some(({ route }) => route.length > 1);
}

/** Plays commands with every result of every throw. */
export class Player {
  readonly game: Game;
  private script: number[] = [];
  private forks: number[] = [];

  /** With `ownDice` there are no forks: the dice fall as the state has them. */
  constructor(
    readonly world: World,
    ownDice = false,
  ) {
    const fork = (count: number): number => (count < 2 ? 0 : (this.script[this.forks.push(count) - 1] ?? 0));
    const chance = (probability: number): boolean => probability >= 1 || (probability > 0 && fork(2) === 0);
    const pick = <T>(options: readonly T[]): T =>
      options[typeof options[0] === "string" ? 0 : fork(options.length)] as T;
    const dice: Dice = {
      roll: ({ min, max }) => min + fork(max - min + 1),
      chance,
      luck: chance,
      pick,
      fleeTo: pick,
    };
    this.game = new Game(world, { state: new Game(world).state, dice: ownDice ? undefined : dice });
  }

  openings(): Snapshot[] {
    const { world, game } = this;
    const asking: Snapshot = {
      ...blankState(1, game.geography),
      heroes: [world.hero],
      partySetup: { asks: "name" },
    };
    return this.outcomes(asking, [{ verb: "name", name: world.hero.name }]);
  }

  commandsOf(state: Snapshot, line: string): readonly Command[] {
    this.game.state = state;
    const { parsed } = parse(this.game, line);
    return parsed.kind === "commands" ? parsed.commands : [];
  }

  outcomes(state: Snapshot, commands: readonly Command[]): Snapshot[] {
    const { game } = this;
    const found: Snapshot[] = [];
    for (this.script = []; ; ) {
      this.forks = [];
      game.restore(state);
      for (const command of commands) game.perform(command);
      if (found.push(game.state) > MOST_FORKS) throw new TooLarge();
      const last = this.forks.findLastIndex((count, at) => (this.script[at] ?? 0) + 1 < count);
      if (last < 0) return found;
      this.script = this.forks
        .slice(0, last + 1)
        .map((_, at) => (this.script[at] ?? 0) + Number(at === last));
    }
  }
}

/** Every state that can be come to, on any dice or on those of `from`. Null if there are more than `most`. */
export function explore(world: World, most: number, from?: Snapshot, mostMoves = Infinity): Graph | null {
  const player = new Player(world, from !== undefined);
  const vertices = new Map<string, Vertex>();
  const sources = new Map<Vertex, Vertex[]>();
  const vertexOf = (state: Snapshot): Vertex => {
    const key =
      plainKey(world, state) + (from ? `${state.dice} ${mostMoves < Infinity ? state.moves : ""}` : "");
    const vertex = vertices.get(key) ?? { state, edges: new Map() };
    if (vertices.set(key, vertex).size > most) throw new TooLarge();
    return vertex;
  };
  try {
    const starts = (from ? [from] : player.openings()).map(vertexOf);
    for (const vertex of vertices.values()) {
      const { state } = vertex;
      if (state.status !== "playing" || state.moves > mostMoves) continue;
      for (const line of state.riddles.length > 0 ? ANSWERS : linesIn(player, state)) {
        const commands = player.commandsOf(state, line);
        const ends = commands.length > 0 ? player.outcomes(state, commands) : [];
        if (!ends.some((end) => differs({ ...end, revealed: state.revealed }, state))) continue;
        const edges = ends.map((end) => [vertexOf(end), end.moves - state.moves] as const);
        vertex.edges.set(line, edges);
        for (const [to] of edges) sources.set(to, [...(sources.get(to) ?? []), vertex]);
      }
    }
    const alive = new Set(
      [...vertices.values()].filter(
        ({ state }) => state.status === "won" && state.moves <= mostMoves + (from ? 0 : Infinity),
      ),
    );
    for (const vertex of alive) for (const source of sources.get(vertex) ?? []) alive.add(source);
    return { starts, vertices, alive };
  } catch (error) {
    if (error instanceof TooLarge) return null;
    throw error;
  }
}

/** Lines that win on every fall of the dice within `mostMoves`, if any are found. */
export function certainWin({ starts, vertices, alive }: Graph, mostMoves: number): string[] | null {
  const ids = new Map([...vertices.values()].map((vertex, id) => [vertex, id]));
  const first = new Map(starts.map((vertex) => [vertex, vertex.state.moves]));
  const beliefs = new Map([["", { belief: first, lines: [] as string[] }]]);
  for (const { belief, lines } of beliefs.values()) {
    if ([...belief].some(([vertex, moves]) => !alive.has(vertex) || moves > mostMoves)) continue;
    if ([...belief.keys()].every(({ state }) => state.status === "won")) return lines;
    for (const line of new Set([...belief.keys()].flatMap(({ edges }) => [...edges.keys()]))) {
      const next = new Map<Vertex, number>();
      for (const [vertex, moves] of belief) {
        // At a question, any other line may count as a wrong answer, so no such plan is followed.
        const asked = vertex.state.riddles.length > 0 && !ANSWERS.includes(line);
        for (const [to, cost] of vertex.edges.get(asked ? "?" : line) ?? [[vertex, asked ? Infinity : 0]])
          next.set(to, Math.max(next.get(to) ?? 0, mostMoves < 1e6 || cost === Infinity ? moves + cost : 0));
      }
      const key = [...next]
        .map(([vertex, moves]) => `${ids.get(vertex)}:${moves}`)
        .sort()
        .join();
      if (!beliefs.has(key) && beliefs.size < 2000)
        beliefs.set(key, { belief: next, lines: [...lines, line] });
    }
  }
  return null;
}

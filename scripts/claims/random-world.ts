import { SeededDice } from "../../src/engine/dice.js";
import type { ArgumentType, Kind, Shape } from "../../src/engine/rules/arguments.js";
import { CONDITION_KINDS } from "../../src/engine/rules/condition-kinds.js";
import { EFFECT_KINDS } from "../../src/engine/rules/effect-kinds.js";

type Entry = Record<string, unknown>;

export interface RandomWorld {
  readonly files: Record<string, string>;
  /** The kinds of condition and effect, and the other features, that it uses. */
  readonly uses: ReadonlySet<string>;
}

/** Every `every` and every route comes round again after this many moves. */
export const PERIOD = 6;

const ROOMS = ["Hall", "Attic", "Cellar", "Garden"];
const PHRASES = ["pull lever", "ring bell", "dig", "sing", "press button"];
const PLAIN: Entry[] = [{}, {}, { weight: 2 }, { cost: 2 }, { heals: 2 }, { damage: 2 }];
const SPECIAL: Entry[] = [
  { container: true },
  { container: true, open: false },
  { container: true, open: false, fixed: true },
  { container: true, open: false, locked: true },
  { container: true, capacity: 1 },
  { supporter: true, fixed: true },
  { wearable: true },
  { wearable: true, armor: 1 },
  { light: true },
  { light: true, on: false },
  { on: true },
  { edible: true },
];

/** A tiny world of either format, or a lettered map. Its conditions and effects are drawn from the engine's own tables. */
export function randomWorld(seed: number): RandomWorld {
  return seed % 16 === 15 ? letteredWorld(SeededDice.from(seed)) : new Draft(SeededDice.from(seed)).finish();
}

/** One or two floors of a few squares, with monsters, fountains and walls. */
function letteredWorld(dice: SeededDice): RandomWorld {
  const floor = (last: string): string => {
    const squares = [
      "s",
      ...dice.shuffled([
        last,
        ...Array.from({ length: dice.pick([1, 2, 2, 4]) }, () => dice.pick([..."nmmi#"])),
      ]),
    ];
    const width = squares.length % 2 === 0 && dice.chance(0.6) ? squares.length / 2 : squares.length;
    return squares.map((square, at) => square + ((at + 1) % width === 0 ? "\n" : " ")).join("");
  };
  const settings = {
    hero: { hp: dice.roll({ min: 1, max: 4 }), damage: dice.pick([1, 2, "1-2"]) },
    enemies: { rat: { hp: dice.pick([1, 2, "1-3", 50]), damage: dice.pick([1, "1-2", 9]) } },
    ...(dice.chance(0.3) && { moves: dice.roll({ min: 2, max: 6 }) }),
  };
  const maps = dice.chance(0.25)
    ? { "map1.txt": floor("f"), "map2.txt": floor("f") }
    : { "map.txt": floor("f") };
  return { files: { ...maps, "world.yaml": JSON.stringify(settings) }, uses: new Set(["lettered map"]) };
}

class Draft {
  private readonly uses = new Set<string>();
  private readonly format: 1 | 2;
  private readonly places: (string | number)[];
  private readonly items: Record<string, Entry> = {};
  private readonly people: Record<string, Entry> = {};
  private readonly enemies: Record<string, Entry> = {};

  /** Undefined where this world has nothing of the type. */
  private readonly values: Record<ArgumentType, () => unknown> = {
    flag: () => this.dice.pick(["a", "a", "b"]),
    counter: () => "n",
    timer: () => "t",
    number: () => this.dice.pick([-1, 1, 1, 2]),
    amount: () => this.upTo(2),
    duration: () => this.upTo(2),
    figure: () => this.upTo(3),
    truth: () => this.odds(0.5),
    text: () => "Hm.",
    item: () => this.item(),
    movable: () => this.item((_, name) => name !== "Door"),
    openable: () => this.item((entry) => "open" in entry),
    lockable: () => this.item((entry) => "locked" in entry),
    switchable: () => this.item((entry) => "on" in entry),
    wearable: () => this.item((entry) => "wearable" in entry),
    location: () => this.place(),
    holder: () =>
      this.dice.pick([
        this.place(),
        this.place(),
        "hero",
        this.item((entry) => "container" in entry) ?? "hero",
      ]),
    person: () => Object.keys(this.people)[0],
    enemy: () => this.oneOf(Object.keys(this.enemies)),
    ending: () => this.dice.pick(["won", "lost"]),
  };

  constructor(private readonly dice: SeededDice) {
    this.format = this.odds(0.5) ? 1 : 2;
    const count = this.dice.pick([2, 2, 3, 3, 4]);
    this.places = ROOMS.slice(0, count).map((name, at) => (this.format === 2 ? name : at + 1));
    this.uses.add(`format ${this.format}`);
  }

  finish(): RandomWorld {
    const { items, people, enemies, places, format } = this;
    const names = ["Gem", "Key", "Box"].slice(0, this.dice.pick([1, 1, 2, 2, 3]));
    for (const name of names) {
      const traits = this.dice.pick(this.odds(format === 2 ? 0.6 : 0.15) ? SPECIAL : PLAIN);
      const box = this.odds(0.4) && this.item((entry) => "container" in entry || "supporter" in entry);
      const at =
        box || (this.odds(0.15) && !traits.fixed ? "hero" : this.odds(0.85) ? this.place() : "nowhere");
      items[name] = {
        ...traits,
        at,
        ...(traits.locked === true && name !== "Key" && names.length > 1 && { key: "Key" }),
      };
    }
    const delivers = this.odds(0.6);
    for (const name of names.slice(0, delivers ? this.upTo(2) : 0))
      Object.assign(items[name] as Entry, { target: this.place() });
    if (format === 2 && this.has("door", 0.25))
      items.Door = {
        open: false,
        ...(names.length > 1 && this.odds(0.7) && { locked: this.odds(0.7), key: "Key" }),
      };
    if (this.has("person", 0.2)) people.Nora = {};
    for (const id of ["rat", "ogre"].slice(0, this.has("enemy", 0.3) ? this.dice.pick([1, 1, 2]) : 0))
      enemies[id] = {};
    for (const enemy of Object.values(enemies)) this.fillEnemy(enemy);
    if (people.Nora) this.fillPerson(people.Nora);

    const rules = Array.from({ length: this.upTo(4) - Number(delivers) }, () => this.rule());
    if (!delivers)
      rules.push({ command: "pray", at: this.place(), if: this.condition(), then: { end: "won" } });
    const stock = names.filter((name) => items[name]?.cost && items[name].at === "nowhere");
    const settings: Entry = {
      ...(format === 2 ? { rooms: this.rooms() } : { exits: this.odds(0.3) ? [this.exit()] : [] }),
      ...(this.has("limit", 0.25) && { moves: this.upTo(5) }),
      ...(this.has("carry", 0.25) && { carry: this.upTo(2) }),
      ...(this.has("clock", 0.1) && { clock: "actions" }),
      ...(names.some((name) => items[name]?.cost) &&
        this.has("market", 0.8) && { markets: [{ at: this.place(), stock }] }),
      ...(this.odds(0.8) && { meters: { n: { start: this.upTo(2) - 1, max: 2 } } }),
      hero: {
        hp: this.upTo(4),
        damage: this.dice.pick([1, 2, "1-2", "1-3"]),
        gold: this.dice.pick([0, 2, 3]),
      },
      goal: names.filter((name) => items[name]?.target),
      locks: Array.from({ length: this.upTo(3) - 1 }, () => this.lock()),
      endings: {
        won: { result: "win", text: "Won." },
        lost: { result: "lose", text: "Lost." },
      },
      items,
      people,
      enemies,
      rules,
    };
    const grid = places.length === 4 && this.odds(0.6) ? "1 2\n3 4\n" : `${places.join(" ")}\n`;
    const locations = places
      .map((id, at) => `LOCATION ${id}\n0\nYou are in the ${ROOMS[at]}.\nIt is bare.\nEND\n`)
      .join("\n");
    const twins =
      format === 1 && names.length === 1 && this.has("namesakes", 0.2)
        ? `${this.place()} -1 0 Coin\n${this.place()} ${this.place()} 0 Coin\n`
        : "";
    if (this.has("deadly meter", 0.12)) this.addDeadlyMeter(settings, rules);
    if (twins) settings.goal = [...(settings.goal as string[]), "Coin"];
    const texts = format === 1 && { "map.txt": grid, "locations.txt": locations, "items.txt": twins };
    return { files: { ...texts, "world.yaml": JSON.stringify(settings) }, uses: this.uses };
  }

  private addDeadlyMeter(settings: Entry, rules: Entry[]): void {
    const drain = {
      every: this.upTo(2),
      ...(this.odds(0.4) && { if: this.condition() }),
      then: { add: { name: "n", by: -1 } },
    };
    const death = {
      every: this.dice.pick([1, 1, 2]),
      if: { count: { name: "n", is: 0 } },
      then: { end: "lost" },
    };
    const refill = {
      ...this.dice.pick([{ enter: this.place() }, { command: "sip", at: this.place() }]),
      then: { add: { name: "n", by: 2 } },
    };
    settings.meters = { n: { start: this.upTo(3), max: 3 } };
    rules.push(...this.dice.shuffled<Entry>([drain, death, ...(this.odds(0.6) ? [refill] : [])]));
  }

  private odds(probability: number): boolean {
    return this.dice.chance(probability);
  }

  private has(feature: string, probability: number): boolean {
    return this.odds(probability) && this.uses.add(feature).size > 0;
  }

  private upTo(max: number): number {
    return this.dice.roll({ min: 1, max });
  }

  private oneOf<T>(options: readonly T[]): T | undefined {
    return options.length > 0 ? this.dice.pick(options) : undefined;
  }

  private place(): string | number {
    return this.dice.pick(this.places);
  }

  private item(fits: (entry: Entry, name: string) => boolean = () => true): string | undefined {
    return this.oneOf(Object.keys(this.items).filter((name) => fits(this.items[name] as Entry, name)));
  }

  /** One of the kinds of a table, with an argument of its shape. */
  private drawn(table: Record<string, Kind<unknown>>, what: string): Entry {
    for (;;) {
      const [key, { shape }] = this.dice.pick(Object.entries(table));
      const argument = this.argument(shape);
      if (argument === undefined) continue;
      this.uses.add(`${what} ${key}`);
      return { [key]: argument };
    }
  }

  /** Of the keys that may be left out, just one is given, since they seldom go together. */
  private argument(shape: Shape): unknown {
    if (typeof shape === "string") return this.values[shape]();
    const optional = this.oneOf(Object.keys(shape).filter((key) => shape[key]?.endsWith("?")));
    const entries = Object.entries(shape)
      .filter(([key, type]) => key === optional || !type.endsWith("?"))
      .map(([key, type]) => [key, this.values[type.replace("?", "") as ArgumentType]()]);
    return entries.some(([, value]) => value === undefined) ? undefined : Object.fromEntries(entries);
  }

  private condition(depth = 0): Entry {
    if (depth < 2 && this.odds(0.25)) return { not: this.condition(depth + 1) };
    if (depth < 1 && this.odds(0.2))
      return { [this.dice.pick(["all", "any"])]: [this.condition(1), this.condition(1)] };
    if (this.odds(0.3)) return this.odds(0.6) ? { has: this.item() } : { flag: "a" };
    return this.drawn(CONDITION_KINDS, "condition");
  }

  private effects(): Entry[] {
    return Array.from({ length: this.upTo(2) }, () =>
      this.odds(0.15) ? { set: "a" } : this.drawn(EFFECT_KINDS, "effect"),
    );
  }

  private rule(): Entry {
    const item = this.item();
    const builtIn = [
      `take ${item}`,
      `drop ${item}`,
      `open ${item}`,
      `use ${item}`,
      `examine ${item}`,
      "east",
      "west",
      "wait",
      "run",
      "fight",
      "leave",
    ];
    const triggers: Entry[] = [
      { command: this.dice.pick(PHRASES) },
      { command: this.dice.pick(PHRASES) },
      { command: [this.dice.pick(PHRASES), `rub ${item}`] },
      { command: this.dice.pick(builtIn) },
      { enter: this.place() },
      { every: this.upTo(3) },
      { timer: "t" },
      { action: this.dice.pick(["any", "take", "drop", "go", "wait", "jump"]) },
    ];
    const trigger = this.dice.pick(triggers);
    const [kind] = Object.keys(trigger);
    this.uses.add(`trigger ${kind}`);
    const choice = (reply: string): Entry => ({
      reply,
      ...(this.odds(0.3) && { if: this.condition() }),
      then: this.effects(),
    });
    return {
      ...trigger,
      ...(kind !== "enter" && this.odds(0.5) && { at: this.place() }),
      ...(this.odds(0.5) && { if: this.condition() }),
      ...(this.odds(0.4) && { once: true }),
      ...(this.has("chance", 0.08) && { chance: 0.5 }),
      ...(kind !== "every" && kind !== "timer" && this.has("takes", 0.08) && { takes: this.upTo(2) }),
      ...(this.has("else", 0.08) && { else: "No." }),
      ...(this.has("riddle", 0.08) && {
        ask: { question: "What?", answers: "egg", ...(this.odds(0.6) && { tries: 1 }) },
      }),
      ...(this.has("choices", 0.06) && {
        ask: { question: "Well?", choices: [choice("yes"), choice("no")] },
      }),
      ...(this.odds(0.9) ? { then: this.effects() } : { say: "No." }),
    };
  }

  private lock(): Entry {
    const [into, from] = this.dice.shuffled(this.places);
    return { into, ...(this.odds(0.6) && { from }), ...(this.odds(0.75) && { until: this.condition() }) };
  }

  private exit(): Entry {
    const [from, to] = this.dice.shuffled(this.places);
    return {
      from,
      to,
      name: this.dice.pick(["up", "hatch", "east"]),
      ...(this.odds(0.4) && { if: this.condition() }),
    };
  }

  private rooms(): Entry {
    const rooms = this.places.map((name, at) => {
      const next = this.places[at + 1];
      const way = {
        to: next,
        ...(at === 0 && this.items.Door && { door: "Door" }),
        ...(this.odds(0.15) && { "one-way": true }),
        ...(this.odds(0.15) && { if: this.condition() }),
      };
      const exits = {
        ...(next && { east: way }),
        ...(at > 0 && this.odds(0.3) && { chute: this.places[0] }),
      };
      return [
        name,
        {
          description: "It is bare.",
          exits,
          ...(this.has("dark", 0.15) && { dark: this.odds(0.7) || this.condition() }),
        },
      ];
    });
    return Object.fromEntries(rooms);
  }

  private fillEnemy(enemy: Entry): void {
    Object.assign(enemy, {
      ...(this.odds(0.85) && { at: this.place() }),
      hp: this.dice.pick([1, 2, "1-3", 4, 50]),
      damage: this.dice.pick([1, "1-2", "1-3", 9]),
      ...(this.odds(0.2) && { gold: 2 }),
      ...(this.odds(0.4) && { then: this.effects() }),
    });
  }

  private fillPerson(person: Entry): void {
    Object.assign(person, {
      ...(this.has("route", 0.4)
        ? { route: this.dice.shuffled(this.places).slice(0, 2) }
        : { at: this.place() }),
      ...(this.has("follows", 0.25) && { follows: this.condition() }),
      ...(this.odds(0.2) && { if: this.condition() }),
      ...(this.odds(0.5) && { gifts: [{ item: this.values.movable(), then: this.effects() }] }),
      ...(this.odds(0.5) && { topics: [{ about: "news", then: this.effects() }] }),
    });
  }
}

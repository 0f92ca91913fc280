import { stringify } from "yaml";
import { SeededDice } from "../../src/engine/dice.js";
import { questFiles } from "../helpers.js";

const NAMES = ["Anvil", "Bell", "Comb", "Drum"];

/** The files of a small quest with a random handful of the engine's features. Many can't be won. */
export function randomQuest(seed, { fights = false, items = 3 } = {}) {
  const dice = SeededDice.from(seed);
  const upTo = (max, min = 1) => dice.roll({ min, max });
  const often = (odds) => dice.chance(odds);
  const some = (most, make) => Array.from({ length: upTo(most, 0) }, make);

  const [rows, columns] = dice.pick([
    [1, 4],
    [1, 5],
    [2, 2],
    [2, 3],
    [2, 3],
  ]);
  const places = rows * columns;
  const place = () => upTo(places);
  const cells = Array.from({ length: places }, (_, at) => at + 1);
  const map = Array.from({ length: rows }, (_, row) =>
    cells.slice(row * columns, (row + 1) * columns).join(" "),
  ).join("\n");
  const beside = (id) =>
    dice.pick(
      cells.filter(
        (other) =>
          Math.abs(other - id) === columns ||
          (Math.abs(other - id) === 1 && Math.ceil(other / columns) === Math.ceil(id / columns)),
      ),
    );

  const names = NAMES.slice(0, upTo(items, 2));
  const item = () => dice.pick(names);
  const flag = () => dice.pick(["red", "blue"]);
  const test = () =>
    dice.pick([
      () => ({ has: item() }),
      () => ({ has: item() }),
      () => ({ has: item() }),
      () => ({ flag: flag() }),
      () => ({ flag: flag() }),
      () => ({ here: item() }),
      () => ({ visited: place() }),
      () => ({ count: { name: "turns", "at-least": upTo(2) } }),
      () => (fights ? { defeated: "ogre" } : { gold: 1 }),
    ])();
  const condition = () =>
    often(0.65) ? test() : often(0.4) ? { not: test() } : { [dice.pick(["all", "any"])]: [test(), test()] };
  const effect = () =>
    dice.pick([
      () => ({ set: flag() }),
      () => ({ set: flag() }),
      () => ({ clear: flag() }),
      () => ({ give: item() }),
      () => ({ give: item() }),
      () => ({ place: item() }),
      () => ({ remove: item() }),
      () => ({ teleport: place() }),
      () => ({ add: { name: "turns", by: dice.pick([1, 1, -1]) } }),
      () => ({ hurt: 3 }),
      () => (often(0.5) ? { end: dice.pick(["glory", "doom"]) } : { score: 1 }),
    ])();
  const trigger = () =>
    dice.pick([
      () => ({ command: dice.pick(["pull lever", "ring gong", "pray"]), at: place() }),
      () => ({ command: dice.pick(["pull lever", "ring gong", "pray"]), at: place() }),
      () => ({
        command: `${dice.pick(["take", "drop", "examine", "use"])} ${item()}`,
        ...(often(0.7) && { at: place() }),
      }),
      () => ({ enter: place() }),
      () => (often(0.5) ? { every: upTo(3, 2) } : { command: "go east", at: place() }),
    ])();

  const rules = some(3, () => ({
    ...trigger(),
    ...(often(0.5) && { if: condition() }),
    ...(often(0.4) && { once: true }),
    ...(often(0.15) && { ask: { question: "Well?", answers: ["yes"], tries: 1 } }),
    ...(often(0.1) && { else: "No." }),
    then: [effect(), ...some(1, effect)],
  }));
  if (often(0.25)) {
    const [paid, got] = dice.shuffled(names);
    rules.push({
      command: "barter",
      at: place(),
      if: { has: paid },
      then: [{ remove: paid }, { give: got }],
    });
  }
  if (often(0.15))
    rules.push({ command: "dig", at: place(), once: true, then: [dice.pick([{ gold: 2 }, { moves: 2 }])] });
  const locks = some(3, () => {
    const into = place();
    return often(0.35)
      ? { into, from: beside(into) }
      : { into, until: condition(), ...(often(0.5) && { from: beside(into) }) };
  });
  const market = often(0.1);
  const yaml = {
    goal: names.slice(0, upTo(names.length)),
    ...(often(0.6) && { carry: upTo(3) }),
    ...(often(0.25) && { moves: upTo(9, 3) }),
    hero: { hp: 6, damage: "1-2" },
    items: Object.fromEntries(
      names.map((name) => [name, { weight: often(0.75) ? 1 : 2, ...(market && { cost: 2 }) }]),
    ),
    meters: { turns: { max: 2 } },
    locks,
    rules,
    exits: often(0.2)
      ? [
          {
            from: place(),
            to: place(),
            name: dice.pick(["up", "north"]),
            ...(often(0.5) && { if: condition() }),
          },
        ]
      : [],
    ...(market && { markets: [{ at: place(), stock: [names.at(-1)] }] }),
    ...(fights && {
      enemies: {
        ogre: { at: [...new Set([place(), place()])], hp: upTo(3), damage: upTo(3), then: some(1, effect) },
      },
    }),
    endings: { glory: { result: "win" }, doom: { result: "lose" } },
  };
  if (fights) {
    // Fixed figures leave flight as the only throw of the dice, so a plain search can follow them all.
    yaml.hero.damage = 1;
    if (!market) Object.assign(yaml.items[names.at(-1)], dice.pick([{ heals: 3 }, { damage: 1 }, {}]));
  }
  const lines = names.map(
    (name, at) => `${(market && at === names.length - 1) || often(0.1) ? -1 : place()} ${place()} 0 ${name}`,
  );
  if (often(0.1)) lines.push(`${place()} ${place()} 0 ${names[0]}`);
  return questFiles({
    map,
    items: lines.join("\n"),
    yaml: stringify(yaml, { aliasDuplicateObjects: false }),
  });
}

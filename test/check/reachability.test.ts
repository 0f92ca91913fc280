import fc from "fast-check";
import { expect, it } from "vitest";
import { actionsOf } from "../../src/engine/actions/actions.js";
import { Game } from "../../src/engine/game.js";
import { hiddenRules } from "../../src/tools/check/hidden-rules.js";
import { Reachability } from "../../src/tools/check/reachability.js";
import { questFiles, worldOf } from "../helpers.js";

const place = fc.integer({ min: 1, max: 6 });
const item = fc.constantFrom("Key", "Gem", "Lamp", "Box");
const name = fc.constantFrom("a", "b");
const keyed = (options) =>
  fc.oneof(...Object.entries(options).map(([key, value]) => fc.record({ [key]: value })));
const few = (each, maxLength) => fc.array(each, { maxLength });
const { condition } = fc.letrec((tie) => ({
  condition: fc.oneof(
    { maxDepth: 2 },
    keyed({
      has: item,
      here: item,
      flag: name,
      visited: place,
      count: fc.oneof(
        fc.record({ name, "at-least": fc.nat(3) }),
        fc.record({ name, is: fc.integer({ min: -2, max: 2 }) }),
      ),
      at: place,
      open: fc.constant("Box"),
      locked: fc.constant("Box"),
      on: fc.constant("Lamp"),
      running: name,
      with: fc.constant("Ann"),
    }),
    keyed({ not: tie("condition"), all: few(tie("condition"), 2), any: few(tie("condition"), 2) }),
  ),
}));
const effect = keyed({
  give: item,
  place: item,
  remove: item,
  set: name,
  clear: name,
  add: fc.record({ name, by: fc.constantFrom(1, -1) }),
  assign: fc.record({ name, to: fc.nat(2) }),
  move: fc.oneof(
    fc.record({ item, to: place }),
    fc.constant({ item: "Gem", to: "Box" }),
    fc.record({ person: fc.constant("Ann"), to: place }),
  ),
  unlock: fc.constant("Box"),
  "switch-on": fc.constant("Lamp"),
  start: fc.record({ timer: name, moves: fc.constant(1) }),
  teleport: place,
});
const rule = fc
  .tuple(
    keyed({ command: fc.constantFrom("hum", "sing"), enter: place, timer: name }),
    fc.record(
      { at: place, if: condition, once: fc.boolean(), then: few(effect, 3) },
      { requiredKeys: ["then"] },
    ),
  )
  .map(([trigger, rest]) => ({ ...trigger, ...rest }));
const settings = fc.record({
  locations: fc.record({ 2: fc.record({ dark: fc.oneof(fc.constant(true), condition) }) }),
  people: fc.record({ Ann: fc.record({ at: place }) }),
  items: fc.record({
    Box: fc.record({
      at: place,
      container: fc.constant(true),
      fixed: fc.boolean(),
      open: fc.constant(false),
      locked: fc.boolean(),
      key: fc.constant("Key"),
    }),
    Lamp: fc.record({
      at: fc.oneof(place, fc.constantFrom("Box", "hero")),
      light: fc.constant(true),
      on: fc.boolean(),
    }),
  }),
  locks: few(fc.record({ into: place, from: place, until: condition }, { requiredKeys: ["into"] }), 4),
  exits: few(
    fc.record(
      { from: place, to: place, name: fc.constantFrom("up", "east"), if: condition },
      { requiredKeys: ["from", "to", "name"] },
    ),
    2,
  ),
  rules: few(rule, 5),
});

it("never rules out a place, an item or a rule that a game reaches", () => {
  let ruledOut = 0;
  fc.assert(
    fc.property(settings, fc.array(fc.nat(99), { minLength: 60, maxLength: 60 }), (yaml, picks) => {
      const world = worldOf(
        questFiles({
          map: "1 2 -1 5\n3 4 -1 6",
          items: "2 -1 0 Key\n-1 -1 0 Gem",
          yaml: JSON.stringify(yaml),
        }),
      );
      const reach = new Reachability(world, false, hiddenRules(world));
      const game = new Game(world);
      const events = [...game.opening.events];
      for (const pick of picks) {
        const actions = actionsOf(game);
        const action = actions[pick % actions.length];
        if (action) events.push(...game.perform(action.command).events);
        for (const held of game.itemsHeld)
          if (!reach.canCarry(held)) throw new Error(`${held.name} was ruled out.`);
      }
      for (const event of events) {
        if (event.type === "place") expect(reach.reaches(event.location)).toBe(true);
        if (event.type === "fired") expect(reach.reaches(event.rule)).toBe(true);
      }
      ruledOut += world.rules.filter((each) => !reach.reaches(each)).length;
    }),
    { seed: 6, numRuns: Number(process.env.RUNS ?? 300) },
  );
  expect(ruledOut).toBeGreaterThan(100);
});

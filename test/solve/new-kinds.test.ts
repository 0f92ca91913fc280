import { expect, test } from "vitest";
import "../../src/engine/game.js";
import { kind } from "../../src/engine/rules/arguments.js";
import { between } from "../../src/engine/rules/condition.js";
import { CONDITION_KINDS } from "../../src/engine/rules/condition-kinds.js";
import { update } from "../../src/engine/rules/effect.js";
import { EFFECT_KINDS } from "../../src/engine/rules/effect-kinds.js";
import { fact } from "../../src/engine/rules/facts.js";

// Kinds that the solver has never heard of, added before the loader reads the tables.
const toggle = (name) => update(fact("flag", name), (value) => 1 - value);
EFFECT_KINDS.toggle = kind("flag", "", toggle);
EFFECT_KINDS.fib = kind("flag", "", (name) => ({ ...toggle(name), changes: [] }));
CONDITION_KINDS.hp = kind("amount", "", (most) => between(fact("hp", null), 0, most));

const { questFiles, worldOf } = await import("../helpers.js");
const { solve } = await import("../../src/tools/solve/solve.js");

const solved = (until, then) =>
  solve(
    worldOf(
      questFiles({
        map: "1 2",
        items: "1 2 0 Gem",
        yaml: `hero: { hp: 5 }\nlocks: [{ into: 2, until: ${until} }]\nrules: [{ command: pull lever, then: ${then} }]`,
      }),
    ),
  );

test("a new effect is solved from its description", () => {
  expect(solved("{ flag: up }", "{ toggle: up }")).toMatchObject({ moves: 1, shortest: true });
});

test("so is a new condition, even one that wants the hero hurt", () => {
  const { commands, shortest } = solved("{ hp: 3 }", "{ hurt: 1 }");
  expect([commands.filter((line) => line === "pull lever").length, shortest]).toEqual([2, true]);
});

test("an effect that hides what it changes does not make a small game unwinnable", () => {
  const then = "[{ fib: up }, { set: other }]";
  expect(solved("{ flag: up }", then)).toMatchObject({ result: "winnable", moves: 1, shortest: false });
});

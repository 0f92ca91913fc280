import { expect, test } from "vitest";
import { compare } from "../../scripts/claims/compare.js";
import { randomWorld } from "../../scripts/claims/random-world.js";
import { actionsOf } from "../../src/engine/actions/actions.js";
import { SeededDice } from "../../src/engine/dice.js";
import { Game } from "../../src/engine/game.js";
import { CONDITION_KINDS } from "../../src/engine/rules/condition-kinds.js";
import { EFFECT_KINDS } from "../../src/engine/rules/effect-kinds.js";
import { readWorldTexts } from "../../src/loader/from-texts.js";
import { watchEffects } from "../fuzz/declared-changes.js";

test("a search that types every verb on every noun finds no false claim", () => {
  const tally = {};
  // The first few, and some that once showed a fault.
  for (const seed of [
    ...Array(50).keys(),
    285,
    1080,
    1104,
    70081,
    70120,
    113688,
    114074,
    202745,
    500809,
    1020861,
    2011595,
    2019970,
  ]) {
    const { files, uses } = randomWorld(seed);
    const { faults, tested } = compare(files, seed);
    if (tested.length > 0 && uses.has("lettered map")) tested.push("lettered map");
    expect(faults, `world ${seed}`).toEqual([]);
    for (const claim of tested) tally[claim] = (tally[claim] ?? 0) + 1;
  }
  expect(tally.compared).toBeGreaterThan(30);
  for (const claim of [
    "shortest",
    "unwinnable",
    "dead end",
    "dead ends complete",
    "hint: lost",
    "hint: wins",
    "lettered map",
  ])
    expect(tally[claim], claim).toBeGreaterThan(0);
}, 60_000);

test("the random worlds use every kind of condition and effect, and each effect changes only what it lists", () => {
  const used = new Set();
  let checked = 0;
  for (let seed = 0; seed < 400; seed++) {
    const { files, uses } = randomWorld(seed);
    const fresh = [...uses].some((use) => !used.has(use));
    const world = (fresh || seed < 60) && readWorldTexts(files).world;
    if (!world) continue;
    for (const use of uses) used.add(use);
    const watched = watchEffects(world);
    const dice = SeededDice.from(seed);
    const game = new Game(world, { seed });
    for (let turn = 0; turn < 40 && game.playing; turn++) game.perform(dice.pick(actionsOf(game)).command);
    checked += watched.count;
  }
  const kinds = [
    ...Object.keys(CONDITION_KINDS).map((key) => `condition ${key}`),
    ...Object.keys(EFFECT_KINDS).map((key) => `effect ${key}`),
  ];
  expect(kinds.filter((kind) => !used.has(kind))).toEqual([]);
  expect(checked).toBeGreaterThan(200);
});

import { expect, test } from "vitest";
import { actionsOf } from "../../src/engine/actions/actions.js";
import { trialWins } from "../../src/engine/battle/odds.js";
import { columnHeads } from "../../src/view/battle/rounds.js";
import { openFirst } from "../../src/view/legs.js";
import { start, worldOf } from "../helpers.js";
import { party } from "../party/tables.js";
import { duel, hp, intent } from "./arena.js";

test("the boss's odds count a win over him while the help that he called still stands", () => {
  const yaml = `hero: { hp: 50, damage: 4 }
boss: king
enemies:
  king: { hp: 8, damage: 1, abilities: [{ name: Call, once: true, calls: page }, attack] }
  page: { hp: 900, damage: 0 }`;
  const { game } = start(worldOf({ "map.txt": "s n f", "world.yaml": yaml }), { name: "Ada" }).session;
  expect(trialWins(game, game.world.boss)).toBe(20);
});

test("a heavy blow that is defended takes at most two fifths of full HP, as its intent says", () => {
  const game = duel("abilities: [{ name: Crush, power: 90 }]");
  expect(intent(game).text).toContain("360 damage (20 if defended); enough to fell you unless defended");
  game.play("defend");
  expect(hp(game)[0]).toBe(30);
});

test.each([
  [500, "enough to fell Sable unless defended"],
  [100, "enough to fell Sable, even if defended"],
])("the reminder to a hero with %i HP says whether defending is enough", (left, words) => {
  const yaml = `enemies:
    boar: { hunt: { notice: Wanted. }, level: 5, hp: 9000, damage: 900, abilities: [{ name: Quake, power: 9, everyone: true }] }`;
  const game = party(["Brand", "Sable"], { yaml });
  game.play("hunt boar");
  game.session.game.heroes[1].takeDamage(500 - left);
  expect(game.play("defend")).toContain(words);
});

test("a heal is never more than its intent said, whoever is worst hurt by then", () => {
  const others = "squire: { hp: 10, damage: 1, abilities: [{ name: Mend, power: 1, heals: 10% }] }";
  const game = duel("escort: squire", { others });
  expect(intent(game, 1).text).toContain("heals the worst hurt by up to 4 HP");
  expect(game.play("attack 1")).toContain("heals the Foe by 4 HP");
});

test("a blow that drains and heals tells the two apart", () => {
  const game = duel("abilities: [{ name: Sup, power: 1, drains: true, heals: 6 }]");
  expect(intent(game).text).toContain("4 damage; drains as much for itself; heals 6 HP, defended or not");
});

test.each([
  [
    ["The Middle Head", "The Left Head", "The Right Head"],
    ["Middle", "Left", "Right"],
  ],
  [
    ["Old Gnasher", "Soldier Wasp", "Soldier Wasp"],
    ["Gnasher", "Wasp 2", "Wasp 3"],
  ],
])("the columns of %j differ", (names, heads) => {
  expect(columnHeads(names)).toEqual(heads);
});

test("a spell that can't be paid for leaves the menu, and casting it says why", () => {
  const game = duel("hp: 90, damage: 1");
  game.play("cast ember", "cast ember", "cast ember");
  expect(actionsOf(game.session.game).map(({ command }) => command.verb)).not.toContain("cast");
  expect(game.play("cast ember")).toContain("You have 0 MP");
  expect(game.play("cast")).toContain("no spell to cast just now");
});

test("a bearing starts with a way that is open", () => {
  const { game } = start(worldOf({ "map.txt": "n s\nf #" }), { name: "Ada" }).session;
  expect(openFirst(game, ["1 south", "1 west"])).toEqual(["1 west", "1 south"]);
});

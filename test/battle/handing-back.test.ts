import { expect, test } from "vitest";
import { bestMove } from "../../src/engine/battle/tactics.js";
import { blows, party } from "../party/tables.js";
import { duel, hp } from "./arena.js";

const WALL = "{ name: Wall, guard: true, counter: 2, power: 0 }";

/** Brand and Sable, in a hunt of `boar`. */
function hunt(boar, seed = 1) {
  const yaml = `
  figures: { regain: 0, hero-dodge: 0 }
  enemies:
    boar: { hunt: { notice: Wanted. }, level: 5, hp: 9000, ${boar} }
    piglet: { level: 5, hp: 900, damage: 1 }`;
  const game = party(["Brand", "Sable"], { yaml, seed });
  game.play("hunt boar");
  return game;
}

test.each([
  ["{ name: Smash, power: 4 }", "a heavy blow is coming at you"],
  ["{ name: Curse, interrupt: 5 }", "there is time to stop"],
  [WALL, "would answer a weapon"],
  ["{ name: End, power: 20 }", "you could fall this round"],
])("fight says why it hands back before %s", (ability, reason) => {
  expect(duel(`abilities: [attack, ${ability}]`).play("fight")).toMatch(
    new RegExp(`You hold back: .*${reason}`),
  );
});

test("fight waits out a counter, and takes no harm from it", () => {
  const game = duel(`abilities: [${WALL}, attack]`);
  expect(game.play("fight")).toContain("Ada defends.");
  expect(hp(game)).toEqual([46, 36]);
});

test("fight goes on when its blow is sure to end the battle", () => {
  const game = duel("hp: 8, abilities: [attack, { name: Smash, power: 4 }]");
  expect(game.play("fight")).toContain("is defeated");
});

test("fight does not stop for an ability that can't be stopped in time", () => {
  const game = duel("hp: 24, damage: 1, abilities: [attack, { name: Curse, interrupt: 20 }]");
  expect(game.play("fight")).not.toContain("You hold back");
});

test("one warning stops a party once in a round, and not at each hero", () => {
  const game = hunt("damage: 1, dodge: 1, abilities: [{ name: Curse, interrupt: 1 }]");
  game.play("defend");
  expect(game.play("fight")).toContain("Round 2: Brand");
  const healer = hunt("damage: 1, escort: piglet, abilities: [{ name: Mend, heals: 50% }]");
  expect(healer.play("fight")).toContain("will heal what you hurt");
  expect(healer.play("fight")).toMatch(/will heal what you hurt.*Round \d+: Brand's turn/s);
});

test("a fall in a round that is given as a row is put in words", () => {
  const games = [1, 2, 3, 4, 5, 6].map((seed) => hunt("damage: 90000, abilities: [{ name: Gore }]", seed));
  const aimed = (each) => each.turn.enemies[0].intent.targets[0] === "Brand";
  const game = games.find(aimed);
  expect(game.play("fight")).toContain("Brand falls to Gore!");
});

test("a spell that the hero has already is found as a spare", () => {
  const game = duel("hp: 1", { loot: "Ember" });
  expect(game.play("attack") + game.play("e")).toContain("a spare copy of the spell Ember");
});

test("fight aims at a linchpin, whose fall beats the rest of its side", () => {
  const others = "piper: { hp: 8, damage: 1, linchpin: true }";
  const game = duel("damage: 1, escort: piper, then: [{ score: 7 }]", { others });
  expect(game.play("examine piper")).toContain("Its fall ends the battle.");
  game.play("fight");
  expect(game.session.game.state).toMatchObject({ battle: null, score: 7 });
  expect(hp(game)).toEqual([48]);
});

test.each(["interrupt: 4", "interrupt: 8, wind-up: Hm."])(
  "fight goes on when its attacks are sure to meet %s",
  (keys) => {
    const game = duel(`hp: 20, abilities: [attack, { name: Curse, power: 3, ${keys} }]`);
    expect(game.play("fight")).toContain("no Curse!");
    expect(game.text).not.toContain("You hold back");
  },
);

test("fight stops once, before it does anything, when the round could be the party's last", () => {
  const game = duel("abilities: [{ name: End, power: 20 }]");
  expect(game.play("fight")).toContain("you could fall this round");
  expect(hp(game)).toEqual([50, 40]);
  game.play("fight");
  expect(game.turn.status).toBe("lost");
});

test("fight still stops for a fall when only a plain escort is left", () => {
  const others = "dog: { hp: 400, damage: 9 }";
  const game = duel("hp: 4, escort: dog, abilities: [attack]", { others });
  expect(game.play("fight")).toContain("you could fall this round");
  expect(hp(game)[0]).toBe(5);
});

test("fight stops before a wipe by blows that the dice aim", () => {
  for (let seed = 1; seed <= 12; seed++) {
    const yaml = `
    figures: { regain: 0, hero-dodge: 0 }
    enemies:
      boar: { hunt: { notice: Wanted. }, level: 5, hp: 1, escort: [sow, sow], abilities: [attack] }
      sow: { level: 5, hp: 9000, damage: 700 }`;
    const game = party(["Brand", "Sable"], { yaml, seed });
    game.play("hunt boar", "attack 1");
    expect(game.play("fight")).toContain("could fall this round");
  }
});

test("fight aims at an ability that can be stopped", () => {
  const game = hunt("damage: 0, escort: piglet, abilities: [{ name: Curse, interrupt: 400 }]");
  game.play("fight");
  expect(blows(game, "hero")[0].target).toBe("Boar");
});

test.each([
  ["resists: fire", "attack"],
  ["weak: fire", "cast"],
])("against an enemy that has %s, fight chooses to %s", (trait, verb) => {
  const yaml = `enemies: { boar: { hunt: { notice: Wanted. }, level: 5, hp: 9000, ${trait} } }`;
  const game = party(["Sable"], { yaml });
  game.play("buy heat ray", "buy dirk", "hunt boar");
  expect(bestMove(game.session.game).verb).toBe(verb);
});

import { describe, expect, test } from "vitest";
import { readWorldTexts } from "../../src/files/read-world.js";
import { dungeon, start } from "../helpers.js";
import { duel, hp, intent, problemsOf } from "./arena.js";

const SMASH = "abilities: [{ name: Smash, power: 4, wind-up: It heaves. }, attack]";

describe("intents", () => {
  test("are used in turn, and shown before the hero chooses", () => {
    const game = duel("abilities: [attack, { name: Jab, power: 2 }]");
    expect(game.text).toContain("Foe will attack: 4 damage.");
    expect(game.play("attack")).toContain("Foe will use Jab: 8 damage (2 if defended).");
    expect(intent(game)).toMatchObject({ name: "Jab", stage: "ready", targets: ["Ada"], damage: [8, 8] });
    game.play("attack");
    expect([hp(game), intent(game).name]).toEqual([[38, 32], "attack"]);
  });

  test("are null for an enemy with no ability to use, which simply attacks", () => {
    const game = duel("abilities: [{ name: Rage, power: 3, if: { flag: angry } }]", {
      more: "rules: [{ command: taunt, then: [{ set: angry }] }]",
    });
    expect(intent(game)).toBeNull();
    game.play("taunt", "attack");
    expect([hp(game), intent(game).name]).toEqual([[46, 36], "Rage"]);
  });

  test("one marked once comes out of turn as soon as HP is low enough, and never again", () => {
    const game = duel("abilities: [attack, attack, { name: Howl, once: true, below: 0.8 }]");
    const names = [1, 2, 3, 4, 5].map(() => game.play("attack") && intent(game).name);
    expect(names).toEqual(["attack", "Howl", "attack", "attack", "attack"]);
  });

  test("one with a chance is passed over on some seeds", () => {
    const first = (seed) => intent(duel("abilities: [{ name: Kick, chance: 0.5 }, attack]", { seed })).name;
    expect(new Set([1, 2, 3, 4, 5, 6, 7, 8].map(first))).toEqual(new Set(["Kick", "attack"]));
  });

  test("say when a blow could be the last", () => {
    expect(duel("abilities: [{ name: Doom, power: 13 }]").text).toContain("enough to fell you");
    expect(duel("abilities: [{ name: Doom, power: 12 }]").text).not.toContain("enough to fell");
  });
});

describe("a wind-up", () => {
  test("takes a round, and then lands in full", () => {
    const game = duel(SMASH);
    expect(game.play("attack")).toContain("It heaves.");
    expect(hp(game)).toEqual([50, 36]);
    game.play("attack");
    expect(hp(game)).toEqual([34, 32]);
  });

  test("defended, does a quarter, and leaves the enemy open for one round", () => {
    const game = duel(SMASH);
    expect(game.play("attack", "defend")).toMatch(/reels[\s\S]*attack \(8 damage\)/);
    expect(hp(game)).toEqual([46, 36]);
    game.play("attack", "attack");
    expect(hp(game)).toEqual([42, 24]);
  });

  test("that pierces is not helped by defending, and is stopped by enough damage over both rounds", () => {
    const curse = "abilities: [{ name: Hex, power: 4, pierces: true, interrupt: 25%, wind-up: Hm. }]";
    const [defended, weak, strong] = [duel(curse), duel(curse), duel(curse)];
    expect(defended.play("defend", "defend")).not.toContain("reels");
    weak.play("attack");
    expect(intent(weak).interrupt).toBe(6);
    weak.play("attack");
    expect(strong.play("attack", "cast ember")).toContain("interrupted");
    expect([defended, weak, strong].map((game) => hp(game)[0])).toEqual([34, 34, 50]);
  });
});

describe("other abilities", () => {
  test("a guard blunts a weapon and answers it, and does neither to a spell", () => {
    const game = duel("abilities: [{ name: Wall, guard: true, counter: 2 }]");
    expect(game.text).toContain("attack (1 damage, it strikes back)");
    game.play("attack");
    expect(hp(game)).toEqual([42, 39]);
    game.play("cast ember");
    expect(hp(game)).toEqual([42, 33]);
  });

  test("a counter can be the end", () => {
    const game = duel("abilities: [{ name: Spikes, counter: 20 }]");
    game.play("attack");
    expect(game.turn.status).toBe("lost");
  });

  test("poison works for three rounds, unless it is defended or drunk away", () => {
    const bite = "damage: 0, abilities: [{ name: Bite, once: true, poison: 3 }]";
    const left = (...lines) => {
      const game = duel(bite);
      game.play(...lines, "attack", "attack", "attack");
      return hp(game)[0];
    };
    expect([left("attack"), left("defend"), left("attack", "drink salve")]).toEqual([41, 50, 50]);
  });

  test("a heal goes to the worst hurt, and waits until someone is", () => {
    const game = duel("escort: pet, abilities: [{ name: Mend, heals: 3 }, attack]", {
      others: "pet: { hp: 20, damage: 0 }",
    });
    expect(intent(game).name).toBe("attack");
    game.play("attack 2", "attack 2");
    expect(hp(game)).toEqual([46, 40, 15]);
  });

  test("a drain heals by what the blow takes", () => {
    const game = duel("abilities: [{ name: Sip, drains: true }]");
    game.play("cast ember");
    expect(hp(game)).toEqual([46, 38]);
  });

  test("help that is called acts from the next round, and stops coming at five", () => {
    const game = duel("hp: 900, abilities: [{ name: Call, calls: imp }]", {
      others: "imp: { hp: 5, damage: 1 }",
    });
    expect(game.text).toContain("calls an Imp");
    game.play("attack");
    expect(hp(game)).toEqual([50, 896, 5]);
    game.play(...Array(5).fill("attack 1"));
    expect(game.turn.enemies).toHaveLength(5);
  });

  test.each([
    ["{ rout: foe }", { mode: "explore", status: "playing" }],
    ["{ hurt: 99 }", { status: "lost" }],
    ["{ score: 5 }", { mode: "battle", score: 5 }],
  ])("the effect %s comes at the end of the round", (effect, turn) => {
    const game = duel(`abilities: [{ name: Trick, then: [${effect}] }]`);
    game.play("attack");
    expect(game.turn).toMatchObject(turn);
  });
});

test("weakness doubles a blow and resistance halves it, as the menu says", () => {
  const game = duel("weak: fire, resists: weapons");
  expect(game.text).toMatch(/Weak to fire; resists weapons[\s\S]*attack \(2 damage\)[\s\S]*3 MP, 12 damage/);
  game.play("attack", "cast fire");
  expect(hp(game)[1]).toBe(26);
});

test("experience brings a level in a duel, with its gains told", () => {
  const game = duel("hp: 8, experience: 12", { more: "figures: { hero-hp: 5, level-damage: 1 }" });
  expect(game.play("fight")).toContain("level 2: +5 HP, +1 MP and +1 damage");
  expect(game.play("info")).toContain("2 of 20 experience for the next. Your attack deals 5");
  expect(hp(game)).toEqual([55]);
});

test("a plain duel has no defending", () => {
  const game = dungeon("s m f");
  game.play("e");
  expect(game.turn.choices).not.toContain("defend");
  expect([game.play("defend"), game.reply.outcome]).toEqual([
    expect.stringContaining("only trades blows"),
    "refused",
  ]);
});

test("every round of a battle is saved whole, and undone", () => {
  const game = duel(
    "escort: pet, abilities: [{ name: Bite, once: true, poison: 2 }, { name: Smash, power: 3, interrupt: 30, wind-up: Up. }]",
    { others: "pet: { hp: 20, damage: 1, defence: 1 }" },
  );
  const battleOf = ({ session }) => session.game.state.battle;
  for (const line of ["cast ember on 2", "attack 1", "defend", "attack 1"]) {
    const before = battleOf(game);
    game.play(line);
    const loaded = start(game.session.game.world, { name: "Bo" });
    loaded.session.load(game.session.save(), "It");
    expect(battleOf(loaded)).toEqual(battleOf(game));
    loaded.play("undo");
    expect(battleOf(loaded)).toEqual(before);
  }
});

test.each([
  ["abilities: [{ name: X, calls: rta }]", 'Unknown enemy "rta".'],
  ["escort: rta", 'Unknown enemy "rta".'],
  ["abilities: [{ name: X, heals: lots }]", "a share such as 25%"],
  ["abilities: [{ name: X, poison: 2, power: 0 }]", "has no blow"],
  ["abilities: [defend]", "attack"],
  ["weak: water", "ice, fire, lightning, weapons"],
])("%s is a mistake that is named", (keys, message) => {
  const problems = problemsOf(readWorldTexts, `enemies: { rat: { ${keys} } }`, { "map.txt": "s m f" });
  expect(problems).toEqual([expect.stringContaining(message)]);
});

test("fight hands back before a heavy blow or a fall, and goes on when it is given again", () => {
  const game = duel(SMASH);
  expect([game.play("fight"), hp(game)]).toEqual([expect.stringContaining("You hold back"), [50, 36]]);
  game.play("fight");
  expect(hp(game)).toEqual([30, 24]);
  const long = duel("hp: 400, resists: weapons");
  long.play("fight");
  expect(hp(long)[0]).toBe(2);
});

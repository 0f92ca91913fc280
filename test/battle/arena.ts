import { drawn, start, worldOf } from "../helpers.js";

/** Ada, with 50 HP and an attack of 4, in a battle with `foe`, which has 40 HP and a blow of 4 unless it says otherwise. */
export function duel(foe, { more = "", others = "", loot = "", seed = 1 } = {}) {
  const figures = [!/\bhp:/.test(foe) && "hp: 40", !/\bdamage:/.test(foe) && "damage: 4", foe].filter(
    Boolean,
  );
  const yaml = `hero: { hp: 50, damage: 4, mp: 9 }
floors: [{ monsters: [foe]${loot && `, loot: [${loot}]`} }]
items:
  Ember: { at: hero, spell: fire, damage: 6, mana: 3 }
  Salve: { at: hero, heals: 10 }
enemies: { foe: { ${figures.join(", ")} }, ${others} }
${more}`;
  const game = start(worldOf({ "map.txt": loot ? "s m i f" : "s m f", "world.yaml": yaml }), {
    name: "Ada",
    seed,
  });
  game.play("e");
  return game;
}

/** The hero's HP, and then each standing enemy's. */
export const hp = ({ turn }) => [turn.heroes[0].hp, ...turn.enemies.map((enemy) => enemy.hp)];
export const intent = ({ turn }, at = 0) => turn.enemies[at].intent;

export function problemsOf(read, yaml, files = {}) {
  return read({ ...files, "world.yaml": drawn(yaml) }).problems.map(({ message }) => message);
}

import { drawn, start, worldOf } from "../helpers.js";

/** Round figures, and nobody who dodges, so that every blow can be worked out by hand. */
const TABLES = {
  "Warriors.txt": "Brand 100 1000 0 200 2000 5\nWisp_Foot 100 400 800 200 100 5\nBlur 100 400 5000 200 100 5",
  "Paladins.txt": "Petra 200 600 0 400 2000 3",
  "Sorcerers.txt": "Sable 1000 200 0 1000 5000 5",
  "Dragons.txt": "Drake 5 400 1000 0",
  "Exoskeletons.txt": "Crab 5 400 1000 0",
  "Spirits.txt": "Shade 50 100 100 40",
  "Weaponry.txt": "Dirk 101 1 200 1\nSword 400 1 300 1\nLong_Bow 300 2 500 2\nMaul 900 6 900 2",
  "Armory.txt": "Vest 100 1 250\nMail 350 3 1000",
  "Potions.txt":
    "Salve 50 1 150 Health\nTea 50 1 100 Mana\nElixir 200 1 60 Health/Mana/Strength/Dexterity/Agility/Defense",
  "IceSpells.txt": "Chill 100 1 200 100",
  "FireSpells.txt": "Heat_Ray 100 1 200 300",
  "LightningSpells.txt": "Jolt 100 1 200 600",
};

const HEADERS = [
  [/Warriors|Paladins|Sorcerers/, "Name/mana/strength/agility/dexterity/money/level"],
  [/Dragons|Exoskeletons|Spirits/, "Name/level/damage/defence/dodge"],
  [/Weaponry/, "Name/cost/level/damage/hands"],
  [/Armory/, "Name/cost/level/damage reduction"],
  [/Potions/, "Name/cost/level/attribute increase/attribute affected"],
  [/Spells/, "Name/cost/level/damage/mana cost"],
];

export function partyFiles({ tables = {}, yaml = "", map = "" } = {}) {
  const headed = Object.entries({ ...TABLES, ...tables }).map(([file, rows]) => [
    file,
    `${HEADERS.find(([kind]) => kind.test(file))[1]}\n${rows}\n`,
  ]);
  return {
    ...Object.fromEntries(headed),
    ...(map ? { "map.txt": drawn(map) } : {}),
    ...(yaml ? { "world.yaml": drawn(yaml) } : {}),
  };
}

/** A party standing on a market that sells everything, with a battle one step east ("d"). */
export function party(names, { seed = 1, ...files } = {}, services = {}) {
  const world = worldOf(partyFiles({ map: "$ m\nn n", ...files }));
  return start(world, { seed, party: names }, services);
}

/** The same monster in every table, so that it is the only one met. */
export const only = (row) => ({ "Dragons.txt": row, "Exoskeletons.txt": "", "Spirits.txt": "" });

export const stateOf = (game) => game.session.game.state;
export const heroOf = (game, at = 0) => stateOf(game).heroes[at];
export const enemyOf = (game, at = 0) => stateOf(game).battle.enemies[at];
export const gearOf = (game, at = 0) => game.session.game.heroes[at].gear.map(({ name }) => name);

export const blows = (game, by) =>
  game.reply.events.filter((event) => event.type === "blow" && event.by === by).map(({ blow }) => blow);

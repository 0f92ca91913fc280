import { join } from "node:path";
import { bundledWorlds, locate } from "../../src/files/bundled.js";
import { readWorld } from "../../src/files/read-world.js";
import { readWorldTexts } from "../../src/loader/from-texts.js";
import { generate } from "../../src/tools/generate/generate.js";
import { ROOT, worldOf } from "../helpers.js";

/** Every kind of part in one small world, to shake them against each other. */
const JUMBLE = {
  "map.txt": "1 2 2\n3 4 5\n",
  "locations.txt": [1, 2, 3, 4, 5, 6].map((id) => `LOCATION ${id}\n1\nRoom ${id}.\nA well.\nEND\n`).join(""),
  "items.txt":
    "1 5 5 Coin\n3 4 5 Coin\n6 1 1 Idol\n2 -1 0 Tea\n-1 -1 0 Axe\n-1 -1 0 Pike\n4 -1 0 Mail\n-1 -1 0 Frost\n",
  "world.yaml": `
carry: 3
moves: 200
heroes: { Ann: { hp: 60, mp: 30, gold: 50 }, Bo: { class: sorcerer, hp: 40, mp: 90, gold: 20 } }
items:
  Coin: { cost: 3 }
  Tea: { heals: 9, cost: 5 }
  Axe: { damage: 40, cost: 20, weight: 2 }
  Pike: { damage: 60, hands: 2, cost: 25 }
  Mail: { armor: 300, cost: 10 }
  Frost: { spell: ice, damage: 50, mana: 20, cost: 9, weight: 0 }
markets: [{ at: 1, stock: [Axe, Pike, Frost] }]
enemies:
  rat: { at: [3, 5], hp: 30-90, damage: 10-60, gold: 4, then: [{ hurt: 5 }] }
  bat: { at: 5, hp: 20, then: [{ fight: imp }] }
  imp: { hp: 10, then: [{ teleport: 2 }] }
exits: [{ from: 4, to: 6, name: down }, { from: 6, to: 2, name: climb rope }]
locks: [{ into: 5, from: 2 }, { into: 3, until: { not: { has: Axe } } }]
people: { Gus: { at: 2, topics: [{ about: well, then: [{ gold: -9 }] }], gifts: [{ item: Coin, then: [{ give: Axe }] }] } }
rules:
  - { enter: 4, ask: { question: Who?, answers: [me], tries: 3, penalty: [{ hurt: 30 }] }, then: [{ fight: imp }] }
  - { every: 7, then: [{ place: Tea }, { hurt: 8 }] }
  - { command: shout, menu: true, then: [{ rout: rat }, { hurt: 11 }] }
  - { command: pray, menu: true, then: [{ heal: 9 }, { fight: bat }, { teleport: 4 }] }
  - { command: drop tea, then: [{ remove: Tea }, { gold: 7 }] }`,
};

/** The same for format 2. No text of its own names a thing, so any name that is shown comes from the engine. */
const HOUSE = `
carry: 6
moves: 300
hero: { gold: 20 }
rooms:
  Hall: { exits: { north: { to: Den, door: Hatch }, down: Pit, in: Nook, slide: Pit } }
  Den: { dark: { not: { on: Lever } }, exits: { southeast: { to: Nook, one-way: true } }, scenery: { mural: Faded. } }
  Pit: { dark: true, exits: { west: { to: Nook, door: Grille } } }
  Nook: { description: "{ticks} ticks." }
items:
  Hatch: { locked: true, key: Latchkey }
  Grille: { open: true }
  Latchkey: { at: Pouch, cost: 2 }
  Pouch: { at: hero, container: true, open: true, capacity: 3, cost: 2, wearable: true }
  Casket: { at: Crate, container: true, locked: true, key: Latchkey, cost: 3 }
  Crate: { at: Hall, container: true, open: false }
  Tray: { at: Nook, supporter: true }
  Lever: { at: Nook, fixed: true, on: false }
  Taper: { at: Tray, light: true, on: false, cost: 1 }
  Glowworm: { at: Casket, light: true, weight: 0 }
  Shawl: { at: hero, worn: true, cost: 4 }
  Cuirass: { at: Pit, armor: 1, cost: 6 }
  Scone: { at: Casket, edible: true }
  Tonic: { at: Den, heals: 5 }
  Emerald: { at: Pit, target: Den, points: 5 }
  Bauble: { cost: 1 }
goal: []
markets: [{ at: Hall, stock: Bauble }]
enemies: { moth: { hp: 3, damage: 1 } }
people:
  Zed: { route: [Hall, Pit, Nook], pace: 2, follows: { flag: fond }, gifts: [{ item: Shawl, then: { set: fond } }] }
  Quin:
    at: Den
    topics:
      - about: life
        ask:
          question: Well?
          choices:
            - { reply: go on, ask: { question: And?, choices: [{ reply: stop, then: { move: { person: Quin, to: Pit } } }] } }
            - { reply: help, once: true, then: { give: Bauble }, takes: 2 }
rules:
  - { command: whistle, menu: true, then: [{ start: { timer: echo, moves: 2 } }, { clear: fond }] }
  - { timer: echo, then: [{ move: { item: Crate, to: Casket } }, { close: Pouch }, { move: { item: Shawl, to: Tray } }] }
  - { every: 3, chance: 0.5, say: { random: [Drip., Drop.] }, then: { add: { name: ticks } } }
  - { every: 11, then: [{ switch-off: Taper }, { lock: Hatch }, { fight: moth }] }
  - { action: [take, drop], chance: 0.2, if: { dark: true }, say: Fumble. }
  - { command: wear shawl, chance: 0.3, say: It tangles. }`;

export function monkeyWorlds(generated) {
  const worlds = new Map(bundledWorlds().map((name) => [name, readWorld(locate(name).folder).world]));
  worlds.set("jumble", readWorldTexts(JUMBLE).world);
  worlds.set(
    "jumble in duels",
    readWorldTexts({ ...JUMBLE, "world.yaml": `battle: duel${JUMBLE["world.yaml"]}` }).world,
  );
  for (const clock of ["steps", "actions"])
    worlds.set(`house by ${clock}`, worldOf({ "world.yaml": `clock: ${clock}${HOUSE}` }));
  for (const name of ["bell", "format2-bees"])
    worlds.set(name, readWorld(join(ROOT, "test/games", name)).world);
  for (let seed = 0; seed < generated; seed++) {
    const kind = seed % 2 ? "dungeon" : "quest";
    worlds.set(
      `generated ${kind} ${seed}`,
      readWorldTexts(generate({ kind, size: 4 + (seed % 4), seed }).files).world,
    );
  }
  return worlds;
}

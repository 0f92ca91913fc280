import assert from "node:assert/strict";
import { actionsOf } from "../../src/engine/actions/actions.js";
import { SeededDice } from "../../src/engine/dice.js";
import { stockAt } from "../../src/engine/handlers/market.js";
import { EMPTY, entries } from "../../src/engine/int-map.js";
import { SPELLINGS } from "../../src/engine/verbs.js";
import { bundledWorlds, locate } from "../../src/files/bundled.js";
import { readWorld, readWorldTexts } from "../../src/files/read-world.js";
import { reportOf } from "../../src/play/report.js";
import { Session } from "../../src/play/session.js";
import { generateFiles } from "../../src/tools/generate/generate.js";
import { plainText } from "../../src/view/plain.js";

const ODD_WORDS = [
  ...[
    "__proto__",
    "constructor",
    "toString",
    "all",
    "all except",
    "it",
    "and",
    "the",
    ",",
    "for",
    "on",
    "to",
  ],
  ...[
    "about",
    "0",
    "1",
    "2",
    "3",
    "-1",
    "1e9",
    "\x1b[2J",
    "\u202e",
    "日本",
    "😀",
    "$&",
    "{hero}",
    "me",
    "up",
    "",
  ],
];
const VERBS = [...SPELLINGS.keys(), ..."wasdbkmqrfc"].filter((verb) => verb !== "hint" && verb !== "hints");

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

export function monkeyWorlds(generated) {
  const worlds = new Map(bundledWorlds().map((name) => [name, readWorld(locate(name).folder).world]));
  worlds.set("jumble", readWorldTexts(JUMBLE).world);
  worlds.set(
    "jumble in duels",
    readWorldTexts({ ...JUMBLE, "world.yaml": `battle: duel${JUMBLE["world.yaml"]}` }).world,
  );
  for (let seed = 0; seed < generated; seed++) {
    const kind = seed % 2 ? "dungeon" : "quest";
    worlds.set(
      `generated ${kind} ${seed}`,
      readWorldTexts(generateFiles({ kind, size: 4 + (seed % 4), seed })).world,
    );
  }
  return worlds;
}

/** How many more or fewer of each item there are than at the start. */
function census(game) {
  const { state, world } = game;
  const counts = new Map();
  const add = (ids, sign) => {
    for (const id of ids) counts.set(id, (counts.get(id) ?? 0) + sign);
  };
  for (const { pack } of state.heroes) add(pack, 1);
  for (const [site, ids] of entries(state.lying)) {
    add(ids, 1);
    add(world.locations[site]?.startingItems ?? [], -1);
  }
  for (const [site, ids] of entries(state.stocks)) {
    add(ids, 1);
    add(stockAt(Object.create(game, { state: { value: { ...state, stocks: EMPTY } } }), site), -1);
  }
  return new Map([...counts].filter(([, count]) => count !== 0));
}

function checkBounds({ heroes, enemies, world, state, playing }) {
  for (const { hp, maxHp } of [...heroes, ...enemies])
    assert(Number.isInteger(hp) && hp >= 0 && hp <= maxHp, "HP");
  for (const hero of heroes) {
    assert(hero.record.gold >= 0 && hero.record.mp >= 0 && hero.freeHands >= 0, "gold, MP or hands");
    assert(hero.load <= (world.carry ?? Number.POSITIVE_INFINITY) + 1e-6, "weight");
  }
  if (playing && state.battle) assert(heroes[state.battle.turn].standing, "a fallen hero's turn");
}

const stateOf = ({ game }) => ({ ...game.state, dialogue: null });

/** The present and the past, with each table as its entries, since equal tables may differ in shape. */
function contentsOf({ game, history }) {
  const plain = (value) => (value?.own ? entries(value) : value);
  const states = [game.state, ...history.past.slice(-20)];
  return [history.past.length, ...states.map((state) => Object.values(state).map(plain))];
}

/** Plays seeded random lines, and throws with the seed and the last of them if a promise is broken. */
export function monkey(world, seed, commands) {
  const dice = SeededDice.from(seed);
  const session = new Session(world, { seed });
  const nouns = [
    ...ODD_WORDS,
    ...world.items.map(({ name }) => name),
    ...(world.party?.roster ?? []).map(({ name }) => name),
  ];
  const words = (most) =>
    Array.from({ length: dice.roll({ min: 0, max: most }) }, () =>
      dice.pick(dice.chance(0.5) ? nouns : ODD_WORDS),
    );
  const played = [];
  let twin = null;

  const play = (line) => {
    played.push(line);
    const reply = session.play(line);
    const text = plainText(reply.blocks);
    assert(text.trim() !== "" || reply.events.length > 0, "no reply");
    assert(!text.includes("\x1b") && !/undefined|NaN|\[object/.test(text), text);
    if (twin) assert.equal(plainText(twin.play(line).blocks), text, "a loaded game went differently");
    return reply;
  };

  const turn = () => {
    const { game } = session;
    if (!game.playing) return void play(dice.chance(0.8) ? "undo" : "restart");
    const { choices } = reportOf(game, "");
    const roll = dice.roll({ min: 0, max: 99 });
    const offered = roll < 55 && choices.length > 0;
    const actions = actionsOf(game);
    const line = offered
      ? dice.pick(choices)
      : roll < 65
        ? dice.pick(actions).line
        : roll < 75
          ? `${dice.roll({ min: 0, max: 14 })}`
          : [dice.pick(roll < 95 ? VERBS : ODD_WORDS), ...words(3)].join(" ");
    const [before, counted, depth] = [stateOf(session), census(game), session.history.past.at(-1)];
    const { outcome, events } = play(line);
    if (offered) assert.equal(outcome, "done", "a choice was not accepted");
    checkBounds(session.game);

    const jumped = /undo|restart|^(again|g)\b/i.test(line) || session.game !== game;
    const after = census(session.game);
    for (const [id, count] of after) {
      const { ware, start } = world.items[id];
      const stocked = world.locations.some(({ features }) => features.market?.includes?.(id));
      assert(ware || count <= (start || stocked ? 0 : 1), "an item was duplicated");
    }
    const explained = events.some(({ type }) => ["fired", "drank", "wrong", "victory"].includes(type));
    if (!explained && !jumped) assert.deepEqual(after, counted, "an item came or went without a rule");
    if (outcome !== "done" && !before.partySetup) {
      assert.deepEqual(
        { ...stateOf(session), revealed: null },
        { ...before, revealed: null },
        "a refusal changed something",
      );
    }
    if (!jumped && !before.partySetup && session.history.past.at(-1) !== depth && dice.chance(0.1)) {
      play("undo");
      assert.deepEqual(stateOf(session), before, "undo");
    }
    if (dice.chance(0.01)) {
      twin = new Session(world, { seed: seed + 1 });
      twin.load(session.save());
      assert.deepEqual(contentsOf(twin), contentsOf(session), "save, then load");
      for (const each of [session, twin]) each.reopening("");
    }
  };

  try {
    while (played.length < commands) turn();
  } catch (error) {
    throw new Error(
      `Seed ${seed}, command ${played.length}, after ${JSON.stringify(played.slice(-6))}: ${error.message}`,
      { cause: error },
    );
  }
}

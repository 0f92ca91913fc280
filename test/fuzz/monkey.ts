import assert from "node:assert/strict";
import { actionsOf } from "../../src/engine/actions/actions.js";
import { SeededDice } from "../../src/engine/dice.js";
import { entries } from "../../src/engine/int-map.js";
import { holds } from "../../src/engine/rules/condition.js";
import { is } from "../../src/engine/things/item-states.js";
import { peoplePresent } from "../../src/engine/things/people.js";
import { firstStock } from "../../src/engine/things/stock.js";
import { contentsOf } from "../../src/engine/things/whereabouts.js";
import { SPELLINGS } from "../../src/engine/verbs.js";
import { reportOf } from "../../src/play/report.js";
import { Session } from "../../src/play/session.js";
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
const VERBS = [
  ...SPELLINGS.keys(),
  "open",
  "close",
  "put",
  "lock",
  "light",
  "look in",
  "turn off",
  "wait",
  ..."wasdbkmqrfc",
].filter((verb) => verb !== "hint" && verb !== "hints");

/** How many more or fewer of each item there are than at the start. */
function census(game) {
  const { state, world, geography } = game;
  const counts = new Map();
  const add = (ids, sign) => {
    for (const id of ids) counts.set(id, (counts.get(id) ?? 0) + sign);
  };
  const change = (ids, first) => [add(ids, 1), add(first, -1)];
  const first = state.partySetup ? [] : world.startingPack.map(({ id }) => id);
  change(
    state.heroes.flatMap(({ pack }) => pack),
    first,
  );
  for (const [index, ids] of entries(state.lying)) change(ids, geography.location(index).startingItems);
  for (const [id, ids] of entries(state.inside)) change(ids, world.items[id].startingItems);
  for (const [index, ids] of entries(state.stocks)) change(ids, firstStock(game, geography.location(index)));
  return new Map([...counts].filter(([, count]) => count !== 0));
}

function checkThings(game) {
  const { state, world } = game;
  const descend = (item, around) => {
    assert(!around.includes(item), `${item.name} is inside itself`);
    for (const inner of contentsOf(game, item)) descend(inner, [...around, item]);
  };
  for (const item of world.items) {
    if (item.traits.holds) descend(item, []);
    if (item.traits.wearable && is(game, item, "worn"))
      assert(
        state.heroes.some(({ pack }) => pack.includes(item.id)),
        `${item.name} is worn but not held`,
      );
    assert(!(is(game, item, "open") && is(game, item, "locked")), `${item.name} is open and locked`);
  }
}

/** The names of what is here but can't be seen, worked out apart from the engine's own sight. */
function hiddenNames(game) {
  const { world, location } = game;
  if (!world.nesting && !location.features.dark) return [];
  const tree = (item, shut) => [
    { item, shut },
    ...contentsOf(game, item).flatMap((inner) => tree(inner, shut || !is(game, item, "open"))),
  ];
  const [lying, carried] = [[location], game.heroes].map((holders) =>
    holders.flatMap((holder) => contentsOf(game, holder)).flatMap((item) => tree(item, false)),
  );
  const lit = [...lying, ...carried].some(
    ({ item, shut }) => !shut && item.traits.light && is(game, item, "on"),
  );
  const dark = location.features.dark && holds(game, location.features.dark) && !lit;
  const items = [...lying.filter(({ shut }) => dark || shut), ...carried.filter(({ shut }) => shut)];
  const others = dark ? [...peoplePresent(game), ...location.features.scenery] : [];
  return [...items.map(({ item }) => item), ...others].map(({ name }) => name);
}

function checkBounds({ heroes, enemies, world, state, playing }, fired, loadBefore) {
  for (const { hp, maxHp } of [...heroes, ...enemies])
    assert(Number.isInteger(hp) && hp >= 0 && hp <= maxHp, "HP");
  for (const hero of heroes) {
    assert(hero.record.gold >= 0 && hero.record.mp >= 0 && hero.freeHands >= 0, "gold, MP or hands");
    // A rule may put something into a bag that is being carried.
    const mayGrow = world.nesting && (fired || hero.load <= loadBefore);
    assert(mayGrow || hero.load <= (world.carry ?? Number.POSITIVE_INFINITY) + 1e-6, "weight");
  }
  if (playing && state.battle) assert(heroes[state.battle.turn].standing, "a fallen hero's turn");
}

const stateOf = ({ game }) => ({ ...game.state, dialogue: null });

/** The present and the past, with each table as its entries, since equal tables may differ in shape. */
function statesOf({ game, history }) {
  const plain = (value) => {
    // A key with no value is not saved, and means the same.
    if (value?.enemies || value?.nudged !== undefined) return JSON.parse(JSON.stringify(value));
    if (value?.floors) return value.floors.map(({ letters }) => letters);
    return value?.location ? value.index : value?.own ? entries(value) : value;
  };
  const states = [game.state, ...history.past.slice(-20)];
  return [history.past.length, ...states.map((state) => Object.values(state).map(plain))];
}

/** Plays seeded random lines, and throws with the seed and the last of them if a promise is broken. */
export function monkey(world, seed, commands) {
  const dice = SeededDice.from(seed);
  const session = new Session(world, { seed });
  const nouns = [
    ...ODD_WORDS,
    ...[...world.items, ...world.people].map(({ name }) => name),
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
    const loadBefore = game.heroes[0]?.load;
    const hiddenBefore = hiddenNames(game);
    const { outcome, events, blocks } = play(line);
    if (offered) assert.equal(outcome, "done", "a choice was not accepted");

    const jumped = /undo|restart|^(again|g)\b/i.test(line) || session.game !== game;
    checkBounds(session.game, jumped || events.some(({ type }) => type === "fired"), loadBefore);
    checkThings(session.game);
    const { choices: offers, visible, heroes } = reportOf(session.game, "");
    const listed = [...offers, ...visible, ...heroes.flatMap(({ inventory }) => inventory)];
    const brief =
      events.filter(({ type }) => type !== "implicit").length <= 2 &&
      !events.some(({ type }) => type === "fired");
    for (const name of hiddenNames(session.game)) {
      const named = (text) => new RegExp(`\\b${name}\\b`).test(text);
      assert(!listed.some(named), `${name} is listed while it is hidden`);
      // A longer turn may have shown it and hidden it again, and the player may name it first.
      if (
        brief &&
        !jumped &&
        !session.game.state.shopping &&
        hiddenBefore.includes(name) &&
        !named(line) &&
        !/\bit\b/.test(line) &&
        world.title === "Adventure"
      )
        assert(!named(plainText(blocks)), `${name} is named while it is hidden: ${plainText(blocks)}`);
    }
    const after = census(session.game);
    for (const [id, count] of after) {
      const { ware, startsIn } = world.items[id];
      const stocked = world.locations.some(({ features }) => features.market?.includes?.(id));
      assert(ware || count <= (startsIn || stocked ? 0 : 1), "an item was duplicated");
    }
    const explained = events.some(({ type }) =>
      ["fired", "drank", "ate", "found", "wrong", "victory"].includes(type),
    );
    if (!explained && !jumped) assert.deepEqual(after, counted, "an item came or went without a rule");
    // A line may close a question, or do a first command, before its next is refused.
    const single =
      !/,|\band\b|^\w \d$|^\d \w+$/.test(line) && !events.some(({ type }) => type === "dropped-question");
    if (outcome !== "done" && !before.partySetup && single) {
      assert.deepEqual(
        { ...stateOf(session), revealed: null, timesSaid: null },
        { ...before, revealed: null, timesSaid: null },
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
      assert.deepEqual(statesOf(twin), statesOf(session), "save, then load");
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

import { actionsOf } from "../engine/actions/actions.js";
import type { Game } from "../engine/game.js";
import type { Item } from "../engine/model/item.js";
import { Armor } from "../engine/model/item.js";
import type { Mode, Status } from "../engine/state.js";
import { is } from "../engine/things/item-states.js";
import { peopleHere } from "../engine/things/sight.js";
import { withContents } from "../engine/things/whereabouts.js";
import type { IntentReport } from "../view/battle/intents.js";
import { intentReport } from "../view/battle/intents.js";

export interface HeroReport {
  name: string;
  hp: number;
  maxHp: number;
  /** What can be seen of it, at any depth. */
  inventory: string[];
  worn: string[];
  /** This and the rest are given in a world with a party, party battles or prices. */
  level?: number;
  experience?: number;
  mp?: number;
  strength?: number;
  dexterity?: number;
  agility?: number;
  gold?: number;
}

/** Where a game stands after a line: one line of `--json`. */
export interface Turn {
  /** What plain mode prints for this turn. */
  text: string;
  status: Status;
  mode: Mode;
  /** Row, then column, from 0. */
  position: [number, number];
  /** Its name, if it has one. */
  location: string | null;
  /** The items, doors and people in sight, less what is carried. */
  visible: string[];
  score: number;
  moves: number;
  heroes: HeroReport[];
  /** Those standing in this battle. */
  enemies: { name: string; hp: number; maxHp: number; intent: IntentReport | null }[];
  /** The whole commands on offer, each of which is accepted. */
  choices: string[];
}

export function choicesOf(game: Game): string[] {
  const offered = actionsOf(game).filter(({ standing }) => standing === "offered");
  return [...new Set(offered.map(({ line }) => line))];
}

function namesOf(things: readonly { readonly name: string }[]): string[] {
  return things.map(({ name }) => name);
}

function wornBy(game: Game, hero: number): Item[] {
  const { pack = [], gear = [] } = game.state.heroes[hero] ?? {};
  return [
    ...game.itemsOf(gear).filter((item) => item instanceof Armor),
    ...game.itemsOf(pack).filter((item) => item.traits.wearable && is(game, item, "worn")),
  ];
}

export function reportOf(game: Game, text: string): Turn {
  const { state, world } = game;
  const detailed = world.party || world.battle === "party" || world.trade;
  return {
    text,
    status: state.status,
    mode: game.mode,
    position: [...game.map.position],
    location: game.location.name,
    visible: state.partySetup ? [] : namesOf([...game.itemsHere, ...peopleHere(game)]),
    score: state.score,
    moves: state.moves,
    heroes: state.heroes.map(
      ({ name, hp, maxHp, pack, level, experience, mp, strength, dexterity, agility, gold }, index) => ({
        name,
        hp,
        maxHp,
        inventory: namesOf(withContents(game, game.itemsOf(pack), false)),
        worn: namesOf(wornBy(game, index)),
        ...(detailed ? { level, experience, mp, strength, dexterity, agility, gold } : {}),
      }),
    ),
    enemies: game.enemies
      .filter(({ standing }) => standing)
      .map((enemy) => ({
        name: enemy.name,
        hp: enemy.hp,
        maxHp: enemy.maxHp,
        intent: intentReport(game, enemy),
      })),
    choices: choicesOf(game),
  };
}

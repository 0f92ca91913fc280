import type { Game } from "../engine/game.js";
import { isKnown } from "../engine/handlers/travel.js";
import type { Cell } from "../engine/places/floor.js";
import { isEvident, wayName, waysFrom } from "../engine/places/ways.js";
import { countOf } from "../engine/rules/conditions.js";
import { goldOf, type HeroState } from "../engine/state.js";
import { capitalised } from "../engine/text.js";
import type { World } from "../engine/world.js";
import type { Block, Fighter, Standing } from "./blocks.js";

function fighters({ state }: Game): Fighter[] {
  const turn = state.heroes.length > 1 ? state.battle?.turn : undefined;
  return state.heroes.map(({ name, hp, maxHp, mp, maxMp }: HeroState, at) => ({
    name,
    hp,
    maxHp,
    mana: maxMp > 0 ? { mp, maxMp } : null,
    acting: at === turn,
  }));
}

export function standingOf(game: Game): Standing {
  const { state, world, movesLeft } = game;
  const figures = world.kind === "quest" || state.score !== 0 ? [`Score ${state.score}`] : [];
  figures.push(movesLeft === null ? `Moves ${state.moves}` : `Moves ${state.moves} (${movesLeft} left)`);
  const gold = goldOf(state);
  if (gold > 0 && state.heroes.length === 1) figures.push(`Gold ${gold}`);
  for (const [name, { max }] of world.meters) {
    figures.push(`${capitalised(name)} ${countOf(game, name)}${max === null ? "" : `/${max}`}`);
  }
  const perilous = world.enemies.size > 0 || state.heroes.some(({ hp, maxHp }) => hp < maxHp);
  return { heroes: fighters(game), perilous, figures, movesLeft };
}

export function battleBlock(game: Game): Block {
  const enemies = (game.state.battle?.enemies ?? []).map(({ name, hp, maxHp }) => ({
    name,
    hp,
    maxHp,
    mana: null,
    acting: false,
  }));
  return { kind: "battle", heroes: fighters(game), enemies };
}

/** `named` adds where each exit leads, as far as the hero has seen. */
export function bearings(game: Game, named = false): Block {
  const { place } = game.state;
  const exits = waysFrom(game, place)
    .filter((way) => isEvident(game, way))
    .map((way) => {
      const { to, lock } = way;
      const known = named && !to.location.terrain && isKnown(game, to);
      return `${wayName(way)}${known ? ` to ${to.location.label}` : ""}${lock ? " (shut)" : ""}`;
    });
  return {
    kind: "bearings",
    position: place.cell ? positionInWords(place.cell) : "",
    exits: `Exits: ${exits.join(", ") || "none"}.`,
  };
}

function positionInWords({ floor, position: [row, column] }: Cell): string {
  return `Row ${row + 1} of ${floor.height}, column ${column + 1} of ${floor.width}.`;
}

const legend = (symbols: Record<string, string>): ReadonlyMap<string, string> =>
  new Map(Object.entries(symbols));
const COMMON = { x: "unexplored", s: "start", m: "monster", $: "market", "#": "blocked" };
const LEGENDS: Record<World["kind"], ReadonlyMap<string, string>> = {
  quest: legend({ "*": "you", ...COMMON, i: "items", f: "goal", n: "visited" }),
  dungeon: legend({ "*": "you", ...COMMON, i: "potion", f: "finish", n: "empty" }),
  party: legend({ P: "party", ...COMMON, i: "potion", f: "lair", n: "open country" }),
};

export function mapBlock({ map, world }: Game): Block & { kind: "map" } {
  return { kind: "map", map, legend: LEGENDS[world.kind] };
}

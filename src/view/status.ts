import type { Game } from "../engine/game.js";
import type { Entity } from "../engine/model/entity.js";
import type { Cell } from "../engine/places/floor.js";
import { isEvident, waysFrom } from "../engine/places/ways.js";
import { remembered } from "../engine/remembered.js";
import { countOf } from "../engine/rules/facts.js";
import { usesOf } from "../engine/rules/world-uses.js";
import { capitalised } from "../engine/text.js";
import type { Block, Fighter, Standing } from "./blocks.js";
import { bearingOf } from "./map/diagram.js";
import { legendOf, ROOMS_LEGEND } from "./map/legend.js";
import { barrierOn, labelOf } from "./map/visible-map.js";

function fighterOf(entity: Entity, mana: Fighter["mana"]): Fighter {
  const { name, hp, maxHp } = entity;
  return { name, hp, maxHp, caption: entity.toString(), mana, acting: false };
}

/** The heroes seldom change from one step to the next. */
const heroesAtRest = remembered(
  (game: Game): readonly Fighter[] =>
    game.heroes.map((hero) => {
      const { mp, maxMp } = hero.record;
      return fighterOf(hero, maxMp > 0 ? { mp, maxMp } : null);
    }),
  ({ state }) => state.heroes,
);

function fighters(game: Game): readonly Fighter[] {
  const { battle } = game.state;
  const heroes = heroesAtRest(game);
  if (!battle || heroes.length === 1) return heroes;
  return heroes.map((hero, index) => ({ ...hero, acting: index === battle.turn }));
}

export function standingOf(game: Game): Standing {
  const { state, world, movesLeft } = game;
  const uses = usesOf(world);
  const scores = (world.kind === "quest" && uses.score) || state.score !== 0;
  const moves = movesLeft === null ? `Moves ${state.moves}` : `Moves ${state.moves} (${movesLeft} left)`;
  const figures = scores ? [`Score ${state.score}`, moves] : [moves];
  const alone = state.heroes.length === 1 ? state.heroes[0] : undefined;
  if (alone && uses.levels) figures.push(`Level ${alone.level}`);
  if (alone && alone.gold > 0) figures.push(`Gold ${alone.gold}`);
  if (world.meters.size > 0)
    for (const [name, { max }] of world.meters)
      figures.push(`${capitalised(name)} ${countOf(game, name)}${max === null ? "" : `/${max}`}`);
  // A market's table needs the rows, and nothing can hurt there.
  const perilous = !state.shopping && (uses.hp || state.heroes.some(({ hp, maxHp }) => hp < maxHp));
  return { heroes: fighters(game), perilous, figures, movesLeft };
}

export function battleBlock(game: Game): Block {
  const enemies = game.enemies.map((enemy) => fighterOf(enemy, null));
  return { kind: "battle", heroes: fighters(game), enemies };
}

const BARRIERS = { lock: " (shut)", door: " (closed)" };

/** `named` adds where each exit leads, as far as the hero has seen. */
export function bearings(game: Game, named = false): Block {
  const { place } = game.state;
  // Not `visibleExits`, which looks into the next places too: this runs on every step.
  const exits = waysFrom(game, place)
    .filter((way) => isEvident(game, way))
    .map((way) => {
      const [label, barrier] = [named && labelOf(game, way.to), barrierOn(game, way)];
      return `${bearingOf(way).name}${label ? ` to ${label}` : ""}${barrier ? BARRIERS[barrier] : ""}`;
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

export function mapBlock({ map, world, state }: Game): Extract<Block, { kind: "map" }> {
  return { kind: "map", map, legend: state.place.cell ? legendOf(world) : ROOMS_LEGEND };
}

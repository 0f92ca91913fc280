// Whatever is exported here is kept for good. docs/library.md lists the members that this covers.

export { Dragon, Enemy, Exoskeleton, Spirit } from "./engine/model/enemy.js";
export { Entity } from "./engine/model/entity.js";
export { GameMap } from "./engine/model/game-map.js";
export { Hero, Paladin, Sorcerer, Warrior } from "./engine/model/hero.js";
export {
  Armor,
  FireSpell,
  IceSpell,
  Item,
  LightningSpell,
  Potion,
  Spell,
  Weapon,
} from "./engine/model/item.js";
export { Location } from "./engine/model/location.js";
export { Game, type GameOptions } from "./library/game.js";
export { loadWorld, solve, type World, WorldError } from "./library/world.js";
export type { Turn } from "./play/report.js";
export type { Solution, SolveOptions } from "./tools/solve/solve.js";

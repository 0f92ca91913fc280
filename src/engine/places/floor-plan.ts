import type { EnemyKind } from "../battle/enemy-kind.js";
import { SeededDice } from "../dice.js";
import type { Game } from "../game.js";
import type { Item } from "../model/item.js";
import { remembered } from "../remembered.js";
import type { Floor, Terrain } from "./floor.js";
import { sideSquares, squaresOf } from "./floor-shape.js";
import type { Place } from "./geography.js";

/** The seed picks one of these. */
type OneOf<T> = readonly T[];

/** Loot with a guard, on a square that no route needs. */
export interface Vault {
  readonly guard: OneOf<EnemyKind>;
  readonly loot: readonly OneOf<Item>[];
}

/** What is on one floor of a lettered map. The four figures are used only where the seed draws the map too. */
export interface FloorPlan {
  readonly name: string | null;
  readonly intro: string | null;
  readonly size: number;
  readonly walls: number;
  readonly potions: number;
  readonly markets: number;
  /** One for each `m`. */
  readonly monsters: readonly OneOf<EnemyKind>[];
  /** One for each `i`. An `i` that is left over is a potion. */
  readonly loot: readonly OneOf<Item>[];
  /** What its markets sell. Null if the seed draws that. */
  readonly stock: readonly Item[] | null;
  readonly vaults: readonly Vault[];
  /** A few words for each square. */
  readonly rooms: readonly string[];
}

/** What the plan and the seed have put on a square. */
export interface Furnishing {
  readonly enemy: EnemyKind | null;
  readonly loot: readonly Item[];
}

const BARE: Furnishing = { enemy: null, loot: [] };

interface Dealt {
  readonly squares: ReadonlyMap<number, Furnishing>;
  readonly rooms: readonly string[];
}

/** The last deal of each floor. A floor that its author drew is shared by games of any seed. */
const lastDeal = remembered((_: Floor): { seed?: number; plan?: FloorPlan; dealt?: Dealt } => ({}));

export function planOf({ world }: Game, { cell }: Place): FloorPlan | undefined {
  return cell ? world.floorPlans[cell.floor.number] : undefined;
}

/** As it was at the start, whether or not the hero has since cleared the square. */
export function furnishingOf(game: Game, place: Place): Furnishing {
  return dealtAround(game, place)?.squares.get(place.index) ?? BARE;
}

export function roomText(game: Game, place: Place): string | null {
  const rooms = dealtAround(game, place)?.rooms ?? [];
  return rooms[(place.index - (place.cell?.floor.offset ?? 0)) % rooms.length] ?? null;
}

function dealtAround(game: Game, place: Place): Dealt | undefined {
  const plan = planOf(game, place);
  if (!plan || !place.cell) return undefined;
  const { floor } = place.cell;
  const { seed } = game.state;
  const last = lastDeal(floor);
  if (last.seed === seed && last.plan === plan) return last.dealt;
  // Dice of the floor's own, so that it is the same whatever the hero did on the way.
  const dice = SeededDice.from(seed ^ Math.imul(floor.number + 1, 0xc2b2ae35));
  const squares = deal(plan, floor, dice);
  const dealt = { squares, rooms: game.world.geography ? plan.rooms : dice.shuffled(plan.rooms) };
  return Object.assign(last, { seed, plan, dealt }).dealt;
}

function deal(
  { monsters, loot, vaults }: FloorPlan,
  floor: Floor,
  dice: SeededDice,
): Map<number, Furnishing> {
  const squares = new Map<number, Furnishing>();
  const fill = (terrain: Terrain, contents: readonly Furnishing[], first: readonly number[] = []): void => {
    const rest = dice.shuffled(squaresOf(floor, terrain).filter((square) => !first.includes(square)));
    for (const [at, square] of [...first, ...rest].slice(0, contents.length).entries())
      squares.set(square, contents[at] as Furnishing);
  };
  const guarded = vaults.map((vault) => ({
    enemy: dice.pick(vault.guard),
    loot: vault.loot.map((items) => dice.pick(items)),
  }));
  const plain = monsters.map((kinds) => ({ ...BARE, enemy: dice.pick(kinds) }));
  fill("monster", [...guarded, ...plain], sideSquares(floor, squaresOf(floor, "monster"), vaults.length));
  fill(
    "fountain",
    loot.map((items) => ({ ...BARE, loot: [dice.pick(items)] })),
  );
  return squares;
}

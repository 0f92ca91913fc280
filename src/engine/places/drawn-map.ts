import { SeededDice } from "../dice.js";
import type { World } from "../world.js";
import { BLOCKED, type Floor, letteredFloors, rowsOf, TERRAIN_LETTERS, type Terrain } from "./floor.js";
import type { FloorPlan } from "./floor-plan.js";
import { reachable, sideSquares } from "./floor-shape.js";

/** How open country is drawn from the seed: its side, and the shares of its cells. */
export interface Wilds {
  readonly size: number;
  readonly blocked: number;
  readonly markets: number;
}

/** A floor is drawn again, so many times at most, if its walls leave no way round its vaults. */
const MOST_DRAFTS = 20;

/** The rows of each floor of a world that has no map of its own. */
export function drawFloors({ wilds, boss, floorPlans }: World, seed: number): string[][] {
  if (floorPlans.length === 0) return [drawWilds(wilds, seed, boss !== null)];
  const dice = mapDice(seed);
  return floorPlans.map((plan) => drawFloor(plan, dice));
}

/** Not the game's own dice, or the map would foretell the first battles. */
function mapDice(seed: number): SeededDice {
  return SeededDice.from(seed ^ 0x5eed);
}

/** A square floor in the making. Its open squares are always all joined. */
class Sketch {
  private readonly letters: string[];
  private readonly blank: Floor;

  constructor(
    size: number,
    private readonly start: number,
  ) {
    this.letters = Array(size * size).fill(TERRAIN_LETTERS.open);
    [this.blank] = letteredFloors([Array(size).fill(TERRAIN_LETTERS.open.repeat(size))]) as [Floor];
  }

  get floor(): Floor {
    return { ...this.blank, start: this.start, letters: this.letters.join("") };
  }

  get squares(): number[] {
    return [...this.letters.keys()].filter((square) => square !== this.start);
  }

  get farthest(): number {
    return reachable(this.floor).at(-1) as number;
  }

  isOpen(square: number): boolean {
    return this.letters[square] === TERRAIN_LETTERS.open;
  }

  mark(squares: readonly number[], terrain: Terrain): void {
    for (const square of squares) this.letters[square] = TERRAIN_LETTERS[terrain];
  }

  /** Blocks the first so many of these squares that cut nothing off. */
  wall(squares: readonly number[], count: number): void {
    let walls = 0;
    for (const square of squares) {
      if (walls >= count) break;
      this.letters[square] = BLOCKED;
      if (reachable(this.floor).length === this.letters.length - walls - 1) walls++;
      else this.mark([square], "open");
    }
  }
}

/** A market in the first square, and the lair in the farthest. */
export function drawWilds({ size, blocked, markets }: Wilds, seed: number, lair: boolean): string[] {
  const sketch = new Sketch(size, 0);
  const others = mapDice(seed).shuffled(sketch.squares);
  sketch.wall(others, Math.round(size * size * blocked));
  if (lair) sketch.mark([sketch.farthest], "finish");
  const stalls = Math.max(0, Math.round(size * size * markets) - 1);
  sketch.mark([0, ...others.filter((square) => sketch.isOpen(square)).slice(0, stalls)], "market");
  return rowsOf(sketch.floor);
}

/** The start in a corner, the stairs in the farthest square, and the vaults out of the way. */
function drawFloor(plan: FloorPlan, dice: SeededDice): string[] {
  const { size, vaults } = plan;
  for (let draft = 1; ; draft++) {
    const start = dice.pick([0, size - 1, size * (size - 1), size * size - 1]);
    const sketch = new Sketch(size, start);
    const open = (): number[] => dice.shuffled(sketch.squares.filter((square) => sketch.isOpen(square)));
    sketch.wall(open(), plan.walls);
    sketch.mark([start], "start");
    sketch.mark([sketch.farthest], "stairs");
    const aside = sideSquares(sketch.floor, open(), vaults.length);
    if (aside.length < vaults.length && draft < MOST_DRAFTS) continue;
    sketch.mark(aside, "monster");
    const rest = open();
    sketch.mark(rest.splice(0, plan.monsters.length + vaults.length - aside.length), "monster");
    sketch.mark(rest.splice(0, plan.loot.length + plan.potions), "fountain");
    sketch.mark(rest.splice(0, plan.markets), "market");
    return rowsOf(sketch.floor);
  }
}

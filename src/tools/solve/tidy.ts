import { interceptor } from "../../engine/handlers/dispatch.js";
import type { Item } from "../../engine/model/item.js";
import { type Piece, relocate } from "./baggage.js";
import type { Keys } from "./key.js";
import type { Puzzle } from "./puzzle.js";
import type { Rehearsal } from "./rehearsal.js";
import { type Bits, type Cloud, handle, IN_HAND, type Leg, type Step } from "./trail.js";

const NONE: readonly never[] = [];

/** Sees to the taking and dropping that need no thought, so that the search never branches on them. */
export class Tidier {
  constructor(
    private readonly puzzle: Puzzle,
    private readonly game: Rehearsal,
    private readonly keys: Keys,
    private readonly bits: Bits,
    private readonly trails: boolean,
  ) {}

  /** Settles that a piece of cargo, which may have been left here, was. */
  fetch({ item, slot }: Piece): void {
    relocate(this.game, item, this.puzzle.where(this.game.state)[slot] as number, this.game.site);
  }

  /** Drops what has no more use, delivers what has no other, and picks up what can do no harm, beginning with `first`. */
  tidy(
    { previous, step, found, arrived, moved }: Omit<Leg, "clouds" | "here" | "chores">,
    first?: Piece,
  ): Leg {
    const { puzzle, game } = this;
    if (!game.playing || game.mode !== "explore")
      return { previous, step, found, arrived, moved, clouds: arrived, here: 0n, chores: NONE };
    const { site } = game;
    const here = arrived.length > 0 ? this.bits.of(site) : 0n;
    const { spent } = this.keys.plot(game);
    const clouds = [...arrived];
    const chores: Step[] = [];
    for (const item of game.itemsHeld) {
      if (!this.isBurden(item, spent) || !this.perform("drop", item)) continue;
      chores.push(handle("drop", item));
      const piece = puzzle.pieceOf(item);
      if (piece?.handling === "cargo") clouds[piece.slot] = 0n;
    }
    for (const piece of first ? [first, ...puzzle.pieces] : puzzle.pieces) {
      const { slot, item, handling, special, goal } = piece;
      const cloud = clouds[slot] as Cloud;
      if (spent[slot] && !goal) {
        if (handling === "cargo" && !(cloud & IN_HAND)) clouds[slot] = 0n;
      } else if (handling === "awkward" || special.has(site)) continue;
      else if (handling === "keepsake") {
        if (game.lyingAt(site).includes(item.id) && this.perform("take", item))
          chores.push(handle("take", item));
      } else if (cloud & IN_HAND) clouds[slot] = (this.trails ? cloud : IN_HAND) | here;
      else if (cloud & here && game.hero.canCarry(item)) {
        this.fetch(piece);
        if (this.perform("take", item)) clouds[slot] = cloud | IN_HAND;
      }
    }
    return { previous, step, found, arrived, moved, clouds, here, chores: chores.length > 0 ? chores : NONE };
  }

  private isBurden(item: Item, spent: readonly boolean[]): boolean {
    const { puzzle, game } = this;
    const piece = puzzle.pieceOf(item);
    if (piece?.goal) return spent[piece.slot] === true && item.target === game.location;
    return game.world.carry !== null && (piece ? spent[piece.slot] === true : !puzzle.minds(item));
  }

  /** False if it is refused, or a rule would stand in for it. */
  private perform(verb: "take" | "drop", item: Item): boolean {
    return interceptor(this.game, { verb, item }) === null && !this.game.perform({ verb, item }).refusal;
  }
}

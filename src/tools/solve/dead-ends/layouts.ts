import type { Game } from "../../../engine/game.js";
import { HELD, type Piece } from "../baggage.js";
import { testsIn } from "../logic.js";
import type { Puzzle } from "../puzzle.js";
import type { Yard, Yards } from "./yards.js";

/** Whereabouts, by slot. */
export type Layout = readonly number[];

/** The pieces that the hero can carry anywhere in a yard, so that it is all one where in it they are. */
export function poolOf(puzzle: Puzzle, game: Game, yard: Yard): Piece[] {
  const where = puzzle.where(game.state);
  const loose = puzzle.pieces.filter(({ slot }) => {
    const site = where[slot] as number;
    const sticky = yard.sticky[slot] as ReadonlySet<number>;
    return site === HELD ? sticky.size < yard.sites.size : yard.sites.has(site) && !sticky.has(site);
  });
  const { carry } = game.world;
  if (carry === null) return loose;
  const stuck = game.itemsHeld.filter(
    (item) => puzzle.minds(item) && !loose.some((piece) => piece.item === item),
  );
  const room = stuck.reduce((left, { weight }) => left - weight, carry + 1e-9);
  return loose.filter(({ item }) => item.weight <= room);
}

/** The ways in which a yard's pool may be spread about it when something happens. */
export class Layouts {
  /** Each piece where it lies, or put down. */
  private readonly base: Layout;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly yards: Yards,
    private readonly yard: Yard,
    private readonly pool: readonly Piece[],
    private readonly where: Layout,
    /** What stays in hand unless it is asked for elsewhere. */
    kept: readonly number[],
  ) {
    const base = [...where];
    for (const piece of pool) {
      if (where[piece.slot] === HELD && !kept.includes(piece.item.id))
        base[piece.slot] = this.homeOf(piece) ?? (this.stands(piece)[0] as number);
    }
    this.base = base;
  }

  /** Every goal item that can be at its target is there. */
  get delivered(): Layout {
    return this.with(this.base, (piece) => (piece.goal ? this.targetOf(piece) : undefined));
  }

  /** Every way that the rules at a site could tell apart, if they ask only about these pieces. */
  telling(asked: readonly Piece[], site: number, most: number): Layout[] | null {
    return this.product(this.base, asked, most, (piece) => {
      const sought = piece.checks.some(({ when }) =>
        testsIn(when).some(([test]) => test.kind === "here" && test.items.includes(piece.item)),
      );
      if (!sought) return [this.base[piece.slot] as number, HELD];
      const sites = this.stands(piece);
      const plain = sites.find((other) => other !== site && !piece.special.has(other));
      return [
        ...sites.filter((other) => other === plain || other === site || piece.special.has(other)),
        HELD,
      ];
    });
  }

  /** Every way at all, or null if there are more than `most`. */
  all(most: number): Layout[] | null {
    return this.product(this.base, this.pool, most, (piece) => [...this.stands(piece), HELD]);
  }

  /** From one layout: as much and as little as possible in hand, the rest in its place, and then any one piece astray. */
  oneAstray(from: Layout, asked: readonly Piece[], wander: boolean): Layout[] {
    const free = this.pool.filter((piece) => !asked.includes(piece) || from[piece.slot] !== HELD);
    const fixed = (piece: Piece): boolean => asked.includes(piece);
    const tidy = this.with(from, (piece) =>
      fixed(piece) ? undefined : (this.targetOf(piece) ?? this.homeOf(piece)),
    );
    const loaded = (wanted: (piece: Piece) => boolean): Layout =>
      free
        .filter((piece) => !fixed(piece) && wanted(piece))
        .reduce(
          (layout, { slot }) => (this.fits(layout.with(slot, HELD)) ? layout.with(slot, HELD) : layout),
          tidy,
        );
    const bases = [
      loaded((piece) => this.targetOf(piece) === undefined && this.homeOf(piece) === undefined),
      loaded((piece) => this.targetOf(piece) === undefined),
    ];
    const options = (piece: Piece): number[] => [
      HELD,
      ...(wander ? this.stands(piece) : [this.homeOf(piece) ?? HELD]),
    ];
    const strays = bases.flatMap((base) =>
      free.flatMap((piece) => options(piece).map((site) => base.with(piece.slot, site))),
    );
    return [...new Map([...bases, ...strays].map((layout) => [layout.join(), layout])).values()].filter(
      (layout) => this.fits(layout),
    );
  }

  /** Whether a piece has already been left outside the yard, away from its place. */
  get hasStray(): boolean {
    return this.puzzle.pieces.some(({ slot, item: { start, target } }) => {
      const site = this.where[slot] as number;
      return (
        site >= 0 &&
        !this.yard.sites.has(site) &&
        start !== null &&
        site !== start.index &&
        site !== target?.index
      );
    });
  }

  /** A site for each part of the yard that may one day be cut off from the rest, and each site that is special. */
  private stands(piece: Piece): number[] {
    const { chart } = this.puzzle;
    const usable = [...this.yard.sites].filter((site) => this.isUsable(piece, site));
    if (piece.handling === "awkward") return usable;
    const zones = new Set<number>();
    const home = this.homeOf(piece);
    const ordinary = [...(home === undefined ? [] : [home]), ...usable].filter((site) => {
      const parts = chart.spotsAt(site).map((spot) => this.yards.zones.of(spot));
      const fresh = !piece.special.has(site) && parts.some((zone) => !zones.has(zone));
      if (fresh) for (const zone of parts) zones.add(zone);
      return fresh;
    });
    return [...ordinary, ...usable.filter((site) => piece.special.has(site))];
  }

  private isUsable({ slot }: Piece, site: number): boolean {
    return this.yard.sites.has(site) && !this.yard.sticky[slot]?.has(site);
  }

  private homeOf(piece: Piece): number | undefined {
    const site = piece.item.start?.index;
    return site !== undefined && this.isUsable(piece, site) ? site : undefined;
  }

  private targetOf(piece: Piece): number | undefined {
    const site = piece.item.target?.index;
    return piece.goal && site !== undefined && this.isUsable(piece, site) ? site : undefined;
  }

  private with(layout: Layout, siteOf: (piece: Piece) => number | undefined): Layout {
    const changed = [...layout];
    for (const piece of this.pool) changed[piece.slot] = siteOf(piece) ?? (layout[piece.slot] as number);
    return changed;
  }

  private product(
    from: Layout,
    pieces: readonly Piece[],
    most: number,
    options: (piece: Piece) => number[],
  ): Layout[] | null {
    let layouts = [from];
    for (const piece of pieces) {
      const sites = [...new Set(options(piece))];
      layouts = layouts.flatMap((layout) => sites.map((site) => layout.with(piece.slot, site)));
      if (layouts.length > most) return null;
    }
    return layouts.filter((layout) => this.fits(layout));
  }

  private fits(layout: Layout): boolean {
    const { pieces, world } = this.puzzle;
    if (world.carry === null) return true;
    return (
      pieces.reduce((load, { slot, item }) => load + (layout[slot] === HELD ? item.weight : 0), 0) <=
      world.carry + 1e-9
    );
  }
}

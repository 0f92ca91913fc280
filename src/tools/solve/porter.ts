import type { GameEvent } from "../../engine/events.js";
import { interceptor } from "../../engine/handlers/dispatch.js";
import type { Item } from "../../engine/model/item.js";
import { differs, type Snapshot } from "../../engine/state.js";
import { HELD, type Piece, relocate } from "./baggage.js";
import type { Budget } from "./budget.js";
import type { Keys } from "./key.js";
import type { Puzzle } from "./puzzle.js";
import type { Outcome, Rehearsal } from "./rehearsal.js";
import { Tidier } from "./tidy.js";
import { Bits, type Cloud, handle, IN_HAND, type Leg, type Step } from "./trail.js";

/** Hears of each leg while the game is in the state that it leads to. */
export type Listener = (leg: Leg, events: readonly GameEvent[]) => void;

/** What trying a command costs of the budget. */
const GLIMPSE = 0.2;
const NONE: readonly never[] = [];
const MID_FIGHT = new Set(["attack", "fight", "cast", "drink", "equip", "swap"]);

/** Plays each command that is worth trying, with each load of cargo that could make a difference to it. */
export class Porter {
  private readonly bits = new Bits();
  private readonly tidier: Tidier;
  private readonly cargo: readonly Piece[];

  /** Without `trails`, cargo is only ever put down on the spot, which is quicker and may miss the best route. */
  constructor(
    private readonly puzzle: Puzzle,
    private readonly game: Rehearsal,
    private readonly keys: Keys,
    private readonly trails: boolean,
  ) {
    this.tidier = new Tidier(puzzle, game, keys, this.bits, trails);
    this.cargo = puzzle.pieces.filter(({ handling }) => handling === "cargo");
  }

  begin(state: Snapshot): Leg {
    this.game.restore(state);
    const where = this.puzzle.where(state);
    const clouds =
      this.cargo.length === 0 ? NONE : this.puzzle.pieces.map((piece) => this.cloudOf(piece, where));
    return this.tidier.tidy({ previous: null, step: null, found: clouds, arrived: clouds, moved: NONE });
  }

  /** Where the pieces are, less what the clouds tell. */
  key({ clouds }: Leg): string {
    const { puzzle, game } = this;
    const where = puzzle.where(game.state);
    const { spent } = this.keys.plot(game);
    let key = "";
    for (const { slot, goal } of puzzle.pieces) {
      const idle = spent[slot] && !goal && (where[slot] !== HELD || game.world.carry === null);
      key += idle ? "," : clouds[slot] ? "~," : `${where[slot]},`;
    }
    return key;
  }

  /** Stops short if the budget runs out. */
  expand(leg: Leg, state: Snapshot, budget: Budget, listener: Listener): void {
    for (const step of this.steps(leg, state, budget)) {
      const { command } = step;
      this.ease(leg, state, budget, (eased, found) => {
        const { game } = this;
        const piece = command.verb === "take" ? this.puzzle.pieceOf(command.item) : undefined;
        if (piece && (found[piece.slot] ?? 0n) & this.bits.of(game.site)) this.tidier.fetch(piece);
        const before = piece ? game.snapshot() : eased;
        const outcomes = game.outcomes(before, command);
        const needed = this.neededBy(step, before, outcomes);
        for (const outcome of outcomes) {
          if (!outcome.refusal && differs(before, outcome.state))
            listener(this.follow(leg, step, found, needed, before, outcome), outcome.events);
        }
        // What comes to nothing with a piece in hand comes to nothing without it, unless it is in the way.
        const idle = outcomes.every(
          ({ refusal, state: after }) => refusal?.code !== "too-heavy" && !differs(before, after),
        );
        return idle ? needed.filter((each) => this.isUnwanted(each)) : needed;
      });
    }
  }

  /** Tries something as things are, then again without each piece of cargo that it turned out to depend on. */
  private ease(
    leg: Leg,
    state: Snapshot,
    budget: Budget,
    attempt: (state: Snapshot, found: readonly Cloud[]) => readonly Piece[],
  ): void {
    const { game } = this;
    const loads: (readonly Piece[])[] = [NONE];
    const tried = new Set<string>();
    for (const left of loads) {
      if (budget.over) return;
      budget.spend(GLIMPSE);
      game.restore(state);
      for (const { item, special } of left) relocate(game, item, HELD, this.anySite(special));
      const found =
        left.length === 0
          ? leg.clouds
          : leg.clouds.map((cloud, slot) =>
              left.some((piece) => piece.slot === slot) ? cloud ^ IN_HAND : cloud,
            );
      game.asked.clear();
      for (const piece of attempt(left.length === 0 ? state : game.snapshot(), found)) {
        const fewer = [...left, piece].sort((a, b) => a.slot - b.slot);
        const name = fewer.map(({ slot }) => slot).join();
        if (found[piece.slot] !== IN_HAND && !tried.has(name)) loads.push(fewer);
        tried.add(name);
      }
    }
  }

  /** Left cargo has to lie somewhere in the real state, and no rule can tell one ordinary site from another. */
  private anySite(special: ReadonlySet<number>): number {
    const { site, world } = this.game;
    return special.has(site) ? world.locations.findIndex(({ index }) => !special.has(index)) : site;
  }

  private steps(leg: Leg, state: Snapshot, budget: Budget): Step[] {
    const { puzzle, game } = this;
    const steps = new Map<string, Step>();
    this.ease(leg, state, budget, (_, found) => {
      for (const action of puzzle.actions(game))
        if (this.isWorthTrying(action)) steps.set(action.line, action);
      return this.inHand(found).filter((piece) => game.asked.has(piece.item) && this.isUnwanted(piece));
    });
    for (const { slot, item } of this.cargo) {
      const cloud = leg.clouds[slot] as Cloud;
      if (cloud & leg.here && !(cloud & IN_HAND)) steps.set(`take ${item.name}`, handle("take", item));
    }
    return [...steps.values()];
  }

  private isWorthTrying({ command }: Step): boolean {
    const { game, puzzle } = this;
    const { battle } = game.state;
    if (battle && !game.riddle && game.luck === "worst") {
      // On better dice the enemy may have fallen by now, so only more fighting is sure to fit.
      if (battle.round > 1 && !MID_FIGHT.has(command.verb)) return false;
      const choice =
        battle.enemies.length > 1 ||
        puzzle.pieces.some(({ item }) => item.potent) ||
        game.world.wares.length > 0;
      if (command.verb === "attack" && !choice)
        return (interceptor(game, command) ?? interceptor(game, { verb: "fight" })) !== null;
    }
    if ((command.verb !== "take" && command.verb !== "drop") || interceptor(game, command) !== null)
      return true;
    const piece = puzzle.pieceOf(command.item);
    if (!piece) return command.verb === "take" || game.world.carry !== null;
    if (piece.handling === "awkward") return this.trails || command.verb === "take" || this.hasCause(piece);
    if (!piece.special.has(game.site)) return false;
    const done =
      this.keys.plot(game).spent[piece.slot] && (!piece.goal || piece.item.target === game.location);
    return !done || command.verb === "drop";
  }

  /** Whether there is a plain reason to drop a piece here. */
  private hasCause({ special }: Piece): boolean {
    const { game } = this;
    return special.has(game.site) || game.itemsHere.some((item) => !game.hero.canCarry(item));
  }

  private isUnwanted({ item }: Piece): boolean {
    return this.puzzle.stakes.unwanted.has(`item ${item.id}`);
  }

  private inHand(clouds: readonly Cloud[]): Piece[] {
    return this.cargo.filter(({ slot }) => (clouds[slot] as Cloud) & IN_HAND);
  }

  /** The cargo in hand without which a command might have gone otherwise. */
  private neededBy({ command }: Step, before: Snapshot, outcomes: readonly Outcome[]): readonly Piece[] {
    const [hero] = before.heroes;
    if (this.cargo.length === 0 || !hero) return NONE;
    const full = outcomes.some(
      ({ refusal, events }) =>
        refusal?.code === "too-heavy" || events.some(({ type }) => type === "too-heavy"),
    );
    const named = "item" in command ? command.item : command.verb === "cast" ? command.spell : null;
    const armed = before.battle !== null || "hero" in command;
    const tactical = command.verb === "fight" && this.game.world.battle === "party";
    const isNeeded = (item: Item): boolean =>
      full ||
      item === named ||
      this.game.asked.has(item) ||
      (armed && hero.gear.includes(item.id)) ||
      (tactical && item.potent);
    return this.cargo.filter(({ item }) => hero.pack.includes(item.id) && isNeeded(item));
  }

  private follow(
    previous: Leg,
    step: Step,
    clouds: readonly Cloud[],
    needed: readonly Piece[],
    before: Snapshot,
    { state, events }: Outcome,
  ): Leg {
    const { puzzle, game } = this;
    game.restore(state);
    if (this.cargo.length === 0)
      return this.tidier.tidy({ previous, step, found: NONE, arrived: NONE, moved: NONE });
    const [was, now] = [puzzle.where(before), puzzle.where(state)];
    const found = [...clouds];
    for (const { slot } of needed) found[slot] = IN_HAND;
    const arrived = [...found];
    const moved: number[] = [];
    for (const piece of this.cargo) {
      const { slot, item } = piece;
      if (
        was[slot] === now[slot] &&
        !events.some((event) => "item" in event && event.item === item && event.type !== "delivered")
      )
        continue;
      const taken =
        step.command.verb === "take" && events.some((event) => event.type === "took" && event.item === item);
      if (taken && clouds[slot]) {
        // Picking it up is left to the tidying, as the route may turn out not to need it.
        relocate(game, item, HELD, game.site);
        return this.tidier.tidy({ previous, step: null, found: clouds, arrived: clouds, moved: NONE }, piece);
      }
      arrived[slot] = this.cloudOf(piece, now);
      moved.push(slot);
    }
    return this.tidier.tidy({ previous, step, found, arrived, moved });
  }

  /** Empty where a piece is gone, or lies just where it matters: the key tells those. */
  private cloudOf({ slot, handling, special }: Piece, where: readonly number[]): Cloud {
    const site = where[slot] as number;
    return handling !== "cargo" || site < HELD || special.has(site) ? 0n : this.bits.of(site);
  }
}

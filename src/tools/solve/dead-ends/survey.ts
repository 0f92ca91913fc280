import type { Action } from "../../../engine/actions/actions.js";
import { interceptor } from "../../../engine/handlers/dispatch.js";
import { isDelivered } from "../../../engine/handlers/turn.js";
import type { Rule } from "../../../engine/rules/rule.js";
import type { Snapshot } from "../../../engine/state.js";
import { STEP_KEYS } from "../../../engine/places/ways.js";
import { GONE, type Piece, relocate } from "../baggage.js";
import type { Budget } from "../budget.js";

import { Prospects } from "../prospects.js";
import type { Puzzle } from "../puzzle.js";
import type { Rehearsal } from "../rehearsal.js";
import { type Layout, Layouts } from "./layouts.js";
import { type Situation, Situations } from "./situations.js";
import { askedAt, stationsOf } from "./stations.js";
import { canBeExact, Throws } from "./throws.js";
import type { Yard } from "./yards.js";

const MOST_LAYOUTS = 400;
/** What one command costs of the budget, against 1 for a situation that is kept. */
const COMMAND = 0.5;

/** Maps every situation that a player can get into, and how each leads to the next. */
export class Survey {
  readonly situations: Situations;
  /** Whether nothing was left out, so that a situation with no path to a win is a dead end, and there are no others. */
  exact: boolean;
  finished = false;
  /** A painless survey can only show that there are no dead ends, so it stops at the first. */
  private doomed = false;
  private readonly game: Rehearsal;
  private readonly throws: Throws;

  /** A `thorough` survey spreads the items in every way, and stops if there are too many. */
  constructor(
    private readonly puzzle: Puzzle,
    private readonly thorough: boolean,
    private readonly budget: Budget,
  ) {
    this.exact = canBeExact(puzzle);
    this.throws = new Throws(puzzle);
    this.game = this.throws.game;
    this.situations = new Situations(puzzle, this.throws.sampled);
    if (this.game.playing) this.situations.admit(this.game, () => null);
    for (const situation of this.situations.all) {
      if (this.stopped) return;
      this.explore(situation);
    }
    this.finished = !this.stopped;
  }

  private get stopped(): boolean {
    return (
      this.budget.over ||
      (this.thorough && !this.exact) ||
      (this.doomed && this.puzzle.outlook.painless === true)
    );
  }

  private explore(situation: Situation): void {
    if (situation.stage !== "new") return;
    const { puzzle, game } = this;
    const { state, yard } = situation;
    game.restore(state);
    this.budget.spend(1);
    if (yard && new Prospects(puzzle, game, false).hopeless) {
      situation.stage = "hopeless";
      this.doomed = true;
      return;
    }
    situation.stage = "explored";
    if (yard) this.exploreYard(situation, yard);
    else for (const action of this.actions(null)) this.play(situation, state, action);
    if (this.stopped) situation.stage = "new";
  }

  private exploreYard(situation: Situation, yard: Yard): void {
    const { puzzle, situations } = this;
    const { state, pool } = situation;
    const kept = this.throws.sampled ? state.heroes.flatMap(({ gear }) => gear) : [];
    const layouts = new Layouts(puzzle, situations.yards, yard, pool, puzzle.where(state), kept);
    if (!this.arrange(state, layouts.delivered, state.spot)) situation.wins = true;
    for (const [number, spot] of stationsOf(puzzle, situations.yards, yard).entries()) {
      const asked = askedAt(puzzle, yard, pool, spot, number === 0, !this.throws.sampled);
      const site = puzzle.chart.siteAt(spot);
      const telling = layouts.telling(asked, site, MOST_LAYOUTS);
      if (!telling) this.exact = false;
      const parting = new Map<string, Layout[]>();
      const attempt = (layout: Layout, only: string | null): void => {
        if (this.stopped) return;
        const before = this.arrange(state, layout, spot);
        if (!before) situation.wins = true;
        if (!before && only === null) parting.set("", [layout]);
        for (const action of before ? this.actions(situation, number === 0) : []) {
          if (only && action.line !== only) continue;
          const stays = this.play(situation, before as Snapshot, action).every((next) =>
            this.keepsAll(situation, next, new Set()),
          );
          if (only === null && !stays)
            parting.set(action.line, [...(parting.get(action.line) ?? []), layout]);
        }
      };
      for (const layout of telling ?? layouts.oneAstray(puzzle.where(state), [], true)) attempt(layout, null);
      // After these commands some of the yard is out of reach, so it matters where everything was left.
      for (const [line, seen] of parting) {
        const all = layouts.all(this.thorough ? MOST_LAYOUTS : 4);
        if (!all) this.exact = false;
        for (const layout of all ?? seen.flatMap((from) => layouts.oneAstray(from, asked, !layouts.hasStray)))
          attempt(layout, line);
      }
    }
  }

  /** Puts the hero and the pieces in place. Null if that alone would have won the game. */
  private arrange(state: Snapshot, layout: Layout, spot: number): Snapshot | null {
    const { game, puzzle } = this;
    const where = puzzle.where(state);
    game.restore(state);
    game.state.spot = spot;
    if (spot >= 0) game.state.cell = spot;
    for (const { item, slot } of puzzle.pieces)
      relocate(game, item, where[slot] as number, layout[slot] as number);
    this.budget.spend(COMMAND);
    const { goal } = game.world;
    return goal.length > 0 && goal.every((item) => isDelivered(game, item)) ? null : game.snapshot();
  }

  /** What can be done now, less what only shuffles the situation's own states. */
  private actions(situation: Situation | null, gearing = true): Action[] {
    const { game, puzzle } = this;
    return puzzle.actions(game).filter(({ command, standing }) => {
      if (standing === "blocked") return false;
      if (!game.riddle && interceptor(game, command) !== null) return true;
      const { verb } = command;
      if (!situation?.yard) {
        const { battle } = game.state;
        if (battle && this.throws.sampled) return verb !== "attack" && !("item" in command);
        return !(verb === "attack" && puzzle.outlook.painless && battle?.enemies.length === 1);
      }
      const { yard, pool } = situation;
      if (verb === "go" || verb === "phrase") {
        const key = command.verb === "go" ? STEP_KEYS[command.direction] : "key" in command && command.key;
        return yard.exits.some((link) => link.from === game.state.spot && (link.key === key || link.shared));
      }
      if (verb !== "take" && verb !== "drop") return gearing || verb === "market";
      const piece = "item" in command ? puzzle.pieceOf(command.item) : undefined;
      return !piece || !pool.includes(piece) || yard.sticky[piece.slot]?.has(game.site);
    });
  }

  /** Returns the situations that the action leads to, and null for an ending, which another load may turn into a win. */
  private play(from: Situation, before: Snapshot, { command }: Action): (Situation | null)[] {
    const { game, situations } = this;
    const outcomes = this.throws.of(before, command);
    this.budget.spend(COMMAND * outcomes.length);
    return outcomes.flatMap(({ state, refusal, events, sure }) => {
      if (refusal) return [];
      from.wins ||= sure && state.status === "won";
      if (state.status !== "playing") return null;
      game.restore(state);
      if (situations.keys.isRunaway(game)) {
        this.exact = false;
        return [];
      }
      const rules = (): Rule[] => events.flatMap((event) => (event.type === "fired" ? event.rule : []));
      const next = situations.admit(game, () => ({
        from,
        before,
        rules: [...rules(), ...(game.riddle ? [game.riddle] : [])],
      }));
      if (sure && next.sources.at(-1) !== from) next.sources.push(from);
      from.next.add(next);
      return next;
    });
  }

  /** Whether, however this turns out, the old yard and its pool are still to hand. */
  private keepsAll(old: Situation, next: Situation | null, seen: Set<Situation>): boolean {
    if (!next) return old.pool.length === 0;
    if (seen.has(next)) return true;
    seen.add(next);
    const { yard, pool } = next;
    if (!yard) {
      this.explore(next);
      return (
        (!next.wins || old.pool.length === 0) &&
        [...next.next].every((after) => this.keepsAll(old, after, seen))
      );
    }
    const where = this.puzzle.where(next.state);
    const isLoose = ({ slot }: Piece): boolean =>
      [...(yard.sticky[slot] ?? [])].every((site) => old.yard?.sticky[slot]?.has(site));
    const isToHand = (piece: Piece): boolean =>
      pool.includes(piece) ? isLoose(piece) : where[piece.slot] === GONE;
    const gained = pool.filter((piece) => !old.pool.includes(piece));
    return (
      old.pool.length === 0 ||
      ([...(old.yard?.zones ?? [])].every((zone) => yard.zones.has(zone)) &&
        old.pool.every(isToHand) &&
        (this.puzzle.world.carry === null || gained.every(({ slot }) => yard.sticky[slot]?.size === 0)))
    );
  }
}

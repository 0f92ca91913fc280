import { type Action, actionsOf } from "../../engine/actions/actions.js";
import { holds } from "../../engine/rules/conditions.js";
import { cellCount } from "../../engine/places/floor.js";
import type { Game } from "../../engine/game.js";
import { interceptor } from "../../engine/handlers/dispatch.js";
import { ruleFor } from "../../engine/handlers/rules.js";
import type { Item } from "../../engine/model/item.js";
import type { Rule } from "../../engine/rules/rule.js";
import type { Snapshot } from "../../engine/state.js";
import type { World } from "../../engine/world.js";
import { type Piece, piecesOf, whereabouts } from "./baggage.js";
import { type Chart, chartOf } from "./chart.js";
import { factsOf, type Knowledge, remembered } from "./logic.js";
import { type Outlook, Stakes } from "./stakes.js";

/** All that can be worked out about a world before any search. */
export class Puzzle {
  readonly chart: Chart;
  readonly stakes: Stakes;
  readonly pieces: readonly Piece[];
  /** The same world with no move limit. */
  readonly timeless: World;
  /** Whether the loaded dice may miss a way to win: roaming monsters pay, and a party battle has too many turns. */
  readonly fickle: boolean;
  /** Whether a rule can add to the move limit. */
  readonly stretches: boolean;
  private readonly byItem: ReadonlyMap<Item, Piece>;
  private readonly props: Pick<World, "roamingRules" | "timers" | "rulesByKey">;
  private readonly changes = new Set<string>();
  private last: { state: Snapshot; where: readonly number[] } | null = null;

  constructor(
    readonly world: World,
    readonly outlook: Outlook,
  ) {
    this.timeless = { ...world, moves: null };
    this.chart = chartOf(outlook.blunders ? this.timeless : world);
    this.stakes = new Stakes(this.chart, outlook);
    this.pieces = piecesOf(this.stakes);
    this.byItem = new Map(this.pieces.map((piece) => [piece.item, piece]));
    const kept = (rules: readonly Rule[]): Rule[] => rules.filter((rule) => this.stakes.rules.has(rule));
    const byKey = [...world.rulesByKey].map(([key, rules]) => [key, kept(rules)] as const);
    this.props = {
      roamingRules: kept(world.roamingRules),
      timers: kept(world.timers),
      rulesByKey: new Map(byKey.filter(([, rules]) => rules.length > 0)),
    };
    this.fickle =
      (this.stakes.fights && world.battle === "party") ||
      (world.bestiary.length > 0 && world.locations.some(({ features }) => features.wild));
    const effects = this.chart.deeds.flatMap((deed) => deed.effects);
    this.stretches = effects.some((effect) => effect.kind === "moves" && effect.amount > 0);
    for (const effect of effects) {
      const amount = effect.kind === "add" ? effect.by : effect.kind === "gold" ? effect.amount : 1;
      const sign = effect.kind === "clear" || amount < 0 ? "-" : "+";
      for (const fact of factsOf(effect)) this.changes.add(sign + fact);
    }
  }

  /** The world to search: the real one, less the rules that can't matter and the time that they take. */
  stage(timed: boolean): World {
    return { ...(timed ? this.world : this.timeless), ...this.props };
  }

  pieceOf(item: Item): Piece | undefined {
    return this.byItem.get(item);
  }

  /** Whether any effect can set a flag or raise a counter; or with "-", clear or lower it. */
  can(sign: "+" | "-", fact: string): boolean {
    return this.changes.has(sign + fact);
  }

  where(state: Snapshot): readonly number[] {
    const { last } = this;
    if (last?.state.lying === state.lying && last.state.heroes === state.heroes) return last.where;
    this.last = { state: { ...state }, where: whereabouts(this.world, this.pieces, state) };
    return this.last.where;
  }

  /** What is true in the game now and will never change. */
  settled(game: Game): Knowledge {
    return (test) => {
      if (test.kind === "visited" || test.kind === "defeated") return holds(game, test) || null;
      if (test.kind !== "flag" && test.kind !== "count") return null;
      const now = holds(game, test);
      return this.can(now ? "-" : "+", `${test.kind} ${test.name}`) ? null : now;
    };
  }

  /** The game's own list of actions, less those that can't matter. Blocked ones that a lighter load allows stay. */
  actions(game: Game): Action[] {
    return actionsOf(game).filter(({ command, standing }) => {
      if (standing === "blocked")
        return command.verb === "take" || command.verb === "buy" ? this.minds(command.item) : false;
      const key = game.riddle ? null : interceptor(game, command);
      if (key !== null) {
        const rule = ruleFor(game, key);
        return rule !== undefined && this.stakes.rules.has(rule);
      }
      if ("item" in command) return command.verb !== "unequip" && this.minds(command.item);
      return command.verb !== "examine" && command.verb !== "talk";
    });
  }

  minds(item: Item): boolean {
    return item.ware ? this.stakes.tracks(`item ${item.id}`) : this.byItem.has(item);
  }
}

/** For finding wins. */
export const puzzleOf = remembered((world: World) => new Puzzle(world, {}));

/** The same puzzle with no thought for HP, where HP matters only by running out; otherwise null. */
export const painlessOf = remembered(({ world, outlook, stakes, fickle }: Puzzle): Puzzle | null => {
  const simple = world.battle === "duel" && world.heroDamage.min > 0 && !world.party;
  if (!stakes.painful || fickle || !simple) return null;
  const painless = new Puzzle(world, { ...outlook, painless: true });
  return painless.stakes.items.some(({ potent }) => potent) ? null : painless;
});

/** Past either of these, setting a search up would outlast any limit. */
const MOST_CELLS = 100_000;
const MOST_PIECES = 400;

/** Why a world is too large to search, if it is. */
export function excessOf(world: World): string | null {
  const cells = world.start ? cellCount(world.floors) : 0;
  if (cells > MOST_CELLS) return `The map has ${cells} cells, and the solver can follow ${MOST_CELLS}.`;
  const pieces = world.goal.length > MOST_PIECES ? world.goal.length : puzzleOf(world).pieces.length;
  return pieces > MOST_PIECES
    ? `${pieces} items bear on the win, and the solver can follow ${MOST_PIECES}.`
    : null;
}

import type { GameEvent } from "../../engine/events.js";
import type { Game } from "../../engine/game.js";
import { isDelivered } from "../../engine/handlers/turn.js";
import { get } from "../../engine/int-map.js";
import type { Item } from "../../engine/model/item.js";
import type { Rule } from "../../engine/rules/rule.js";
import { FAR } from "./chart.js";
import { Prospects } from "./prospects.js";
import type { Puzzle } from "./puzzle.js";
import { type Stop, Tour } from "./tour.js";

/** Something that must happen, at one of some spots, before a win of one kind. */
export interface Milestone extends Stop {
  readonly fact: string;
  readonly after: Milestone[];
  /** The item that it is about getting or delivering. */
  readonly item: Item | null;
  readonly delivery: boolean;
  readonly rules: ReadonlySet<Rule>;
  readonly shows: (game: Game) => boolean;
}

/** The milestones that a route has yet to pass. */
export interface Agenda {
  readonly left: ReadonlySet<Milestone>;
  /** For each way to win, what is left of its tour. */
  readonly masks: readonly number[];
}

/** Bounds the moves that a win needs from below, by the shortest walk past what must still happen. */
export class Milestones {
  readonly hopeless: boolean;
  readonly first: Agenda;
  /** For each way to win, all of its milestones. */
  readonly ways: Milestone[][];
  private readonly tours: Tour[];
  private readonly all: Milestone[];

  constructor(puzzle: Puzzle, game: Game) {
    const prospects = new Prospects(puzzle, game, true);
    const paths = prospects.wins.flatMap((win) => prospects.pathTo(win) ?? []);
    const byFact = new Map<string, Milestone>();
    for (const fact of new Set(paths.flatMap((path) => [...path]))) {
      const milestone = milestoneOf(puzzle, prospects, fact);
      if (milestone) byFact.set(fact, milestone);
    }
    const among = (facts: Iterable<string>): Milestone[] =>
      [...facts].flatMap((fact) => byFact.get(fact) ?? []);
    this.all = [...byFact.values()];
    for (const milestone of this.all) {
      milestone.after.push(
        ...among(prospects.pathTo(milestone.fact) ?? []).filter((other) => other !== milestone),
      );
    }
    this.hopeless = prospects.hopeless;
    this.ways = paths.map(among);
    this.tours = this.ways.map((stops) => new Tour(stops, game.state.spot, paths.length));
    this.first = this.agendaOf(new Set(this.all));
  }

  /** The agenda after a command. A delivery is the only milestone that can come undone. */
  after(agenda: Agenda, game: Game, events: readonly GameEvent[]): Agenda {
    let left: Set<Milestone> | null = null;
    for (const milestone of this.all) {
      const pending = agenda.left.has(milestone);
      if (!pending && !milestone.delivery) continue;
      const passed =
        milestone.shows(game) ||
        (milestone.rules.size > 0 &&
          events.some((event) => event.type === "fired" && milestone.rules.has(event.rule)));
      if (passed !== pending) continue;
      left ??= new Set(agenda.left);
      if (passed) left.delete(milestone);
      else left.add(milestone);
    }
    return left ? this.agendaOf(left) : agenda;
  }

  /** No win from here takes fewer moves; FAR if there is none. */
  bound({ masks }: Agenda, spot: number): number {
    return this.tours.reduce((least, tour, at) => Math.min(least, tour.from(spot, masks[at] as number)), FAR);
  }

  private agendaOf(left: ReadonlySet<Milestone>): Agenda {
    return { left, masks: this.tours.map((tour) => tour.maskOf(left)) };
  }
}

function milestoneOf({ world, chart }: Puzzle, prospects: Prospects, fact: string): Milestone | null {
  const means = prospects.means.filter((each) => each.gives.includes(fact) && prospects.isPossible(each));
  if (means.some(({ spots }) => spots === null)) return null;
  const spots = [...new Set(means.flatMap((each) => each.spots ?? []))];
  const [sort, number] = fact.split(" ");
  const item = sort === "item" || sort === "delivered" ? (world.items[Number(number)] as Item) : null;
  const foes = means.flatMap(({ deed }) => deed?.enemy?.id ?? []);
  const shows = (game: Game): boolean => {
    if (foes.some((id) => game.state.defeated.has(id))) return true;
    if (sort === "visited") return get(game.state.visited, Number(number)) === true;
    return item !== null && (sort === "item" ? game.holds(item) : isDelivered(game, item));
  };
  const rules = new Set(means.flatMap(({ deed }) => deed?.rule ?? []));
  return {
    fact,
    spots,
    distance: chart.distanceTo(spots),
    after: [],
    item,
    delivery: sort === "delivered",
    rules,
    shows,
  };
}

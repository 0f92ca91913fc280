import { holds } from "../../../engine/rules/conditions.js";
import type { Game } from "../../../engine/game.js";
import { triesLeft } from "../../../engine/handlers/rules.js";
import { get } from "../../../engine/int-map.js";
import type { Effect, Rule } from "../../../engine/rules/rule.js";
import type { Piece } from "../baggage.js";
import { type Link, Zones } from "../chart.js";
import type { Keys } from "../key.js";
import { IGNORANCE, type Knowledge, verdict } from "../logic.js";
import type { Puzzle } from "../puzzle.js";

/** Ground that the hero can wander at will, whatever is in hand, with nothing coming of it. */
export interface Yard {
  readonly id: number;
  readonly zones: ReadonlySet<number>;
  readonly sites: ReadonlySet<number>;
  /** The steps that leave it, or may set something off. */
  readonly exits: readonly Link[];
  /** By slot: the sites in it where a rule may stand in for taking or dropping the piece. */
  readonly sticky: readonly ReadonlySet<number>[];
}

/** With a game, what its plot settles is known; with none, nothing is. */
function knowledgeOf(game: Game | null): Knowledge {
  if (!game) return IGNORANCE;
  return (test) => (["flag", "count", "visited", "defeated"].includes(test.kind) ? holds(game, test) : null);
}

export class Yards {
  /** The parts of the map that are one yard whatever happens. */
  readonly zones: Zones;
  private readonly known = new Map<string, Yard>();
  private readonly guards: readonly Rule[][];

  constructor(
    private readonly puzzle: Puzzle,
    private readonly keys: Keys,
  ) {
    this.zones = new Zones(puzzle.chart, (link) => this.isCalm(link, null));
    this.guards = puzzle.pieces.map(({ item }) => puzzle.stakes.guards(item));
  }

  around(game: Game): Yard {
    const zone = this.zones.of(game.state.spot);
    const plot = this.keys.plot(game).id;
    const known = this.known.get(`${plot} ${zone}`);
    if (known) return known;
    const { zones, puzzle } = this;
    const calm = new Set(zones.borders.filter((link) => this.isCalm(link, game)));
    const spread = (near: "from" | "to", far: "from" | "to"): Set<number> => {
      const next = new Map<number, number[]>();
      for (const link of calm)
        next.set(zones.of(link[near]), [...(next.get(zones.of(link[near])) ?? []), zones.of(link[far])]);
      const reached = new Set([zone]);
      for (const each of reached) for (const other of next.get(each) ?? []) reached.add(other);
      return reached;
    };
    const back = spread("to", "from");
    const members = new Set(
      [...spread("from", "to")].filter((other) => back.has(other)).sort((a, b) => a - b),
    );
    const sites = new Set(
      [...members].flatMap((each) => zones.members[each] ?? []).map((spot) => puzzle.chart.siteAt(spot)),
    );
    const yard: Yard = {
      id: Math.min(...members),
      zones: members,
      sites,
      exits: zones.borders.filter(
        (link) => members.has(zones.of(link.from)) && !(calm.has(link) && members.has(zones.of(link.to))),
      ),
      sticky: puzzle.pieces.map((piece) => this.stickySites(piece, sites, game)),
    };
    for (const each of members) this.known.set(`${plot} ${each}`, yard);
    return yard;
  }

  private stickySites({ slot }: Piece, sites: ReadonlySet<number>, game: Game): ReadonlySet<number> {
    const live = (this.guards[slot] as Rule[]).filter((rule) => mayRespond(rule, game));
    return new Set(live.flatMap(({ at }) => (at ? (sites.has(at.index) ? at.index : []) : [...sites])));
  }

  private isCalm({ from, to, key, when, shared }: Link, game: Game | null): boolean {
    const { chart, world, stakes } = this.puzzle;
    const [here, there] = [chart.placeAt(from), chart.placeAt(to)];
    if (shared || verdict(when, knowledgeOf(game)) !== true) return false;
    if (world.rulesByKey.get(key)?.some((rule) => (rule.at ?? here) === here && mayRespond(rule, game)))
      return false;
    const stirs = (rule: Rule, known: Game | null): boolean =>
      stakes.rules.has(rule) &&
      mayFire(rule, known) &&
      (rule.ask !== null || rule.then.some((effect) => this.changes(effect, known)));
    // Even before a timer can fire, each step decides on which later move it will.
    const ticks = (rule: Rule): boolean => !(game && get(game.state.fired, rule.index)) && stirs(rule, null);
    if (world.timers.some(ticks)) return false;
    if (!there)
      return (game !== null && get(game.state.cleared, to) === true) || "ns$".includes(chart.letterAt(to));
    const { enemies, wild, enterRules } = there.features;
    if (wild || (game ? game.enemiesIn(there) : enemies).length > 0) return false;
    if (stakes.tracks(`visited ${there.index}`) && !(game && get(game.state.visited, there.index)))
      return false;
    return here === there || !enterRules.some((rule) => stirs(rule, game));
  }

  private changes(effect: Effect, game: Game | null): boolean {
    if (
      game &&
      (effect.kind === "set" || effect.kind === "clear") &&
      game.state.flags.has(effect.name) === (effect.kind === "set")
    )
      return false;
    return this.puzzle.stakes.matters(effect);
  }
}

function mayFire(rule: Rule, game: Game | null): boolean {
  if (game && (get(game.state.fired, rule.index) || triesLeft(game, rule) === 0)) return false;
  return verdict(rule.when, knowledgeOf(game)) !== false;
}

function mayRespond(rule: Rule, game: Game | null): boolean {
  return mayFire(rule, game) || rule.otherwise.some(({ when }) => verdict(when, knowledgeOf(game)) !== false);
}

import { holds } from "../../engine/rules/conditions.js";
import type { Game } from "../../engine/game.js";
import { stockAt } from "../../engine/handlers/market.js";
import { triesLeft } from "../../engine/handlers/rules.js";
import { get } from "../../engine/int-map.js";
import type { Location } from "../../engine/model/location.js";
import { ALWAYS, type Condition, type Effect } from "../../engine/rules/rule.js";
import { HELD } from "./baggage.js";
import { type Chart, cellsWith, FAR, Zones } from "./chart.js";
import { type Deed, factsOf, type Knowledge, placesAfter, remembered } from "./logic.js";
import type { Puzzle } from "./puzzle.js";

/** Something that must come true: a fact, one of several things, or all of them. */
type Need = string | { readonly any: Need[] } | { readonly all: Need[] };

/** One way in which facts can come true. */
export interface Means {
  readonly need: Need;
  readonly gives: readonly string[];
  /** Where the hero must be for it; null for anywhere. */
  readonly spots: readonly number[] | null;
  readonly deed: Deed | null;
}

const FREE: Need = { all: [] };
const HOPELESS: Need = { any: [] };
const NOTHING: ReadonlySet<string> = new Set();

const openZones = remembered((chart: Chart) => new Zones(chart, ({ when }) => when === ALWAYS));

/**
 * What could still happen in a kinder game, where nothing is ever lost, nothing weighs anything and every fight is won.
 * What can't happen there can't happen at all, and what a win needs there it needs in the real game.
 */
export class Prospects {
  readonly means: Means[] = [];
  /** Each way to win gives a fact of its own. */
  readonly wins: string[] = [];
  /** For each fact that can come true, the facts that must come true on the way, itself included. */
  private readonly paths = new Map<string, ReadonlySet<string>>();
  private readonly where: readonly number[];
  private readonly settled: Knowledge;

  /** Without `ordered`, it only finds what is possible. */
  constructor(
    private readonly puzzle: Puzzle,
    private readonly game: Game,
    private readonly ordered: boolean,
  ) {
    this.where = puzzle.where(game.state);
    this.settled = puzzle.settled(game);
    this.paths.set(this.zone(game.state.spot), NOTHING);
    for (const { id } of game.itemsHeld) this.paths.set(`item ${id}`, NOTHING);
    this.addGround();
    for (const deed of puzzle.chart.deeds) this.addDeed(deed);
    this.addFates();
    for (let changed = true; changed; ) {
      changed = false;
      for (const means of this.means) changed = this.spread(means) || changed;
    }
  }

  get hopeless(): boolean {
    return !this.wins.some((win) => this.paths.has(win));
  }

  pathTo(fact: string): ReadonlySet<string> | undefined {
    return this.paths.get(fact);
  }

  canReach(place: Location): boolean {
    return this.pathOf(this.at([place])) !== undefined;
  }

  isPossible({ need }: Means): boolean {
    return this.pathOf(need) !== undefined;
  }

  private zone(spot: number): string {
    return this.puzzle.world.start ? `zone ${openZones(this.puzzle.chart).of(spot)}` : "zone";
  }

  private at(places: readonly Location[]): Need {
    return { any: [...new Set(this.spotsOf(places).map((spot) => this.zone(spot)))] };
  }

  private spotsOf(places: readonly Location[]): number[] {
    return places.flatMap((place) => this.puzzle.chart.spotsOf(place));
  }

  private add(need: Need, gives: string[], spots: Means["spots"], deed: Deed | null = null): void {
    this.means.push({ need, gives, spots, deed });
  }

  private addGround(): void {
    const { puzzle, game } = this;
    const { world, chart, stakes } = puzzle;
    for (const { from, to, when } of world.start ? openZones(chart).borders : []) {
      this.add({ all: [this.zone(from), this.needOf(when, chart.placeAt(from))] }, [this.zone(to)], null);
    }
    for (const { item, slot } of puzzle.pieces) {
      const site = this.where[slot] as number;
      const spots = site < 0 ? [] : chart.spotsAt(site);
      this.add({ any: spots.map((spot) => this.zone(spot)) }, [`item ${item.id}`], spots);
    }
    for (const { id } of world.wares) this.paths.set(`item ${id}`, NOTHING);
    for (const place of world.locations) {
      const gives = place.features.market ? stockAt(game, place.index).map((id) => `item ${id}`) : [];
      if (stakes.tracks(`visited ${place.index}`)) gives.push(`visited ${place.index}`);
      if (gives.length > 0) this.add(this.at([place]), gives, chart.spotsOf(place));
    }
  }

  private addDeed(deed: Deed): void {
    const { puzzle, game } = this;
    const { rule, enemy, effects, places } = deed;
    if (rule && !puzzle.stakes.rules.has(rule)) return;
    const asking = rule !== null && game.state.riddles.includes(rule.index);
    if (rule && !asking && (get(game.state.fired, rule.index) || triesLeft(game, rule) === 0)) return;
    const only = places?.length === 1 ? (places[0] as Location) : null;
    const need = asking ? FREE : { all: [places ? this.at(places) : FREE, this.needOf(deed.when, only)] };
    const gives = effects.flatMap((effect) => this.giftsOf(effect));
    if (enemy) gives.push(`defeated ${enemy.id}`);
    const after = placesAfter(deed);
    // The search can't see a penalty or a second defeat happen, so it can't tick them off as milestones.
    const unseen = deed.penalty || (enemy !== null && game.state.defeated.has(enemy.id));
    this.add(need, gives, after && !unseen && !asking ? this.spotsOf(after) : null, deed);
  }

  private giftsOf(effect: Effect): string[] {
    if (effect.kind === "teleport") return [this.zone(effect.location.spot)];
    if (effect.kind === "end") return effect.ending.result === "win" ? [this.newWin()] : [];
    const gains = ["give", "place", "set"].includes(effect.kind) || (effect.kind === "add" && effect.by > 0);
    return gains ? factsOf(effect) : [];
  }

  private newWin(): string {
    this.wins.push(`win ${this.wins.length}`);
    return this.wins.at(-1) as string;
  }

  private addFates(): void {
    const { world, chart } = this.puzzle;
    const lastFloor = world.floors.at(-1);
    if (!world.start && lastFloor) {
      const finish = cellsWith(lastFloor, "f");
      const near = chart.distanceTo(finish)(this.game.state.spot) < FAR;
      this.add(near ? FREE : HOPELESS, [this.newWin()], finish);
    }
    if (world.goal.length === 0) return;
    const deliveries = world.goal.map((item): Need => {
      const { id, target } = item;
      if (!target) return HOPELESS;
      if (this.game.lyingAt(target.index).includes(id)) return FREE;
      this.add({ all: [`item ${id}`, this.at([target])] }, [`delivered ${id}`], chart.spotsOf(target));
      return `delivered ${id}`;
    });
    this.add({ all: deliveries }, [this.newWin()], null);
  }

  private needOf(condition: Condition, place: Location | null, wanted = true): Need {
    if (condition.kind === "not") return this.needOf(condition.condition, place, !wanted);
    if ("conditions" in condition) {
      const parts = condition.conditions.map((part) => this.needOf(part, place, wanted));
      return (condition.kind === "all") === wanted ? { all: parts } : { any: parts };
    }
    if (!wanted) return this.settled(condition) ? HOPELESS : FREE;
    if (condition.kind === "gold" || condition.kind === "fighting") return FREE;
    if (condition.kind === "here") {
      const lies = this.puzzle.pieces.some(({ item, slot }) => {
        const site = this.where[slot] as number;
        return condition.items.includes(item) && site > HELD && (place?.index ?? site) === site;
      });
      if (lies) return FREE;
    } else if (holds(this.game, condition)) return FREE;
    return { any: factsOf(condition) };
  }

  private pathOf(need: Need): ReadonlySet<string> | undefined {
    if (typeof need === "string") return this.paths.get(need);
    let path = "all" in need ? NOTHING : undefined;
    for (const part of "all" in need ? need.all : need.any) {
      const other = this.pathOf(part);
      if ("any" in need) path = path && other ? common(path, other) : (path ?? other);
      else if (!other) return undefined;
      else if (other.size > 0) path = path?.size ? new Set([...path, ...other]) : other;
    }
    return path;
  }

  private spread({ need, gives }: Means): boolean {
    if (gives.every((fact) => this.paths.get(fact) === NOTHING)) return false;
    const path = this.pathOf(need);
    if (!path) return false;
    let changed = false;
    for (const fact of gives) {
      const own = this.ordered && !fact.startsWith("zone") ? new Set(path).add(fact) : path;
      const known = this.paths.get(fact);
      const shared = known ? common(known, own) : own;
      if (shared.size === known?.size) continue;
      this.paths.set(fact, shared);
      changed = true;
    }
    return changed;
  }
}

function common(some: ReadonlySet<string>, others: ReadonlySet<string>): ReadonlySet<string> {
  return some === others || some.size === 0 ? some : new Set([...some].filter((fact) => others.has(fact)));
}

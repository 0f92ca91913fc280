import { FIXED_SEED, Game } from "../../engine/game.js";
import { hasWin } from "../../engine/rules/effect-sources.js";
import type { Snapshot } from "../../engine/state.js";
import { counted } from "../../engine/text.js";
import type { World } from "../../engine/world.js";
import { isDealt } from "../advice/advice.js";
import { playthrough } from "../balance/bot.js";
import { Analysis, excessOf } from "./analysis/analysis.js";
import { FAR } from "./analysis/place-graph.js";
import { bestRoute, type Effort, type Finding } from "./best-route.js";
import type { Budget } from "./budget.js";
import { knownRoute, replay, typed } from "./find/replay.js";
import { WidthSearch } from "./find/width-search.js";
import { endsOf } from "./prove/every-seed.js";
import { obstacleOf } from "./prove/obstacle.js";
import type { Luck } from "./search/loaded-dice.js";
import type { Route } from "./search/problem.js";
import { Simulation, type Step } from "./search/simulation.js";
import type { Limit, Solution } from "./solution.js";
import { LIMITS } from "./wording.js";

/** What is known of the win. `steps` are those of the best one found, with the move limit or without. */
export type Win = Omit<Solution, "deadEnds" | "deadEndsComplete" | "deadEndsSearched" | "states"> & {
  readonly steps: readonly Step[] | null;
};

const SEEDS_TRIED = 20;
const SECOND_OPINION = 1000;
const MOST_MENDINGS = 4;
const NO_WIN: Win = {
  result: "unknown",
  moves: null,
  shortest: false,
  seed: null,
  commands: [],
  spare: null,
  reason: null,
  movesNeeded: null,
  stoppedBy: null,
  steps: null,
};

const ONE_SEED = { seed: FIXED_SEED, reason: "No other seed was tried." };
const isWon = ({ status }: Snapshot): boolean => status === "won";
const linesOf = (steps: readonly Step[]): string[] => steps.map(({ line }) => line);

const PARTY_ADVICE =
  'A party world has no one route to find: "adventure balance" simulates its battles instead.';

/** A route that wins on any dice if one is found, or else on one seed; or the reason that there is neither. */
export function findWin(world: World, budget: Budget, share: number): Win {
  if (world.kind === "party") return { ...NO_WIN, reason: PARTY_ADVICE };
  if (isDealt(world)) return botWin(world, budget);
  const excess = excessOf(world);
  const found: Win = excess
    ? { ...NO_WIN, reason: excess, stoppedBy: "size" }
    : new WinSearch(Analysis.of(world), budget, share).run();
  const dicey = world.enemies.size > 0 || world.rules.some(({ chance }) => chance < 1);
  // The search starts from the world's own walkthrough, but can't follow every way of typing one.
  const own = world.solution && (found.moves === null || !dicey) && typed(world, world.solution, null, isWon);
  if (!own || own.end.moves >= (found.moves ?? FAR)) return found;
  return { ...winOf(world, own.lines, [own.end]), ...(dicey && ONE_SEED), stoppedBy: found.stoppedBy };
}

/** Where the seed deals the map, nothing is searched: the bot that measures balance plays a few seeds. */
function botWin(world: World, budget: Budget): Win {
  for (let seed = FIXED_SEED; seed < FIXED_SEED + SEEDS_TRIED && !budget.over; seed++) {
    const lines = playthrough(new Game(world, { seed, name: world.hero.name }));
    budget.spend(lines.length);
    const script = typed(world, lines, seed, isWon);
    if (script)
      return { ...winOf(world, script.lines, [script.end]), seed, reason: "Each seed deals another map." };
  }
  const reason =
    'A careful bot lost on each seed that it tried. "adventure balance" measures a world that the seed deals.';
  return { ...NO_WIN, reason, stoppedBy: budget.limitMet };
}

function winOf({ moves: limit }: World, commands: string[], ends: readonly Snapshot[]): Win {
  const moves = Math.max(...ends.map((end) => end.moves));
  const left = Math.min(...ends.map((end) => (limit ?? 0) + end.extraMoves - end.moves));
  return { ...NO_WIN, result: "winnable", commands, moves, spare: limit === null ? null : Math.max(0, left) };
}

class WinSearch {
  private readonly world: World;
  private readonly known: (readonly Step[])[];

  constructor(
    private readonly analysis: Analysis,
    private readonly budget: Budget,
    private readonly share: number,
  ) {
    this.world = analysis.world;
    const route = knownRoute(new Simulation(analysis, FIXED_SEED));
    this.known = route ? [route] : [];
  }

  run(): Win {
    const win = this.reason();
    return (win.result === "unwinnable" && hasWin(this.world) && this.secondOpinion()) || win;
  }

  /** A proof rests on what each effect says of itself. A short search that trusts none of that has the last word. */
  private secondOpinion(): Win | null {
    const simulation = new Simulation(this.analysis.whole, FIXED_SEED);
    const route = new WidthSearch({ simulation, starts: simulation.openings() }, null).run(
      this.budget.share(1, SECOND_OPINION),
    );
    const script = route && typed(this.world, linesOf(route.steps), null, isWon);

    return (
      script && { ...winOf(this.world, script.lines, [script.end]), ...(this.analysis.random && ONE_SEED) }
    );
  }

  private reason(): Win {
    const { analysis, budget, world } = this;
    const { random, seedBySeed } = analysis;
    const obstacle = hasWin(world)
      ? obstacleOf(analysis)
      : "This world has no goal and no winning ending, so it is free to roam.";
    if (obstacle) return { ...NO_WIN, result: "unwinnable", reason: obstacle };
    if (seedBySeed)
      return this.gamble("Its markets or its battles are judged one seed at a time.") ?? this.giveUp(null);

    // A route that wins on any dice wins on these, so none is shorter than the best on these.
    let sure = this.search(
      "worst",
      "best",
      budget.share(random ? 0.6 : analysis.unlimited === world ? 1 : 0.8),
    );
    let won = this.certain(sure);
    if (
      !won?.shortest &&
      [...analysis.relevance.rules].some(({ chance }) => chance < 1) &&
      sure.floor < FAR
    ) {
      const other = this.search("worst-eventful", "best", budget.share(0.4));
      const floor = Math.max(sure.floor, other.floor);
      const wins = [
        won && { ...won, shortest: floor >= (won.moves ?? FAR) },
        this.certain({ ...other, floor }),
      ];
      won = wins.reduce((best, each) => ((each?.moves ?? FAR) < (best?.moves ?? FAR) ? each : best));
      sure = { ...sure, floor };
    }
    if (won) return won;

    const anyLuck = analysis.harmNeverHelps ? "best" : "all";
    const lucky = random ? this.search(anyLuck, "any", budget.share(0.4)) : sure;
    if (lucky.floor >= FAR) return this.unwinnable(random ? anyLuck : "worst");
    const why =
      sure.floor >= FAR
        ? "No route wins under every seed."
        : "No route was found that wins under every seed.";
    const gamble = random ? this.gamble(why) : null;
    if (gamble || !lucky.route) return gamble ?? this.giveUp(sure);
    const reason = random
      ? "It can be won on the best of dice, but no seed that was tried is lucky enough."
      : "A route was found, but typing it did not win. A command of it may read as something else.";
    return { ...NO_WIN, reason };
  }

  private search(
    luck: Luck | number,
    wanted: Effort["wanted"],
    budget: Budget,
    world = this.world,
    from?: Snapshot,
  ): Finding {
    const simulation = new Simulation(this.analysis, luck, world);
    const starts = from ? [from] : simulation.openings();
    const finding = bestRoute(
      { simulation, starts },
      { wanted, share: this.share, known: from ? [] : this.known },
      budget,
    );
    if (finding.route && !from && !simulation.forks) this.known.push(finding.route.steps);
    return finding;
  }

  /** The route, if it wins whatever the dice. Where some leave it short of the win, steps are added for those. */
  private certain({ route, floor, stoppedBy }: Finding): Win | null {
    const { analysis, world, budget } = this;
    let steps = route?.steps;
    for (let mendings = 0; steps && mendings <= MOST_MENDINGS; mendings++) {
      const lines = linesOf(steps);
      const ends = analysis.random ? endsOf(analysis, lines, "lost", budget.grace()) : [];
      const short = ends?.find(({ status }) => status !== "won");
      if (short) {
        const more = this.search("worst", "good", budget.share(0.1, 3000), world, short).route;
        steps = more ? [...steps, ...more.steps] : undefined;
        continue;
      }
      const script = ends && typed(world, lines, null, isWon);
      if (!script) break;
      const win = winOf(world, script.lines, [script.end, ...ends]);
      return { ...win, shortest: floor >= (win.moves ?? FAR), stoppedBy, steps };
    }
    return null;
  }

  private gamble(reason: string): Win | null {
    const { world, budget } = this;
    for (
      let seed = FIXED_SEED;
      seed < FIXED_SEED + SEEDS_TRIED && (seed === FIXED_SEED || !budget.over);
      seed++
    ) {
      const { route, floor, stoppedBy } = this.search(seed, "best", budget.share(0.3, 20_000));
      const script = route && typed(world, linesOf(route.steps), seed, isWon);
      if (script)
        return {
          ...winOf(world, script.lines, [script.end]),
          shortest: floor >= route.moves,
          seed,
          reason,
          stoppedBy,
          steps: route.steps,
        };
    }
    return null;
  }

  /** It is proved that there is no win. This finds out whether only the move limit is in the way. */
  private unwinnable(luck: Luck): Win {
    const { analysis, world, budget } = this;
    const lost = (reason: string): Win => ({ ...NO_WIN, result: "unwinnable", reason });
    const free =
      analysis.unlimited === world ? null : this.search(luck, "best", budget.share(0.6), analysis.unlimited);
    if (!free || free.floor >= FAR) {
      const heavy = world.goal.find(({ weight }) => weight > (world.carry ?? weight));
      return lost(
        heavy
          ? `${heavy.name} weighs ${heavy.weight}, and no more than ${world.carry} can be carried.`
          : "Every way of playing ends short of a win.",
      );
    }
    const route = [
      free.route,
      analysis.random ? this.search("worst", "good", budget.share(0.5), analysis.unlimited).route : null,
    ];
    const [best] = route.flatMap((each) => (each && this.limitFor(each) !== null ? each : []));
    const movesNeeded = best ? this.limitFor(best) : null;
    if (!best || movesNeeded === null) return lost(`No win fits the move limit of ${world.moves}.`);
    const dice = analysis.random ? " on good dice" : "";
    const need =
      movesNeeded === best.moves
        ? `It needs ${free.floor >= best.moves ? "" : "at most "}${counted(movesNeeded, "move")}${dice}`
        : `A limit of ${counted(movesNeeded, "move")} is enough${dice}`;
    return { ...lost(`${need}, and the move limit is ${world.moves}.`), movesNeeded, steps: best.steps };
  }

  /** The least move limit under which a route wins, on the worst dice or the best. */
  private limitFor({ steps, moves }: Route): number | null {
    const fits = (limit: number): boolean =>
      (["worst", "best"] as const).some((luck) => {
        const simulation = new Simulation(this.analysis, luck, { ...this.world, moves: limit });
        return replay(simulation, simulation.openings()[0] as Snapshot, steps) !== null;
      });
    let [few, enough] = [this.world.moves ?? 0, moves + 2 ** 20];
    if (!fits(enough)) return null;
    while (enough - few > 1) {
      const middle = (few + enough) >> 1;
      if (fits(middle)) enough = middle;
      else few = middle;
    }
    return enough;
  }

  private giveUp(finding: Finding | null): Win {
    const { budget, world } = this;
    const stoppedBy: Limit = budget.limitMet ?? finding?.stoppedBy ?? "states";
    const limit = `the limit on ${LIMITS[stoppedBy]}`;
    const { unlimited } = this.analysis;
    const best =
      finding && unlimited !== world ? this.search("worst", "good", budget, unlimited).route : null;
    const movesNeeded = best ? this.limitFor(best) : null;
    const far =
      best && movesNeeded !== null
        ? `The best win that it found needs a limit of ${movesNeeded} moves, and the limit is ${world.moves}.`
        : `At its nearest it had done about ${Math.round((finding?.progress ?? 0) * 100)}% of what a win seems to need.`;
    const reason = `The search met ${limit} after ${counted(budget.states, "state")}, with no win and no proof that there is none. ${far}`;
    return { ...NO_WIN, reason, stoppedBy, movesNeeded, steps: best?.steps ?? null };
  }
}

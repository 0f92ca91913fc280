import type { Game } from "../../../engine/game.js";
import { agree } from "../../../engine/grammar.js";
import type { Item } from "../../../engine/model/item.js";
import type { Rule } from "../../../engine/rules/rule.js";
import { rulesThatMayFire, triesLeft } from "../../../engine/rules/triggers.js";
import { goldOf, type Snapshot } from "../../../engine/state.js";
import { holderOf, holdersOf, moveItem } from "../../../engine/things/whereabouts.js";
import type { Simulation, Step } from "../search/simulation.js";

export interface Blame {
  /** Dead ends with one cause are reported once. Each command that wastes a thing is a cause of its own. */
  readonly cause: string;
  readonly reason: string;
}

export interface Slip {
  readonly before: Snapshot;
  readonly step: Step;
  readonly after: Snapshot;
}

/** What was lost by a step. It is found by putting things back, one at a time, until `mends` says that a win is back too. */
export function blame(
  simulation: Simulation,
  { before, step, after }: Slip,
  mends: (state: Snapshot) => boolean,
): Blame {
  const { game, analysis } = simulation;
  const { command } = step;
  const items = [...analysis.relevance.items].filter(({ traits }) => !traits.fixed);
  const whereIs = (item: Item): unknown =>
    holdersOf(game, item)
      .map((holder) => (holder.kind === "hero" || holder.kind === "stall" ? holder.kind : holder.id))
      .join();
  game.restore(before);
  const were = new Map(items.map((item) => [item, whereIs(item)]));
  const asked = game.riddle;
  const fired = rulesThatMayFire(game, command)[0];
  const how = fired ? `rule ${fired.index}` : asked ? `answer ${asked.index} ${step.line}` : command.verb;
  const mended = (repair: (game: Game) => void): boolean => {
    game.restore(after);
    repair(game);
    const works = mends(game.snapshot());
    game.restore(after);
    return works;
  };

  game.restore(after);
  const place = game.location.terrain ? "this room" : game.location.label;
  if (asked && triesLeft(game, asked) === 0)
    return {
      cause: `riddle ${asked.index}`,
      reason: `The question "${asked.ask?.question}" has no tries left.`,
    };
  const trades = goldOf(after) !== goldOf(before);
  if (trades && mended(({ hero }) => hero.update({ gold: 1e9 })))
    return {
      cause: `gold ${fired ? how : step.line}`,
      reason: "Gold has been wasted, and too little is left for a win.",
    };

  // Suspect first what this step moved, then what has been moved at all.
  const suspicion = (item: Item): number =>
    were.get(item) !== whereIs(item)
      ? 0
      : holderOf(game, item) !== item.startsIn
        ? 1
        : holderOf(game, item)
          ? 2
          : 3;
  const suspects = items
    .filter((item) => !game.holds(item))
    .map((item) => [item, suspicion(item)] as const)
    .sort((a, b) => a[1] - b[1]);
  const fetch = (item: Item): boolean => mended(() => moveItem(game, item, holderOf(game, item), game.hero));
  const culprit = suspects.find(([item, rank]) => rank < 2 && fetch(item));
  if (culprit) return lossOf(game, culprit[0], culprit[1] === 0 ? how : null);

  if (after.battle && !before.battle)
    return {
      cause: `battle ${place}`,
      reason: `The battle in ${place} can be neither won nor usefully fled.`,
    };
  const restored = (): void => {
    for (const hero of game.heroes) hero.heal();
  };
  if (game.heroes.some((hero) => hero.hp < hero.maxHp) && mended(restored))
    return { cause: "wounds", reason: "The hero is too badly hurt for what must still be done." };
  if (before.battle && !after.battle && command.verb !== "run")
    return { cause: `victory ${place}`, reason: `Ending the battle in ${place} shuts off every way to win.` };
  for (const [name, count] of after.counts) {
    const earlier = before.counts.get(name) ?? game.world.meters.get(name)?.start ?? 0;
    const refill = (): void => {
      game.state.counts = new Map(after.counts).set(name, earlier);
    };
    if (count < earlier && mended(refill))
      return {
        cause: `count ${name} ${fired ? how : ""}`,
        reason: `There is too little ${name} left for a win.`,
      };
  }
  const rule = fired ?? asked;
  if (rule && after.place === before.place)
    return { cause: how, reason: `${nameOf(rule, step)} shuts off every way to win.` };
  const left = suspects.find(([item, rank]) => rank >= 2 && fetch(item));
  if (left) return lossOf(game, left[0], null);
  return after.place === before.place
    ? { cause: step.line, reason: `"${step.line}" shuts off every way to win.` }
    : { cause: `place ${place}`, reason: `There is no way back from ${place} to what a win still needs.` };
}

/** `how` is the command that has just moved the item, if one has. */
function lossOf(game: Game, item: Item, how: string | null): Blame {
  const holder = holdersOf(game, item).at(-1);
  const is = agree(item, "is", "are");
  if (holder?.kind === "location")
    return { cause: `left ${item.id}`, reason: `${item.name} ${is} left out of reach (${holder.label}).` };
  return how
    ? {
        cause: `gone ${item.id} ${how}`,
        reason: `${item.name} ${is} gone, and with ${agree(item, "it", "them")} every way to win.`,
      }
    : { cause: `left ${item.id}`, reason: `${item.name} can no longer be had.` };
}

function nameOf({ line }: Rule, step: Step): string {
  return `"${step.line}"${line === null ? "" : ` (world.yaml, line ${line})`}`;
}

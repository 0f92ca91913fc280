import type { Game } from "../../../engine/game.js";
import { remembered } from "../../../engine/remembered.js";
import { not, verdictOn } from "../../../engine/rules/condition.js";
import type { Rule } from "../../../engine/rules/rule.js";
import type { Analysis } from "../analysis/analysis.js";
import { isFatal } from "../analysis/hazards.js";
import { RelaxedRules } from "../analysis/relaxed-rules.js";

const MOST_PLACES = 5000;

const isSure = ({ trigger, at, once, chance, ask }: Rule): boolean =>
  trigger.kind === "every" && !at && !once && chance >= 1 && !ask;
const periodOf = ({ trigger }: Rule): number => (trigger.kind === "every" ? trigger.moves : Infinity);

/** For each meter that kills when it is empty: its drain, and the nodes of all that could save the hero. */
const deadlinesOf = remembered(({ world, relaxed, places, model: { resources } }: Analysis) => {
  const deadly = resources.flatMap(({ fact, drain }) => {
    const loss =
      drain.then.flatMap(({ changes }) => changes).find((change) => change.fact.id === fact.id)?.by ?? 0;
    const death = world.periodicRules.find(
      (rule) =>
        isSure(rule) &&
        isFatal(rule) &&
        verdictOn(rule.when, (test) => (test.fact.id === fact.id ? test.min <= 0 && test.max >= 0 : null)),
    );
    const isMeter = fact.kind === "count" && world.meters.has(fact.subject);
    return death && isMeter && loss < 0 && isSure(drain) ? { fact, drain, loss: -loss, death } : [];
  });
  if (deadly.length === 0 || places.size > MOST_PLACES) return null;
  const timed = new RelaxedRules(relaxed.game, places, "moves");
  const { model, facts } = timed;
  const deadlines = deadly.map((deadline) => {
    const refills = timed.causesOf(deadline.fact).filter(({ change }) => change.direction !== "lowers");
    const rescues = [
      model.win,
      facts.need(not(deadline.drain.when), null),
      ...refills.map(({ source }) => timed.setOff(source)),
    ];
    return { ...deadline, rescues };
  });
  model.finish();
  return { model, deadlines };
});

/** Whether a meter is sure to kill the hero before they can win, refill it or stop its drain, and `within` so many moves. */
export function isOutOfTime(analysis: Analysis, game: Game, within = Infinity): boolean {
  const { model, deadlines = [] } = deadlinesOf(analysis) ?? {};
  const { moves } = game.state;
  const near = deadlines.flatMap(({ fact, drain, loss, death, rescues }) => {
    const period = periodOf(drain);
    const empty = period * (Math.floor(moves / period) + Math.ceil(fact.value(game) / loss));
    const dead =
      Math.max(moves, empty) + periodOf(death) - Number(death.index > drain.index && empty > moves);
    return dead - moves <= within ? { left: dead - moves, rescues } : [];
  });
  if (!model || near.length === 0) return false;
  model.evaluate(game);
  analysis.model.graph.work += model.graph.nodes.length;
  return near.some(({ left, rescues }) => rescues.every(({ cost }) => cost > left));
}

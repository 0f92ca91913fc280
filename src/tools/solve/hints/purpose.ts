import type { GameEvent, Refusal } from "../../../engine/events.js";
import type { Rule } from "../../../engine/rules/rule.js";
import type { Snapshot } from "../../../engine/state.js";
import { Simulation, type Step } from "../search/simulation.js";
import type { Plan } from "./plan.js";

/** A step of a plan as it will go. */
export interface Turn {
  readonly step: Step;
  readonly before: Snapshot;
  readonly after: Snapshot;
  readonly events: readonly GameEvent[];
  /** The rule that the step itself sets off. */
  readonly rule: Rule | null;
}

/** The first later step that goes wrong when an earlier one is left out. */
export interface Dependent {
  readonly at: number;
  readonly refusal: Refusal | null;
  /** The state that it went wrong in. */
  readonly without: Snapshot;
  readonly fatal: boolean;
}

/** A plan played out, so that one can ask what each of its steps is for. */
export class PlayedPlan {
  readonly simulation: Simulation;
  readonly turns: Turn[];

  constructor({ analysis, from, steps }: Plan) {
    this.simulation = new Simulation(analysis, from.seed, analysis.unlimited);
    this.simulation.game.restore(from);
    this.turns = steps.map((step) => this.play(step));
  }

  /** Null if every later step still works, though the game may not be won. */
  dependentOf(left: number): Dependent | null {
    const { game } = this.simulation;
    const omitted = this.turns[left] as Turn;
    game.restore(omitted.before);
    // The time that it took still passes, or whoever walks about would seem to depend on it.
    for (let moves = omitted.before.moves; moves < omitted.after.moves; moves++)
      game.perform({ verb: "wait" });
    for (let at = left + 1; at < this.turns.length; at++) {
      const planned = this.turns[at] as Turn;
      const { before, after, rule, refusal } = this.play(planned.step);
      // What answers a question or leaves a market is part of the step that was left out.
      if (
        planned.before.riddles.length > before.riddles.length ||
        planned.before.shopping !== before.shopping
      )
        continue;
      const alike = rule === planned.rule && after.place === planned.after.place;
      if (refusal || !alike || after.status === "lost")
        return { at, refusal, without: before, fatal: after.status === "lost" };
    }
    return null;
  }

  private play(step: Step): Turn & { refusal: Refusal | null } {
    const { game } = this.simulation;
    const before = game.snapshot();
    const { events, refusal } = this.simulation.play(step.command);
    const fired = events.flatMap((event) => (event.type === "fired" ? event.rule : []));
    const asked = before.riddles.length === 0 && game.riddle ? [game.riddle] : [];
    const rule =
      [...fired, ...asked].find(({ trigger }) => ["command", "action", "reply"].includes(trigger.kind)) ??
      null;
    return { step, before, after: game.snapshot(), events, rule, refusal };
  }
}

import { holds } from "../../../engine/rules/conditions.js";
import type { GameEvent } from "../../../engine/events.js";
import type { Game } from "../../../engine/game.js";
import { interceptor } from "../../../engine/handlers/dispatch.js";
import { peopleHere } from "../../../engine/handlers/looking.js";
import { ruleFor } from "../../../engine/handlers/rules.js";
import type { Rule } from "../../../engine/rules/rule.js";
import type { Snapshot } from "../../../engine/state.js";
import { testsIn } from "../logic.js";
import { Rehearsal } from "../rehearsal.js";
import { rehearse } from "../replay.js";
import type { Step } from "../trail.js";
import type { Plan } from "./plan.js";

/** Where to go or what to think about, without the command. It starts with the author's task, if one fits. */
export function nudgeFor(plan: Plan, from: Snapshot): string {
  const game = new Rehearsal(plan.world, plan.luck);
  game.restore(from);
  const [first] = plan.steps as [Step];
  if (game.riddle) return aboutQuestion(game, first);
  if (from.battle) return aboutBattle(game, first);
  const task = nextTask(game, plan);
  game.restore(from);
  const advice = isWalk(game, first) ? aboutWalk(game, plan) : `${aboutErrand(game, first)} here.`;
  return task ? `Next on your list: ${task.replace(/[.!?]?$/, (stop) => stop || ".")} ${advice}` : advice;
}

/** The task on the player's list that the plan is working towards: the next to be done, if it is listed yet. */
function nextTask(game: Rehearsal, { steps }: Plan): string | null {
  const open = game.world.tasks.filter(({ done }) => !holds(game, done));
  const listed = open.filter(({ when }) => holds(game, when));
  for (const step of listed.length > 0 ? steps : []) {
    rehearse(game, game.snapshot(), [step]);
    const finished = open.filter(({ done }) => holds(game, done));
    if (finished.length > 0) return finished.find((task) => listed.includes(task))?.text ?? null;
  }
  return null;
}

function ruleBehind(game: Game, { command }: Step): Rule | undefined {
  const key = interceptor(game, command);
  return key === null ? undefined : ruleFor(game, key);
}

function isWalk(game: Game, step: Step): boolean {
  return step.command.verb === "go" || (step.command.verb === "phrase" && !ruleBehind(game, step));
}

function aboutQuestion(game: Game, { command }: Step): string {
  const right = command.verb === "answer" && command.text === game.riddle?.ask?.answers[0];
  if (!right) return "This question is better left unanswered.";
  return "This question is worth answering. Think over what you have read and been told so far.";
}

function aboutBattle(game: Game, step: Step): string {
  if (ruleBehind(game, step) && step.command.verb !== "fight" && step.command.verb !== "attack") {
    return "Blows are not the only way through this. Take a good look at what you face.";
  }
  if (step.command.verb === "run") return "This is not a battle to see through.";
  return "item" in step.command || "spell" in step.command
    ? "Something that you carry would help in this battle."
    : "You can win this battle.";
}

/** Walks the plan to its next errand, through any battles on the way, and tells where that is. */
function aboutWalk(game: Rehearsal, { steps, world }: Plan): string {
  const start = game.snapshot();
  const floor = game.map.floor;
  let errand: Step | undefined;
  let end = start.spot;

  let sight = world.start ? "The game can be won" : "The way out lies";
  for (const step of steps) {
    if (game.mode === "explore" && !isWalk(game, step)) errand = step;
    if (errand) break;
    const before = game.snapshot();
    const [outcome] = game.outcomes(before, step.command);
    game.restore(outcome?.state ?? before);
    const events = outcome?.events ?? [];
    end = game.state.spot;
    const stairs = events.some(({ type }) => type === "floor");
    if (stairs) [end, sight] = [floor.offset + floor.letters.indexOf("f"), "The stairs lie"];
    else if (events.some((event) => event.type === "fountain" && event.drunk))
      sight = "A potion that you may need lies";
    else if (game.playing && (game.riddle || events.some(isEventful))) sight = "Something waits for you";
    else continue;
    break;
  }
  const place = game.map.locationAt(end);
  const what = errand ? aboutErrand(game, errand) : sight;
  const bearing =
    start.spot >= 0 && end >= 0 ? bearingOf(floor.width, start.spot - floor.offset, end - floor.offset) : "";
  if (!place) return `${what} ${bearing ? `to the ${bearing}` : "further on"}.`;
  if (place === game.map.locationAt(start.spot) && !bearing)
    return "Step away from here for a moment, then come back.";
  return `Make for ${place.label}${bearing && `, to the ${bearing}`}. ${what} there.`;
}

/** A battle on the way is no errand, and nor is a rule that only talks. */
function isEventful(event: GameEvent): boolean {
  return event.type === "fired" && event.rule.trigger.kind === "enter" && event.rule.then.length > 0;
}

function bearingOf(width: number, from: number, to: number): string {
  const down = Math.floor(to / width) - Math.floor(from / width);
  const across = (to % width) - (from % width);
  return [down && (down > 0 ? "south" : "north"), across && (across > 0 ? "east" : "west")]
    .filter(Boolean)
    .join("-");
}

/** The start of a sentence that ends with "here" or "there". */
function aboutErrand(game: Game, step: Step): string {
  const { command } = step;
  const rule = ruleBehind(game, step);
  if (rule) {
    const [used] = testsIn(rule.when).flatMap(([test, wanted]) =>
      wanted && "items" in test ? test.items.filter((item) => game.holds(item)) : [],
    );
    if (used) return `${used.name} may be of use`;
    const person = rule.topic?.person ?? peopleHere(game)[0];
    return person ? `${person.name} may be able to help you` : "Something is worth a closer look";
  }
  if (command.verb === "take") return "You will want something that lies";
  if (command.verb === "drop")
    return command.item.target === game.location
      ? "Something that you carry belongs"
      : "Something that you carry is best left";
  if (command.verb === "leave") return "Your business is done";
  return ["market", "buy", "sell"].includes(command.verb)
    ? "There is business to do at the market"
    : "It is worth going through your things";
}

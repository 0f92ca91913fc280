import type { Game } from "../../../engine/game.js";
import { agree, the } from "../../../engine/grammar.js";
import type { Item } from "../../../engine/model/item.js";
import { wordsOf } from "../../../engine/phrase.js";
import type { Place } from "../../../engine/places/geography.js";
import { holds, testsIn } from "../../../engine/rules/condition.js";
import { filled } from "../../../engine/rules/wording.js";
import { capitalised } from "../../../engine/text.js";
import { inSight, isDark, type Sight } from "../../../engine/things/sight.js";
import type { Plan } from "./plan.js";
import { type Dependent, PlayedPlan, type Turn } from "./purpose.js";

/** How many steps, each needed by the next, are followed in search of the obstacle that they are all for. */
const LONGEST_CHAIN = 4;

const named = (thing: Sight, singular: string, plural: string): string =>
  `${the(thing)} ${agree(thing, singular, plural)}`;

/** What the next step is for and where to take it, without the command. It starts with the author's task, if one fits. */
export function nudgeFor(plan: Plan): string {
  const played = new PlayedPlan(plan);
  const { turns } = played;
  const { game } = played.simulation;
  const [first] = turns as [Turn];
  game.restore(plan.from);
  if (game.riddle) return aboutQuestion(game, first);
  if (plan.from.battle) return aboutBattle(first);
  const task = nextTask(game, turns);
  const at = turns.findIndex((turn) => isErrand(turn) || turn === turns.at(-1));
  const errand = turns[at] as Turn;
  const arrives = isWalk(errand);
  const parts = [
    task && `From your list: ${task.replace(/[.!?]?$/, (stop) => stop || ".")}`,
    !arrives && `${capitalised(purposeOf(played, at))}.`,
    directionsTo(first, errand, arrives),
  ];
  return parts.filter(Boolean).join(" ");
}

/** The task on the player's list that the plan is working towards: the next to be done, if it is listed yet. */
function nextTask(game: Game, turns: readonly Turn[]): string | null {
  const open = game.world.tasks.filter(({ done }) => !holds(game, done));
  const texts = new Map(
    open.filter(({ when }) => holds(game, when)).map((task) => [task, filled(game, task.text)]),
  );
  for (const { after } of texts.size > 0 ? turns : []) {
    game.restore(after);
    const finished = open.filter(({ done }) => holds(game, done));
    if (finished.length > 0) return finished.map((task) => texts.get(task)).find(Boolean) ?? null;
  }
  return null;
}

function isWalk({ rule, before, after, step }: Turn): boolean {
  return !rule && before.place !== after.place && step.command.verb !== "run";
}

/** A battle on the way is no errand, and nor is a rule that only talks, or waiting. */
function isErrand(turn: Turn): boolean {
  if (!isWalk(turn)) return !turn.before.battle && turn.step.command.verb !== "wait";
  return turn.events.some(
    (event) =>
      event.type === "floor" ||
      (event.type === "fountain" && event.drunk) ||
      (event.type === "fired" && event.rule.trigger.kind === "enter" && event.rule.then.length > 0),
  );
}

function aboutQuestion(game: Game, { step: { command } }: Turn): string {
  const ask = game.riddle?.ask;
  if (command.verb === "answer" && ask?.choices.length)
    return "One of these replies will get you further than the others.";
  if (command.verb !== "answer" || command.text !== ask?.answers[0])
    return "This question is better left unanswered.";
  return "This question is worth answering. Think over what you have read and been told so far.";
}

function aboutBattle({ rule, step: { command } }: Turn): string {
  if (rule && command.verb !== "fight" && command.verb !== "attack")
    return "Blows are not the only way through this. Take a good look at what you face.";
  if (command.verb === "run") return "This is not a battle to see through.";
  return "item" in command || "spell" in command
    ? "Something that you carry would help in this battle."
    : "You can win this battle.";
}

function directionsTo(first: Turn, errand: Turn, arrives: boolean): string {
  const start = first.before.place;
  const stairs = errand.events.some(({ type }) => type === "floor");
  const end = arrives && !stairs ? errand.after.place : errand.before.place;
  const bearing = bearingOf(start, end);
  if (end.location.terrain) {
    const potion = errand.after.status === "playing" ? "A potion that you may need lies" : "The way out lies";
    return !arrives && end === start
      ? ""
      : `${stairs ? "The stairs lie" : arrives ? potion : "Go"} ${bearing ? `to the ${bearing}` : "close by"}.`;
  }
  if (end === start && first.step.command.verb === "wait") return "It is worth waiting here a while.";
  if (end === start)
    return isWalk(first) ? "Step away from here for a moment, then come back." : "Start here.";
  const why =
    errand.after.status === "won" ? " The game can be won there." : " Something waits for you there.";
  return `Make for ${end.location.label}${bearing && `, to the ${bearing}`}.${arrives ? why : ""}`;
}

function bearingOf({ cell: from }: Place, { cell: to }: Place): string {
  if (!from || from.floor !== to?.floor) return "";
  const [down, across] = [to.position[0] - from.position[0], to.position[1] - from.position[1]];
  return [down && (down > 0 ? "south" : "north"), across && (across > 0 ? "east" : "west")]
    .filter(Boolean)
    .join("-");
}

/** "The way to the Crypt is shut; the Sexton may want the Brandy". */
function purposeOf(played: PlayedPlan, at: number): string {
  const next = played.dependentOf(at);
  let obstacle: string | null = null;
  for (let link = next, length = 0; link && !obstacle && length < LONGEST_CHAIN; length++) {
    obstacle = obstacleAt(played, link, length === 0 && isPuttingDown(played.turns[at] as Turn));
    if (!obstacle) link = played.dependentOf(link.at);
  }
  const lead = leadFor(played, played.turns[at] as Turn, next && (played.turns[next.at] as Turn));
  return obstacle ? `${obstacle}; ${lead}` : lead;
}

function isPuttingDown({ step: { command } }: Turn): boolean {
  return command.verb === "drop" || command.verb === "put";
}

function obstacleAt(
  { simulation: { game, analysis }, turns }: PlayedPlan,
  { at, refusal, without, fatal }: Dependent,
  unloads: boolean,
): string | null {
  const turn = turns[at] as Turn;
  if (refusal?.code === "item-locked" || refusal?.code === "no-key")
    return `${named(refusal.item, "is", "are")} locked`;
  if (refusal?.code === "too-heavy")
    return unloads ? `you will need room to carry ${the(refusal.item)}` : null;
  if (refusal?.code === "too-poor") return `you will need more gold for ${the(refusal.item)}`;
  game.restore(without);
  const spent = analysis.model.resources.find((resource) => fatal && resource.lasts(game) <= 2)?.fact;
  if (spent) return `your ${spent.kind === "count" ? spent.subject : "strength"} will not last`;
  if (isWalk(turn)) return `the way to ${turn.after.place.location.label} is ${fatal ? "not safe" : "shut"}`;
  return isDark(game) ? `it is dark in ${game.location.label}` : null;
}

/** What to think about for a step. `next` is the step that needs it. */
function leadFor({ simulation: { game } }: PlayedPlan, turn: Turn, next: Turn | null): string {
  const { command } = turn.step;
  const here = turn.before.place.location;
  if (turn.rule) return aboutRule(game, turn) ?? `something in ${here.label} is worth a closer look`;
  if (command.verb === "wait") return "a little patience will be repaid";
  if (!("item" in command))
    return command.verb === "leave"
      ? "your business here is done"
      : `something in ${here.label} is worth a try`;
  const { item } = command;
  if (command.verb === "take" || command.verb === "buy") {
    const use = next?.rule && aboutRule(game, next, item);
    const plain = item.target
      ? `${named(item, "is", "are")} wanted in ${item.target.label}`
      : `${the(item)} will come in useful`;
    return `${use || plain}${command.verb === "buy" ? ", if you can pay" : ""}`;
  }
  if (command.verb === "sell") return `${the(item)} would fetch a price`;
  if (command.verb !== "drop" && command.verb !== "put") return `think what can be done with ${the(item)}`;
  return item.target === here
    ? `${the(item)} can be put down in ${here.label}, where ${agree(item, "it belongs", "they belong")}`
    : command.verb === "put"
      ? `${the(command.box)} may be the place for ${the(item)}`
      : `${named(item, "is", "are")} best left behind for now`;
}

/** Names the person and the things that a rule is about, but never its verb, nor a thing that is meant to be found. */
function aboutRule(game: Game, { rule, before, step }: Turn, given?: Item): string | null {
  if (!rule) return null;
  game.restore(before);
  const carried = testsIn(rule.when).flatMap(([{ fact }, wanted]) =>
    wanted && fact.kind === "held" && game.holds(fact.subject) ? fact.subject : [],
  );
  if (given && !carried.includes(given)) return null;
  const tool = given ?? carried[0];
  const words = wordsOf(step.line);
  const mentioned = inSight(game).filter(
    (thing) =>
      thing !== tool &&
      !(thing.kind === "scenery" && thing.hidden) &&
      thing.spellings.some((spelling) => spelling.every((word) => words.includes(word))),
  );
  const person = rule.person ?? mentioned.find(({ kind }) => kind === "person");
  if (person) return tool ? `${the(person)} may want ${the(tool)}` : `${the(person)} may be able to help`;
  const [thing] = mentioned;
  if (tool && thing) return `${the(tool)} may be of use with ${the(thing)}`;
  if (tool)
    return rule.at
      ? `${the(tool)} may be of use in ${rule.at.label}`
      : `think what can be done with ${the(tool)}`;
  return thing ? `${named(thing, "is", "are")} worth a closer look` : null;
}

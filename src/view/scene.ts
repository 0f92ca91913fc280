import type { GameEvent } from "../engine/events.js";
import type { Game } from "../engine/game.js";
import { triesLeft } from "../engine/handlers/puzzles.js";
import { counted } from "../engine/text.js";
import { type Block, text } from "./blocks.js";
import { keysLine } from "./help.js";
import { marketTable, purses } from "./market.js";
import { narrate } from "./narrate.js";
import { rosterTable } from "./party.js";
import { battleBlock, bearings, mapBlock, standingOf } from "./status.js";

export function titleBlocks({ world, state }: Game): Block[] {
  const blocks = [text("title", world.title)];
  if (world.intro) blocks.push(text("prose", world.intro));
  blocks.push(
    text("notice", `${keysLine(world)} Type a command or a menu number; "help" lists the commands.`),
  );
  if (state.muster && world.party) blocks.push(rosterTable(world.party));
  return blocks;
}

/** The open question, if there is one. */
export function questionOf(game: Game): string | null {
  const { state, world, riddle } = game;
  const { muster } = state;
  if (muster?.asks === "name") return `What is your name? (Enter for ${world.hero.name})`;
  if (muster?.asks === "size") return `How many heroes will you lead? (1-${world.party?.most})`;
  if (muster) return `Choose hero ${state.heroes.length + 1} of ${muster.size}, by name or number.`;
  if (!riddle?.ask) return state.dialogue.query?.prompt ?? null;
  const tries = triesLeft(game, riddle);
  return tries === null
    ? riddle.ask.question
    : `${riddle.ask.question} [${counted(tries, "try", "tries")} left]`;
}

/** A turn's events in words, then where things stand. Returns whether the menu is due, changed or not. */
export function stage(game: Game, events: readonly GameEvent[], out: Block[]): boolean {
  const { state, world } = game;
  let moved = false;
  let looked = false;
  let acted = false;
  let menu = false;
  for (const event of events) {
    // The map belongs with the place, ahead of whatever leaps out of it.
    if (moved && (event.type === "appeared" || event.type === "ended")) {
      out.push(mapBlock(game));
      moved = false;
    }
    if (event.type === "moved") moved = true;
    else if (event.type === "place" || event.type === "room") looked = true;
    if (event.type === "show") menu ||= event.topic === "menu";
    else acted = true;
    for (const block of narrate(game, event)) out.push(block);
  }
  if (!game.playing) return false;

  const question = questionOf(game);
  const roll = world.kind === "dungeon" && acted && game.mode === "explore";
  if (roll) out.push(bearings(game), { kind: "status", standing: standingOf(game), roll }, mapBlock(game));
  else if (moved || looked) {
    if (!state.battle) out.push(bearings(game));
    if (moved) out.push(mapBlock(game));
    if (!state.battle && !state.shopping) out.push({ kind: "status", standing: standingOf(game), roll });
  }

  if (question !== null) out.push(text("question", question));
  else if (state.battle && acted) {
    out.push(battleBlock(game));
    if (state.heroes.length > 1)
      out.push(text("question", `Round ${state.battle.round}: ${game.hero.name}'s turn.`));
  } else if (state.shopping && acted) out.push(...(looked ? marketTable(game) : []), purses(game));
  return menu || roll || moved || looked || (acted && state.battle !== null);
}

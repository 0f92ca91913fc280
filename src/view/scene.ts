import type { GameEvent } from "../engine/events.js";
import type { Game } from "../engine/game.js";
import { triesLeft } from "../engine/rules/triggers.js";
import { filled } from "../engine/rules/wording.js";
import { counted, listed } from "../engine/text.js";
import { battleScene } from "./battle/intents.js";
import { abridged } from "./battle/rounds.js";
import { type Block, text } from "./blocks.js";
import { placeNotices, roomSetting } from "./dungeon.js";
import { keysLine } from "./help.js";
import { marketTable, purses } from "./market.js";
import { narrate } from "./narrate.js";
import { levelWarning, rosterBlocks, rosterNames } from "./party.js";
import { renderCacheOf } from "./render-cache.js";
import { bearings, mapBlock, standingOf } from "./status.js";

export function titleBlocks(game: Game): Block[] {
  const { world, state } = game;
  const blocks = [text("title", world.title)];
  if (world.intro) blocks.push(text("prose", filled(game, world.intro)));
  blocks.push(
    text("notice", `${keysLine(world)} Type a command or a menu number; "help" lists the commands.`),
  );
  if (state.partySetup?.asks === "size" && world.party) blocks.push(...rosterNames(world.party));
  return blocks;
}

/** The open question, if there is one. */
function questionOf(game: Game): string | null {
  const { state, world, riddle } = game;
  const { partySetup } = state;
  if (partySetup?.asks === "name") return `What is your name? (Enter for ${world.hero.name})`;
  if (partySetup?.asks === "size") return `How many heroes will you lead? (1-${world.party?.most})`;
  if (partySetup) return `Choose hero ${state.heroes.length + 1} of ${partySetup.size}, by name or number.`;
  if (!riddle?.ask) return state.dialogue.query?.prompt ?? null;
  const question = filled(game, riddle.ask.question);
  if (riddle.ask.choices.length > 0) return question;
  const tries = triesLeft(game, riddle);
  const left = tries === null ? "" : `${counted(tries, "try", "tries")} left; `;
  return `${question} [${left}type your answer, or "back"]`;
}

/** What a turn's events call for besides their own words. */
interface Cues {
  moved: boolean;
  looked: boolean;
  won: boolean;
  acted: boolean;
  menu: boolean;
}

/** A turn's events in words, then where things stand. Returns whether the menu is due, changed or not. */
export function stage(game: Game, events: readonly GameEvent[], out: Block[]): boolean {
  const cues = { moved: false, looked: false, won: false, acted: false, menu: false };
  const brief = abridged(game, events);
  const lastMove =
    game.world.floorPlans.length > 0 ? events.findLastIndex(({ type }) => type === "moved") : -1;
  let odds: readonly Block[] = [];
  let passed: string[] = [];
  for (let at = 0; at < events.length; at++) {
    const event = events[at] as GameEvent;
    const { type } = event;
    if (event.type === "place") {
      // On a `go to`, places where nothing happens get only their names.
      if (movesOn(events, at)) {
        passed.push(event.location.label);
        continue;
      }
      if (passed.length > 0) out.push(text("notice", `You go by way of ${listed(passed)}.`));
      passed = [];
    }
    if (event.type === "room" && event.items.length === 0 && events[at + 1]?.type === "moved") continue;
    // It follows the warning that the lair is near.
    if (type === "boss-odds") {
      odds = narrate(game, event);
      continue;
    }
    if (type === "began") out.push(...levelWarning(game));
    // The map belongs with the place, ahead of whatever leaps out of it.
    if (cues.moved && (type === "appeared" || type === "ended")) {
      out.push(mapBlock(game));
      cues.moved = false;
    }
    if (at === lastMove) out.push(...roomSetting(game, events[at + 1]));
    if (type === "moved") cues.moved = true;
    else if (type === "place" || type === "room") cues.looked = true;
    else if (type === "victory") cues.won = true;
    if (event.type === "show") cues.menu ||= event.topic === "menu";
    else if (type !== "hunts" && type !== "inspected")
      cues.acted ||= type !== "refused" || !game.state.battle;
    for (const block of brief?.get(event) ?? narrate(game, event)) out.push(block);
  }
  if (out.length === 0 && cues.acted && events[0]?.type === "fired" && !game.riddle)
    out.push(text("prose", "Done."));
  if (events.length === 0) offerRoster(game, out);
  const due = game.playing && situate(game, cues, out);
  for (const block of odds) out.push(block);
  // From format 2 the engine fills it in, and "{{hero}" must be left alone.
  if (game.world.format < 2) nameHero(game, out);
  return due;
}

function nameHero({ state, world }: Game, blocks: Block[]): void {
  for (let at = 0; at < blocks.length; at++) {
    const block = blocks[at];
    if (block?.kind === "text" && block.text.includes("{hero}"))
      blocks[at] = text(
        block.tone,
        block.text.split("{hero}").join(state.heroes[0]?.name ?? world.hero.name),
      );
  }
}

/** Whether the hero's next step follows, with nothing told in between. */
function movesOn(events: readonly GameEvent[], at: number): boolean {
  let next = at + 1;
  while (events[next]?.type === "fired") next++;
  return events[next]?.type === "moved";
}

/** The heroes' figures come with the first pick, and not again after a wrong answer. */
function offerRoster({ state, world }: Game, out: Block[]): void {
  if (state.partySetup?.asks !== "hero" || state.heroes.length > 0 || !world.party) return;
  if (!out.some((block) => block.kind === "text" && block.tone === "refusal"))
    out.push(...rosterBlocks(world.party));
}

function statusBlock(game: Game, roll: boolean): Block {
  return { kind: "status", standing: standingOf(game), roll };
}

function situate(game: Game, { moved, looked, won, acted, menu }: Cues, out: Block[]): boolean {
  const { state, world } = game;
  const roll = world.kind === "dungeon" && acted && game.mode === "explore";
  if (roll || moved || looked) {
    const cache = renderCacheOf(game);
    cache.bearings ??= bearings(game);
    cache.map ??= mapBlock(game);
    if (!state.battle) out.push(cache.bearings);
    if (roll) out.push(statusBlock(game, true));
    if (roll || moved) out.push(cache.map);
    if (!roll && !state.battle && !state.shopping) out.push(statusBlock(game, false));
  }
  if (moved || looked || won) for (const notice of placeNotices(game)) out.push(notice);

  const question = questionOf(game);
  if (question !== null) {
    out.push(text("question", question));
    // A conversation's choices are its menu.
    if (game.riddle?.ask?.choices.length) return true;
  } else if (state.battle && acted) {
    out.push(...battleScene(game));
    return true;
  } else if (state.shopping && acted) {
    out.push(...(looked ? marketTable(game) : []), purses(game));
  }
  return menu || roll || moved || looked;
}

import { READY, TRIALS } from "../engine/battle/odds.js";
import type { GameEvent } from "../engine/events.js";
import type { Game } from "../engine/game.js";
import type { Terrain } from "../engine/places/floor.js";
import { roomText } from "../engine/places/floor-plan.js";
import { heardFrom, sourceAt, wayToLair } from "../engine/places/hearing.js";
import { wayName } from "../engine/places/ways.js";
import { filled } from "../engine/rules/wording.js";
import { capitalised, listed } from "../engine/text.js";
import { fallenNews } from "./battle/fallen.js";
import { subjectOfKind } from "./battle/words.js";
import { type Block, text } from "./blocks.js";
import { huntNews } from "./hunts.js";
import { unarmedWarning } from "./market.js";
import { lyingHere } from "./things.js";
import { the } from "./words.js";

export type SquareEvent = GameEvent & { readonly type: "room" | "floor" | "floor-name" | "fountain" };

/** A hero who has fled onto a square has not set it off, and is told so. */
export const TERRAIN_TEXTS: Readonly<Record<Terrain, string>> = {
  start: "You are back at the start.",
  open: "The room is empty.",
  monster: "Something lurks here, but it has not seen you.",
  fountain: "There is a potion here. Step back in when you need it.",
  stairs: "The stairs are here. Step back in to take them.",
  finish: "The finish is here. Step back in to face it.",
  market: 'There is a market here. Type "market", or "m", to trade.',
};

export function squareLines(game: Game, event: SquareEvent): Block[] {
  switch (event.type) {
    case "room": {
      const { terrain, items, contents } = event;
      const words = roomText(game, game.state.place);
      if (game.state.battle && terrain !== "open") return [text("prose", "The battle goes on.")];
      const loot = sourceAt(game, game.state.place) === "loot" && terrain === "fountain";
      const open = terrain === "open" && game.world.kind === "party";
      const state = loot
        ? "Something is hidden here. Step back in to search."
        : open
          ? "You are in open country."
          : TERRAIN_TEXTS[terrain];
      // Only the classic dungeon's rules ask that a room with words of its own be called empty.
      const told = words && terrain === "open" && !game.world.geography ? [] : [state];
      return [
        text("prose", [...(words ? [filled(game, words)] : []), ...told].join(" ")),
        ...lyingHere(game, items, contents),
      ];
    }
    case "floor":
      return [text("good", `You find the stairs, and reach floor ${event.number} of ${event.of}.`)];
    case "floor-name":
      return [text("heading", event.name)];
    case "fountain":
      return event.drunk
        ? [text("good", "You find a potion and drink it. Your health is fully restored.")]
        : [
            text(
              "prose",
              "You find a potion, but you are at full health, so you leave it for later. Step back in when you are hurt.",
            ),
          ];
  }
}

/** The few words of a square that has just been entered, ahead of the monster or the find that is `next`. */
export function roomSetting(game: Game, next: GameEvent | undefined): Block[] {
  const words =
    ["appeared", "fountain", "found"].includes(next?.type ?? "") && roomText(game, game.state.place);
  return words ? [text("prose", filled(game, words))] : [];
}

/** What is heard next door, with a warning if it is the stairs. Nothing, in a world without sounds. */
function sounds(game: Game): Block[] {
  const nextDoor = heardFrom(game, game.state.place);
  const bySound = new Map<string, string[]>();
  for (const { sound, direction } of nextDoor) bySound.set(sound, [...(bySound.get(sound) ?? []), direction]);
  const heard = [...bySound].map(([sound, ways]) => `${capitalised(listed(ways))}: ${filled(game, sound)}.`);
  if (heard.length === 0) return [];
  const stairs = nextDoor.find(({ source }) => source === "stairs");
  const warning =
    stairs && `A step ${stairs.direction} takes the stairs, and you can't come back to this floor.`;
  return [text("things", `You listen. ${heard.join(" ")}`), ...(warning ? [text("bad", warning)] : [])];
}

const NOTHING: readonly Block[] = [];

/** What is worth knowing on coming to a place, or looking round it, outside a battle. */
export function placeNotices(game: Game): readonly Block[] {
  const { world, state } = game;
  if (state.battle || state.partySetup || (world.kind === "quest" && !world.trade)) return NOTHING;
  const way = wayToLair(game);
  const hunts = state.shopping ? null : huntNews(game);
  const fallen = state.shopping ? null : fallenNews(game);
  const settingOut = state.moves === 1 && state.cameFrom?.location.features.market;
  return [
    ...sounds(game),
    ...(fallen ? [text("bad", fallen)] : []),
    ...(hunts ? [text("things", hunts)] : []),
    ...(settingOut ? unarmedWarning(game) : []),
    ...(world.boss && game.terrain === "finish"
      ? [text("bad", "You are at the mouth of the lair, unseen. Step away and back to go in.")]
      : []),
    ...(way ? [text("bad", `The lair is one step ${wayName(way)}.`)] : []),
  ];
}

/** How the party would fare against the boss now. */
export function bossOddsLine(
  game: Game,
  { wins, careful }: Extract<GameEvent, { type: "boss-odds" }>,
): Block[] {
  const { boss, trade, kind } = game.world;
  if (!boss) return [];
  const foe = the(subjectOfKind(game, boss));
  const odds = careful
    ? `In ${TRIALS} trial battles with ${foe}, as you stand, careful play won ${wins || "none"}.`
    : `As you stand, you would win ${wins === 0 ? "none of" : `about ${wins} in`} ${TRIALS} battles with ${foe}.`;
  if (wins >= READY) return [text("good", `${odds} You are ready.`)];
  const advice =
    kind === "party"
      ? trade
        ? " Win more battles and buy better gear first."
        : ""
      : " The trials use your potions. Gear, a level, and full HP and mana all help.";
  // A person may well do better than the trials where there are intents to read.
  const poor = careful ? "It would take luck, or very good play." : "You are not ready.";
  return [text("bad", `${odds} ${wins * 2 > TRIALS ? "It would be a gamble." : poor}${advice}`)];
}

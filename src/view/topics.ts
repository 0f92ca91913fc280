import { spanOf } from "../engine/battle/forecast.js";
import { formulasOf } from "../engine/battle/formulas.js";
import type { Topic } from "../engine/commands/command.js";
import type { Game } from "../engine/game.js";
import { progressOf } from "../engine/goals.js";
import { contentsSeen } from "../engine/handlers/looking.js";
import { goldOf } from "../engine/state.js";
import { counted } from "../engine/text.js";
import { subjectOfKind } from "./battle/words.js";
import { type Block, text } from "./blocks.js";
import { helpBlocks } from "./help.js";
import { enemyTable, packs, partyTable } from "./party.js";
import { bearings, mapBlock, standingOf } from "./status.js";
import { contentsText, itemList } from "./things.js";
import { rounded, tally, the } from "./words.js";

/** What the player asked to see. The menu is added by the scene. */
export function topicBlocks(game: Game, topic: Topic): Block[] {
  const { state, world, movesLeft } = game;
  switch (topic) {
    case "inventory":
      return world.party ? packs(game) : [inventory(game)];
    case "info":
      if (world.battle === "party")
        return [partyTable(game), ...packs(game), ...(state.battle ? [enemyTable(game)] : [])];
      return [
        { kind: "status", standing: standingOf(game), roll: true },
        ...duelFacts(game),
        inventory(game),
      ];
    case "score": {
      const left = movesLeft === null ? "with no limit" : `${movesLeft} left`;
      return [text("notice", `Score: ${state.score}. Moves: ${state.moves} used, ${left}.`)];
    }
    case "goals":
      return goals(game);
    case "exits":
      return [bearings(game, true)];
    case "map":
      return [mapBlock(game), bearings(game)];
    case "help":
      return helpBlocks(game);
    case "menu":
      return [];
  }
}

/** The figures of a hero who can meet enemies. */
function duelFacts(game: Game): Block[] {
  const { world, hero } = game;
  if (world.enemies.size === 0) return [];
  const { level, experience } = hero.record;
  const grows = [...world.enemies.values()].some((kind) => kind.experience);
  const growth = grows
    ? `Level ${level}, with ${experience} of ${hero.nextLevelCost} experience for the next. `
    : "";
  const armour = hero.defence > 0 ? `, and armour takes ${hero.defence} off each blow` : "";
  return [
    text("things", `${growth}Your attack deals ${spanOf(formulasOf(world).attackForce(hero))}${armour}.`),
  ];
}

function inventory(game: Game): Block {
  const { hero, world } = game;
  const items = hero.inventory;
  const load = world.carry === null ? "" : ` (weight ${rounded(hero.load)} of ${world.carry})`;
  const gold = world.format > 1 && goldOf(game.state) > 0 ? `${goldOf(game.state)} gold` : "";
  if (items.length === 0) return text("things", `You are carrying nothing${gold && ` but ${gold}`}${load}.`);
  const sentences = [
    `You are carrying: ${itemList(game, items)}${load}.`,
    contentsText(game, contentsSeen(game, items)),
    gold && `You have ${gold}.`,
    hero.gear.length > 0 ? `In use: ${tally(hero.gear)}.` : "",
  ];
  return text("things", sentences.filter((sentence) => sentence !== "").join(" "));
}

const MOST_GOALS = 40;

function goals(game: Game): Block[] {
  const { world, movesLeft } = game;
  const { deliveries, tasks } = progressOf(game);
  const lines = [
    ...deliveries.map(({ item, stage }) => ({
      text: `Bring ${the(item)} to ${item.target?.name ? the({ name: item.target.name }) : (item.target?.label ?? "its place")}${stage === "held" ? " (you have it)" : ""}.`,
      done: stage === "delivered",
    })),
    ...tasks,
  ];
  const floors = game.geography.floors.length;
  if (world.boss)
    lines.push({
      text: `Defeat ${the(subjectOfKind(game, world.boss))} in the lair, f on the map${floors > 1 ? ` of floor ${floors}` : ""}.`,
      done: false,
    });
  else if (game.geography.has("finish"))
    lines.push({ text: "Find the finish, f on the map, alive.", done: false });
  const blocks = lines
    .sort((a, b) => Number(a.done) - Number(b.done))
    .slice(0, MOST_GOALS)
    .map((line) => text(line.done ? "good" : "prose", `${line.done ? "Done: " : "To do: "}${line.text}`));
  if (lines.length > MOST_GOALS) blocks.push(text("notice", `And ${lines.length - MOST_GOALS} more.`));
  if (lines.length === 0) blocks.push(text("prose", "There is no set goal here. Explore as you please."));
  if (movesLeft !== null) blocks.push(text("notice", `You have ${counted(movesLeft, "move")} left.`));
  return blocks;
}

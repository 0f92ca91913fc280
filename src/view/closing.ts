import type { GameEvent } from "../engine/events.js";
import type { Game } from "../engine/game.js";
import { filled } from "../engine/rules/wording.js";
import { counted } from "../engine/text.js";
import { type Block, text } from "./blocks.js";
import { partyTable } from "./party.js";

/** The ending and the summary. */
export function closing(game: Game, { fate, ending }: Extract<GameEvent, { type: "ended" }>): Block[] {
  const { state, world } = game;
  const blocks: Block[] = [];
  const told = filled(game, ending?.text ?? "") || stockEnding(game, fate);
  if (told) blocks.push(text("prose", told));
  const cause = fate === "moves" ? " You are out of moves." : "";
  if (state.status === "quit") blocks.push(text("heading", "You quit. Thanks for playing."));
  else blocks.push(state.status === "won" ? text("title", "You win!") : text("title", `Game over.${cause}`));

  if (world.party && state.heroes.length > 0) blocks.push(partyTable(game));
  const score = world.kind === "quest" || state.score !== 0 ? `Score: ${state.score}. ` : "";
  const par = world.par === null ? "" : ` (par ${world.par})`;
  const rank = world.ranks.find((each) => state.score >= each.score) ?? world.ranks.at(-1);
  blocks.push(text("notice", `${score}Moves: ${state.moves}${par}.${rank ? ` Rank: ${rank.title}.` : ""}`));
  if (world.outro && fate !== "quit") blocks.push(text("notice", filled(game, world.outro)));
  return blocks;
}

function stockEnding({ world }: Game, fate: string): string | null {
  if (fate === "death")
    return world.party ? "All your heroes have fallen." : "You have fallen, and do not get up.";
  if (fate !== "goal") return null;
  if (world.kind !== "quest")
    return world.boss ? "The lair is silent at last." : "You have found the way out.";
  return world.goal.length === 1
    ? "It is delivered."
    : `All ${counted(world.goal.length, "item")} are delivered.`;
}

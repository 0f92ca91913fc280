import type { HeroState } from "../battle/battle-state.js";
import type { Command } from "../commands/command.js";
import type { Refusal } from "../events.js";
import type { Game, GameOptions } from "../game.js";
import { Armor } from "../model/item.js";
import { RuleLoop } from "../rules/apply.js";
import { arrive } from "./movement.js";

/** Makes the heroes, and begins the game unless there is a question to ask first. */
export function gatherParty(game: Game, options: GameOptions): null {
  const { world, state } = game;
  if (world.party) {
    state.heroes = options.party ?? world.party.members ?? [];
    if (state.heroes.length === 0)
      state.partySetup = world.party.most > 1 ? { asks: "size" } : { asks: "hero", size: 1 };
  } else {
    state.heroes = [options.name ? { ...world.hero, name: options.name } : world.hero];
    if (world.askName && !options.name) state.partySetup = { asks: "name" };
  }
  return state.partySetup ? null : begin(game);
}

/** Answers the questions that come before the game. */
export function setUpParty(game: Game, command: Command): Refusal | null {
  const { state, world } = game;
  const asked = state.partySetup;
  if (asked?.asks === "name" && command.verb === "name") {
    game.hero.update({ name: command.name });
    return begin(game);
  }
  if (asked?.asks === "size" && command.verb === "size") {
    const most = world.party?.most ?? 1;
    if (!(command.size >= 1 && command.size <= most)) return { code: "party-size", most };
    state.partySetup = { asks: "hero", size: command.size };
    return null;
  }
  if (asked?.asks === "hero" && command.verb === "recruit") return recruit(game, command.hero, asked.size);
  return { code: "answer-first" };
}

function recruit(game: Game, hero: HeroState, size: number): Refusal | null {
  const { state } = game;
  if (state.heroes.some(({ name }) => name === hero.name)) return { code: "picked", name: hero.name };
  state.heroes = [...state.heroes, hero];
  game.tell({ type: "joined", name: hero.name });
  return state.heroes.length < size ? null : begin(game);
}

function begin(game: Game): null {
  game.state.partySetup = null;
  game.turn.timed = true;
  outfit(game);
  game.tell({ type: "began" });
  const before = game.snapshot();
  try {
    arrive(game, before.place, "start");
  } catch (error) {
    if (!(error instanceof RuleLoop)) throw error;
    // The start can't be taken back as a command can, so the game begins without its rules.
    game.rewind(before);
    arrive(game, before.place, "flight");
    game.tell({ type: "refused", why: { code: "rule-loop", causes: error.causes } });
  }
  return null;
}

/** The first hero has whatever starts with the hero. */
function outfit({ world, hero }: Game): void {
  if (world.startingPack.length === 0) return;
  const armor = world.startingPack.find(
    (item) => item instanceof Armor && item.traits.starts.includes("worn"),
  );
  hero.update({ pack: world.startingPack.map(({ id }) => id), gear: armor ? [armor.id] : [] });
}

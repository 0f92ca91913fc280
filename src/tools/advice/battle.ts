import { carefulMove, type Move } from "../../engine/battle/careful-play.js";
import { runningCost } from "../../engine/battle/forecast.js";
import { formulasOf } from "../../engine/battle/formulas.js";
import type { Game } from "../../engine/game.js";
import { escapes } from "../../engine/places/ways.js";
import { capitalised } from "../../engine/text.js";
import { subjectOf } from "../../view/battle/words.js";
import { the } from "../../view/words.js";
import { type Advice, canRegroup } from "./dungeon.js";

/** The chance of falling this round at which it is time to run. */
const TOO_RISKY = 0.25;

/** What to do with this turn of a battle. */
export function battleAdvice(game: Game): Advice {
  const move = carefulMove(game);
  const sure = formulasOf(game.world).runChance >= 1;
  const safe = (): boolean => sure && escapes(game).length > 0 && runningCost(game).max < game.hero.hp;
  if (move.risk >= TOO_RISKY && safe() && canRegroup(game))
    return {
      command: { verb: "run" },
      why: "This round could well be your last, and you can still get away.",
    };
  return { command: move.command, why: `${explained(game, move)}${means(move)}` };
}

function means({ command, enemy }: Move): string {
  if (command.verb !== "cast") return "";
  return enemy?.stance?.counter ? " Use a spell, and no weapon." : " Use a spell.";
}

function explained(game: Game, { reason, enemy }: Move): string {
  const foe = enemy ? the(subjectOf(game, enemy.record)) : "the enemy";
  const ability = enemy?.ability?.name ?? "blow";
  switch (reason) {
    case "finish":
      return `One good blow can finish ${foe}.`;
    case "interrupt":
      return `Enough damage now will stop ${foe} from using ${ability}.`;
    case "opening":
      return `${capitalised(foe)} is wide open this round.`;
    case "weakness":
      return `Use what ${foe} is weak to.`;
    case "parry":
      return "What is coming this round will cost more than a turn spent defending.";
    case "wait":
      return `A weapon is wasted on ${foe} this round.`;
    case "heal":
      return "This is a good round to spend on healing.";
    case "mana":
      return "Your spells are worth the turn that it takes to get mana back.";
    case "plain":
      return `Nothing this round is worth more than hurting ${foe}.`;
  }
}

import { ALWAYS } from "../../engine/rules/rule.js";
import type { Ending, Fate } from "../../engine/world.js";
import { quoted } from "../../loader/problem-log.js";
import { hasGoal } from "../solve/logic.js";
import type { Inquiry } from "./inquiry.js";
import { needOf } from "./obstacles.js";

export function checkEndings(inquiry: Inquiry): void {
  const { world, outlook, named } = inquiry;
  const lacking = fatesLacking(inquiry);
  const certain = new Map<Fate, Ending>();
  const whyUnused = (ending: Ending): [why: string, fix: string] | null => {
    const { on, when } = ending;
    if (!on && named.has(ending))
      return ["nothing that leads to it can ever happen", "Open the way to its rule."];
    if (!on) return ["no rule leads to it", 'Name it in the "end" effect of a rule, or give it an "on".'];
    const rival = certain.get(on);
    if (rival) return [`${quoted(rival.id)} always comes first`, 'Put the endings that have an "if" first.'];
    if (when === ALWAYS) certain.set(on, ending);
    const lack = lacking[on];
    if (lack) return [lack, 'Change its "on", or take it out.'];
    return outlook.canHold(when) ? null : [`it needs ${needOf(inquiry, when)}`, 'Change its "if".'];
  };

  const wins = world.endings.filter((ending) => ending.result === "win" && named.has(ending));
  const hopeless = !hasGoal(world) && !wins.some((ending) => outlook.ended(ending).possible);
  for (const ending of world.endings) {
    const unused = whyUnused(ending);
    if (!unused || outlook.ended(ending).possible) continue;
    const fatal = hopeless && ending.result === "win" && named.has(ending);
    const message = `The ending ${quoted(ending.id)} is never used${fatal ? ", so the game can't be won" : ""}: ${unused[0]}.`;
    inquiry.report(fatal ? "error" : "warning", inquiry.atSetting("endings", ending.id), message, unused[1]);
  }
}

/** For each fate that can't come about, why not. */
function fatesLacking({ world, effects }: Inquiry): Record<Fate, string | false> {
  const perilous = world.enemies.size > 0 || effects.some(({ kind }) => kind === "hurt");
  return {
    goal: !hasGoal(world) && "the world has no goal",
    moves: world.moves === null && "the world has no move limit",
    death: !perilous && "nothing can hurt the hero",
  };
}

import { ALWAYS } from "../../engine/rules/condition.js";
import { hasGoal } from "../../engine/rules/effect-sources.js";
import { usesOf } from "../../engine/rules/world-uses.js";
import type { Ending, Fate } from "../../engine/world.js";
import { quoted } from "../../loader/problem-log.js";
import type { CheckContext } from "./context.js";
import { needOf } from "./reasons.js";

export function checkEndings(context: CheckContext): void {
  const { world, reach, named } = context;
  const lacking: Record<Fate, string | false> = {
    goal: !hasGoal(world) && "the world has no goal",
    moves: world.moves === null && "the world has no move limit",
    death: !usesOf(world).hp && "nothing can hurt the hero",
  };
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
    return reach.canHold(when) ? null : [`it needs ${needOf(context, when)}`, 'Change its "if".'];
  };

  const wins = world.endings.filter((ending) => ending.result === "win" && named.has(ending));
  const hopeless = !hasGoal(world) && !wins.some((ending) => reach.reaches(ending));
  for (const ending of world.endings) {
    const [why, fix] = whyUnused(ending) ?? [];
    if (!fix || reach.reaches(ending)) continue;
    const fatal = hopeless && wins.includes(ending);
    const message = `The ending ${quoted(ending.id)} is never used${fatal ? ", so the game can't be won" : ""}: ${why}.`;
    context.report(fatal ? "error" : "warning", context.reading.siteOf(["endings", ending.id]), message, fix);
  }
}

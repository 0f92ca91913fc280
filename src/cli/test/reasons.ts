import { listed } from "../../engine/text.js";
import { firstFew } from "../../loader/problem-log.js";
import { asArgument, oneLine } from "../report-text.js";
import type { ScriptResult, WorldResult } from "./world.js";

const MOST_NAMED = 6;

/** Why a script that had to win did not, in a few words for a row. */
export function shortReasons({ game, expected, otherStarts }: ScriptResult): string[] {
  if (expected !== "win" || !game) return [];
  return [
    ...(game.status !== "lost" && game.undelivered.length > 0
      ? [`undelivered: ${oneLine(firstFew(game.undelivered, 2), 80)}`]
      : []),
    ...(otherStarts?.winsFrom.slice(0, 1).map((id) => `it wins from location ${id}`) ?? []),
  ];
}

/** The same in full, with the options that would settle it. */
export function fullReasons(
  { game, expected, otherStarts }: ScriptResult,
  { assumed }: WorldResult,
): string[] {
  if (expected !== "win" || !game) return [];
  const { undelivered, delivered } = game;
  const lines = undelivered.length > 0 ? [`Left undelivered: ${firstFew(undelivered, MOST_NAMED)}.`] : [];
  if (assumed.includes("goal") && undelivered.length > 0 && delivered.length > 0) {
    const option = delivered.length <= MOST_NAMED ? `--goal ${asArgument(delivered.join(","))}` : "--goal";
    lines.push(`The goal is a guess. If only what it delivered is needed, say so with ${option}.`);
  }
  if (otherStarts) {
    const { winsFrom, complete } = otherStarts;
    const outcome =
      winsFrom.length > 0
        ? `It wins from location ${listed(winsFrom.map(String), "or")}: try --start ${winsFrom[0]}.`
        : `It wins from no other location${complete ? "" : " that was tried, though there are too many to try all"}.`;
    lines.push(`The start is a guess. ${outcome}`);
  }
  return lines.map((line) => oneLine(line, 400));
}

import { hasWin } from "../../engine/rules/effect-sources.js";
import { counted } from "../../engine/text.js";
import type { World } from "../../engine/world.js";
import type { DeadEnd, Limit, Solution } from "./solution.js";

export const LIMITS: Record<Limit, string> = {
  seconds: "time (--seconds)",
  states: "states (--states)",
  memory: "memory",
  size: "a world's size",
};

/** A solution as an author reads it. */
export function solutionText(world: World, solution: Solution): string {
  const { result, commands, deadEnds } = solution;
  const parts =
    result === "winnable"
      ? [winText(world, solution), commands.length > 0 ? `Walkthrough:\n${indented(commands)}` : ""]
      : [lossText(world, solution)];
  parts.push(deadEndsText(solution), ...deadEnds.map(deadEndText));
  return `${[world.title, ...parts].filter(Boolean).join("\n\n")}\n`;
}

function winText(
  { moves: limit, par, enemies, geography }: World,
  { moves, shortest, seed, reason, spare, stoppedBy }: Solution,
): string {
  const proof = shortest
    ? `proved shortest${seed === null ? "" : " for this seed"}`
    : stoppedBy
      ? `the best found before the limit on ${LIMITS[stoppedBy]}`
      : `the best found, but not proved shortest${geography ? " (--seconds N tries for longer)" : ""}`;
  const lines = [`Won in ${counted(moves ?? 0, "move")}: ${proof}.`];
  if (spare !== null) lines.push(`The limit of ${limit} leaves ${counted(spare, "move")} to spare.`);
  if (seed !== null) lines.push(`${reason} This one needs --seed ${seed}.`);
  else if (enemies.size > 0) lines.push("It wins under every seed.");
  if (par !== null && par !== moves && seed === null) lines.push(`world.yaml gives par as ${par}.`);
  return lines.join("\n");
}

function lossText(world: World, { result, reason }: Solution): string | null {
  if (result === "unknown") return `No win was found. ${reason}`;
  return hasWin(world) ? `Proved unwinnable. ${reason}` : reason;
}

function deadEndsText({ deadEnds: { length }, deadEndsSearched }: Solution): string {
  const tally = length === 0 ? "No dead ends" : counted(length, "dead end");
  switch (deadEndsSearched) {
    case "all":
      return `${tally}; the search was complete.`;
    case "one-astray":
      return `${tally} found, with one item astray at a time and any fights on the best and the worst dice.`;
    case "some":
      return `${tally} found, but the search met its limit or a state that it could not judge, so there may be more.`;
    case "none":
      return "";
  }
}

function deadEndText({ reason, commands, seed }: DeadEnd, at: number): string {
  return `${at + 1}. ${reason}${seed === undefined ? "" : ` (With --seed ${seed}.)`}\n${indented(commands)}`;
}

function indented(lines: readonly string[]): string {
  return lines.map((line) => `  ${line}`).join("\n");
}

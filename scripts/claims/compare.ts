import { actionsOf } from "../../src/engine/actions/actions.js";
import { SeededDice } from "../../src/engine/dice.js";
import { differs, type Snapshot } from "../../src/engine/state.js";
import type { World } from "../../src/engine/world.js";
import { readWorldTexts } from "../../src/loader/from-texts.js";
import { Session } from "../../src/play/session.js";
import { hints } from "../../src/tools/solve/hints/hint.js";
import { type Solution, solve } from "../../src/tools/solve/solve.js";
import { certainWin, explore, type Graph, Player, plainKey, watchVisits } from "./plain-search.js";

const MOST_STATES = 80;
const ANY_LENGTH = 1e6;

export interface Comparison {
  /** What the solver claimed that is not so, and what the game accepts but does not list. */
  readonly faults: string[];
  /** What was put to the test. Empty if the world is too large for the plain search, or does not load. */
  readonly tested: string[];
}

/** Holds all that the solver says of a world to a search of every state. */
export function compare(files: Record<string, string>, seed: number): Comparison {
  const { world } = readWorldTexts(files);
  const result: Comparison = { faults: [], tested: [] };
  if (world && files["world.yaml"]?.includes("visited")) watchVisits(world);
  const truth = world && isSmall(world) && explore(world, MOST_STATES);
  if (!truth) return result;
  const check: Check = (claim, holds, detail = "") => {
    if (holds !== null) result.tested.push(claim);
    if (holds === false) result.faults.push(`${claim} ${detail}`.trim());
  };
  const solution = solve(world, { states: 30_000 });
  checkWin(world, truth, solution, check);
  checkDeadEnds(world, truth, solution, check);
  checkHint(world, truth, seed, check);
  const unlisted = listingFault(world, truth);
  check("accepted is listed", unlisted === null, unlisted ?? "");
  return result;
}

/** `holds` is null where the plain search can't tell. */
type Check = (claim: string, holds: boolean | null, detail?: string) => void;

/** Saves typing everything in a world that is sure to prove too large. */
function isSmall(world: World): boolean {
  const { game } = new Player(world, true);
  const states = new Map([["", game.snapshot()]]);
  for (const state of states.values()) {
    game.restore(state);
    for (const { command } of actionsOf(game)) {
      game.restore(state);
      if (game.perform(command).refusal) continue;
      const key = plainKey(world, game.state);
      if (!states.has(key) && states.set(key, game.state).size > MOST_STATES) return false;
    }
  }
  return true;
}

function endOf(world: World, lines: readonly string[], seed: number): Snapshot {
  const session = new Session(world, { seed });
  for (const line of lines) if (session.game.playing) session.play(line);
  return session.game.snapshot();
}

const canBeWon = (graph: Graph | null): boolean | null =>
  graph?.starts.some((start) => graph.alive.has(start)) ?? null;
const negated = (truth: boolean | null): boolean | null => (truth === null ? null : !truth);

function checkWin(
  world: World,
  truth: Graph,
  { result, moves, shortest, seed, commands, reason, movesNeeded }: Solution,
  check: Check,
): void {
  check("compared", true);
  if (result === "unwinnable") check("unwinnable", !canBeWon(truth));
  if (movesNeeded !== null)
    check("moves needed", canBeWon(explore({ ...world, moves: movesNeeded }, 2 * MOST_STATES)));
  if (result === "unknown") check("no win missed", certainWin(truth, ANY_LENGTH) === null, reason ?? "");
  if (result !== "winnable" || moves === null) return;
  if (seed === null) {
    const player = new Player(world);
    let ends = player.openings();
    for (const line of commands) {
      const next = ends.flatMap((state) =>
        state.status === "playing" ? player.outcomes(state, player.commandsOf(state, line)) : state,
      );
      ends = [...new Map(next.map((state) => [plainKey(world, state) + state.moves, state])).values()];
    }
    check(
      "wins under every seed",
      ends.every((end) => end.status === "won" && end.moves <= moves),
    );
    const better = certainWin(truth, moves - 1);
    if (shortest) check("shortest", better === null, `${better}`);
    return;
  }
  const end = endOf(world, commands, seed);
  check("wins under its seed", end.status === "won" && end.moves === moves);
  const sure = certainWin(truth, ANY_LENGTH);
  if (reason === "No route wins under every seed.") check("needs a seed", sure === null, `${sure}`);
  if (shortest)
    check(
      "shortest for its seed",
      negated(canBeWon(explore(world, MOST_STATES, endOf(world, [], seed), moves - 1))),
    );
}

function checkDeadEnds(
  world: World,
  truth: Graph,
  { deadEnds, deadEndsComplete }: Solution,
  check: Check,
): void {
  const unlimited = { ...world, moves: null };
  const free = world.moves === null ? truth : explore(unlimited, MOST_STATES);
  if (!free) return;
  const isDead = (state: Snapshot): boolean | null => {
    const vertex = free.vertices.get(plainKey(unlimited, state));
    return state.status === "playing" && (vertex ? !free.alive.has(vertex) : null);
  };
  for (const { commands, seed = 1 } of deadEnds)
    check("dead end", isDead(endOf(world, commands, seed)), `${commands}`);
  const missed = [...truth.vertices.values()].find(({ state }) => isDead(state));
  if (deadEndsComplete)
    check("dead ends complete", deadEnds.length > 0 || !missed, missed && plainKey(world, missed.state));
}

/** Asks for a hint after a few random commands. */
function checkHint(world: World, truth: Graph, seed: number, check: Check): void {
  const dice = SeededDice.from(seed);
  const session = new Session(world, { seed });
  const typed: string[] = [];
  for (let left = dice.roll({ min: 0, max: 5 }); left > 0 && session.game.playing; left--) {
    const lines = [...(truth.vertices.get(plainKey(world, session.game.state))?.edges.keys() ?? []), "look"];
    typed.push(dice.pick(lines));
    session.play(typed.at(-1) as string);
  }
  const { past } = session.history;
  const state = session.game.snapshot();
  const { nudge, line } = hints(world, state, past);
  const onOwnDice = (from: Snapshot): boolean | null => canBeWon(explore(world, MOST_STATES, from));
  const isAlive = truth.alive.has(truth.vertices.get(plainKey(world, state)) as never);
  if (/no longer be won|Too few moves/.test(nudge))
    check("hint: lost", isAlive ? negated(onOwnDice(state)) : true, `${typed}`);
  const undos = /(\d+) undos? will/.exec(nudge)?.[1];
  if (undos) check("hint: undo", onOwnDice(past.at(-Number(undos)) as Snapshot), `${typed}`);
  for (let next = line, left = 60; next !== null && left > 0; left--) {
    session.play(next);
    next = hints(world, session.game.snapshot(), past).line;
  }
  if (line !== null) check("hint: wins", session.game.state.status === "won", `${typed}`);
}

/** Whatever a typed line can do, some listed action does; and a listed action's line does what its command does. */
function listingFault(world: World, { vertices }: Graph): string | null {
  const player = new Player(world);
  const keysAfter = (state: Snapshot, commands: Parameters<Player["outcomes"]>[1]): string[] =>
    player.outcomes(state, commands).map((end) => (differs(end, state) ? plainKey(world, end) : ""));
  const keys = new Map([...vertices].map(([key, vertex]) => [vertex, key]));
  for (const [key, { state, edges }] of vertices) {
    player.game.restore(state);
    const listed = new Set([key]);
    for (const { command, line } of actionsOf(player.game)) {
      const ends = keysAfter(state, [command]).map((end) => end || key);
      for (const end of ends) listed.add(end);
      if (ends.every((end) => end === key)) continue;
      const typed = keysAfter(state, player.commandsOf(state, line));
      if (ends.some((end, at) => end !== (typed[at] || key)))
        return `typing "${line}" does something else in ${key}`;
    }
    for (const [line, ends] of edges) {
      if (ends.every(([to]) => listed.has(keys.get(to) as string))) continue;
      // A line may take a thing first. The rest of it is typed again, and judged, in the state that follows.
      const [first, ...rest] = player.commandsOf(state, line);
      const takesFirst = first?.verb === "take" && rest.length > 0;
      if (!takesFirst || keysAfter(state, [first]).some((end) => !listed.has(end)))
        return `"${line}" is not listed in ${key}`;
    }
  }
  return null;
}

import { progressOf } from "../../engine/goals.js";
import type { Location } from "../../engine/model/location.js";
import type { Status } from "../../engine/state.js";
import type { World } from "../../engine/world.js";
import type { SaveStore, Services, Setup } from "../../play/services.js";
import { type Reply, Session } from "../../play/session.js";
import { echoOf, INPUT_ENDED, PROMPT } from "../../play/transcript.js";
import { plainText } from "../../view/plain.js";
import { hints } from "../solve/hints/hint.js";
import type { Coverage } from "./coverage.js";

/** A line of a script that was refused or not understood, and what the game said to it. */
export interface FailedLine {
  readonly line: number;
  readonly command: string;
  readonly reply: string;
}

export interface Replay {
  readonly status: Status;
  /** What ended the game: an ending's id, or else "goal", "moves", "death" or "quit". */
  readonly ending: string | null;
  readonly moves: number;
  readonly score: number;
  /** How many of the script's lines were played. */
  readonly played: number;
  /** How many commands came after the game had ended. */
  readonly leftOver: number;
  /** The names of the goal items that had reached their targets by the end, and of those that had not. */
  readonly delivered: readonly string[];
  readonly undelivered: readonly string[];
  /** The first line that the game did not understand. */
  readonly unknown: FailedLine | null;
  /** The first line that it understood but would not do. */
  readonly refused: FailedLine | null;
  /** What a pipe would have printed. */
  readonly transcript: string;
}

/** What all the scripts of one world are played with. */
export interface ReplayContext {
  readonly world: World;
  readonly worldName: string;
  readonly worldOptions: Services["worldOptions"];
  readonly setup: Setup;
  readonly coverage: Coverage;
}

/** Saves that last as long as one script. */
function memoryStore(): SaveStore {
  const saves = new Map<string, string>();
  return {
    names: () => [...saves.keys()].sort(),
    read: (name) => saves.get(name) ?? null,
    write: (name, text) => void saves.set(name, text),
    resumable: () => null,
  };
}

/** Plays a script as a pipe would, in a game that can write no file. */
export function replay(
  { world, worldName, worldOptions, setup, coverage }: ReplayContext,
  lines: readonly string[],
): Replay {
  const session = new Session(world, setup, { worldName, worldOptions, hints, saveStore: memoryStore() });
  const failedLines: Partial<Record<Reply["outcome"], FailedLine>> = {};
  let ending: string | null = null;
  let transcript = "";
  const record = ({ blocks, events }: Reply, from: Location | null): void => {
    transcript += plainText(blocks);
    coverage.note(events, from);
    for (const event of events) if (event.type === "ended") ending = event.ending?.id ?? event.fate;
  };

  record(session.opening, null);
  let played = 0;
  for (const typed of lines) {
    if (!session.game.playing) break;
    played++;
    transcript += echoOf(typed);
    const from = session.game.location;
    const reply = session.play(typed);
    record(reply, from);
    const command = typed.trim();
    if (reply.outcome === "done" || command === "") continue;
    failedLines[reply.outcome] ??= { line: played, command, reply: firstWords(reply) };
  }
  if (session.game.playing) transcript += `\n${PROMPT}\n${INPUT_ENDED}\n`;

  const { status, moves, score } = session.game.state;
  const { deliveries } = progressOf(session.game);
  const named = (isDone: boolean): string[] =>
    deliveries.filter(({ stage }) => (stage === "delivered") === isDone).map(({ item }) => item.name);
  return {
    status,
    ending,
    moves,
    score,
    played,
    leftOver: lines.slice(played).filter((line) => line.trim() !== "").length,
    delivered: named(true),
    undelivered: named(false),
    unknown: failedLines.unknown ?? null,
    refused: failedLines.refused ?? null,
    transcript,
  };
}

/** The game's answer, without the map and menu around it. */
function firstWords({ blocks }: Reply): string {
  const texts = blocks.filter((block) => block.kind === "text");
  return (texts.find(({ tone }) => tone === "refusal") ?? texts[0])?.text.split("\n", 1)[0] ?? "";
}

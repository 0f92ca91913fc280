import { basename } from "node:path";
import { type Command, Option } from "commander";
import { FIXED_SEED } from "../engine/game.js";
import { GameMap } from "../engine/model/game-map.js";
import { DEFAULT_WORLD } from "../files/bundled.js";
import { decodeStream } from "../files/decode-stream.js";
import { Exit } from "../files/failure.js";
import { FileSaveStore, writeScript } from "../files/save-store.js";
import type { Overrides } from "../loader/build.js";
import { fatalText } from "../loader/problem-text.js";
import { Autosave } from "../play/autosave.js";
import { loadSave } from "../play/meta-commands.js";
import { PlayerError, type Services } from "../play/services.js";
import { type Reply, Session } from "../play/session.js";
import { playPiped } from "../terminal/pipe.js";
import { chunksOfInput, isClosedPipe, isTerminal } from "../terminal/stdio.js";
import { hints } from "../tools/solve/hints/hint.js";
import { text } from "../view/blocks.js";
import { type Opened, openWorld, playable, storedWorld } from "./open.js";
import { goalOption, moveLimit, seedNumber, startOption, wholeNumber } from "./options.js";

interface PlayOptions extends Overrides {
  readonly seed?: number;
  readonly name?: string;
  readonly party?: string;
  readonly moves?: number;
  readonly load?: string;
  readonly plain?: boolean;
  readonly width?: number;
  readonly debug?: boolean;
  readonly json?: boolean;
  readonly expect?: "win" | "lose";
}

/** `subcommands` are what a mistyped world may have been meant for. */
export function addPlay(program: Command, subcommands: readonly string[]): void {
  program
    .argument("[world]", "a bundled world's name, or a folder", DEFAULT_WORLD)
    .option("--seed <n>", "fix the dice (0 to 4294967295)", seedNumber)
    .option("--name <name>", "the hero's name, which skips the question")
    .option("--party <a,b>", "the party's heroes, which skips the picking")
    .option("--moves <n>", "set the move limit", moveLimit)
    .addOption(startOption())
    .addOption(goalOption())
    .option("--load <name>", "begin from a save")
    .option("--plain", "no colour or box drawing, for a screen reader")
    .option("--width <n>", "wrap text to this many columns", wholeNumber(20, 1000))
    .option("--debug", "give an author goto, conjure, flags, why and reload")
    .option("--json", "write a line of JSON for each line read")
    .addOption(
      new Option("--expect <result>", "exit with 1 unless the game ends so").choices(["win", "lose"]),
    )
    .action(async (world: string, options: PlayOptions) => {
      const opened = storedWorld(world, options) ?? (await openWorld(world, options, subcommands));
      process.exitCode = await play(opened, options);
    });
}

async function play(opened: Opened, options: PlayOptions): Promise<number> {
  const world = playable(opened);
  const atKeyboard = !options.json && isTerminal(0);
  const saveStore = new FileSaveStore(opened);
  const seed = options.seed ?? (atKeyboard ? Math.floor(Math.random() * 1_000_000) : FIXED_SEED);
  const party = options.party?.split(",").map((name) => name.trim());
  const session = new Session(
    world,
    { seed, name: options.name, party, moves: options.moves },
    {
      worldName: basename(opened.folder),
      map: GameMap.getInstance(),
      hints,
      saveStore,
      writeScript,
      interactive: atKeyboard,
      worldOptions: { start: options.start, goal: options.goal },
      debug: options.debug ? await debugServices(opened, options) : undefined,
    },
  );
  const { load, expect } = options;
  const opening =
    load === undefined ? session.opening : session.reopening(`Loaded "${loadSave(session, load)}".`);
  // However the process ends, an expectation has failed until it is seen to be met.
  if (expect) process.exitCode = Exit.no;
  const end = atKeyboard
    ? await playAtKeyboard(session, opening, saveStore, options)
    : await playScript(session, opening, options);
  return end === "interrupted" ? Exit.interrupted : judge(session, expect, end === "cut off");
}

async function playAtKeyboard(
  session: Session,
  opening: Reply,
  { autosaves }: FileSaveStore,
  { load, plain = false, width }: PlayOptions,
): Promise<"left" | "interrupted"> {
  // Nobody can play on without seeing the game.
  process.stdout.once("error", (error) => isClosedPipe(error) && process.exit());
  const autosave = new Autosave(session, autosaves);
  const notices = [`Seed ${session.setup.seed}.`, ...(load === undefined ? autosave.notices() : [])];
  const [title, ...rest] = opening.blocks;
  const blocks = [title ?? [], text("notice", notices.join(" ")), rest].flat();
  const { playOnScreen } = await import("../terminal/screen.js");
  return playOnScreen(
    session,
    { ...opening, blocks },
    { plain, width, afterTurn: () => autosave.keep(), farewell: () => autosave.farewell() },
  );
}

async function playScript(
  session: Session,
  opening: Reply,
  { json = false, width }: PlayOptions,
): Promise<"finished" | "cut off"> {
  const input = decodeStream(chunksOfInput());
  if (width === undefined) return playPiped(session, opening, { input, json });
  const { wrapped } = await import("../terminal/wrap.js");
  return playPiped(session, opening, { input, json, wrap: (lines) => wrapped(lines, width) });
}

async function debugServices({ folder, given }: Opened, overrides: Overrides): Promise<Services["debug"]> {
  const { readWorld } = await import("../files/read-world.js");
  return {
    reload() {
      const { world, problems } = readWorld(folder, overrides);
      if (world) return world;
      throw new PlayerError(`${fatalText(given, problems)}\nThe world is as it was before.`);
    },
  };
}

function judge({ game }: Session, expected: PlayOptions["expect"], cutOff: boolean): number {
  const { status } = game.state;
  if (expected === undefined || status === (expected === "win" ? "won" : "lost")) return Exit.ran;
  const outcome =
    status === "playing"
      ? `the ${cutOff ? "output was closed" : "input ended"} first`
      : `the game was ${status}`;
  process.stderr.write(`Expected to ${expected}, but ${outcome}.\n`);
  return Exit.no;
}

import { basename } from "node:path";
import { type Command, Option } from "commander";
import { FIXED_SEED } from "../engine/game.js";
import { GameMap } from "../engine/model/game-map.js";
import { DEFAULT_WORLD } from "../files/bundled.js";
import { Exit } from "../files/failure.js";
import { FileSaveStore, writeScript } from "../files/save-store.js";
import type { Overrides } from "../loader/build.js";
import { fatalText } from "../loader/problem-text.js";
import { loadSave } from "../play/meta-commands.js";
import { PlayerError, type Services } from "../play/services.js";
import { type Reply, Session } from "../play/session.js";
import { playPiped } from "../terminal/pipe.js";
import { isTerminal } from "../terminal/stdio.js";
import { hints } from "../tools/solve/hints/hint.js";
import { text } from "../view/blocks.js";
import { Autosave } from "./autosave.js";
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

export function addPlay(program: Command): void {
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
      const subcommands = program.commands.map((command) => command.name());
      const opened = storedWorld(world, options) ?? (await openWorld(world, options, subcommands));
      process.exitCode = await play(opened, options);
    });
}

async function play(opened: Opened, options: PlayOptions): Promise<number> {
  const world = playable(opened);
  const { json = false, width } = options;
  const atKeyboard = !json && isTerminal(0);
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
      debug: options.debug ? await debugServices(opened, options) : undefined,
    },
  );
  let opening: Reply = session.opening;
  if (options.load !== undefined) opening = session.reopening(`Loaded "${loadSave(session, options.load)}".`);

  if (atKeyboard) {
    const autosave = new Autosave(session, saveStore);
    const notices = [
      `Seed ${session.setup.seed}.`,
      ...(options.load === undefined ? autosave.notices() : []),
    ];
    const [title, ...rest] = opening.blocks;
    opening = { ...opening, blocks: [title ?? [], text("notice", notices.join(" ")), rest].flat() };
    const { playOnScreen } = await import("../terminal/screen.js");
    const afterTurn = (): string | null => autosave.keep();
    const plain = options.plain ?? false;
    if ((await playOnScreen(session, opening, { plain, width, afterTurn })) === "interrupted")
      return Exit.interrupted;
  } else {
    const wrapper = width === undefined ? null : await import("../terminal/wrap.js");
    const wrap = wrapper && width ? (lines: string): string => wrapper.wrapped(lines, width) : undefined;
    playPiped(session, opening, { json, wrap });
  }
  return judge(session, options.expect);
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

function judge({ game }: Session, expected: PlayOptions["expect"]): number {
  const { status } = game.state;
  if (expected === undefined || status === (expected === "win" ? "won" : "lost")) return Exit.ran;
  const outcome = status === "playing" ? "the input ended first" : `the game was ${status}`;
  process.stderr.write(`Expected to ${expected}, but ${outcome}.\n`);
  return Exit.no;
}

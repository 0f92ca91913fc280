import type { GameEvent } from "../engine/events.js";
import type { Game } from "../engine/game.js";
import { counted, listed } from "../engine/text.js";
import type { MetaCommand } from "../parser/parsed.js";
import { type Block, text } from "../view/blocks.js";
import { titleBlocks } from "../view/scene.js";
import type { History } from "./history.js";
import { PlayerError, type SaveStore, type Services, type Setup } from "./services.js";

/** What the meta-commands need of a session. */
export interface MetaHost {
  readonly game: Game;
  readonly setup: Setup;
  readonly history: History;
  readonly services: Services;
  closed: boolean;
  save(): string;
  load(saved: string, what: string): void;
  restart(): void;
}

const DEFAULT_SAVE = "quicksave";

/** Meta-commands that leave no mark on the game, and so none on its transcript. */
export const UNLOGGED: ReadonlySet<MetaCommand> = new Set(["save", "saves", "load", "resume", "transcript"]);

/** A save's name as it is filed. Nothing that could be read as a path gets through. */
export function saveName(typed: string): string {
  const name = typed.trim().toLowerCase().normalize("NFC").replace(/\s+/g, " ") || DEFAULT_SAVE;
  if (name.length <= 60 && /^[\p{L}\p{N}_][\p{L}\p{M}\p{N} _-]*$/u.test(name)) return name;
  throw new PlayerError("A save's name is up to 60 letters, digits, spaces, hyphens and underscores.");
}

function saveStoreOf({ services }: MetaHost): SaveStore {
  if (!services.saveStore) throw new PlayerError("This game keeps no saves.");
  return services.saveStore;
}

/** What a meta-command has to say, and what the scene should show after it. */
export interface MetaReply {
  readonly blocks: Block[];
  readonly events: readonly GameEvent[];
}

export function notice(words: string, events: readonly GameEvent[] = []): MetaReply {
  return { blocks: [text("notice", words)], events };
}

/** One that can't be done throws a PlayerError and changes nothing. */
export function runMetaCommand(session: MetaHost, meta: MetaCommand, argument: string): MetaReply {
  switch (meta) {
    case "again":
      throw new PlayerError("There is nothing to repeat yet.");
    case "undo": {
      const earlier = session.history.past.pop();
      if (!earlier) throw new PlayerError("There is nothing to undo.");
      session.game.restore({ ...earlier, dialogue: { ...earlier.dialogue, query: null } });
      session.closed = false;
      return notice("Undone.", session.game.survey());
    }
    case "restart": {
      session.restart();
      const { blocks, events } = notice(
        'Starting again. ("undo" takes this back.)',
        session.game.opening.events,
      );
      return { blocks: [...blocks, ...titleBlocks(session.game)], events };
    }
    case "save": {
      const name = saveName(argument);
      saveStoreOf(session).write(name, session.save());
      return notice(
        `Saved as "${name}". Type "load${name === DEFAULT_SAVE ? "" : ` ${name}`}" to come back here.`,
      );
    }
    case "saves": {
      const names = saveStoreOf(session).names();
      return notice(
        names.length > 0
          ? `Saves: ${names.join(", ")}.`
          : 'There are no saves for this world yet. "save" makes one.',
      );
    }
    case "load":
      return notice(`Loaded "${loadSave(session, argument)}".`, session.game.survey());
    case "resume": {
      const kept = saveStoreOf(session).resumable();
      if (kept === null) throw new PlayerError("There is no earlier game to resume.");
      session.load(kept, "The earlier game");
      saveStoreOf(session).resumed?.();
      return notice("Your earlier game is back.", session.game.survey());
    }
    case "transcript":
      return notice(writeTranscript(session, argument));
    case "hint":
      return notice(hint(session));
  }
}

/** Returns the name that it was filed under. */
export function loadSave(session: MetaHost, typed: string): string {
  const saveStore = saveStoreOf(session);
  const name = saveName(typed);
  const saved = saveStore.read(name);
  if (saved === null) {
    const names = saveStore.names().map((each) => `"${each}"`);
    throw new PlayerError(
      `There is no save called "${name}".${names.length > 0 ? ` This world has ${listed(names)}.` : ""}`,
    );
  }
  session.load(saved, `The save "${name}"`);
  return name;
}

function forShell(word: string): string {
  return /["$`\\!]/.test(word) ? `'${word.replaceAll("'", "'\\''")}'` : `"${word}"`;
}

function flagsOf({ seed, name, party, moves }: Setup, { worldOptions }: Services): string {
  const flags = [
    `--seed ${seed}`,
    name && `--name ${forShell(name)}`,
    party && `--party ${forShell(party.join(","))}`,
    moves && `--moves ${moves}`,
    worldOptions?.start && `--start ${forShell(worldOptions.start)}`,
    worldOptions?.goal && `--goal ${forShell(worldOptions.goal)}`,
  ];
  return flags.filter(Boolean).join(" ");
}

function writeTranscript({ services, history, setup }: MetaHost, path: string): string {
  if (!services.writeScript) throw new PlayerError("This game writes no files.");
  if (path === "") throw new PlayerError('Name a file, as in "transcript my-game.txt".');
  const { lines } = history.log;
  const file = path.replace(/^"(.*)"$/, "$1");
  services.writeScript(file, lines.map((line) => `${line}\n`).join(""));
  return `Wrote ${counted(lines.length, "command")} to ${file}. Replay them with ${flagsOf(setup, services)}.`;
}

function hint({ services, game, history }: MetaHost): string {
  if (!services.hints) throw new PlayerError("This game has no hints.");
  const { state } = game;
  if (state.partySetup) throw new PlayerError("Answer the question first; the game has yet to begin.");
  const { nudge, line, authored } = services.hints(game.world, game.snapshot(), history.past);
  const { hinted } = state.dialogue;
  const count = hinted && hinted.task === authored?.task ? hinted.count : 0;
  const own = authored?.hints[count];
  if (authored && own !== undefined) {
    state.dialogue = { ...state.dialogue, hinted: { task: authored.task, count: count + 1 } };
    return own;
  }
  if (line === null) return nudge;
  if (state.dialogue.nudged) return `Try: ${line}`;
  state.dialogue = { ...state.dialogue, nudged: true };
  return `${nudge} (Type "hint" again for the next command.)`;
}

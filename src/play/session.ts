import type { HeroState } from "../engine/battle/battle-state.js";
import type { Command } from "../engine/commands/command.js";
import type { GameEvent } from "../engine/events.js";
import { Game } from "../engine/game.js";
import { wordsOf } from "../engine/phrase.js";
import { differs } from "../engine/state.js";
import { harmless } from "../engine/text.js";
import type { World } from "../engine/world.js";
import { type Meaning, parse } from "../parser/parse.js";
import type { Parsed } from "../parser/parsed.js";
import { type Block, text } from "../view/blocks.js";
import { stage, titleBlocks } from "../view/scene.js";
import { type Attempt, DEBUG_HELP, parseDebug } from "./debug.js";
import { isWholeCommand, subjectOf } from "./dialogue.js";
import { History, Log } from "./history.js";
import { type MetaHost, type MetaReply, notice, runMetaCommand, UNLOGGED } from "./meta-commands.js";
import { heroName, partyOf } from "./party-setup.js";
import { type Kept, readSave, writeSave } from "./save/save.js";
import { PlayerError, type Services, type Setup } from "./services.js";
import { ShownMenu } from "./shown-menu.js";

/** A longer line of input is skipped. */
export const LONGEST_LINE = 4096;

export interface Reply {
  readonly blocks: readonly Block[];
  /** `refused` was understood but changed nothing; `unknown` was not understood. */
  readonly outcome: "done" | "refused" | "unknown";
  readonly events: readonly GameEvent[];
}

const NO_EVENTS: readonly GameEvent[] = [];

/** One game, from line in to reply out. */
export class Session implements MetaHost {
  game: Game;
  setup: Setup;
  history = new History();
  private readonly board = new ShownMenu();
  /** The title and the first scene. Draw it before playing a line. */
  readonly opening: Reply;
  /** The player has quit, during the game or after its ending. */
  closed = false;
  /** For `why`. */
  private last: Attempt | null = null;

  /** Throws a PlayerError if `setup` names a party that the world can't give. */
  constructor(
    private world: World,
    /** As this run was started. A save brings its own. */
    private readonly given: Setup,
    readonly services: Services = {},
  ) {
    this.setup = given;
    this.game = this.newGame(partyOf(world, given.party));
    const blocks = titleBlocks(this.game);
    if (services.debug) blocks.push(text("notice", DEBUG_HELP));
    this.opening = this.staged(this.game.opening.events, "done", blocks);
  }

  play(typed: string): Reply {
    if (typed.length > LONGEST_LINE) {
      return this.said(`That line is longer than ${LONGEST_LINE} characters, so it was skipped.`, "unknown");
    }
    const { events } = this.game.settle();
    if (events.length === 0) return this.playLine(harmless(typed).trim());
    const settled = this.staged(events, "done", []);
    const reply = this.playLine(harmless(typed).trim());
    return { ...reply, blocks: [...settled.blocks, ...reply.blocks], events: [...events, ...reply.events] };
  }

  private playLine(line: string): Reply {
    if (this.game.state.partySetup?.asks === "name") return this.answerName(line);
    return this.act(line, this.read(line));
  }

  save(): string {
    this.game.settle();
    return writeSave(this.game.world, this.worldName, this.kept());
  }

  /** Throws a PlayerError, and leaves the game in hand as it was, if the save can't be used. */
  load(saved: string, what = "The save", world = this.world): void {
    let kept: Kept;
    try {
      kept = readSave(world, this.worldName, saved, this.given.moves);
    } catch (error) {
      throw error instanceof PlayerError
        ? new PlayerError(`${what} can't be loaded: ${error.message}.`)
        : error;
    }
    this.world = world;
    this.last = null;
    this.setup = kept.setup;
    this.game = this.newGame(undefined);
    this.game.restore(kept.state);
    this.history = new History([...kept.past], new Log(kept.log));
    this.closed = false;
  }

  /** The opening of a game that begins from a save. */
  reopening(words: string): Reply {
    return this.staged(this.game.survey(), "done", [text("title", this.world.title), text("notice", words)]);
  }

  restart(): void {
    const party = partyOf(this.world, this.setup.party);
    this.history.remember(this.game.snapshot());
    this.game = this.newGame(party);
    this.closed = false;
  }

  private get worldName(): string {
    return this.services.worldName ?? this.world.title;
  }

  private kept(): Kept {
    const { history, setup, game } = this;
    return { setup, state: game.snapshot(), past: history.past, log: history.log.lines };
  }

  private newGame(party: readonly HeroState[] | undefined): Game {
    const { seed, name, moves } = this.setup;
    const world = moves === undefined ? this.world : { ...this.world, moves };
    return new Game(world, { seed, name: name && heroName(name), party, map: this.services.map });
  }

  private read(line: string): Meaning {
    const { game } = this;
    const authors = this.services.debug && !game.riddle && parseDebug(game, line, this.last);
    if (authors) return { line, parsed: authors };
    if (this.services.debug) this.last = { line, before: game.snapshot() };
    const meaning = parse(game, line);
    const { again } = game.state.dialogue;
    if (meaning.parsed.kind === "meta" && meaning.parsed.meta === "again" && again !== null)
      return parse(game, again);
    const closesMenu =
      line.toLowerCase() === "back" && game.mode === "explore" && wordsOf(again ?? "").join() === "menu";
    return closesMenu ? { line: "look", parsed: parse(game, "look").parsed } : meaning;
  }

  /** At the name question, a whole command takes the default name and is then played. */
  private answerName(line: string): Reply {
    const { game } = this;
    const asked = game.snapshot();
    const early = parse(game, line).parsed;
    const quits = early.kind === "commands" && early.commands[0]?.verb === "quit";
    if (quits || (early.kind === "meta" && ["load", "resume", "saves"].includes(early.meta))) {
      return this.act(line, { line, parsed: early });
    }
    const { name } = game.world.hero;
    const begun = game.perform({ verb: "name", name }).events;
    const meaning = line === "" || line === name || game.riddle ? null : this.read(line);
    if (meaning && isWholeCommand(meaning.parsed, line)) {
      // Drawn on a copy, whose map will still show the first scene once the command has been played.
      const first: Block[] = [];
      stage(game.fork(), begun, first);
      const menu = this.board.post(game, true);
      if (menu) first.push(menu);
      if (meaning.parsed.kind === "meta") this.history.log.add(name);
      const reply = this.act(line, meaning);
      return { ...reply, blocks: [...first, ...reply.blocks], events: [...begun, ...reply.events] };
    }
    game.restore(asked);
    this.history.log.add(line || name);
    return this.staged(game.perform({ verb: "name", name: heroName(line) || name }).events, "done", []);
  }

  private act(typed: string, { line, parsed }: Meaning): Reply {
    const { game } = this;
    const { dialogue } = game.state;
    if (this.services.debug && typed.toLowerCase() === "reload") return this.reload();
    switch (parsed.kind) {
      case "commands":
        return this.perform(typed, line, parsed.commands);
      case "query":
        if (!game.playing) return this.perform(typed, line, [{ verb: "look" }]);
        this.history.log.add(typed);
        game.state.dialogue = { ...dialogue, query: parsed.query };
        return this.staged(NO_EVENTS, "done", []);
      case "remark":
        if (parsed.understood || dialogue.query) this.history.log.add(typed);
        if (dialogue.query && !parsed.stillAsking) game.state.dialogue = { ...dialogue, query: null };
        return this.said(parsed.text, parsed.understood ? "refused" : "unknown");
      case "meta":
        return this.meta(typed, parsed);
    }
  }

  private perform(typed: string, line: string, commands: readonly Command[]): Reply {
    const { game } = this;
    if (commands[0]?.verb === "quit") this.closed = true;
    else this.history.log.add(typed);
    if (this.closed && !game.playing) return this.said("Thanks for playing.", "done");

    const before = game.snapshot();
    const answering = game.riddle !== null || before.partySetup !== null;
    const { dialogue } = before;
    const it = subjectOf(game, line, commands) ?? dialogue.it;
    let events = NO_EVENTS;
    let done = false;
    let refused: Command | null = null;
    for (const command of commands) {
      if (command === refused) continue;
      const result = game.perform(command);
      if (result.refusal) refused = command;
      events = events.length === 0 ? result.events : events.concat(result.events);
      done ||= result.refusal === null;
      if (!game.playing || game.riddle || game.state.place !== before.place) break;
    }
    const changed = done && differs(game.state, before);
    if (changed) this.history.remember(before);
    game.state.dialogue = {
      query: null,
      it,
      again: answering ? dialogue.again : line,
      nudged: dialogue.nudged && !changed,
    };
    return this.staged(events, done ? "done" : "refused", []);
  }

  private meta(typed: string, { meta, argument }: Extract<Parsed, { kind: "meta" }>): Reply {
    const { state } = this.game;
    if (!UNLOGGED.has(meta)) {
      this.history.log.add(typed);
      state.dialogue = { ...state.dialogue, query: null };
    }
    const reply = this.attempt(() => runMetaCommand(this, meta, argument));
    if (meta === "undo" || meta === "hint")
      this.game.state.dialogue = { ...this.game.state.dialogue, again: meta };
    return reply;
  }

  private reload(): Reply {
    return this.attempt(() => {
      this.load(this.save(), "The game in hand", this.services.debug?.reload());
      return notice("Reloaded the world's files.", this.game.survey());
    });
  }

  private attempt(meta: () => MetaReply): Reply {
    try {
      const { blocks, events } = meta();
      return this.staged(events, "done", blocks);
    } catch (error) {
      if (error instanceof PlayerError) return this.said(error.message, "refused");
      throw error;
    }
  }

  private said(words: string, outcome: Reply["outcome"]): Reply {
    return this.staged(NO_EVENTS, outcome, [text(outcome === "unknown" ? "refusal" : "prose", words)]);
  }

  private staged(events: readonly GameEvent[], outcome: Reply["outcome"], blocks: Block[]): Reply {
    const due = stage(this.game, events, blocks);
    const menu = this.board.post(this.game, due);
    if (menu) blocks.push(menu);
    return { blocks, outcome, events };
  }
}

import type { Command } from "../engine/command.js";
import type { GameEvent } from "../engine/events.js";
import { Game } from "../engine/game.js";
import { wordsOf } from "../engine/phrase.js";
import { differs, type HeroState } from "../engine/state.js";
import { harmless } from "../engine/text.js";
import type { World } from "../engine/world.js";
import { type Meaning, parse } from "../parser/parse.js";
import type { Parsed } from "../parser/parsed.js";
import { type Block, text } from "../view/blocks.js";
import { stage, titleBlocks } from "../view/scene.js";
import { Chronicle, Log } from "./chronicle.js";
import { type Attempt, DEBUG_HELP, parseDebug } from "./debug.js";
import { isWholeCommand, subjectOf } from "./dialogue.js";
import { notice, type Receipt, runErrand, UNLOGGED } from "./errands.js";
import { MenuBoard } from "./menu-board.js";
import { heroName, partyOf } from "./muster.js";
import { type Kept, readSave, writeSave } from "./save/save.js";
import { type Services, Setback, type Setup } from "./services.js";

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
export class Session {
  game: Game;
  setup: Setup;
  chronicle = new Chronicle();
  private readonly board = new MenuBoard();
  /** The title and the first scene. Draw it before playing a line. */
  readonly opening: Reply;
  /** The player has quit, during the game or after its ending. */
  closed = false;
  /** For `why`. */
  private last: Attempt | null = null;

  /** Throws a Setback if `setup` names a party that the world can't give. */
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
    const line = harmless(typed).trim();
    if (this.game.state.muster?.asks === "name") return this.christen(line);
    return this.act(line, this.read(line));
  }

  save(): string {
    return writeSave(this.game.world, this.worldName, this.kept());
  }

  /** Throws a Setback, and leaves the game in hand as it was, if the save can't be used. */
  load(saved: string, what = "The save", world = this.world): void {
    let kept: Kept;
    try {
      kept = readSave(world, this.worldName, saved, this.given.moves);
    } catch (error) {
      throw error instanceof Setback ? new Setback(`${what} can't be loaded: ${error.message}.`) : error;
    }
    this.world = world;
    this.last = null;
    this.setup = kept.setup;
    this.game = this.newGame(undefined);
    this.game.restore(kept.state);
    this.chronicle = new Chronicle([...kept.past], new Log(kept.log));
    this.closed = false;
  }

  /** The opening of a game that begins from a save. */
  reopening(words: string): Reply {
    return this.staged(this.game.survey(), "done", [text("title", this.world.title), text("notice", words)]);
  }

  restart(): void {
    const party = partyOf(this.world, this.setup.party);
    this.chronicle.remember(this.game.snapshot());
    this.game = this.newGame(party);
    this.closed = false;
  }

  private get worldName(): string {
    return this.services.worldName ?? this.world.title;
  }

  private kept(): Kept {
    const { chronicle, setup, game } = this;
    return { setup, state: game.snapshot(), past: chronicle.past, log: chronicle.log.lines };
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
    if (meaning.parsed.kind === "errand" && meaning.parsed.errand === "again" && again !== null)
      return parse(game, again);
    const closesMenu =
      line.toLowerCase() === "back" && game.mode === "explore" && wordsOf(again ?? "").join() === "menu";
    return closesMenu ? { line: "look", parsed: parse(game, "look").parsed } : meaning;
  }

  /** At the name question, a whole command takes the default name and is then played. */
  private christen(line: string): Reply {
    const { game } = this;
    const asked = game.snapshot();
    const early = parse(game, line).parsed;
    const quits = early.kind === "commands" && early.commands[0]?.verb === "quit";
    if (quits || (early.kind === "errand" && ["load", "resume", "saves"].includes(early.errand))) {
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
      if (meaning.parsed.kind === "errand") this.chronicle.log.add(name);
      const reply = this.act(line, meaning);
      return { ...reply, blocks: [...first, ...reply.blocks], events: [...begun, ...reply.events] };
    }
    game.restore(asked);
    this.chronicle.log.add(line || name);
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
        this.chronicle.log.add(typed);
        game.state.dialogue = { ...dialogue, query: parsed.query };
        return this.staged(NO_EVENTS, "done", []);
      case "remark":
        if (parsed.understood || dialogue.query) this.chronicle.log.add(typed);
        if (dialogue.query && !parsed.stillAsking) game.state.dialogue = { ...dialogue, query: null };
        return this.said(parsed.text, parsed.understood ? "refused" : "unknown");
      case "errand":
        return this.errand(typed, parsed);
    }
  }

  private perform(typed: string, line: string, commands: readonly Command[]): Reply {
    const { game } = this;
    if (commands[0]?.verb === "quit") this.closed = true;
    else this.chronicle.log.add(typed);
    if (this.closed && !game.playing) return this.said("Thanks for playing.", "done");

    const before = game.snapshot();
    const answering = game.riddle !== null || before.muster !== null;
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
      if (!game.playing || game.riddle || game.state.spot !== before.spot) break;
    }
    const changed = done && differs(game.state, before);
    if (changed) this.chronicle.remember(before);
    game.state.dialogue = {
      query: null,
      it,
      again: answering ? dialogue.again : line,
      nudged: dialogue.nudged && !changed,
    };
    return this.staged(events, done ? "done" : "refused", []);
  }

  private errand(typed: string, { errand, argument }: Extract<Parsed, { kind: "errand" }>): Reply {
    const { state } = this.game;
    if (!UNLOGGED.has(errand)) {
      this.chronicle.log.add(typed);
      state.dialogue = { ...state.dialogue, query: null };
    }
    const reply = this.attempt(() => runErrand(this, errand, argument));
    if (errand === "undo" || errand === "hint")
      this.game.state.dialogue = { ...this.game.state.dialogue, again: errand };
    return reply;
  }

  private reload(): Reply {
    return this.attempt(() => {
      this.load(this.save(), "The game in hand", this.services.debug?.reload());
      return notice("Reloaded the world's files.", this.game.survey());
    });
  }

  private attempt(errand: () => Receipt): Reply {
    try {
      const { blocks, events } = errand();
      return this.staged(events, "done", blocks);
    } catch (error) {
      if (error instanceof Setback) return this.said(error.message, "refused");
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

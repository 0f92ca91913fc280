import type { HeroState } from "../engine/battle/battle-state.js";
import type { Command } from "../engine/commands/command.js";
import type { GameEvent } from "../engine/events.js";
import { Game } from "../engine/game.js";
import type { Thing } from "../engine/phrase.js";
import { reply } from "../engine/replies.js";
import { differs } from "../engine/state.js";
import { harmless } from "../engine/text.js";
import type { World } from "../engine/world.js";
import { isNoAnswer } from "../parser/chain.js";
import { itAfter, referentsAfter } from "../parser/names/pronouns.js";
import { recollectionOf, recordTurn, restoreRecollection } from "../parser/names/recollection.js";
import { parse } from "../parser/parse.js";
import type { Meaning, Parsed } from "../parser/parsed.js";
import { keyed } from "../parser/wording/phrase-cache.js";
import { type Block, text } from "../view/blocks.js";
import { stage, titleBlocks } from "../view/scene.js";
import { repeatsAssumption } from "./assumption.js";
import { playLine } from "./chaining.js";
import { type Attempt, DEBUG_HELP, parseDebug } from "./debug.js";
import { History, Log } from "./history.js";
import { type MetaHost, type MetaReply, notice, runMetaCommand, UNLOGGED } from "./meta-commands.js";
import { answerName, type NameHost } from "./name-question.js";
import { withNotices } from "./notices.js";
import { withOdds } from "./odds.js";
import { heroName, partyOf } from "./party-setup.js";
import { joined, type Reply, withNotice } from "./reply.js";
import { type Kept, readSave, writeSave } from "./save/save.js";
import { PlayerError, type Services, type Setup } from "./services.js";
import { ShownMenu } from "./shown-menu.js";

/** A longer line of input is skipped. */
export const LONGEST_LINE = 4096;

export type { Reply };

/** Scripts are often copied from a game, prompt and all. */
const PASTED_PROMPT = /^>+\s*(?=\S*[^\s>])/;

const NO_EVENTS: readonly GameEvent[] = [];

/** One game, from line in to reply out. */
export class Session implements MetaHost, NameHost {
  game: Game;
  setup: Setup;
  history = new History();
  readonly board = new ShownMenu();
  /** The title and the first scene. Draw it before playing a line. */
  readonly opening: Reply;
  /** The player has quit, during the game or after its ending. */
  closed = false;
  /** For `why`. */
  private last: Attempt | null = null;
  /** What a bare `take` has just taken. */
  private assumed: Thing | undefined;
  /** Nothing has changed since `menu`, so `back` only closes it. */
  private inMenu = false;
  /** What `again` repeats after a `save` or a `load`, which leave no mark on the state. */
  private lastUnlogged: string | null = null;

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
    const trimmed = harmless(typed).trim();
    const line = trimmed.startsWith(">") ? trimmed.replace(PASTED_PROMPT, "") : trimmed;
    const { events } = this.game.settle();
    if (events.length > 0) return joined([this.staged(events, "done", []), playLine(this, line)]);
    return this.game.state.partySetup?.asks === "name" ? answerName(this, line) : playLine(this, line);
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
    this.inMenu = false;
    this.setup = kept.setup;
    this.game = this.newGame(undefined);
    this.game.restore(kept.state);
    if (kept.told) restoreRecollection(this.game, kept.told);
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
    return {
      setup,
      state: game.snapshot(),
      past: history.past,
      log: history.log.lines,
      told: recollectionOf(game),
    };
  }

  private newGame(party: readonly HeroState[] | undefined): Game {
    const { seed, name, moves } = this.setup;
    const world = moves === undefined ? this.world : { ...this.world, moves };
    return new Game(world, { seed, name: name && heroName(name), party, map: this.services.map });
  }

  playCommand(typed: string): Reply {
    const { assumed } = this;
    this.assumed = undefined;
    if (assumed && repeatsAssumption(assumed, typed, this.services.interactive === true)) {
      this.history.log.add(assumed.name);
      const has = this.game.itemsHeld.some((item) => item === assumed);
      return this.said(reply(this.game, has ? "already-taken" : "never-mind", { thing: assumed }), "done");
    }
    const meaning = this.read(typed);
    // A transcript is replayed through a pipe, where a "1", an "oops" or a "yes" would mean something else.
    const question = this.game.riddle?.ask;
    const isRewritten =
      assumed || meaning.readAs || (meaning.line !== typed && /^(oops|yes)$/.test(keyed(typed).plain.verb));
    const play = (): Reply => this.act(isRewritten ? meaning.line : typed, meaning);
    if (!question) return withNotices(this.game, meaning, play);
    const played = play();
    const wasCommand =
      played.events.some(({ type }) => type === "wrong") && isNoAnswer(this.game, question, typed);
    return wasCommand ? withNotice(played, text("notice", reply(this.game, "taken-as-answer"))) : played;
  }

  read(line: string): Meaning {
    const { game } = this;
    const authors = this.services.debug && !game.riddle && parseDebug(game, line, this.last);
    if (authors) return { line, parsed: authors };
    if (this.services.debug) this.last = { line, before: game.snapshot() };
    const meaning = parse(game, line, this.services.interactive);
    const again = this.lastUnlogged ?? game.state.dialogue.again;
    if (meaning.parsed.kind === "meta" && meaning.parsed.meta === "again" && again !== null)
      return this.services.debug ? this.read(again) : parse(game, again);
    const closesMenu =
      (this.inMenu || again === "menu") && line.toLowerCase() === "back" && game.mode === "explore";
    if (closesMenu) this.inMenu = false;
    return closesMenu ? parse(game, "look") : meaning;
  }

  act(typed: string, { line, parsed }: Meaning): Reply {
    const { game } = this;
    this.lastUnlogged = null;
    if (this.services.debug && typed.toLowerCase() === "reload") return this.reload();
    if (parsed.kind === "meta") return this.meta(typed, line, parsed);
    if (parsed.kind === "commands") {
      this.assumed = parsed.assumed;
      return this.perform(typed, line, parsed.commands);
    }
    if (!game.playing && parsed.kind === "query") return this.perform(typed, line, [{ verb: "look" }]);
    const { query, again } = game.state.dialogue;
    const understood = parsed.kind === "query" || parsed.understood;
    if (understood || query) this.history.log.add(typed);
    game.state.dialogue = {
      ...(understood && parsed.kind === "remark" ? referentsAfter(game, line, []) : game.state.dialogue),
      query: parsed.kind === "query" ? parsed.query : parsed.stillAsking ? query : null,
      again: line === "" || line === "back" || game.state.partySetup ? again : line,
    };
    if (parsed.kind === "query") return this.staged(NO_EVENTS, "done", []);
    return this.said(
      parsed.text,
      parsed.done ? "done" : understood || parsed.recalled ? "refused" : "unknown",
    );
  }

  private perform(typed: string, line: string, commands: readonly Command[]): Reply {
    const { game } = this;
    const first = commands[0];
    if (first?.verb === "quit") this.closed = true;
    else this.history.log.add(typed);
    if (this.closed && !game.playing) return this.said("Thanks for playing.", "done");

    const before = game.snapshot();
    const answering = game.riddle !== null || before.partySetup !== null;
    const referents = referentsAfter(game, line, commands);
    let events = NO_EVENTS;
    let done = false;
    let refused: Command | null = null;
    for (const command of commands) {
      if (command === refused) continue;
      if (command !== first && (game.riddle !== null) !== (command.verb === "answer")) break;
      const result = game.perform(command);
      if (result.refusal) refused = command;
      events = events.length === 0 ? result.events : events.concat(result.events);
      done ||= result.refusal === null;
      if (!game.playing || game.state.place !== before.place) break;
    }
    const changed = done && differs(game.state, before);
    if (changed) this.history.remember(before);
    this.inMenu = first?.verb === "show" && first.topic === "menu" ? true : this.inMenu && !changed;
    game.state.dialogue = {
      query: null,
      them: referents.them,
      him: referents.him,
      her: referents.her,
      hinted: referents.hinted,
      it:
        game.state.battle && !before.battle
          ? (game.enemies[0]?.name ?? null)
          : itAfter(game, referents.it, events),
      again: answering ? referents.again : line,
      nudged: referents.nudged && !changed,
    };
    return this.staged(events, done ? "done" : "refused", []);
  }

  private meta(typed: string, line: string, { meta, argument }: Extract<Parsed, { kind: "meta" }>): Reply {
    const { state } = this.game;
    if (!UNLOGGED.has(meta)) {
      this.history.log.add(typed);
      state.dialogue = { ...state.dialogue, query: null };
    }
    const played = this.attempt(() => runMetaCommand(this, meta, argument));
    if (UNLOGGED.has(meta)) this.lastUnlogged = line;
    else if (meta !== "again") this.game.state.dialogue = { ...this.game.state.dialogue, again: line };
    return played;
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

  staged(events: readonly GameEvent[], outcome: Reply["outcome"], blocks: Block[]): Reply {
    recordTurn(this.game, events);
    const due = stage(this.game, withOdds(this.game, events), blocks);
    const menu = this.board.post(this.game, due);
    if (menu) blocks.push(menu);
    return { blocks, outcome, events };
  }
}

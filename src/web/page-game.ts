import { Autosave } from "../play/autosave.js";
import { History, Log } from "../play/history.js";
import { type Hint, PlayerError, type Setup } from "../play/services.js";
import { type Reply, Session } from "../play/session.js";
import type { PageData } from "../tools/export/page-data.js";
import { type Block, text } from "../view/blocks.js";
import { BrowserSaveStore } from "./browser-save-store.js";
import { download } from "./download.js";
import type { HintClient } from "./hint-client.js";
import { worldOf } from "./open-world.js";

/** Stops a turn that has asked for a hint which the worker has yet to find. */
class HintNeeded extends Error {}

/** `?seed=7` in the page's address fixes the dice, as `--seed 7` does. */
function setupFromAddress(): Setup {
  const seed = new URLSearchParams(location.search).get("seed") ?? "";
  const valid = /^\d+$/.test(seed) && Number(seed) <= 0xffffffff;
  return { seed: valid ? Number(seed) : Math.floor(Math.random() * 1_000_000) };
}

/** A Session wired to the browser's storage, downloads and worker. */
export class PageGame {
  readonly name: string;
  readonly session: Session;
  readonly saves: BrowserSaveStore;
  private readonly autosave: Autosave;
  private warnedOfStorage = false;
  /** For the line being played, in the order that it asks for them. */
  private hintsReady: Hint[] = [];
  /** What that line does that could not be taken back. */
  private afterLine: (() => void)[] = [];

  constructor(
    data: PageData,
    private readonly hintClient: HintClient,
  ) {
    const world = worldOf(data);
    this.name = data.name;
    this.saves = new BrowserSaveStore(data.name, world.title);
    this.session = new Session(world, setupFromAddress(), {
      worldName: data.name,
      interactive: true,
      saveStore: {
        names: () => this.saves.names(),
        read: (name) => this.saves.read(name),
        write: (name, save) => this.saves.write(name, save),
        resumable: () => this.saves.resumable(),
        resumed: () => this.afterLine.push(() => this.saves.resumed()),
      },
      writeScript: (name, script) => this.afterLine.push(() => download(name, script)),
      hints: () => {
        const hint = this.hintsReady.shift();
        if (!hint) throw new HintNeeded();
        return hint;
      },
    });
    this.autosave = new Autosave(this.session, this.saves);
  }

  /**
   * A Session wants its hints at once, and a worker answers later. So a line that asks for one is
   * taken back, and played again when the hint has come. Any other line gets its reply at once.
   */
  play(line: string, hints: readonly Hint[] = []): Reply | Promise<Reply> {
    const { session } = this;
    const state = session.game.snapshot();
    const past = [...session.history.past];
    const { lines } = session.history.log;
    this.hintsReady = [...hints];
    this.afterLine = [];
    try {
      const reply = session.play(line);
      for (const act of this.afterLine) act();
      return reply;
    } catch (error) {
      const save = error instanceof HintNeeded ? session.save() : null;
      session.game.restore(state);
      session.history = new History(past, new Log(lines));
      if (save === null) throw error;
      return this.hintClient.find(save).then((hint) => this.play(line, [...hints, hint]));
    }
  }

  /** Goes on from a save. One that can't be used throws a PlayerError and changes nothing. */
  load(save: string | null, what: string, words: string, slot: string | null = null): readonly Block[] {
    if (save === null) throw new PlayerError(`${what} is no longer in this browser.`);
    this.session.load(save, what);
    this.saves.continueIn(slot);
    // The page's header has the title.
    return this.session.reopening(words).blocks.slice(1);
  }

  /** Saves the game in hand. Returns a notice the first time that it can't. */
  keep(): Block[] {
    const failure = this.autosave.keep();
    if (failure === null || this.warnedOfStorage) return [];
    this.warnedOfStorage = true;
    return [text("refusal", failure)];
  }
}

import { differs, type Snapshot } from "../engine/state.js";
import { PlayerError, type SaveStore } from "./services.js";
import type { Session } from "./session.js";

export interface AutosaveStore extends Pick<SaveStore, "resumable"> {
  /** Stores the game in hand. Throws a PlayerError. */
  keep(text: string): void;
}

/** Saves a game as it goes. */
export class Autosave {
  private kept: Snapshot;
  private begun = false;
  private failed = false;
  private stored = false;

  constructor(
    private readonly session: Session,
    private readonly saveStore: AutosaveStore,
  ) {
    this.kept = session.game.snapshot();
  }

  /** What to tell the player at the start. */
  notices(): string[] {
    try {
      return this.saveStore.resumable() === null
        ? []
        : ['You have an unfinished game: "resume" brings it back.'];
    } catch (error) {
      if (error instanceof PlayerError) return [error.message];
      throw error;
    }
  }

  /** What to tell a player who leaves. One key can quit, so it may have been a slip. */
  farewell(): string | null {
    const { status } = this.session.game.state;
    if (status === "won" || status === "lost" || this.failed) return null;
    return this.stored
      ? 'The game is saved. To go on, start it again and type "resume".'
      : 'Nothing had happened yet, so this game was not kept for "resume".';
  }

  /** Returns a notice the first time that it fails. */
  keep(): string | null {
    const { game, history } = this.session;
    // Giving a name and leaving is not worth pushing an earlier game aside for.
    this.begun ||= history.past.length > 0 && game.state.status !== "quit";
    // A game that was quit stays as it stood before, ready to go on.
    if (!this.begun || game.state.status === "quit" || !differs(game.state, this.kept)) return null;
    try {
      this.saveStore.keep(this.session.save());
      this.kept = game.snapshot();
      this.failed = false;
      this.stored = true;
      return null;
    } catch (error) {
      if (!(error instanceof PlayerError)) throw error;
      const first = !this.failed;
      this.failed = true;
      return first ? error.message : null;
    }
  }
}

import type { Reply, Session } from "../play/session.js";

export interface ScreenOptions {
  /** No escape codes or box drawing. */
  readonly plain: boolean;
  /** In place of the window's. */
  readonly width: number | undefined;
  /** Called after each line is played. Returns a notice for the player, if it has one. */
  afterTurn(): string | null;
}

/** Plays at a keyboard until the player leaves. `interrupted` is Ctrl-C. */
export async function playOnScreen(
  _session: Session,
  _opening: Reply,
  _options: ScreenOptions,
): Promise<"left" | "interrupted"> {
  throw new Error("The terminal prompt is not built yet.");
}

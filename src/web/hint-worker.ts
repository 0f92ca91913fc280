import type { Snapshot } from "../engine/state.js";
import type { Hint } from "../play/services.js";
import { Session } from "../play/session.js";
import type { PageData } from "../tools/export/page-data.js";
import { hints } from "../tools/solve/hints/hint.js";
import { worldOf } from "./open-world.js";

/** Gives the hint for the game in a save. */
export function hintFinder(data: PageData): (save: string) => Hint {
  const session = new Session(worldOf(data), { seed: 0 }, { worldName: data.name });
  // Hints file their plan under this array, so it has to outlive each load.
  const past: Snapshot[] = [];
  return (save) => {
    session.load(save);
    past.splice(0, past.length, ...session.history.past);
    return hints(session.game.world, session.game.snapshot(), past);
  };
}

/** The worker's side. Its first message is the page's data, and each later one a save to answer with a hint. */
export function serveHints(): void {
  self.onmessage = (first: MessageEvent<PageData>) => {
    const find = hintFinder(first.data);
    self.onmessage = ({ data: save }: MessageEvent<string>) => postMessage(find(save));
  };
}

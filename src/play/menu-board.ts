import type { Game } from "../engine/game.js";
import { menuOf } from "../parser/menu.js";
import type { Block } from "../view/blocks.js";

/** Remembers the menu that was last shown, so that it is shown again only when it is due or has changed. */
export class MenuBoard {
  private shown: readonly string[] = [];

  post(game: Game, due: boolean): Block | null {
    // The roster's own table is the menu while a party is picked.
    const entries = game.playing && !game.state.muster ? menuOf(game) : [];
    const same =
      entries.length === this.shown.length && entries.every(({ label }, at) => label === this.shown[at]);
    if (!same) this.shown = entries.map(({ label }) => label);
    return entries.length > 0 && (due || !same) ? { kind: "menu", labels: this.shown } : null;
  }
}

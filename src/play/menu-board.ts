import type { Game } from "../engine/game.js";
import { menuOf } from "../parser/menu.js";
import type { Block } from "../view/blocks.js";
import { type Outlook, outlookOf } from "../view/outlook.js";

const NO_LABELS: readonly string[] = [];

function labelsOf(game: Game): readonly string[] {
  // The roster's own table is the menu while a party is picked.
  if (!game.playing || game.state.muster) return NO_LABELS;
  const outlook: Outlook = game.state.dialogue.query ? {} : outlookOf(game);
  outlook.menu ??= menuOf(game).map(({ label }) => label);
  return outlook.menu;
}

/** Remembers the menu that was last shown, so that it is shown again only when it is due or has changed. */
export class MenuBoard {
  private shown = NO_LABELS;

  post(game: Game, due: boolean): Block | null {
    const { shown } = this;
    const labels = labelsOf(game);
    this.shown = labels;
    if (labels.length === 0) return null;
    const changed = (): boolean =>
      labels.length !== shown.length || labels.some((label, at) => label !== shown[at]);
    return due || changed() ? { kind: "menu", labels } : null;
  }
}

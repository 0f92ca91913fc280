import type { Game } from "../engine/game.js";
import { menuOf } from "../parser/menu.js";
import type { Block } from "../view/blocks.js";
import { type RenderCache, renderCacheOf } from "../view/render-cache.js";

const NO_LABELS: readonly string[] = [];

function labelsOf(game: Game): readonly string[] {
  // The roster's own table is the menu while a party is picked.
  if (!game.playing || game.state.partySetup) return NO_LABELS;
  const cache: RenderCache = game.state.dialogue.query ? {} : renderCacheOf(game);
  cache.menu ??= menuOf(game).map(({ label }) => label);
  return cache.menu;
}

/** Remembers the menu that was last shown, so that it is shown again only when it is due or has changed. */
export class ShownMenu {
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

import type { Game } from "../engine/game.js";
import { menuOf } from "../parser/menu/menu.js";
import type { Block } from "../view/blocks.js";
import { renderCacheOf } from "../view/render-cache.js";

const NO_LABELS: readonly string[] = [];

function freshLabels(game: Game): readonly string[] {
  return menuOf(game).map(({ label }) => label);
}

function labelsOf(game: Game): readonly string[] {
  // The roster's own table is the menu while a party is picked.
  if (!game.playing || game.state.partySetup) return NO_LABELS;
  if (game.state.dialogue.query) return freshLabels(game);
  const cache = renderCacheOf(game);
  cache.menu ??= freshLabels(game);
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
    return due || !areSame(labels, shown) ? { kind: "menu", labels } : null;
  }
}

function areSame(labels: readonly string[], others: readonly string[]): boolean {
  return (
    labels === others ||
    (labels.length === others.length && labels.every((label, at) => label === others[at]))
  );
}

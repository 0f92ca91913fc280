import type { Game } from "../../../engine/game.js";
import { legendOf } from "../../../view/map/legend.js";
import { levelsSeen, showsRooms, type VisibleMap, visibleMap } from "../../../view/map/visible-map.js";
import { element, labelled, updateChildren, withAttributes } from "../dom.js";
import { describeMap, drawSheet } from "./sheet.js";
import { drawSymbol, type Legend } from "./tiles.js";

/** The most places across: in the panel, and when the player asks for the map. */
const ACROSS = { grid: { panel: 15, whole: 41 }, rooms: { panel: 9, whole: 15 } };

function sizeOf(game: Game, use: "panel" | "whole"): { rows: number; columns: number } {
  const across = ACROSS[showsRooms(game) ? "rooms" : "grid"][use];
  return { rows: across, columns: across };
}

/** Of just what is in view. */
function drawLegend(list: HTMLElement, maps: readonly VisibleMap[], legend: Legend): HTMLElement {
  const inView = new Set(maps.flatMap(({ cells }) => cells.map(({ symbol }) => symbol)));
  const entries = [...legend].filter(([symbol]) => inView.has(symbol));
  updateChildren(
    list,
    entries.map(([symbol, meaning]) => element("li", "", drawSymbol(symbol, legend), meaning)),
  );
  return withAttributes(list, { "aria-hidden": "true" });
}

/** The map beside the story. Its tiles are for tapping; the menu has the same steps for the keyboard. */
export class MapPanel {
  private readonly sheet = element("div");
  private readonly level = element("p", "level");
  private readonly frame = element("div", "frame", this.sheet);
  private readonly legend = element("ul", "legend");
  readonly element = element("div", "map", this.level, this.frame, this.legend);

  show(game: Game): void {
    const [map, legend] = [visibleMap(game, sizeOf(game, "panel")), legendOf(game.world)];
    drawSheet(this.sheet, map, legend);
    this.level.textContent = map.title;
    labelled(this.frame, describeMap(map, legend), "img");
    drawLegend(this.legend, [map], legend);
  }
}

/** Each level seen, as a picture for the story. It stays as it was drawn, and so has nothing to tap. */
export function drawWholeMap(game: Game): HTMLElement {
  const legend = legendOf(game.world);
  const maps = levelsSeen(game).map((centre) => visibleMap(game, sizeOf(game, "whole"), centre));
  const levels = maps.flatMap((map) => {
    const frame = element("div", "frame", drawSheet(element("div"), map, legend));
    for (const tapped of frame.querySelectorAll("[data-line]")) tapped.removeAttribute("data-line");
    labelled(withAttributes(frame, { tabindex: 0 }), describeMap(map, legend), "img");
    return [element("p", "level", map.title), frame];
  });
  return element("div", "whole-map", ...levels, drawLegend(element("ul", "legend"), maps, legend));
}

import type { Game } from "../../engine/game.js";
import { type MapModel, mapModelOf, type Tile } from "../map-model.js";
import { element, labelled, playsLine, withAttributes } from "./dom.js";
import { type IconName, icon } from "./icons.js";

/** The most tiles across: in the panel, and when the player asks for the map. */
const ACROSS = { panel: 15, whole: 41 };

const LOOKS: Readonly<Record<string, IconName | "fog" | "blocked">> = {
  "*": "hero",
  P: "hero",
  s: "start",
  m: "monster",
  i: "item",
  $: "market",
  f: "goal",
  x: "fog",
  "#": "blocked",
};

function drawSymbol(symbol: string, { legend }: MapModel): HTMLElement {
  const look = legend.get(symbol) === "potion" ? "potion" : LOOKS[symbol];
  const drawn = look !== undefined && look !== "fog" && look !== "blocked";
  return element("span", `tile ${look ?? "open"}`, drawn && icon(look));
}

function drawTile({ row, column, symbol, label, line }: Tile, model: MapModel): HTMLElement {
  const tile = withAttributes(drawSymbol(symbol, model), { "--row": row, "--column": column });
  if (label) tile.append(element("span", "name", label));
  tile.title = label ?? model.legend.get(symbol) ?? "";
  return playsLine(tile, line);
}

/** The style sheet sizes the tiles, and slides the sheet to keep the hero in view. */
function drawSheet(sheet: HTMLElement, model: MapModel): HTMLElement {
  const hero = model.tiles.find(({ symbol }) => LOOKS[symbol] === "hero");
  sheet.replaceChildren(...model.tiles.map((tile) => drawTile(tile, model)));
  sheet.classList.toggle(
    "named",
    model.tiles.some(({ label }) => label),
  );
  return withAttributes(sheet, {
    "--rows": model.rows,
    "--columns": model.columns,
    "--hero-row": hero?.row ?? 0,
    "--hero-column": hero?.column ?? 0,
  });
}

/** Of just what is in view. */
function drawLegend(model: MapModel): HTMLElement[] {
  const inView = new Set(model.tiles.map(({ symbol }) => symbol));
  return [...model.legend]
    .filter(([symbol]) => inView.has(symbol))
    .map(([symbol, meaning]) => element("li", "", drawSymbol(symbol, model), meaning));
}

function describe({ tiles, legend }: MapModel): string {
  const known = tiles.filter(({ symbol, label }) => label || !"xn#".includes(symbol));
  const places = known.map(({ row, column, symbol, label }) => {
    const what = [label, symbol === "n" ? null : legend.get(symbol)].filter(Boolean).join(", ");
    return `${what}: row ${row + 1}, column ${column + 1}.`;
  });
  return ["Map.", ...places].join(" ");
}

/** The map beside the story. Its tiles are for tapping; the menu has the same steps for the keyboard. */
export class MapPanel {
  private readonly sheet = element("div", "sheet");
  private readonly frame = element("div", "frame", this.sheet);
  private readonly legend = withAttributes(element("ul", "legend"), { "aria-hidden": "true" });
  readonly element = element("div", "map", this.frame, this.legend);

  show(game: Game): void {
    const model = mapModelOf(game, ACROSS.panel);
    drawSheet(this.sheet, model);
    labelled(this.frame, describe(model), "img");
    this.legend.replaceChildren(...drawLegend(model));
  }
}

/** A picture for the story, which stays as it was drawn, and so has nothing to tap. */
export function drawWholeMap(game: Game): HTMLElement {
  const whole = mapModelOf(game, ACROSS.whole);
  const model = { ...whole, tiles: whole.tiles.map((tile) => ({ ...tile, line: null })) };
  const frame = labelled(
    element("div", "frame", drawSheet(element("div", "sheet"), model)),
    describe(model),
    "img",
  );
  const legend = withAttributes(element("ul", "legend", ...drawLegend(model)), { "aria-hidden": "true" });
  return element("div", "whole-map", withAttributes(frame, { tabindex: 0 }), legend);
}

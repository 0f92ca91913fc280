import { type Box, Router } from "../../../view/map/routing.js";
import type { VisibleCell, VisibleMap } from "../../../view/map/visible-map.js";
import { updateChildren, withAttributes } from "../dom.js";
import { drawBadges, drawLinks } from "./links.js";
import { drawTile, type Legend } from "./tiles.js";

/** In units. The gap is the one in which the router's diagonals meet. */
const ROOM = { width: 9, height: 5, gap: 3 };

function routerOf(map: VisibleMap): Router<VisibleCell> {
  return new Router(map, {
    widths: Array(map.columns).fill(ROOM.width),
    gaps: Array(map.columns + 1).fill(ROOM.gap),
    height: ROOM.height,
    leading: ROOM.gap,
  });
}

/** Draws one level on a sheet. The style sheet sizes it, and slides it to keep the hero in view. */
export function drawSheet(sheet: HTMLElement, map: VisibleMap, legend: Legend): HTMLElement {
  const router = map.style === "rooms" ? routerOf(map) : null;
  const boxOf = (cell: VisibleCell): Box =>
    router?.boxOf(cell) ?? { top: cell.row, left: cell.column, height: 1, width: 1 };
  const tiles = map.cells.map((cell) => drawTile(cell, boxOf(cell), legend));
  updateChildren(sheet, router ? [...drawLinks(router), ...tiles, ...drawBadges(map, router)] : tiles);
  sheet.className = `sheet ${map.style}${map.cells.some(({ label }) => label) ? " named" : ""}`;
  const hero = map.cells.find((cell) => cell.hero);
  const { top = 0, left = 0, height = 0, width = 0 } = hero ? boxOf(hero) : {};
  return withAttributes(sheet, {
    "--rows": router?.height ?? map.rows,
    "--columns": router?.width ?? map.columns,
    "--hero-top": top + height / 2,
    "--hero-left": left + width / 2,
  });
}

/** For a screen reader: rooms by their exits, and the squares of a grid by row and column. */
export function describeMap({ style, title, cells }: VisibleMap, legend: Legend): string {
  const known = cells.filter(({ symbol, label }) => label || !"xn#".includes(symbol));
  const places = known.map(({ row, column, symbol, label, exits }) => {
    const what = [label, symbol === "n" ? null : legend.get(symbol)].filter(Boolean).join(", ");
    const ways = exits.map((exit) => (exit.label ? `${exit.name} to ${exit.label}` : exit.name));
    return `${what}: ${style === "rooms" ? ways.join(", ") : `row ${row + 1}, column ${column + 1}`}.`;
  });
  return [title ? `Map: ${title}.` : "Map.", ...places].join(" ");
}

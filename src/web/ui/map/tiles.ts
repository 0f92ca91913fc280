import type { Box } from "../../../view/map/routing.js";
import type { VisibleCell } from "../../../view/map/visible-map.js";
import { element, playsLine, withAttributes } from "../dom.js";
import { type IconName, icon } from "../icons.js";

/** What each symbol of the map means in this world. */
export type Legend = ReadonlyMap<string, string>;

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

export function drawSymbol(symbol: string, legend: Legend): HTMLElement {
  const look = legend.get(symbol) === "potion" ? "potion" : LOOKS[symbol];
  const drawn = look !== undefined && look !== "fog" && look !== "blocked";
  return element("span", `tile ${look ?? "open"}`, drawn && icon(look));
}

/** Sets something on the sheet. The style sheet decides how large a unit is. */
export function placed(made: HTMLElement, { top, left, height, width }: Box): HTMLElement {
  return withAttributes(made, { "--top": top, "--left": left, "--height": height, "--width": width });
}

export function drawTile({ symbol, label, command }: VisibleCell, box: Box, legend: Legend): HTMLElement {
  const tile = placed(drawSymbol(symbol, legend), box);
  if (label) tile.append(element("span", "name", label));
  tile.title = label ?? legend.get(symbol) ?? "";
  return playsLine(tile, command);
}

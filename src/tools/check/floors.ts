import { COMPASS } from "../../engine/places/directions.js";
import type { Cell } from "../../engine/places/floor.js";
import type { Place } from "../../engine/places/geography.js";
import { counted } from "../../engine/text.js";
import type { CheckContext } from "./context.js";

const OPEN_A_WAY = "Change a # to n, so that open cells lead there by their sides.";

/** Checks that each floor of a lettered map leads to its finish, and has no sealed rooms. */
export function checkFloors(context: CheckContext): void {
  const { world, reading, reach } = context;
  const { geography } = world;
  if (world.start || !geography) return;
  // A finish counts only when it is stepped onto, even for a hero who starts on it.
  const entered = new Set<Place>();
  const due = geography.floors.map((floor) => geography.entrance(floor));
  for (const place of due) {
    for (const next of COMPASS.map((direction) => geography.beside(place, direction)))
      if (next && entered.size < entered.add(next).size) due.push(next);
  }
  const byFloor = geography.floors.map(() => ({ finishes: [] as Place[], sealed: [] as Place[] }));
  for (const place of geography.places()) {
    const [{ floor }, { terrain }] = [place.cell as Cell, place.location];
    if (terrain === "finish" || terrain === "stairs") byFloor[floor.number]?.finishes.push(place);
    if (!entered.has(place) && place.index !== floor.start) byFloor[floor.number]?.sealed.push(place);
  }

  const winsByRule = world.endings.some((ending) => ending.result === "win" && reach.reaches(ending));
  for (const [index, { finishes, sealed }] of byFloor.entries()) {
    const { file = ".", rowLines = [] } = reading.records.maps[index] ?? {};
    const siteOf = (place?: Place) => ({ file, line: rowLines.at(place?.cell?.position[0] ?? -1) ?? null });
    const at = (place?: Place): string => `row ${place?.cell?.position.join(", column ")}`;
    const last = index === byFloor.length - 1;
    const outcome = last ? "the game can't be won there" : "the next floor can't be reached";
    const weight = last && winsByRule ? "warning" : "error";
    if (finishes.length > 0 && !finishes.some((place) => entered.has(place))) {
      const message = `There is no way from the start to the finish at ${at(finishes[0])}, so ${outcome}.`;
      context.report(weight, siteOf(finishes[0]), message, OPEN_A_WAY);
      continue;
    }
    // A party may roam for its own sake, unless it has a boss to find.
    if (finishes.length === 0 && (!last || world.boss || (world.kind === "dungeon" && !winsByRule)))
      context.report(weight, siteOf(), `The map has no finish, so ${outcome}.`, "Mark a cell with f.");
    if (sealed.length === 0) continue;
    const others = sealed.length > 1 ? `, and ${counted(sealed.length - 1, "other")},` : "";
    context.report(
      "warning",
      siteOf(sealed[0]),
      `The room at ${at(sealed[0])}${others} can't be reached from the start.`,
      OPEN_A_WAY,
    );
  }
}

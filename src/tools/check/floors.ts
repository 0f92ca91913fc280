import { BLOCKED, positionOf } from "../../engine/places/floor.js";
import { enteredSquares } from "../../engine/places/room-graph.js";
import { counted } from "../../engine/text.js";
import type { CheckContext } from "./context.js";

const OPEN_A_WAY = "Change a # to n, so that open cells lead there by their sides.";

/** Checks that each floor of a lettered map leads to its finish, and has no sealed rooms. */
export function checkFloors(context: CheckContext): void {
  const { world, reading, reach } = context;
  const { geography } = world;
  if (world.start || !geography) return;
  const winsByRule = world.endings.some((ending) => ending.result === "win" && reach.reaches(ending));
  const ends = [...geography.withTerrain("stairs"), ...geography.withTerrain("finish")];
  for (const floor of geography.floors) {
    const { number, offset, letters, start } = floor;
    const { file = ".", rowLines = [] } = reading.records.maps[number] ?? {};
    const siteOf = (square: number) => ({ file, line: rowLines[positionOf(floor, square)[0]] ?? null });
    const at = (square: number): string => `row ${positionOf(floor, square).join(", column ")}`;
    const last = floor === geography.floors.at(-1);
    const outcome = last ? "the game can't be won there" : "the next floor can't be reached";
    const weight = last && winsByRule ? "warning" : "error";
    const entered = enteredSquares(floor);
    const finishes = ends.filter(({ cell }) => cell?.floor === floor).map(({ index }) => index);
    const [finish] = finishes;
    // A finish counts only when it is stepped onto, even for a hero who starts on it.
    if (finish !== undefined && !finishes.some((square) => entered[square - offset])) {
      const message = `There is no way from the start to the finish at ${at(finish)}, so ${outcome}.`;
      context.report(weight, siteOf(finish), message, OPEN_A_WAY);
      continue;
    }
    // A party may roam for its own sake, unless it has a boss to find.
    if (finish === undefined && (!last || world.boss || (world.kind === "dungeon" && !winsByRule))) {
      const message = `The map has no finish, so ${outcome}.`;
      context.report(weight, siteOf(offset + letters.length - 1), message, "Mark a cell with f.");
    }
    const sealed = entered.map((is, each) => +(!is && letters[each] !== BLOCKED && each !== start - offset));
    const [first, others] = [sealed.indexOf(1) + offset, sealed.reduce((sum, is) => sum + is, -1)];
    if (others < 0) continue;
    const rooms = `The room at ${at(first)}${others > 0 ? `, and ${counted(others, "other")},` : ""}`;
    context.warn(siteOf(first), `${rooms} can't be reached from the start.`, OPEN_A_WAY);
  }
}

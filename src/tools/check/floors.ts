import { type Floor, neighbour } from "../../engine/places/floor.js";
import { counted } from "../../engine/text.js";
import { DIRECTIONS } from "../../engine/verbs.js";
import type { MapRecord } from "../../loader/records.js";
import type { Inquiry, Site } from "./inquiry.js";

const OPEN_A_WAY = "Change a # to n, so that open cells lead there by their sides.";

/** Checks that each floor of a lettered map leads to its finish, and has no sealed rooms. */
export function checkFloors(inquiry: Inquiry): void {
  const { world, reading, outlook } = inquiry;
  if (world.start) return;
  const winsByRule = world.endings.some(
    (ending) => ending.result === "win" && outlook.ended(ending).possible,
  );
  for (const [index, floor] of world.floors.entries()) {
    const map = reading.records.maps[index] as MapRecord;
    const last = index === world.floors.length - 1;
    const entered = enteredOn(floor);
    const cells = [...floor.letters];
    const siteOf = (cell: number): Site => ({
      file: map.file,
      line: map.rowLines[Math.floor(cell / floor.width)] ?? null,
    });
    const at = (cell: number): string =>
      `row ${Math.floor(cell / floor.width)}, column ${cell % floor.width}`;
    const outcome = last ? "the game can't be won there" : "the next floor can't be reached";
    const weight = last && winsByRule ? "warning" : "error";
    const finish = cells.indexOf("f");
    if (finish >= 0 && !cells.some((letter, cell) => letter === "f" && entered[cell])) {
      const message = `There is no way from the start to the finish at ${at(finish)}, so ${outcome}.`;
      inquiry.report(weight, siteOf(finish), message, OPEN_A_WAY);
      continue;
    }
    // A party may roam for its own sake, unless it has a boss to find.
    if (finish < 0 && (!last || world.boss || (world.kind === "dungeon" && !winsByRule))) {
      const message = `The map has no finish, so ${outcome}.`;
      inquiry.report(weight, siteOf(cells.length - 1), message, "Mark a cell with f.");
    }
    const isSealed = (letter: string, cell: number): boolean =>
      letter !== "#" && !entered[cell] && cell !== floor.start - floor.offset;
    const first = cells.findIndex(isSealed);
    if (first < 0) continue;
    const others = cells.filter(isSealed).length - 1;
    const rooms = `The room at ${at(first)}${others > 0 ? `, and ${counted(others, "other")},` : ""}`;
    inquiry.report("warning", siteOf(first), `${rooms} can't be reached from the start.`, OPEN_A_WAY);
  }
}

/** The cells that a step can land on. A finish counts only then, even for a hero who starts on it. */
function enteredOn(floor: Floor): Uint8Array {
  const entered = new Uint8Array(floor.letters.length);
  const due = [floor.start];
  for (let cell = due.pop(); cell !== undefined; cell = due.pop()) {
    for (const direction of DIRECTIONS) {
      const next = neighbour(floor, cell, direction);
      if (next < 0 || entered[next - floor.offset] || floor.letters[next - floor.offset] === "#") continue;
      entered[next - floor.offset] = 1;
      due.push(next);
    }
  }
  return entered;
}

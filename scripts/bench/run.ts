// npm run bench -- [speed] [start] [memory] [scale] [map] [rooms] [solver] [games] [hints] [FOLDER...]
import { rmSync } from "node:fs";
import { cpus } from "node:os";
import { mapBench } from "./map.js";
import { scratch } from "./measure.js";
import { memory, scale, scaleOfRooms, speed, startUp } from "./play.js";
import { gamesBench, hintsBench, solverBench } from "./solver.js";

const parts = {
  speed,
  start: startUp,
  memory,
  scale,
  rooms: scaleOfRooms,
  map: mapBench,
  solver: solverBench,
  games: gamesBench,
  hints: hintsBench,
};
const asked = process.argv.slice(2);

console.log(
  `Node ${process.version} on ${process.platform}, ${cpus().length} cores of ${cpus()[0]?.model}\n`,
);
console.log("| Measure | Target | Result | |\n|---|---|---|---|");
try {
  for (const [part, measure] of Object.entries(parts)) {
    if (asked.length > 0 && !asked.includes(part)) continue;
    for (const { name, target, result, met } of await measure()) {
      console.log(`| ${name} | ${target} | ${result} | ${met === null ? "" : met ? "met" : "**missed**"} |`);
    }
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}

// npm run bench -- [speed] [start] [memory] [scale] [map] [rooms] [solver] [games] [hints] [FOLDER...]
// npm run bench -- beside ANOTHER-BUILD/dist/adventure.cjs
import { existsSync, rmSync } from "node:fs";
import { cpus } from "node:os";
import { resolve } from "node:path";
import { beside } from "./beside.js";
import { mapBench } from "./map.js";
import { scratch } from "./measure.js";
import { memory, scale, scaleOfRooms, speed, startUp } from "./play.js";
import { gamesBench, hintsBench, solverBench } from "./solver.js";

const asked = process.argv.slice(2);
const other = asked.includes("beside") ? resolve(asked[asked.indexOf("beside") + 1] ?? "") : null;
if (other !== null && !(other.endsWith(".cjs") && existsSync(other))) {
  console.error('"beside" needs the path of another build\'s dist/adventure.cjs.');
  rmSync(scratch, { recursive: true, force: true });
  process.exit(2);
}

const parts = {
  beside: async () => (other === null ? [] : beside(other)),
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

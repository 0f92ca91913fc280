import { layoutOf } from "../../src/engine/places/layout.js";
import { readWorldTexts } from "../../src/files/read-world.js";
import { Session } from "../../src/play/session.js";
import { plainMap } from "../../src/view/map/plain-map.js";
import type { Row } from "./measure.js";

const DRAWS = 2000;

function cpuMilliseconds(job: () => void): number {
  const before = process.cpuUsage();
  job();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** Rooms in rows, joined east and south, of which the hero has seen the first nine. */
function measured(rows: number, columns: number): { layout: number; draw: number } {
  const rooms = Array.from({ length: rows * columns }, (_, at) => {
    const east = (at + 1) % columns > 0 ? [`east: R${at + 1}`] : [];
    const south = at + columns < rows * columns ? [`south: R${at + columns}`] : [];
    return `  R${at}: { exits: { ${[...east, ...south].join(", ")} } }`;
  });
  const { world } = readWorldTexts({ "world.yaml": `rooms:\n${rooms.join("\n")}` });
  if (!world?.geography) throw new Error("The rooms could not be read.");
  const { geography } = world;
  const layout = cpuMilliseconds(() => layoutOf(geography));
  const session = new Session(world, { seed: 1 });
  for (const line of "eeeeswww") session.play(line);
  const drawMany = (): void => {
    for (let draw = 0; draw < DRAWS; draw++) plainMap(session.game.map, false);
  };
  drawMany();
  return { layout, draw: cpuMilliseconds(drawMany) / DRAWS };
}

export async function mapBench(): Promise<Row[]> {
  const [small, large] = [measured(2, 5), measured(100, 100)];
  return [
    {
      name: "Drawing a turn's map of rooms, uncached, in 10 rooms and in 10,000 (CPU)",
      target: "within 2 times",
      result: `${small.draw.toFixed(2)} ms, ${large.draw.toFixed(2)} ms`,
      met: large.draw <= 2 * small.draw,
    },
    {
      name: "Laying out 10,000 rooms, once (CPU)",
      target: "",
      result: `${large.layout.toFixed(0)} ms`,
      met: null,
    },
  ];
}

import { spawn } from "node:child_process";
import { once } from "node:events";
import { openSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { ADVENTURE, env, grid, medians, probed, type Row, repeated, written } from "./measure.js";
import { peers } from "./peers.js";

export const COMMANDS = 100_000;
export const ROUND_TRIP = [
  ...Array(4).fill(["look", "go east"]),
  ...Array(4).fill(["look", "go west"]),
].flat();
const AT_LEAST = new Map([
  ["inkjs", 3],
  ["Open Adventure", 0.6],
]);

const rate = (ms: number): string => `${Math.round(COMMANDS / ms)},000 commands a second`;

export async function speed(): Promise<Row[]> {
  const all = await peers(COMMANDS);
  const present = all.filter((peer) => "job" in peer);
  const script = repeated("walk.txt", ROUND_TRIP, COMMANDS);
  const [ours, ...theirs] = await medians(
    [[[...ADVENTURE, grid(1, 5)], script], ...present.map(({ job }) => job)],
    5,
  );
  const rows = all.map((peer): Row => {
    const least = AT_LEAST.get(peer.name);
    const row = { name: `beside ${peer.name}`, target: least ? `${least}x or more` : "" };
    if ("missing" in peer) return { ...row, result: `skipped: needs ${peer.missing}`, met: null };
    const ms = theirs[present.indexOf(peer)];
    return {
      ...row,
      result: `${(ms / ours).toFixed(2)}x (it does ${rate(ms)})`,
      met: least ? ms / ours >= least : null,
    };
  });
  return [
    {
      name: "100,000 piped commands, five rooms",
      target: "",
      result: `${Math.round(ours)} ms, ${rate(ours)}`,
      met: null,
    },
    ...rows,
  ];
}

export async function startUp(): Promise<Row[]> {
  const quit = written("quit.txt", "quit\n");
  const [bare, ours] = await medians(
    [
      [[process.execPath, written("empty.cjs", "")], quit],
      [ADVENTURE, quit],
    ],
    41,
  );
  const result = `${(ours / bare).toFixed(2)}x (${Math.round(ours)} ms to ${Math.round(bare)} ms)`;
  return [
    {
      name: "start campus and quit, beside bare Node",
      target: "2.5x or less",
      result,
      met: ours / bare <= 2.5,
    },
  ];
}

async function peakMegabytes(count: number, slow: boolean): Promise<number> {
  const input = openSync(repeated("long.txt", ROUND_TRIP, count), "r");
  const child = spawn(process.execPath, probed(grid(1, 5)), { stdio: [input, "pipe", "pipe"], env });
  const said = once(child.stderr, "data");
  for await (const _chunk of child.stdout) if (slow) await pause(4);
  return Math.round(Number((await said)[0]) / 1024);
}

export async function memory(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const slow of [false, true]) {
    const [short, long] = [await peakMegabytes(COMMANDS, slow), await peakMegabytes(10 * COMMANDS, slow)];
    const name = `peak memory, 100,000 then 1,000,000 commands${slow ? ", slow reader" : ""}`;
    rows.push({
      name,
      target: "flat (within 25%)",
      result: `${short} MB, then ${long} MB`,
      met: long <= short * 1.25,
    });
  }
  return rows;
}

export async function scale(): Promise<Row[]> {
  const turns = 4 * COMMANDS;
  const none = written("none.txt", "");
  const walk = repeated("scale.txt", ROUND_TRIP, turns);
  const [small, middling, large] = [grid(5, 5), grid(150, 150), grid(300, 300)].map((world) => [
    ...ADVENTURE,
    world,
  ]);
  const jobs: [string[], string][] = [
    [small, none],
    [middling, none],
    [large, none],
    [small, walk],
    [large, walk],
  ];
  const [smallLoad, middlingLoad, largeLoad, smallWalk, largeWalk] = await medians(jobs, 5);
  const [near, far] = [smallWalk - smallLoad, largeWalk - largeLoad].map((ms) => (ms * 1000) / turns);
  const growth = (largeLoad - smallLoad) / (middlingLoad - smallLoad);
  return [
    {
      name: "a turn at 5x5, then at 300x300",
      target: "about the same (within 50%)",
      result: `${near.toFixed(1)} µs, then ${far.toFixed(1)} µs`,
      met: far <= near * 1.5,
    },
    {
      name: "loading 150x150, then 300x300 (4x the files)",
      target: "in line (5x or less)",
      result: `${growth.toFixed(1)}x (${Math.round(middlingLoad)} ms, then ${Math.round(largeLoad)} ms)`,
      met: growth <= 5,
    },
  ];
}

/** A world of named rooms, with a lamp in a box in every tenth, a walker, and a rule for each move. */
function rooms(rows: number, columns: number): string {
  const ids = Array.from({ length: rows * columns }, (_, at) => at);
  const exits = (id: number): string =>
    [
      (id + 1) % columns > 0 ? `east: R${id + 1}` : "",
      id + columns < ids.length ? `south: R${id + columns}` : "",
    ]
      .filter((exit) => exit !== "")
      .join(", ");
  const things = (id: number): string =>
    `  Box ${id}: { at: R${id}, container: true, open: true }\n  Lamp ${id}: { at: Box ${id}, light: true }`;
  const lines = [
    "rooms:",
    ...ids.map((id) => `  R${id}: { description: Bare stone., exits: { ${exits(id)} } }`),
    "items:",
    ...ids.filter((id) => id % 10 === 0).map(things),
    "people: { Cat: { route: [R0, R1] } }",
    "rules: [{ every: 1, then: { add: { name: ticks } } }]",
  ];
  return dirname(written(`rooms-${ids.length}/world.yaml`, lines.join("\n")));
}

export async function scaleOfRooms(): Promise<Row[]> {
  const none = written("none.txt", "");
  const turns = 16_000;
  const walk = repeated("rooms.txt", ROUND_TRIP, turns);
  const [few, many] = [rooms(2, 5), rooms(100, 100)].map((world) => [...ADVENTURE, world]);
  const jobs = [few, many].flatMap((world): [string[], string][] => [
    [world, none],
    [world, walk],
  ]);
  const [fewLoad, fewWalk, manyLoad, manyWalk] = await medians(jobs, 3);
  const [near, far] = [fewWalk - fewLoad, manyWalk - manyLoad].map((ms) => (ms * 1000) / turns);
  return [
    {
      name: "a turn in 10 named rooms, then in 10,000",
      target: "about the same (within 50%)",
      result: `${near.toFixed(1)} µs, then ${far.toFixed(1)} µs; the larger loads in ${Math.round(manyLoad)} ms`,
      met: far <= near * 1.5,
    },
  ];
}

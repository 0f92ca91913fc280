import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, mkdirSync, mkdtempSync, openSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

export interface Row {
  name: string;
  target: string;
  result: string;
  met: boolean | null;
}

export const scratch = mkdtempSync(join(tmpdir(), "adventure-bench-"));
export const ADVENTURE = [process.execPath, join(import.meta.dirname, "../../dist/adventure.cjs")];
// Extra certificates add to every start of Node, the bare one included.
export const { NODE_EXTRA_CA_CERTS: _certificates, ...env } = process.env;

export function written(name: string, text: string): string {
  const path = join(scratch, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
  return path;
}

export function repeated(name: string, cycle: string[], count: number, head = "", tail = ""): string {
  return written(name, head + `${cycle.join("\n")}\n`.repeat(count / cycle.length) + tail);
}

/** A quest of plain rooms. `items` gives the lines of items.txt for their ids: by default, an apple in every tenth. */
export function grid(
  rows: number,
  columns: number,
  name = `grid-${rows}x${columns}`,
  items = (ids: number[]): string[] => ids.flatMap((id) => (id % 10 === 1 ? `${id} -1 0 Apple_${id}\n` : [])),
): string {
  const ids = Array.from({ length: rows * columns }, (_, at) => at + 1);
  const record = (id: number): string =>
    `LOCATION ${id}\n1\nYou are in room ${id}.\nRoom ${id} has a stone floor, a low beam and a smell of apples.\nEND\n`;
  const map = Array.from({ length: rows }, (_, row) =>
    ids.slice(row * columns, (row + 1) * columns).join(" "),
  );
  written(`${name}/locations.txt`, ids.map(record).join("\n"));
  written(`${name}/items.txt`, items(ids).join(""));
  return dirname(written(`${name}/map.txt`, map.join("\n")));
}

/** Node's arguments for a run of the command that ends by writing its peak memory, in kilobytes, to standard error. */
export function probed(...args: string[]): string[] {
  const probe = written(
    "probe.cjs",
    'process.on("exit", () => require("fs").writeSync(2, String(process.resourceUsage().maxRSS)));',
  );
  return ["-r", probe, ADVENTURE[1], ...args];
}

/** Milliseconds for the whole process, its input a file and its output drained through a pipe. */
async function timed([command, ...args]: string[], input: string): Promise<number> {
  const file = openSync(input, "r");
  const began = performance.now();
  const child = spawn(command, args, { stdio: [file, "pipe", "inherit"], env, cwd: scratch });
  child.stdout.resume();
  const [code] = await once(child, "close");
  closeSync(file);
  if (code !== 0) throw new Error(`${command} exited with ${code}`);
  return performance.now() - began;
}

/** The median time of each job. They take turns, so that a busy spell falls on all alike. */
export async function medians(jobs: [string[], string][], rounds: number): Promise<number[]> {
  const times: number[][] = jobs.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [at, [command, input]] of jobs.entries()) times[at].push(await timed(command, input));
  }
  return times.map((each) => each.sort((a, b) => a - b)[each.length >> 1]);
}

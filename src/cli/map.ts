import type { Command } from "commander";
import { FIXED_SEED } from "../engine/game.js";
import { cellCount } from "../engine/places/floor.js";
import { harmless } from "../engine/text.js";
import { Failure } from "../files/failure.js";
import { writeOutput } from "../files/write-output.js";
import { grouped } from "../loader/limits.js";
import { colourLevel } from "../terminal/colour.js";
import type { WorldMap } from "../tools/map/world-map.js";
import { openWorld, playable } from "./open.js";
import { seedNumber, wholeNumber } from "./options.js";
import { progressLine } from "./progress.js";

interface Options {
  readonly svg?: boolean;
  readonly out?: string;
  readonly force?: boolean;
  readonly route: boolean;
  readonly plain?: boolean;
  readonly width?: number;
  readonly seed: number;
}

const WIDTH = { least: 30, piped: 100, most: 10_000 };
/** A picture takes a few hundred bytes a cell, and past this no viewer would open it. */
const MOST_SVG_CELLS = 100_000;

export function addMap(program: Command): void {
  program
    .command("map")
    .description("draw a whole world with its winning route")
    .argument("<world>", "a bundled name or a folder")
    .option("--svg", "write an SVG picture in place of text")
    .option("--out <file>", "write it to a file; a name that ends in .svg gets a picture")
    .option("--force", "with --out, replace the file if it exists")
    .option("--no-route", "leave out the route, and the search for it")
    .option("--plain", "use no colour")
    .option("--width <n>", "the columns that text may take", wholeNumber(WIDTH.least, WIDTH.most))
    .option("--seed <n>", "for a world whose map is drawn from the seed", seedNumber, FIXED_SEED)
    .action(run);
}

async function run(given: string, options: Options): Promise<void> {
  const { out, force = false, svg = /\.svg$/i.test(out ?? "") } = options;
  if (force && out === undefined) throw new Failure("--force goes with --out.");
  const world = playable(await openWorld(given));
  const cells = cellCount(world.geography?.floors ?? []) || world.locations.length;
  if (svg && cells > MOST_SVG_CELLS) {
    const sizes = `${grouped(cells)} cells, and a picture can hold ${grouped(MOST_SVG_CELLS)}`;
    throw new Failure(`${given}: this world has ${sizes}. Without --svg it is drawn as text.`);
  }
  const { buildMap } = await import("../tools/map/build.js");
  const { findRoute } = await import("../tools/map/route.js");
  const progress = progressLine();
  const route = options.route ? findRoute(world, options.seed, { onProgress: progress.show }) : null;
  progress.clear();
  const map = buildMap(world, route, options.seed);
  const drawing = svg ? (await import("../tools/map/svg.js")).mapSvg(map) : await asText(map, options);
  if (out !== undefined) writeOutput(out, drawing, force);
  process.stdout.write(out === undefined ? drawing : harmless(`Wrote ${out}.\n`));
}

async function asText(map: WorldMap, { out, plain, width }: Options): Promise<string> {
  const { mapText } = await import("../tools/map/text.js");
  const { Chalk } = await import("chalk");
  const toFile = out !== undefined;
  const columns = Math.max(WIDTH.least, (!toFile && process.stdout.columns) || WIDTH.piped);
  return mapText(map, width ?? columns, new Chalk({ level: toFile || plain ? 0 : colourLevel() }));
}

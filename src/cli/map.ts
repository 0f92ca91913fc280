import type { Command } from "commander";
import { cellCount } from "../engine/floor.js";
import { FIXED_SEED } from "../engine/game.js";
import type { World } from "../engine/world.js";
import { Failure } from "../files/failure.js";
import { grouped } from "../loader/limits.js";
import { Session } from "../play/session.js";
import type { Route } from "../tools/map/route.js";
import { openWorld, playable } from "./open.js";
import { seedNumber, wholeNumber } from "./options.js";
import { progressLine } from "./progress.js";

interface Options {
  readonly svg?: boolean;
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
    .option("--no-route", "leave out the route, and the search for it")
    .option("--plain", "use no colour")
    .option("--width <n>", "the columns that text may take", wholeNumber(WIDTH.least, WIDTH.most))
    .option("--seed <n>", "for a world whose map is drawn from the seed", seedNumber, FIXED_SEED)
    .action(run);
}

async function run(given: string, options: Options): Promise<void> {
  const world = playable(await openWorld(given));
  const cells = cellCount(world.floors);
  if (options.svg && cells > MOST_SVG_CELLS) {
    const sizes = `${grouped(cells)} cells, and a picture can hold ${grouped(MOST_SVG_CELLS)}`;
    throw new Failure(`${given}: this world has ${sizes}. Without --svg it is drawn as text.`);
  }
  const { survey } = await import("../tools/map/survey.js");
  const atlas = survey(world, options.route ? await routeOf(world, options.seed) : null, options.seed);
  const { stdout, env } = process;
  if (options.svg) {
    const { atlasSvg } = await import("../tools/map/svg.js");
    stdout.write(atlasSvg(atlas));
    return;
  }
  const { atlasText } = await import("../tools/map/text.js");
  const { Chalk, supportsColor } = await import("chalk");
  const coloured = stdout.isTTY && supportsColor && !options.plain && !env.NO_COLOR;
  const width = options.width ?? Math.max(WIDTH.least, stdout.columns || WIDTH.piped);
  stdout.write(atlasText(atlas, width, new Chalk({ level: coloured ? 1 : 0 })));
}

async function routeOf(world: World, seed: number): Promise<Route> {
  const { findWin } = await import("../tools/map/win.js");
  const { trace } = await import("../tools/map/route.js");
  const progress = progressLine();
  const { commands, verdict, seed: needed } = findWin(world, { onProgress: progress.show });
  progress.clear();
  const setup = { seed: needed ?? seed, name: world.hero.name };
  return { verdict, stops: commands ? trace(new Session(world, setup), commands) : [] };
}

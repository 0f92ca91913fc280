import { counted } from "../../engine/text.js";
import { Exit, Failure } from "../../files/failure.js";
import { oneLine, print, printJson } from "../report-text.js";
import { details, tableRow } from "./report.js";
import { type TestOptions, testWorld, type WorldResult } from "./world.js";

/** One world gets the whole report, and several get a row each. Returns the exit code. */
export async function runTests(worlds: readonly string[], options: TestOptions): Promise<number> {
  const alone = worlds.length === 1;
  const width = worlds.reduce((widest, world) => Math.max(widest, oneLine(world).length), 0);
  const results: WorldResult[] = [];
  for (const world of worlds) {
    const result = await testWorld(world, options);
    results.push(result);
    if (options.json) continue;
    if (!alone) print([tableRow(result, width)]);
    else if (!result.error) print(details(result, options));
  }
  const count = (wanted: WorldResult["result"]): number =>
    results.filter(({ result }) => result === wanted).length;
  const tally = { passed: count("passed"), failed: count("failed"), broken: count("broken") };
  if (options.json) printJson({ worlds: results, ...tally });
  else if (!alone) {
    const counts = Object.entries(tally).map(([result, amount]) => `${amount} ${result}`);
    print(["", `${counted(worlds.length, "world")}: ${counts.join(", ")}. Test one alone for the details.`]);
  }
  if (alone && results[0]?.error) throw new Failure(results[0].error);
  return tally.passed === worlds.length ? Exit.ran : Exit.no;
}

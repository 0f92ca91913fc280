// Exports each bundled world, and times its page through its walkthrough in Chromium.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "playwright-core";
import { bundledWorlds, locate } from "../../src/files/bundled.js";
import { launchChromium } from "../../test/web/chromium.js";

/** Runs in the page, and ends when the turn has been drawn. */
function playAndDraw(line: string): Promise<void> {
  const box = document.querySelector(".command input") as HTMLInputElement;
  box.value = line;
  box.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

/** The main thread's CPU time for each line, in ms: the game, the autosave, layout and painting. */
async function timeTurns(page: Page, lines: string[]): Promise<number[]> {
  const tools = await page.context().newCDPSession(page);
  await tools.send("Performance.enable", { timeDomain: "threadTicks" });
  const spent = async (): Promise<number> => {
    const { metrics } = await tools.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? Number.NaN);
  };
  const times = [];
  for (const line of lines) {
    const before = await spent();
    await page.evaluate(playAndDraw, line);
    times.push((await spent()) - before);
  }
  return times;
}

const folder = mkdtempSync(join(tmpdir(), "adventure-bench-"));
const browser = await launchChromium();
try {
  console.log("| World | Page | Turns | Median turn | 95th percentile |\n|---|---|---|---|---|");
  for (const world of bundledWorlds()) {
    const path = join(folder, `${world}.html`);
    execFileSync(process.execPath, ["bin/adventure.cjs", "export", world, "--out", path]);
    const page = await browser.newPage({ reducedMotion: "reduce" });
    await page.goto(`${pathToFileURL(path)}?seed=1`);
    const script = readFileSync(join(locate(world).folder, "solution.txt"), "utf8");
    await page.getByRole("textbox", { name: "Command" }).waitFor();
    const times = (await timeTurns(page, script.trimEnd().split("\n"))).sort((a, b) => a - b);
    const at = (share: number): string => `${times[Math.floor(times.length * share)]?.toFixed(1)} ms`;
    const size = Math.ceil(statSync(path).size / 1000);
    console.log(`| ${world} | ${size} KB | ${times.length} | ${at(0.5)} | ${at(0.95)} |`);
    await page.close();
  }
} finally {
  await browser.close();
  rmSync(folder, { recursive: true });
}

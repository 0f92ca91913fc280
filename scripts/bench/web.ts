// Exports each bundled world, and times its page through its walkthrough in Chromium.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { bundledWorlds, locate } from "../../src/files/bundled.js";
import { launchChromium } from "../../test/web/chromium.js";

/** Runs in the page. Reading a height makes the browser lay the turn out before the clock stops. */
async function timeTurns(box: HTMLInputElement, lines: string[]): Promise<number[]> {
  const times = [];
  for (const line of lines) {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    box.value = line;
    box.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
    void box.offsetHeight;
    times.push(performance.now() - start);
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
    const page = await browser.newPage();
    await page.goto(`${pathToFileURL(path)}?seed=1`);
    const script = readFileSync(join(locate(world).folder, "solution.txt"), "utf8");
    const box = page.getByRole("textbox", { name: "Command" });
    const times = (await box.evaluate(timeTurns, script.trimEnd().split("\n"))).sort((a, b) => a - b);
    const at = (share: number): string => `${times[Math.floor(times.length * share)]?.toFixed(1)} ms`;
    const size = Math.ceil(statSync(path).size / 1000);
    console.log(`| ${world} | ${size} KB | ${times.length} | ${at(0.5)} | ${at(0.95)} |`);
    await page.close();
  }
} finally {
  await browser.close();
  rmSync(folder, { recursive: true });
}

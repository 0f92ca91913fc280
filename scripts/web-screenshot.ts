// Redraws docs/page.png: campus on a desktop, beside a battle on a phone.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { BrowserContextOptions } from "playwright-core";
import { launchChromium } from "../test/web/chromium.js";

const HEIGHT = 660;
const folder = mkdtempSync(join(tmpdir(), "adventure-screenshot-"));
const browser = await launchChromium();

async function picture(world: string, lines: string[], device: BrowserContextOptions): Promise<string> {
  const path = join(folder, `${world}.html`);
  execFileSync(process.execPath, ["bin/adventure.cjs", "export", world, "--out", path]);
  const page = await browser.newPage({ reducedMotion: "reduce", ...device });
  await page.goto(`${pathToFileURL(path)}?seed=1`);
  await page.getByRole("textbox", { name: "Command" }).pressSequentially(`${lines.join("\n")}\n`);
  await page.evaluate(() => new Promise(requestAnimationFrame));
  const png = (await page.screenshot()).toString("base64");
  return `<img src="data:image/png;base64,${png}" style="border: 1px solid #888; border-radius: 10px">`;
}

/** The walkthrough of `depths`, up to a blow in its first fight with two enemies. */
function intoBattle(): string[] {
  const lines = readFileSync("data/depths/solution.txt", "utf8").split("\n");
  return lines.slice(0, lines.findIndex((line) => /^attack \d/.test(line)) + 1);
}

try {
  const desktop = await picture("campus", ["Ada", "east", "take all", "south", "south", "west"], {
    viewport: { width: 1060, height: HEIGHT },
  });
  const phone = await picture("depths", intoBattle(), {
    viewport: { width: 360, height: HEIGHT },
    colorScheme: "dark",
  });
  const both = await browser.newPage({ viewport: { width: 1440, height: HEIGHT + 2 } });
  await both.setContent(`<body style="margin: 0; display: flex; gap: 16px">${desktop}${phone}`);
  await both.screenshot({ path: "docs/page.png", omitBackground: true });
} finally {
  await browser.close();
  rmSync(folder, { recursive: true });
}

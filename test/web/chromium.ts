import { existsSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import type { Browser } from "playwright-core";

/** The browser needs no network and no graphics card. */
const FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

/** The browser that ADVENTURE_BROWSER names, or else a Chromium or Chrome on PATH. */
export function findChromium(): string | undefined {
  const { ADVENTURE_BROWSER, PATH = "" } = process.env;
  const names = ADVENTURE_BROWSER ? [ADVENTURE_BROWSER] : ["chromium", "chromium-browser", "google-chrome"];
  return names
    .flatMap((name) => PATH.split(delimiter).map((folder) => resolve(folder, name)))
    .find(existsSync);
}

export async function launchChromium(): Promise<Browser> {
  const executablePath = findChromium();
  if (!executablePath) throw new Error("There is no Chromium on PATH or in ADVENTURE_BROWSER.");
  const { chromium } = await import("playwright-core");
  return chromium.launch({ executablePath, args: FLAGS });
}

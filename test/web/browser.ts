import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished } from "vitest";
import { pageOf } from "../../src/cli/export-run.js";
import { openWorld } from "../../src/cli/open.js";
import { folderOf } from "../helpers.js";
import { findChromium, launchChromium } from "./chromium.js";

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 760 } };

let browser: Browser;

/** A suite that needs Chromium. Without one it is skipped aloud, unless .ci/browser has forbidden that. */
export function inBrowser(name, tests) {
  if (!findChromium() && process.env.ADVENTURE_BROWSER_TESTS !== "required") {
    process.stderr.write(`Skipped "${name}": there is no Chromium on PATH or in ADVENTURE_BROWSER.\n`);
    describe.skip(name, tests);
    return;
  }
  describe(name, () => {
    beforeAll(async () => {
      browser = await launchChromium();
    });
    afterAll(async () => {
      await browser?.close();
    });
    tests();
  });
}

/** Writes a world's page as `export` does, less its slow check, and returns the path. */
export async function exported(world, path = join(folderOf(), "game.html")) {
  writeFileSync(path, await pageOf(await openWorld(world)));
  return path;
}

/** A browser profile of its own. The test fails if a page in it throws, breaks its policy or makes a request. */
export async function newProfile(options = DESKTOP, expectedFaults = []) {
  const context = await browser.newContext({ reducedMotion: "reduce", ...options });
  context.setDefaultTimeout(20_000);
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on("request", (request) => {
    if (!request.isNavigationRequest() && !request.url().startsWith("blob:")) faults.push(request.url());
  });
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual(expectedFaults);
  });
  return context;
}

export async function open(path, profile = undefined, query = "?seed=1") {
  const page = await (profile ?? (await newProfile())).newPage();
  await page.goto(pathToFileURL(await path).href + query);
  return playing(page);
}

/** `frame` is where the game is, if the page is a host's. */
export async function playing(page, frame = page) {
  const box = frame.getByRole("textbox", { name: "Command" });
  const button = (name) => frame.getByRole("button", { name, exact: true });
  await box.waitFor();
  return {
    page,
    box,
    button,
    menu: frame.getByRole("navigation", { name: "Menu" }),
    story: () => frame.getByRole("log").innerText(),
    turn: () => frame.locator(".turn").last().innerText(),
    figures: () => frame.getByRole("list", { name: "Progress" }).innerText(),
    /** In one trip to the browser, which a long script needs. */
    async play(...lines) {
      await box.evaluate((input, all) => {
        for (const line of all) {
          input.value = line;
          input.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
        }
      }, lines);
      await frame.locator(".waiting").waitFor({ state: "detached" });
    },
    async reload() {
      await page.reload();
      await box.waitFor();
    },
    async download() {
      await button("Saves").click();
      const [file] = await Promise.all([page.waitForEvent("download"), button("Download").click()]);
      await button("Close").click();
      return readFileSync(await file.path(), "utf8");
    },
    async upload(save, name = "mine.json") {
      await button("Saves").click();
      const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button("Load a file").click()]);
      await chooser.setFiles({ name, mimeType: "application/json", buffer: Buffer.from(save) });
      await frame.locator("dialog:not([open]), .message:not(:empty)").first().waitFor({ state: "attached" });
    },
  };
}

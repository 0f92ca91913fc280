import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { expect, test } from "vitest";
import { bundledWorlds, locate } from "../../src/files/bundled.js";
import { Game, loadWorld } from "../../src/index.js";
import { folderOf, questFiles } from "../helpers.js";
import { DESKTOP, exported, inBrowser, newProfile, open, PHONE } from "./browser.js";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
const PARTY = ["3", "1", "2", "3"];

const solutionOf = (world) =>
  readFileSync(join(locate(world).folder, "solution.txt"), "utf8")
    .trimEnd()
    .split("\n");

/** The same lines, played with no browser. */
function reference(world, lines) {
  const game = new Game(loadWorld(world), { seed: 1 });
  return { texts: lines.map((line) => game.play(line).text), save: game.snapshot() };
}

const errand = () =>
  folderOf(questFiles({ map: "1 2\n3 4", items: "1 4 5 Pen", yaml: "moves: 6\nhero: {ask-name: true}" }));

inBrowser("playing the page", () => {
  test.each([...bundledWorlds(), "test/games/bell"])(
    "the walkthrough of %s wins, through the library's own states",
    async (world) => {
      const game = await open(exported(world));
      await game.play(...solutionOf(world));
      expect(await game.turn()).toContain("You win!");
      expect(await game.download()).toBe(reference(world, solutionOf(world)).save);
    },
  );

  test("a quest is won on a phone by taps alone, on the menu and on the map", async () => {
    const { page, button, turn, figures } = await open(exported(errand()), await newProfile(PHONE));
    await button("Play as Hero").tap();
    await button("take Pen").tap();
    expect(await page.locator(".pack").innerText()).toContain("Pen");
    await button("east").tap();
    expect(await figures()).toContain("5 left");
    await page.locator('.map [data-line="go south"]').tap();
    expect(await turn()).toContain("You win!");
  });

  test("a party is picked, shops and fights by taps alone", async () => {
    const { page, button, turn } = await open(exported("legends"), await newProfile(PHONE));
    const row = (name) => page.locator(".stage tr", { hasText: name });
    await button("2 heroes").tap();
    await row("Kalabar").tap();
    await button("Parzival").tap();
    await button("market").tap();
    await row("Bow").locator('[data-heading="Parzival"]').tap();
    expect(await turn()).toContain("Parzival buys the Bow");
    await button("leave").tap();
    const enemy = page.getByRole("list", { name: "Enemies" }).getByRole("listitem").last();
    for (let steps = 0; steps < 60 && !(await enemy.isVisible()); steps++)
      await page.locator(".map .tile[data-line]").last().tap();
    await enemy.tap();
    expect(await turn()).toMatch(/Kalabar (hits|attacks)/);
  });

  test("a story of rooms is won by taps alone, through a conversation, stairs and two-step menus", async () => {
    const { page, button, turn } = await open(exported("data/templates/story"), await newProfile(PHONE));
    const tap = async (...names) => {
      for (const name of names) await button(name).tap();
    };
    await tap("take Lantern");
    await page.locator(".map .badge.up[data-line]").tap();
    await tap("talk to Baker", "ask for the key", "down", "unlock...", "Small Key", "north", "down");
    await tap("wear Oven Gloves", "up", "open Oven", "take Loaf");
    expect(await page.locator(".pack").innerText()).toContain("Oven Gloves (worn)");
    await page.locator('.map .tile[data-line="go south"]').tap();
    expect(await turn()).toContain("You win!");
  });

  test("the map draws the links and levels seen, and the pack only what can be seen in it", async () => {
    const yaml = `format: 2
rooms:
  Hall: { description: A hall., exits: { northeast: Porch, up: Loft, west: { to: Vault, door: Gate } } }
  Porch: { description: A porch. }
  Loft: { description: A loft. }
  Vault: { description: A vault. }
items:
  Gate: { open: false }
  Tin: { at: Hall, container: true, open: false }
  Ring: { at: Tin }`;
    const { page, play } = await open(exported(folderOf({ "world.yaml": yaml })));
    await play("take tin", "ne", "sw", "up", "down", "map");
    const count = (selector) => page.locator(selector).count();
    expect([await count(".map polyline"), await count(".map polyline.barred")]).toEqual([2, 1]);
    expect(await page.locator(".whole-map .name").allTextContents()).toEqual(["Loft", "Porch", "Hall"]);
    expect(await page.locator(".map").getByRole("img").getAttribute("aria-label")).toContain(
      "northeast to Porch",
    );
    expect(await page.locator(".page").innerHTML()).not.toMatch(/Vault|Ring/);
    await play("open tin");
    expect(await page.locator(".pack li li").innerText()).toBe("Ring");
  });

  test("an enemy's intent is on its card, and a screen reader hears it in the story", async () => {
    const yaml = `format: 2
rooms: { Den: { description: A den. } }
enemies: { bear: { names: [Bear], hp: 40, damage: 2, at: [Den], abilities: [{ name: Maul, power: 2 }] } }`;
    const { page } = await open(exported(folderOf({ "world.yaml": yaml })));
    expect(await page.locator(".enemies .intent").innerText()).toContain("Maul");
    expect(await page.locator(".story .spoken").allTextContents()).toContainEqual(
      expect.stringContaining("Maul"),
    );
  });

  test("the keyboard has history and completion, and is never trapped", async () => {
    const { page, box, turn } = await open(exported(errand()));
    const { keyboard } = page;
    const focused = () => page.evaluate(() => document.activeElement.textContent);
    await keyboard.type("Ada\ntak");
    await keyboard.press("Tab");
    expect(await box.inputValue()).toBe("take Pen");
    await keyboard.type("\nlo");
    await keyboard.press("ArrowUp");
    expect(await box.inputValue()).toBe("take Pen");
    await keyboard.press("ArrowDown");
    expect(await box.inputValue()).toBe("lo");
    await keyboard.press("Escape");
    for (let stops = 0; stops < 20 && (await focused()) !== "east"; stops++)
      await keyboard.press("Shift+Tab");
    await keyboard.press("Enter");
    expect([await focused(), await turn()]).toEqual(["east", expect.stringContaining("Room 2")]);
    await keyboard.type("2\n");
    expect(await turn()).toMatch(/^go south\s.*Room 4/s);
  });

  test("hints come from a worker, match the library's, and keep later lines in order", async () => {
    const lines = ["hint", "hint", "hint", "hint", "up", "hint", "again", "look"];
    const game = await open(exported("data/templates/story"));
    await game.play(...lines);
    const { texts, save } = reference("data/templates/story", lines);
    expect(game.page.workers()).toHaveLength(1);
    for (const at of [0, 1, 2, 3, 5, 6]) expect(await game.story()).toContain(texts[at].trim());
    expect(await game.download()).toBe(save);
  });

  test("hints still come where workers are forbidden", async () => {
    const profile = await newProfile();
    await profile.addInitScript("delete window.Worker");
    const game = await open(exported(errand()), profile);
    await game.play("Ada", "hint", "hint");
    expect(await game.turn()).toContain("Try: take Pen");
  });

  test("with a phone's keyboard up, the story, the menu and the command box all show", async () => {
    const game = await open(
      exported("campus"),
      await newProfile({ ...PHONE, viewport: { width: 360, height: 300 } }),
    );
    await game.play("Ada", "east");
    const [story, menu, box] = await Promise.all(
      [game.page.getByRole("log"), game.menu, game.box].map((part) => part.boundingBox()),
    );
    expect(story.height).toBeGreaterThan(150);
    expect(menu.y).toBeGreaterThanOrEqual(story.y + story.height);
    expect(box.y + box.height).toBeLessThanOrEqual(300);
  });

  test.each([
    ["a light phone", { ...PHONE, colorScheme: "light" }],
    ["a dark desktop", { ...DESKTOP, colorScheme: "dark" }],
  ])("axe finds nothing on %s, and nothing spills sideways", async (_, device) => {
    const profile = await newProfile(device);
    await profile.addInitScript(AXE);
    const audit = ({ page }) =>
      page.evaluate(async () => {
        const { violations } = await axe.run({ resultTypes: ["violations"], preload: false });
        const parts = document.querySelectorAll(".page, .story, .scroller, dialog");
        return [
          ...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
          ...[...parts].filter((part) => part.scrollWidth > part.clientWidth).map((part) => part.className),
        ];
      });
    const campus = await open(exported("campus"), profile);
    await campus.play(...solutionOf("campus").slice(0, 5), "map");
    expect(await audit(campus)).toEqual([]);
    await campus.play("fight", "take all", "xyzzy plugh", "save");
    expect(await audit(campus)).toEqual([]);
    await campus.reload();
    await campus.button("Saves").click();
    expect(await audit(campus)).toEqual([]);
    const bell = await open(exported("test/games/bell"), profile);
    await bell.play(...solutionOf("test/games/bell").slice(0, 20), "map", "use...");
    expect(await audit(bell)).toEqual([]);
    const legends = await open(exported("legends"), profile);
    await legends.play(...PARTY, "info", "market");
    expect(await audit(legends)).toEqual([]);
  });
});

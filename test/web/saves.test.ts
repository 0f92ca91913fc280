import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { cli, folderOf, questFiles } from "../helpers.js";
import { exported, inBrowser, newProfile, open, playing } from "./browser.js";

const LANE = { map: "1 2 3 4 5", items: "1 5 5 Pen", yaml: "title: The Lane" };

/** A world in a folder called "lane". */
function lane(files = LANE, folder = join(folderOf(), "lane")) {
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of Object.entries(questFiles(files))) writeFileSync(join(folder, name), text);
  return folder;
}

inBrowser("the page's saves", () => {
  test("a reload offers the game, with its undo, and a finished one is not offered", async () => {
    const game = await open(exported(lane()));
    expect(await game.button("Resume").count()).toBe(0);
    await game.play("take pen", "east", "east");
    const before = await game.download();
    await game.reload();
    await game.reload();
    await game.button("Resume").click();
    const { undo, log, state } = JSON.parse(before);
    expect(JSON.parse(await game.download())).toMatchObject({ undo, log, state: { moves: state.moves } });
    await game.play("undo");
    expect(await game.turn()).toContain("Room 2");
    await game.play("east", "east", "east", "drop pen");
    await game.reload();
    expect(await game.button("Resume").count()).toBe(0);
  });

  test("a line that ends in a hint does what comes before it once", async () => {
    const game = await open(exported(lane()));
    await game.play("take pen", "east");
    await game.reload();
    await game.play("resume. east. hint");
    expect(await game.turn()).toContain("Room 3");
    expect(await game.figures()).toContain("Moves 2");
  });

  test("a game with the same folder name and another title has saves of its own", async () => {
    const profile = await newProfile();
    await (await open(exported(lane()), profile)).play("east", "save");
    const other = await open(exported(lane({ ...LANE, yaml: "title: Another Lane" })), profile);
    expect(await other.button("Resume").count()).toBe(0);
    await other.play("saves");
    expect(await other.turn()).toContain("no saves");
  });

  test("an edited, retitled game opens its older saves", async () => {
    const folder = lane();
    const path = await exported(folder);
    const game = await open(path);
    await game.play("take pen", "east", "save early", "east");
    await exported(
      lane({ map: "6 1 2 3 4 5", items: "6 5 1 Ink\n1 5 5 Pen", yaml: "title: The Long Lane" }, folder),
      path,
    );
    await game.reload();
    await game.button("Resume").click();
    expect(await game.turn()).toContain("Room 3");
    await game.play("load early", "inventory");
    expect(await game.story()).toMatch(/Room 2.*carrying: Pen/s);
  });

  test("two tabs each keep their own game, even when one resumed the other's", async () => {
    const profile = await newProfile();
    const path = await exported(lane());
    const first = await open(path, profile);
    await first.play("east");
    const second = await open(path, profile);
    await second.play("resume", "east", "east");
    await first.page.waitForFunction(
      () => Object.keys(localStorage).filter((key) => key.includes(":auto:")).length > 1,
    );
    for (const [tab, room] of [
      [first, "Room 2"],
      [second, "Room 4"],
    ]) {
      await tab.reload();
      await tab.play("resume");
      expect(await tab.turn()).toContain(room);
    }
  });

  test("saves go from the terminal to the page and back", async () => {
    const [folder, home] = [lane(), folderOf()];
    cli([folder], "take pen\neast\nsave trip\n", { home });
    const saves = join(home, "saves", readdirSync(join(home, "saves"))[0]);
    const game = await open(exported(folder));
    await game.upload(readFileSync(join(saves, "save-trip.json"), "utf8"));
    await game.play("east", "east");
    writeFileSync(join(saves, "save-trip.json"), await game.download());
    const { status } = cli([folder, "--load", "trip", "--expect", "win"], "east\ndrop pen\n", { home });
    expect(status).toBe(0);

    await game.upload('{"format":');
    expect(await game.page.getByRole("status").innerText()).toContain(
      "mine.json can't be loaded: it is damaged",
    );
    expect(await game.figures()).toContain("Moves 3");
  });

  test("with storage full it plays on, says so once, and keeps the earlier save", async () => {
    const game = await open(exported(lane()));
    await game.play("east", "save");
    await game.page.evaluate(() => {
      for (let size = 1 << 22, key = 0; size > 0; key++) {
        try {
          localStorage.setItem(key, "x".repeat(size));
        } catch {
          size >>= 1;
        }
      }
    });
    await game.play("east", "east", "east");
    expect((await game.story()).match(/storage is full/g)).toHaveLength(1);
    await game.play("save", "load");
    expect(await game.turn()).toContain("Room 2");
  });

  test("in a host's sandboxed frame, where storage is blocked, it plays on and says so once", async () => {
    const html = readFileSync(await exported(lane()));
    const host = `<link rel="icon" href="data:,"><iframe sandbox="allow-scripts allow-downloads" scrolling="no" width="640" height="480" src="/game"></iframe>`;
    const server = createServer(({ url }, response) =>
      response.setHeader("content-type", "text/html").end(url === "/game" ? html : host),
    );
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    onTestFinished(() => void server.close());
    const page = await (await newProfile()).newPage();
    await page.goto(`http://127.0.0.1:${server.address().port}/`);
    const game = await playing(page, page.frameLocator("iframe"));
    await game.box.pressSequentially("take pen\neast\n");
    await game.play("east", "hint", "hint");
    expect(await game.turn()).toContain("Try: go east");
    expect((await game.story()).match(/storage is blocked/g)).toHaveLength(1);
    expect(JSON.parse(await game.download()).state.moves).toBe(2);
  });

  test("markup in a world, a typed line or a save stays text", async () => {
    const markup = `</script></title><!--<img src=x onerror="window.ran=1"><script>window.ran=1</script>$&`;
    const quoted = JSON.stringify(markup);
    const game = await open(
      exported(
        lane({
          map: "1 2",
          items: "1 2 5 <b>Pen</b>",
          locations: [1, 2].map((id) => `LOCATION ${id}\n0\n${markup}\n${markup}\nEND\n`).join("\n"),
          yaml: `title: ${quoted}\nintro: ${quoted}\nhero: {ask-name: true}\nenemies: {imp: {names: [${quoted}], hp: 9, damage: 1, at: [2]}}`,
        }),
      ),
    );
    await game.play("<i>Ada</i>", markup, "take all", "map", "east");
    await game.upload((await game.download()).replaceAll("<i>Ada</i>", "<img src=y>"), "<img src=z>.json");
    expect(await game.page.title()).toBe(markup);
    const shown = await game.page.locator("body").innerText();
    for (const words of [markup, "<b>Pen</b>", "<img src=y>", "<img src=z>"]) expect(shown).toContain(words);
    expect(await game.page.locator("img, i, .page script, .story b").count()).toBe(0);
    expect(await game.page.evaluate("window.ran")).toBeUndefined();
  });

  test("the page's policy stops any script but its own", async () => {
    const path = join(folderOf(), "lane.html");
    cli(["export", lane(), "--out", path]);
    writeFileSync(
      path,
      readFileSync(path, "utf8").replace("<body>", "<body><script>window.ran = 1</script>"),
    );
    const page = await (
      await newProfile(undefined, [expect.stringContaining("Content Security Policy")])
    ).newPage();
    await page.goto(`file://${path}`);
    await playing(page);
    expect(await page.evaluate("window.ran")).toBeUndefined();
  });
});

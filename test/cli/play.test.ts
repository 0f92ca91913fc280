import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { describe, expect, test } from "vitest";
import { BIN, cli, folderOf, questFiles } from "../helpers.js";

const POST = questFiles({
  map: "1 2 3",
  items: "1 3 50 Parcel",
  yaml: "rules: [{ command: ring, ask: { question: Who?, answers: [me] } }]",
});
const WIN = "take parcel\ngo east\ngo east\n";
const jsonLines = ({ stdout }) =>
  stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));

describe("a piped game", () => {
  test("reads like a played one, with no escape codes and no files", () => {
    const home = folderOf();
    const { status, stdout, stderr } = cli([folderOf(POST), "--expect", "win"], `${WIN}look\n`, {
      home,
      env: { FORCE_COLOR: "1" },
    });
    expect([status, stderr, readdirSync(home)]).toEqual([0, "", []]);
    expect(stdout).toMatch(
      /\n> take parcel\nYou take the Parcel\.[\s\S]*You win!\nScore: 50\. Moves: 2\.\n$/,
    );
    expect(stdout).not.toContain("\x1b");
  });

  test.each([
    ["a byte-order mark and CRLF", Buffer.from(`\ufeff${WIN.replaceAll("\n", "\r\n")}`)],
    ["bare returns", Buffer.from(WIN.replaceAll("\n", "\r"))],
    ["no final newline", Buffer.from(WIN.trimEnd())],
    ["UTF-16", Buffer.from(`\ufeff${WIN}`, "utf16le")],
  ])("plays the same with %s", (_, input) => {
    const world = folderOf(POST);
    expect(cli([world], input).stdout).toBe(cli([world], WIN).stdout);
  });

  test.each([
    ["the name", "dungeon", ""],
    ["a battle", "dungeon", "e\ne\n"],
    ["the picking", "legends", "2\n"],
  ])("says so when the input ends at %s", (_, world, input) => {
    expect(cli([world], input)).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/Input ended\.\n$/),
    });
  });

  test("skips a line that is too long, and keeps a player's escape codes out", () => {
    const { stdout } = cli([folderOf(POST)], `${"x".repeat(300_000)}\n\x1b[2Jlook\n${WIN}`);
    expect(stdout).toMatch(/skipped[\s\S]*> look[\s\S]*You win/);
    expect([stdout.length < 3000, stdout.includes("\x1b")]).toEqual([true, false]);
  });

  test("is the same for a seed, and differs between seeds", () => {
    const play = (...seed) => cli(["dungeon", ...seed], "e\ne\nfight\n").stdout;
    expect(play()).toBe(play());
    expect(new Set(["0", "2", "4294967295"].map((seed) => play("--seed", seed))).size).toBe(3);
  });

  test("--expect, --moves, --name and --width", () => {
    const world = folderOf(POST);
    expect(cli([world, "--expect", "lose"], WIN)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("won"),
    });
    expect(cli([world, "--expect", "win"], "").status).toBe(1);
    expect(cli([world, "--moves", "1", "--expect", "lose"], WIN).status).toBe(0);
    const { stdout } = cli(["dungeon", "--name", "Ada", "--width", "30"]);
    expect(stdout).toContain("Ada\nHP: 25/25\n* x x x x\n");
    expect(Math.max(...stdout.split("\n").map((line) => line.length))).toBeLessThanOrEqual(30);
  });

  test("exits at its ending with the pipe still open", async () => {
    const child = spawn(process.execPath, [BIN, folderOf(POST)], { stdio: ["pipe", "ignore", "ignore"] });
    child.stdin.write(WIN);
    expect(await once(child, "exit")).toEqual([0, null]);
  });

  test("exits quietly when its reader goes away", async () => {
    const child = spawn(process.execPath, [BIN, folderOf(POST)]);
    let errors = "";
    child.stderr.on("data", (chunk) => (errors += chunk));
    child.stdin.on("error", () => {}).write("look\n".repeat(100_000));
    await once(child.stdout, "data");
    child.stdout.destroy();
    expect([...(await once(child, "close")), errors]).toEqual([0, null, ""]);
  });
});

describe("--json", () => {
  test("writes a line at the start and one for each line read", () => {
    const turns = jsonLines(cli([folderOf(POST), "--json"], "\nring\nme\ntake parcel\nquit\nlook\n"));
    expect(turns.map(({ mode, status }) => `${mode} ${status}`)).toEqual([
      ...["explore", "explore", "question", "explore", "explore"].map((mode) => `${mode} playing`),
      "explore quit",
    ]);
    expect(turns[4]).toEqual({
      text: expect.stringContaining("You take the Parcel."),
      status: "playing",
      mode: "explore",
      position: [0, 0],
      score: 0,
      moves: 0,
      heroes: [{ name: "Hero", hp: 25, maxHp: 25, inventory: ["Parcel"], worn: [] }],
      location: null,
      visible: [],
      enemies: [],
      choices: ["go east", "drop Parcel", "examine Parcel"],
    });
  });

  test("can be answered turn by turn", async () => {
    const child = spawn(process.execPath, [BIN, folderOf(POST), "--json"]);
    const statuses = [];
    for await (const line of createInterface(child.stdout)) {
      const { status, choices } = JSON.parse(line);
      statuses.push(status);
      if (status === "playing")
        child.stdin.write(`${choices.find((choice) => choice.startsWith("take")) ?? "go east"}\n`);
    }
    expect(statuses).toEqual(["playing", "playing", "playing", "won"]);
  });
});

describe("the command line", () => {
  test("--help, --version and worlds", () => {
    expect(cli(["--help"])).toMatchObject({ status: 0, stdout: expect.stringContaining("--seed") });
    expect(cli(["--version"]).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
    expect(cli(["worlds"]).stdout.match(/^\w+/gm)).toEqual(["campus", "depths", "dungeon", "legends"]);
  });

  test.each([
    [["--seed", "-1"], /--seed/],
    [["--seed", "4294967296"], /0 to 4294967295/],
    [["--moves", "0"], /--moves/],
    [["--expect", "draw"], /win, lose/],
    [["--colour"], /unknown option/],
    [["dungon"], /Did you mean "dungeon"/],
    [["./campus"], /no such folder/],
    [["package.json"], /this is a file/],
    [["dungeon", "legends"], /too many arguments/],
    [["dungeon", "--party", "Kalabar"], /no party/],
    [["dungeon", "--load", "nothing"], /no save called "nothing"/],
  ])("%j can't run", (args, reason) => {
    const { status, stdout, stderr } = cli(args);
    expect([status, stdout]).toEqual([2, ""]);
    expect(stderr).toMatch(reason);
    expect(stderr).not.toMatch(/^\s+at /m);
  });

  test("a broken world gets its file, line and cause; a doubtful one gets one line", () => {
    const broken = cli([folderOf({ ...POST, "world.yaml": "title: A\nmovs: 3" })]);
    expect(broken).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/world.yaml:2: Unknown key "movs"/),
    });
    expect(cli([folderOf()])).toMatchObject({ status: 2, stderr: expect.stringContaining("map.txt") });
    const doubtful = cli([folderOf({ ...POST, "items.txt": "1 3 50 Parcel\n1 8 0 Hat\n1 9 0 Cap" })], WIN);
    expect(doubtful).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(/^.*2 warnings.*adventure check.*\n$/),
    });
  });
});

describe("saves on disk", () => {
  const files = (home) =>
    readdirSync(home, { recursive: true })
      .map(String)
      .filter((file) => file.endsWith(".json"));

  test("are kept for each world, replaced by name, and opened by --load", () => {
    const [home, one, other] = [folderOf(), folderOf(POST), folderOf(POST)];
    expect(cli([one], "save\nsave My Game\ne\nsave my game\nsaves\n", { home }).stdout).toContain(
      "Saves: my game, quicksave.",
    );
    expect(
      jsonLines(cli([one, "--json", "--load", "my game"], "load\n", { home })).map(({ moves }) => moves),
    ).toEqual([1, 0]);
    expect(cli([other], "load my game\n", { home }).stdout).toContain("no save called");
  });

  test("keep the move limit that the game was started with", () => {
    const [home, world] = [folderOf(), folderOf(POST)];
    cli([world, "--moves", "2"], "e\nsave\n", { home });
    expect(cli([world, "--expect", "lose"], "load\nw\n", { home }).status).toBe(0);
  });

  test.each(["../out", "/etc/x", "..\\out", "a/b", "C:x", "..", "x".repeat(300)])(
    "the name %# reaches nowhere",
    (name) => {
      const home = folderOf();
      expect(cli([folderOf(POST)], `save ${name}\n`, { home }).stdout).toContain("A save's name is");
      expect(files(home)).toEqual([]);
    },
  );

  test("a damaged one is left untouched", () => {
    const [home, world] = [folderOf(), folderOf(POST)];
    cli([world], "save\n", { home });
    const path = join(home, files(home)[0]);
    writeFileSync(path, "{ broken");
    expect(cli([world], `load\n${WIN}`, { home }).stdout).toMatch(/damaged[\s\S]*You win/);
    expect(cli([world, "--load", "quicksave"], "", { home }).status).toBe(2);
    expect(readFileSync(path, "utf8")).toBe("{ broken");
  });

  test("a failed write is told, leaves nothing behind, and the game goes on", () => {
    const [home, world] = [folderOf(), folderOf(POST)];
    cli([world], "save first\n", { home });
    const [first] = files(home);
    mkdirSync(join(home, first.replace("first", "second"), "in the way"), { recursive: true });
    expect(cli([world], `save second\nload first\n${WIN}`, { home }).stdout).toMatch(
      /could not be saved[\s\S]*Loaded[\s\S]*You win/,
    );
    expect(readdirSync(join(home, first, ".."))).toHaveLength(2);
  });

  test("a transcript replays the game, through undo and load, and overwrites nothing", () => {
    const [home, cwd] = [folderOf(), folderOf()];
    const input =
      "Ada\ne\nsave\ns\nload\ntake\nsaves\ne\nattack\nundo\nqwfp\nfight\ntranscript out.txt\ntranscript out.txt\n";
    const turns = jsonLines(cli(["dungeon", "--json", "--seed", "7"], input, { home, cwd }));
    expect(turns.slice(-2).map(({ text }) => text)).toEqual([
      expect.stringContaining("--seed 7"),
      expect.stringContaining("already exists"),
    ]);
    const replayed = jsonLines(cli(["dungeon", "--json", "--seed", "7"], readFileSync(join(cwd, "out.txt"))));
    expect({ ...replayed.at(-1), text: "" }).toEqual({ ...turns.at(-1), text: "" });
  });
});

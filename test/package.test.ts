import { execFileSync, spawnSync } from "node:child_process";
import {
  appendFileSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { ROOT } from "./helpers.js";

// Installing needs the network, so that is left to .ci/first-run. Here the checkout's own packages are linked in.

const scratch = mkdtempSync(join(tmpdir(), "adventure-package-"));
const checkout = join(scratch, "checkout");
const read = (path) => readFileSync(join(ROOT, path), "utf8");
const manifest = JSON.parse(read("package.json"));
// Whatever `npm test` has set would steer the npm that is run here back to this checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_|^INIT_CWD$/i.test(name)),
);

function run(cwd, command, args, input = "") {
  const shell = process.platform === "win32";
  return execFileSync(command, args, { cwd, input, shell, env, encoding: "utf8", stdio: "pipe" });
}

function bin(root, args, nodeArgs = []) {
  const command = [...nodeArgs, join(root, "bin/adventure.cjs"), ...args];
  return spawnSync(process.execPath, command, { env, encoding: "utf8" });
}

beforeAll(() => {
  for (const name of readdirSync(ROOT))
    if (!/^(\.git|node_modules|dist|coverage|test)$/.test(name))
      cpSync(join(ROOT, name), join(checkout, name), { recursive: true });
  symlinkSync(join(ROOT, "node_modules"), join(checkout, "node_modules"), "junction");
});

afterAll(() => rmSync(scratch, { recursive: true, force: true }));

test("the tarball holds only what users need, works, and has types", () => {
  const packed = JSON.parse(run(checkout, "npm", ["pack", "--json", "--dry-run", "--ignore-scripts=false"]));
  const paths = Object.values(packed)[0].files.map(({ path }) => path);
  const tops = new Set(paths.map((path) => (/^(docs|bin)\//.test(path) ? path : path.split("/")[0])));
  expect([...tops].sort()).toEqual([
    "LICENSE",
    "README.md",
    "bin/adventure.cjs",
    "data",
    "dist",
    "docs/world.schema.json",
    "package.json",
  ]);

  const home = join(scratch, "project");
  const modules = join(home, "node_modules");
  for (const path of paths) cpSync(join(checkout, path), join(modules, "adventure", path));
  for (const name of Object.keys(manifest.dependencies)) {
    mkdirSync(join(modules, name, ".."), { recursive: true });
    symlinkSync(join(ROOT, "node_modules", name), join(modules, name), "junction");
  }
  writeFileSync(join(home, "package.json"), '{ "type": "module" }');
  run(home, "npm", ["rebuild", "adventure", "--ignore-scripts"]);

  const adventure = (args, input = "") => run(home, "npx", ["--no-install", "adventure", ...args], input);
  expect(adventure(["--expect", "win", "--width", "60"], read("solution.txt"))).toContain("You win!");
  adventure(["new", "mine"]);
  expect(adventure(["mine"], readFileSync(join(home, "mine/solution.txt"), "utf8"))).toContain("You win!");

  const bots = [...read("docs/library.md").matchAll(/```js\n([\s\S]*?)```/g)].map(([, code]) => code);
  expect(bots).toHaveLength(2);
  for (const code of bots) {
    expect(code.trimEnd().split("\n").length).toBeLessThanOrEqual(20);
    writeFileSync(join(home, "bot.js"), code);
    expect(run(home, "node", ["bot.js"])).toMatch(/^(won|lost) in \d+ moves/);
  }

  const typed = `import { Game, loadWorld, solve } from "adventure";
    const world = loadWorld("dungeon");
    const hp: number | undefined = new Game(world).play(solve(world).commands[0] ?? "").heroes[0]?.hp;
    // @ts-expect-error A line is a string.
    new Game(world).play(hp);`;
  writeFileSync(join(home, "typed.ts"), typed);
  const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
  expect(run(home, "node", [tsc, "--noEmit", "--strict", "--module", "nodenext", "typed.ts"])).toBe("");
});

test("a checkout is built again when its source changes, but not when only a file's time does", () => {
  const main = join(checkout, "src/cli/main.ts");
  expect(bin(checkout, ["--version"]).status).toBe(0);
  utimesSync(main, new Date(), new Date());
  expect(bin(checkout, ["--version"])).toMatchObject({ stdout: `${manifest.version}\n`, stderr: "" });
  appendFileSync(main, 'process.on("exit", () => console.log("edited"));\n');
  expect(bin(checkout, ["--version"])).toMatchObject({
    stdout: `${manifest.version}\nedited\n`,
    stderr: "Building adventure...\n",
  });
});

test.each([
  ["18.20.4", 2],
  ["20.18.3", 2],
  ["20.19.0", 0],
  ["21.7.3", 2],
  ["22.12.0", 2],
  ["22.13.0", 0],
  ["23.4.0", 2],
  ["23.5.0", 0],
  ["24.0.0", 0],
])("on Node %s the command exits with %i", (version, status) => {
  const pretend = `data:text/javascript,Object.defineProperty(process.versions,"node",{value:"${version}"})`;
  const stderr =
    status === 0 ? "" : expect.stringMatching(`^adventure needs Node .* This is Node ${version}.\n$`);
  expect(bin(ROOT, ["--version"], ["--import", pretend])).toMatchObject({ status, stderr });
});

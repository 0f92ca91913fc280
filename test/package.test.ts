import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { ROOT } from "./helpers.js";

const SLOW = 900_000;
const scratch = mkdtempSync(join(tmpdir(), "adventure-package-"));
const clone = join(scratch, "clone");
const solution = readFileSync(join(ROOT, "solution.txt"), "utf8");
// Whatever `npm test` has set would steer the npm that is run here back to this checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(package|lifecycle|config_(local_)?prefix)|^INIT_CWD$/i.test(name),
  ),
);

function run(cwd, command, args, input = "") {
  const shell = process.platform === "win32";
  return execFileSync(command, args, {
    cwd,
    input,
    shell,
    encoding: "utf8",
    stdio: "pipe",
    env: { ...env, npm_config_prefer_offline: "true" },
  });
}

/** A repository of the work tree as it stands, with nothing installed or built. */
beforeAll(() => {
  const files = run(ROOT, "git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"]).split(
    "\0",
  );
  for (const file of files)
    if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(clone, file));
  run(clone, "git", ["init", "-q"]);
  run(clone, "git", ["add", "-A"]);
  run(clone, "git", [
    "-c",
    "user.name=test",
    "-c",
    "user.email=test@example.invalid",
    "commit",
    "-qm",
    "test",
  ]);
});

afterAll(() => rmSync(scratch, { recursive: true, force: true }));

function installed(name, spec) {
  const home = join(scratch, name);
  mkdirSync(home);
  writeFileSync(join(home, "package.json"), '{ "type": "module" }');
  run(home, "npm", ["install", "--no-audit", "--no-fund", spec]);
  return home;
}

function expectItWorks(home) {
  const adventure = (args, input = "") => run(home, "npx", ["--no-install", "adventure", ...args], input);
  expect(adventure(["--expect", "win", "--width", "60"], solution)).toContain("You win!");
  adventure(["new", "mine"]);
  expect(
    adventure(["mine", "--expect", "win"], readFileSync(join(home, "mine", "solution.txt"), "utf8")),
  ).toContain("You win!");

  const page = readFileSync(join(ROOT, "docs", "library.md"), "utf8");
  const bots = [...page.matchAll(/```js\n([\s\S]*?)```/g)].map(([, code]) => code);
  expect(bots).toHaveLength(2);
  for (const code of bots) {
    expect(code.trimEnd().split("\n").length).toBeLessThanOrEqual(20);
    writeFileSync(join(home, "bot.js"), code);
    expect(run(home, "node", ["bot.js"])).toMatch(/^(won|lost) in \d+ moves/);
  }
}

describe("outside the checkout", () => {
  test("npx adventure plays in a fresh clone", { timeout: SLOW }, () => {
    const output = run(clone, "npx", ["adventure", "--expect", "win"], solution);
    expect(output).toContain("You win!");
    expect(output).not.toMatch(/added \d+ packages/);
  });

  test("the tarball holds only what users need, works, and has types", { timeout: SLOW }, () => {
    const [{ filename, files }] = JSON.parse(
      run(clone, "npm", ["pack", "--json", "--silent", "--pack-destination", scratch]),
    );
    const tops = new Set(files.map(({ path }) => (path.startsWith("docs/") ? path : path.split("/")[0])));
    expect([...tops].sort()).toEqual([
      "LICENSE",
      "README.md",
      "data",
      "dist",
      "docs/world.schema.json",
      "package.json",
    ]);
    const home = installed("from-tarball", join(scratch, filename));
    expectItWorks(home);

    const typed = `import { Game, loadWorld, solve } from "adventure";
      const world = loadWorld("dungeon");
      const hp: number | undefined = new Game(world).play(solve(world).commands[0] ?? "").heroes[0]?.hp;
      // @ts-expect-error A line is a string.
      new Game(world).play(hp);`;
    writeFileSync(join(home, "typed.ts"), typed);
    const tsc = join(ROOT, "node_modules", "typescript", "bin", "tsc");
    expect(run(home, "node", [tsc, "--noEmit", "--strict", "--module", "nodenext", "typed.ts"])).toBe("");
  });

  test("it works when installed from a git URL", { timeout: SLOW }, () => {
    expectItWorks(installed("from-git", `git+${pathToFileURL(clone)}`));
  });
});

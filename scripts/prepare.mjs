// Installs what is missing and builds dist/. It needs only Node and npm, so it can run in a fresh clone.
// With --if-stale, as the bin calls it, it skips a build that is fresh, and the library's types.
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { isFresh, STAMP, takeStamp, writeStamp } from "../bin/checkout.cjs";

const LOCK = "dist/building.lock";
const LONGEST_BUILD_MS = 15 * 60_000;
const BUILD_TOOLS = ["esbuild", "tsx", "typescript"];

function run(what, command, args, options = {}) {
  const { status, error } = spawnSync(command, args, { stdio: ["ignore", 2, 2], ...options });
  if (status !== 0) throw new Error(`${what} failed${error ? `: ${error.message}` : ", as shown above"}`);
}

function readJson(path) {
  return JSON.parse(readFileSync(path, "utf8"));
}

/** Whether each package that the build needs is there, at the version that the lock file names. */
function isInstalled() {
  const { packages } = readJson("package-lock.json");
  return [...Object.keys(packages[""].dependencies), ...BUILD_TOOLS].every((name) => {
    try {
      return (
        readJson(`node_modules/${name}/package.json`).version === packages[`node_modules/${name}`].version
      );
    } catch {
      return false;
    }
  });
}

function install() {
  console.error("Installing what adventure needs...");
  // The flags undo what an outer npm, such as `npm install -g` or `npm pack --dry-run`, passes down.
  const args = ["ci", "--include=dev", "--ignore-scripts", "--global=false", "--dry-run=false", "--prefix=."];
  args.push("--no-audit", "--no-fund", "--loglevel=error");
  const outerNpm = process.env.npm_execpath ?? "";
  if (outerNpm.endsWith("npm-cli.js")) run("npm ci", process.execPath, [outerNpm, ...args]);
  // On Windows npm is a batch file, which only a shell can run.
  else run("npm ci", `npm ${args.join(" ")}`, [], { shell: true });
}

function lockIsAbandoned() {
  try {
    const age = Date.now() - statSync(LOCK).mtimeMs;
    const holder = Number(readFileSync(LOCK, "utf8"));
    if (holder === 0) return age > 5000;
    // Signal 0 only asks whether the process is there.
    process.kill(holder, 0);
    return holder === process.pid || age > LONGEST_BUILD_MS;
  } catch (error) {
    return error.code !== "ENOENT" && error.code !== "EPERM";
  }
}

/** Two commands may start together, as in a pipeline. One builds, and the other waits. */
async function takeLock() {
  mkdirSync("dist", { recursive: true });
  for (;;) {
    try {
      writeFileSync(LOCK, String(process.pid), { flag: "wx" });
      process.on("exit", () => rmSync(LOCK, { force: true }));
      return;
    } catch (error) {
      if (error.code !== "EEXIST") throw error;
    }
    if (lockIsAbandoned()) rmSync(LOCK, { force: true });
    else await sleep(100);
  }
}

async function prepare(ifStale) {
  process.chdir(fileURLToPath(new URL("..", import.meta.url)));
  await takeLock();
  if (ifStale && isFresh()) return;
  if (!isInstalled()) install();
  if (ifStale) console.error("Building adventure...");
  const stamp = takeStamp();
  rmSync(STAMP, { force: true });
  run("the build", process.execPath, [
    "--import",
    "tsx",
    "scripts/build.ts",
    ...(ifStale ? [] : ["--types"]),
  ]);
  writeStamp(stamp);
}

const ifStale = process.argv.includes("--if-stale");
// Some versions of npx run this as `prepare` before the bin, which builds for itself, and sooner.
const beforeBin =
  !ifStale && process.env.npm_command === "exec" && process.env.npm_lifecycle_event === "prepare";
try {
  if (!beforeBin) await prepare(ifStale);
} catch (error) {
  console.error(`adventure could not be built: ${error.message}.`);
  process.exitCode = 2;
}

// `npx adventure` in a fresh clone runs this but installs nothing, so it installs for itself.
// Standard input and output belong to the game, and are left alone.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";

function run(...args) {
  const { status } = spawnSync(process.execPath, args, { stdio: ["ignore", 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

if (!existsSync("node_modules/esbuild") || !existsSync("node_modules/tsx")) {
  const flags = ["--include=dev", "--ignore-scripts", "--global=false", "--no-audit", "--no-fund"];
  run(process.env.npm_execpath, "ci", ...flags, "--prefix", ".");
}
run("--import", "tsx", "scripts/build.ts");

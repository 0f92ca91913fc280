import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build, type Plugin } from "esbuild";
import { bundledWorlds, locate } from "../src/files/bundled.js";
import { openFolder } from "../src/files/read-folder.js";
import { ascii, packReading } from "../src/files/stored-worlds.js";
import { recordsOf } from "../src/loader/read.js";
import { parseSettings } from "../src/loader/settings/read.js";
import { splitCommand } from "./bundle-split.js";
import { bundleWeb } from "./bundle-web.js";

const common = { bundle: true, platform: "node", target: "node20", logLevel: "warning" } as const;

/** commander loads child_process, and with it all of networking, for a feature that is not used here. */
const lazyChildProcess: Plugin = {
  name: "lazy-child-process",
  setup(bundler) {
    bundler.onResolve({ filter: /^node:child_process$/ }, ({ path, importer }) =>
      importer.includes("commander") ? { path, namespace: "lazy" } : null,
    );
    bundler.onLoad({ filter: /./, namespace: "lazy" }, () => ({
      contents: 'module.exports = new Proxy({}, { get: (_, name) => require("node:child_process")[name] });',
    }));
  },
};

function storeWorlds(): void {
  mkdirSync("dist/worlds", { recursive: true });
  for (const name of bundledWorlds()) {
    const { folder } = locate(name);
    const files = openFolder(folder);
    const yaml = files.settings && parseSettings(files.settings);
    writeFileSync(`dist/worlds/${name}`, packReading(folder, recordsOf(files, yaml), yaml));
  }
}

/** V8 stores the functions that have run, so this plays a game. */
function compile(half: "main" | "deferred", world: string): void {
  const env = { ...process.env, ADVENTURE_COMPILE: half };
  execFileSync(process.execPath, ["dist/adventure.cjs", world], {
    input: readFileSync("data/campus/solution.txt"),
    env,
  });
}

async function bundleCommand(): Promise<void> {
  const { main, deferred } = await splitCommand({
    ...common,
    minify: true,
    // What only a terminal needs stays outside, so that a pipe never reads it.
    external: ["inquirer", "@inquirer/core", "wrap-ansi", "string-width"],
    // Its CommonJS build hides its requires from a bundler.
    alias: { "jsonc-parser": "jsonc-parser/lib/esm/main.js" },
    define: { "import.meta.dirname": "__dirname" },
    plugins: [lazyChildProcess],
  });
  const digest = createHash("sha256").update(main).update(deferred).digest("hex").slice(0, 12);
  for (const file of readdirSync("dist")) if (file.endsWith(".v8")) rmSync(`dist/${file}`, { force: true });
  // esbuild escapes all but the characters in patterns. The launcher reads ASCII, which is quickest.
  writeFileSync("dist/main.cjs", ascii(main));
  writeFileSync("dist/deferred.cjs", ascii(deferred));
  const launcher = readFileSync("scripts/launcher.cjs", "utf8").replace("DIGEST", digest);
  writeFileSync("dist/adventure.cjs", launcher, { mode: 0o755 });
  compile("main", "campus");
  // Named as a folder, it goes through the readers.
  compile("deferred", "./data/campus");
}

/** Writes the command and the library into dist/. */
export async function bundle(): Promise<void> {
  storeWorlds();
  await bundleWeb();
  await bundleCommand();
  await build({
    ...common,
    entryPoints: ["src/index.ts"],
    outfile: "dist/index.js",
    format: "esm",
    packages: "external",
  });
}

import { chmodSync, mkdirSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { bundledWorlds, locate } from "../src/loader/bundled.js";
import { readFolder } from "../src/loader/folder.js";
import { readSheet } from "../src/loader/settings/read.js";

const common = { bundle: true, platform: "node", target: "node20", logLevel: "warning" } as const;

/** Writes the command and the library into dist/. */
export default async function bundle(): Promise<void> {
  // CommonJS starts faster than a module. What only a terminal needs stays outside, so that a pipe never reads it.
  await build({
    ...common,
    entryPoints: ["src/cli/main.ts"],
    outfile: "dist/adventure.cjs",
    format: "cjs",
    minify: true,
    external: ["inquirer", "@inquirer/core", "wrap-ansi", "string-width"],
    define: { "import.meta.dirname": "__dirname" },
    banner: { js: "#!/usr/bin/env node" },
  });
  chmodSync("dist/adventure.cjs", 0o755);
  await build({
    ...common,
    entryPoints: ["src/index.ts"],
    outfile: "dist/index.js",
    format: "esm",
    packages: "external",
  });

  mkdirSync("dist/sheets", { recursive: true });
  for (const name of bundledWorlds()) {
    const { settings } = readFolder(locate(name).folder);
    const stored = settings && { source: settings.lines.join("\n"), sheet: readSheet(settings) };
    if (stored) writeFileSync(`dist/sheets/${name}.json`, JSON.stringify(stored));
  }
}

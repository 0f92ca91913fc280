import { build } from "esbuild";

/** Writes the scripts and the style sheet that `export` puts in every page. */
export async function bundleWeb(): Promise<void> {
  await build({
    entryPoints: [
      { in: "src/web/unpacker.ts", out: "unpacker" },
      { in: "src/web/main.ts", out: "page" },
      { in: "src/web/styles/page.css", out: "page" },
    ],
    outdir: "dist/web",
    bundle: true,
    minify: true,
    format: "iife",
    target: ["chrome111", "firefox115", "safari16.4"],
    logLevel: "warning",
  });
}

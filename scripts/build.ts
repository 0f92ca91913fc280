// Run by prepare.mjs, which installs first and records what was built.
import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { bundle } from "./bundle.js";

try {
  await bundle();
} catch (error) {
  // esbuild has printed its errors already, and a stack would only push them out of sight.
  if (error instanceof Error && "errors" in error) process.exit(1);
  throw error;
}
if (process.argv.includes("--types")) {
  rmSync("dist/types", { recursive: true, force: true });
  const tsc = "node_modules/typescript/bin/tsc";
  execFileSync(process.execPath, [tsc, "-p", "scripts/tsconfig.types.json"], { stdio: ["ignore", 2, 2] });
}

import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { createRequire } from "node:module";
import bundle from "./bundle.js";

rmSync("dist/types", { recursive: true, force: true });
await bundle();
const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
execFileSync(process.execPath, [tsc, "-p", "scripts/tsconfig.types.json"], { stdio: ["ignore", 2, 2] });

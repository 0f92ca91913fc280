import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    globalSetup: "bin/before-tests.mjs",
    include: ["test/**/*.test.ts"],
    // Most tests wait on no one, so the default of one core fewer would halve the speed on two.
    maxWorkers: "100%",
    // A guard against hangs only: speed is the benchmark's business.
    testTimeout: 180_000,
    hookTimeout: 300_000,
    coverage: { include: ["src"] },
  },
});

import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    globalSetup: "bin/before-tests.mjs",
    include: ["test/**/*.test.ts"],
    // A guard against hangs only: speed is the benchmark's business.
    testTimeout: 180_000,
    hookTimeout: 300_000,
    coverage: { include: ["src"] },
  },
});

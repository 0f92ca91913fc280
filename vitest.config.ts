import { defineConfig } from "vitest/config";

/** These change nothing that another file could see, so they share their imports, which take longer than they do. */
const SHARING = "test/{battle,docs,engine,loader,menu,parser,party,play,replay,settings,worlds}/*.test.ts";

// A guard against hangs only: speed is the benchmark's business.
const limits = { testTimeout: 180_000, hookTimeout: 300_000 };

export default defineConfig({
  test: {
    globalSetup: "bin/before-tests.mjs",
    // The default is one core fewer, which is half the speed on two.
    maxWorkers: "100%",
    coverage: { include: ["src"] },
    projects: [
      { test: { ...limits, name: "isolated", include: ["test/**/*.test.ts"], exclude: [SHARING] } },
      { test: { ...limits, name: "sharing", include: [SHARING], isolate: false } },
    ],
  },
});

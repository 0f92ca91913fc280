import { defineConfig } from "vitest/config";

/** These change a module for good, so each needs a process of its own. */
const ISOLATED = ["test/solve/new-kinds.test.ts"];

const common = {
  // A guard against hangs only: speed is the benchmark's business.
  testTimeout: 180_000,
  hookTimeout: 300_000,
  unstubEnvs: true,
  // In runs this short, V8 spends more on inlining, and on collecting a small young generation, than it saves.
  execArgv: ["--no-turbo-inlining", "--max-semi-space-size=64"],
  // Node would read these certificates at each of the many starts of the command. No test uses the network.
  env: { NODE_EXTRA_CA_CERTS: "" },
};

export default defineConfig({
  test: {
    globalSetup: "bin/before-tests.mjs",
    // The default is one core fewer, which is half the speed on two.
    maxWorkers: "100%",
    coverage: { include: ["src"] },
    projects: [
      // A worker loads and optimises the source once for all its files, so a test must put back what it changes.
      {
        test: {
          ...common,
          name: "shared",
          include: ["test/**/*.test.ts"],
          exclude: ISOLATED,
          isolate: false,
        },
      },
      { test: { ...common, name: "isolated", include: ISOLATED } },
    ],
  },
});

import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    globalSetup: "bin/before-tests.mjs",
    // A guard against hangs only: speed is the benchmark's business.
    testTimeout: 180_000,
    hookTimeout: 300_000,
    // The default is one core fewer, which is half the speed on two.
    maxWorkers: "100%",
    // A worker loads and optimises the source once, not once a file, so a test must put back what it changes.
    isolate: false,
    unstubEnvs: true,
    // In runs this short, V8 spends more on inlining, and on collecting a small young generation, than it saves.
    execArgv: ["--no-turbo-inlining", "--max-semi-space-size=64"],
    // Node would read these certificates at each of the many starts of the command. No test uses the network.
    env: { NODE_EXTRA_CA_CERTS: "" },
    coverage: { include: ["src"] },
  },
});

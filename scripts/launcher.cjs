#!/usr/bin/env node
// Runs the bundle from V8's compiled form of it, which the build stores. Another Node rejects that, and compiles as usual.
const { readFileSync, writeFileSync } = require("node:fs");
const { Script } = require("node:vm");

const filename = `${__dirname}/main.cjs`;
// V8 checks only the source's length, so the name ties the two together.
const compiled = `${__dirname}/main-DIGEST.v8`;
let cachedData;
try {
  cachedData = readFileSync(compiled);
} catch {}

const script = new Script(readFileSync(filename, "latin1"), { filename, cachedData });
if (process.env.ADVENTURE_COMPILE)
  process.on("exit", () => writeFileSync(compiled, script.createCachedData()));
script.runInThisContext()(require, __dirname, filename);

#!/usr/bin/env node
// Becomes dist/adventure.cjs. It runs the bundle from V8's compiled form of it, if the build stored one for this Node.
const { readFileSync, statSync, writeFileSync } = require("node:fs");
const { Script } = require("node:vm");

// V8 accepts a cache made by a nearby version or another build of Node, and then crashes; and of the source it
// checks only the length. So the name holds the source's digest and identifies the very executable.
function cachePath() {
  const { size, mtimeMs } = statSync(process.execPath);
  return `${__dirname}/main-DIGEST-${process.version}-${process.arch}-${size}-${Math.floor(mtimeMs)}.v8`;
}

let cachedData;
try {
  cachedData = readFileSync(cachePath());
} catch {}

const filename = `${__dirname}/main.cjs`;
const script = new Script(readFileSync(filename, "latin1"), { filename, cachedData });
if (process.env.ADVENTURE_COMPILE)
  process.on("exit", () => writeFileSync(cachePath(), script.createCachedData()));
script.runInThisContext()(require, __dirname, filename);

#!/usr/bin/env node
// Becomes dist/adventure.cjs. It runs each half of the bundle from V8's compiled form of it, if the build stored one
// for this Node.
const { readFileSync, statSync, writeFileSync } = require("node:fs");
const { Script } = require("node:vm");

// V8 accepts a cache made by a nearby version or another build of Node, and then crashes; and of the source it
// checks only the length. So the name holds the source's digest and identifies the very executable.
const { size, mtimeMs } = statSync(process.execPath);
const CACHE = `DIGEST-${process.version}-${process.arch}-${size}-${Math.floor(mtimeMs)}.v8`;

function run(half, argument) {
  const [filename, cache] = [`${__dirname}/${half}.cjs`, `${__dirname}/${half}-${CACHE}`];
  let cachedData;
  try {
    cachedData = readFileSync(cache);
  } catch {}
  const script = new Script(readFileSync(filename, "latin1"), { filename, cachedData });
  if (process.env.ADVENTURE_COMPILE === half)
    process.on("exit", () => writeFileSync(cache, script.createCachedData()));
  return script.runInThisContext()(require, __dirname, argument);
}

run("main", (shared) => run("deferred", shared));

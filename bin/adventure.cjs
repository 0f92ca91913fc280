#!/usr/bin/env node
// The `adventure` command. It is committed, not built, because npm links a bin only if the file is there,
// and may run no script to make it. Its syntax is old enough for an unsupported Node to reach the message.

function stop(message) {
  process.stderr.write(`${message}\n`);
  process.exit(2);
}

// As `engines` in package.json. The other versions can't load the terminal's libraries, or print warnings.
const [major, minor] = process.versions.node.split(".").map(Number);
if (!(major >= 24 || minor >= { 20: 19, 22: 13, 23: 5 }[major]))
  stop(`adventure needs Node 20.19+, 22.13+ or 23.5 and later. This is Node ${process.versions.node}.`);

const { existsSync } = require("node:fs");

// An installed copy has no source, and so nothing to check.
if (existsSync(`${__dirname}/checkout.cjs`)) {
  if (!require("./checkout.cjs").ensureBuilt()) process.exit(2);
} else if (!existsSync(`${__dirname}/../dist/adventure.cjs`)) {
  stop(
    'This copy of adventure has no build. In a clone, run "npm run build" and "npm pack", and install that.',
  );
}
require("../dist/adventure.cjs");

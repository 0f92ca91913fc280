// Tells whether a checkout's dist/ was built from the source as it is now. It runs at every start in a
// checkout, so the usual answer costs one stat for each input and loads nothing else.
const { readdirSync, readFileSync, statSync, writeFileSync } = require("node:fs");

const ROOT = require("node:path").dirname(__dirname);
const STAMP = `${ROOT}/dist/stamp.json`;

/** Undefined if there is nothing at the path. */
function changeTime(path) {
  return statSync(`${ROOT}/${path}`, { throwIfNoEntry: false })?.ctimeMs;
}

/** The files under "name/". A new one needs no watching: it matters only once an old one imports it. */
function tree(folder) {
  const entries = readdirSync(`${ROOT}/${folder}`, { withFileTypes: true });
  return entries
    .filter(({ name }) => !name.startsWith("."))
    .flatMap((entry) => (entry.isDirectory() ? tree(`${folder}${entry.name}/`) : folder + entry.name));
}

/** What the build reads. The bundled worlds are left out: each checks its own stored copy as it loads. */
function inputs() {
  const { dependencies } = JSON.parse(readFileSync(`${ROOT}/package.json`, "utf8"));
  return [
    ...["package.json", "package-lock.json", "tsconfig.json"],
    ...Object.keys(dependencies).map((name) => `node_modules/${name}/package.json`),
    ...tree("scripts/").filter((path) => /^scripts\/(build|bundle|launcher)/.test(path)),
    ...tree("data/").filter((path) => /^data\/[^/]+$|\.json$/.test(path)),
    ...tree("src/"),
  ].sort();
}

/** The inputs as they are now. Take it before building, so that an edit made meanwhile is noticed. */
function takeStamp() {
  const paths = inputs();
  const times = paths.map(changeTime);
  const hash = require("node:crypto").createHash("sha256");
  paths.forEach((path, at) => {
    if (times[at] !== undefined) hash.update(`\0${path}\0`).update(readFileSync(`${ROOT}/${path}`));
  });
  return { digest: hash.digest("hex"), paths, times };
}

function writeStamp(stamp) {
  writeFileSync(STAMP, JSON.stringify(stamp));
}

function isFresh() {
  let fresh = false;
  try {
    const { digest, paths, times } = JSON.parse(readFileSync(STAMP, "utf8"));
    if (changeTime("dist/adventure.cjs") === undefined) return false;
    if (paths.every((path, at) => changeTime(path) === times[at])) return true;
    // A copy or a change of branch alters the times, and may leave the contents the same.
    const now = takeStamp();
    fresh = now.digest === digest;
    if (fresh) writeStamp(now);
  } catch {
    // No stamp, half of one, or a folder that is read-only.
  }
  return fresh;
}

/** Installs and builds if it must. False if that failed, in which case standard error says why. */
function ensureBuilt() {
  if (isFresh()) return true;
  const args = [`${ROOT}/scripts/prepare.mjs`, "--if-stale"];
  // Standard input and output belong to the game.
  return (
    require("node:child_process").spawnSync(process.execPath, args, { stdio: ["ignore", 2, 2] }).status === 0
  );
}

module.exports = { STAMP, ensureBuilt, isFresh, takeStamp, writeStamp };

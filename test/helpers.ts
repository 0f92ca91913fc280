import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { locate } from "../src/files/bundled.js";
import { readWorld, readWorldTexts } from "../src/files/read-world.js";
import { fatalText } from "../src/loader/problem-text.js";
import { reportOf } from "../src/play/report.js";
import { Session } from "../src/play/session.js";
import { plainText } from "../src/view/plain.js";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const BIN = join(ROOT, "dist", "adventure.cjs");

/** Text drawn in a test, without its indentation. */
export function drawn(text) {
  const lines = text.replace(/^\n+|\s+$/g, "").split("\n");
  const indent = Math.min(...lines.filter((line) => line.trim()).map((line) => line.search(/\S/)));
  return `${lines.map((line) => line.slice(indent)).join("\n")}\n`;
}

/** A quest's files. Unless `locations` is given, place N is "Room N", and is worth no points. */
export function questFiles({ map, items = "", yaml = "", locations = "" }) {
  const ids = [...new Set(map.match(/(?<![-\d])\d+/g))];
  const rooms = ids.map((id) => `LOCATION ${id}\n0\nYou are in Room ${id}.\nRoom ${id} in full.\nEND\n`);
  return {
    "map.txt": drawn(map),
    "locations.txt": locations ? drawn(locations) : rooms.join("\n"),
    "items.txt": items && drawn(items),
    ...(yaml ? { "world.yaml": drawn(yaml) } : {}),
  };
}

function built({ world, problems }) {
  if (!world) throw new Error(fatalText(".", problems));
  return world;
}

export const worldOf = (files) => built(readWorldTexts(files));
export const bundled = (name) => built(readWorld(locate(name).folder));

/** A game to poke at: `play` gives the text of the last line's reply, and `turn` what --json would. */
export function start(world, setup = {}, services = {}) {
  const session = new Session(world, { seed: 1, ...setup }, services);
  return {
    session,
    reply: session.opening,
    text: plainText(session.opening.blocks),
    play(...lines) {
      for (const line of lines) {
        this.reply = session.play(line);
        this.text = plainText(this.reply.blocks);
      }
      return this.text;
    },
    get turn() {
      return reportOf(session.game, this.text);
    },
    get map() {
      return session.game.map;
    },
    get hero() {
      return session.game.hero;
    },
  };
}

export const quest = (files, setup = {}, services = {}) => start(worldOf(questFiles(files)), setup, services);

/** A world that is only world.yaml. */
export const story = (yaml, setup = {}) => start(worldOf({ "world.yaml": drawn(yaml) }), setup);

/** What is wrong with a world.yaml, each as "LINE message fix". */
export function problemsIn(yaml, files = {}) {
  const { problems } = readWorldTexts({ ...files, "world.yaml": drawn(yaml) });
  return problems.map(({ line, message, fix }) => `${line} ${message} ${fix}`);
}

export function dungeon(map, { yaml = "", ...setup } = {}) {
  const files = { "map.txt": drawn(map), ...(yaml ? { "world.yaml": drawn(yaml) } : {}) };
  return start(worldOf(files), { name: "Ada", ...setup });
}

/** A new folder of these files, which goes when the test ends. */
export function folderOf(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "adventure-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

/** Runs the built command. Saves go to `home`, or to a folder of their own. */
export function cli(args, input = "", { home = folderOf(), cwd = ROOT, env = {} } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...args], {
    input,
    cwd,
    encoding: "utf8",
    maxBuffer: 1 << 28,
    env: { ...process.env, ADVENTURE_HOME: home, ...env },
  });
  return { status, stdout, stderr };
}

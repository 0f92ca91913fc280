import { onTestFinished } from "vitest";
import { BIN, folderOf, questFiles } from "../helpers.js";
import { VirtualTerminal } from "./virtual-terminal.js";

export const KEYS = { up: "\x1b[A", down: "\x1b[B", right: "\x1b[C", left: "\x1b[D", escape: "\x1b" };

/** Three rooms in a row, won by carrying the lamp to the far one. */
export const corridor = (more = {}) =>
  folderOf(questFiles({ map: "1 2 3", items: "1 3 5 Brass Lamp", yaml: "title: Corridor", ...more }));

function open(file, args, { home = folderOf(), env = {}, ...size }) {
  const terminal = new VirtualTerminal(file, args, { ...size, env: { ADVENTURE_HOME: home, ...env } });
  onTestFinished(async () => {
    terminal.kill();
    await terminal.ended();
  });
  return terminal;
}

export const play = (args, options = {}) => open(process.execPath, [BIN, ...args], options);

/** Runs a shell script, in which "$@" is the game. */
export const playInShell = (script, args, options = {}) =>
  open("/bin/sh", ["-c", script, "sh", process.execPath, BIN, ...args], options);

export const count = (text, words) => text.split(words).length - 1;

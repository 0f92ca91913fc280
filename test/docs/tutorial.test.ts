import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cli, folderOf } from "../helpers.js";
import { blocksOf, edited, expectShown, pageOf, turnsOf } from "./examples.js";

test("a reader who follows the tutorial sees what it shows", () => {
  const cwd = folderOf();
  const folder = join(cwd, "lighthouse");
  mkdirSync(folder);
  mkdirSync(join(cwd, "cottage"));
  let files = {};
  const ran = [];

  for (const block of blocksOf(pageOf("tutorial.md"))) {
    if (block.language !== "console") {
      const before = files;
      files = edited(files, block);
      expect(files, `This block goes in no file:\n${block.text}`).not.toEqual(before);
      for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
      continue;
    }
    for (const run of block.text.split(/^\$ adventure /m).slice(1)) {
      const [command, ...rest] = run.split("\n");
      const { opening, turns } = turnsOf(rest.join("\n"));
      const input = turns.map(({ line }) => `${line}\n`).join("");
      const { status, stdout, stderr } = cli(command.split(" "), input, { cwd });
      expect({ command, status, stderr }).toEqual({
        command,
        status: Number(block.tags.exit ?? 0),
        stderr: "",
      });
      expectShown(stdout, [...opening, ...turns.flatMap(({ line, shown }) => [`> ${line}`, ...shown])]);
      ran.push(command);
    }
  }

  expect(ran).toEqual(expect.arrayContaining(["check lighthouse", "solve lighthouse", "lighthouse --debug"]));
  expect(JSON.parse(cli(["check", folder, "--json"]).stdout).problems).toEqual([]);
  expect(JSON.parse(cli(["solve", folder, "--json"]).stdout)).toMatchObject({ moves: 3, deadEnds: [] });
});

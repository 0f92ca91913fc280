import { listed } from "../engine/text.js";
import { locate, readPackageFile, readTemplate } from "../files/bundled.js";
import { writeFolder } from "../files/write-folder.js";
import { asArgument, oneLine, paint, print } from "./report-text.js";

const SCHEMA = "world.schema.json";

/** The files that an author starts with: all but the scripts, with a party's tables as one. */
function filesToEdit(names: readonly string[]): string[] {
  const files = names.filter((name) => /^(map|locations|items|world)/.test(name));
  return names.includes("Warriors.txt") ? [...files, "the twelve tables"] : files;
}

/** Copies a template, with the schema that lets an editor complete world.yaml, and says what to do next. */
export function writeNewWorld(folder: string, kind: string, commands: readonly string[]): void {
  const template = readTemplate(kind);
  writeFolder(folder, { ...template, [SCHEMA]: readPackageFile("docs", SCHEMA) });
  const edits = filesToEdit(Object.keys(template));

  // Bare, a bundled world's name or a subcommand's would not mean this folder.
  const taken = locate(folder).bundled || commands.includes(folder);
  const world = asArgument(taken ? `./${folder}` : folder);
  const steps = [
    [`adventure ${world}`, "play it"],
    [`adventure check ${world}`, "look for mistakes after each edit"],
    [`adventure solve ${world}`, "find the shortest win, and any dead ends"],
    [`adventure test ${world}`, "replay its scripts"],
  ] as const;
  const width = Math.max(...steps.map(([command]) => command.length));
  print([
    `Wrote a small ${kind} world in ${oneLine(folder)}.`,
    `To make it yours, edit ${listed(edits)}; ${edits.length > 1 ? "their comments explain them" : "its comments explain it"}.`,
    "",
    ...steps.map(([command, job]) => `  ${paint.bold(command.padEnd(width))}  ${job}`),
  ]);
}

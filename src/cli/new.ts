import { type Command, Option } from "commander";
import { listed } from "../engine/text.js";
import { readPackageFile, readTemplate, templateKinds } from "../files/bundled.js";
import { writeFolder } from "../files/write-folder.js";

const SCHEMA = "world.schema.json";

export function addNew(program: Command): void {
  program
    .command("new")
    .description("write a small, commented, playable world")
    .argument("<folder>", "a new or empty folder")
    .addOption(new Option("--kind <kind>", "the kind of world").choices(templateKinds()).default("quest"))
    .action((folder: string, { kind }: { kind: string }) => writeNewWorld(program, folder, kind));
}

/** The files that an author starts with: all but the scripts, with a party's tables as one. */
function filesToEdit(names: readonly string[]): string[] {
  const files = names.filter((name) => /^(map|locations|items|world)/.test(name));
  return names.includes("Warriors.txt") ? [...files, "the twelve tables"] : files;
}

/** Copies a template, with the schema that lets an editor complete world.yaml, and says what to do next. */
async function writeNewWorld(program: Command, folder: string, kind: string): Promise<void> {
  const { asFolderArgument, oneLine, paint, print } = await import("./report-text.js");
  const template = readTemplate(kind);
  writeFolder(folder, { ...template, [SCHEMA]: readPackageFile("docs", SCHEMA) });
  const edits = filesToEdit(Object.keys(template));
  const world = asFolderArgument(folder, program);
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

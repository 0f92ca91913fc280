import { basename } from "node:path";
import { counted, harmless } from "../engine/text.js";
import { readPackageFile } from "../files/bundled.js";
import { Failure } from "../files/failure.js";
import { writeOutput } from "../files/write-output.js";
import { fatalText } from "../loader/problem-text.js";
import { storedForm } from "../loader/stored.js";
import { check, type Findings } from "../tools/check/check.js";
import { type PageAssets, pageHtml } from "../tools/export/page-html.js";
import type { ExportOptions } from "./export.js";
import type { openWorld } from "./open.js";

type OpenedWorld = Awaited<ReturnType<typeof openWorld>>;

/** Throws a Failure if the world can't be played. */
export function pageOf({ given, folder, reading, yaml }: OpenedWorld): Promise<string> {
  if (!reading.world) throw new Failure(fatalText(given, reading.problems));
  const name = harmless(basename(folder));
  const stored = storedForm(reading.records, yaml, name);
  return pageHtml(reading.world.title, { name, stored }, builtAssets());
}

export async function exportWorld(opened: OpenedWorld, { out, force = false }: ExportOptions): Promise<void> {
  const { given, folder, reading } = opened;
  const html = await pageOf(opened);
  const path = out ?? `${harmless(basename(folder))}.html`;
  writeOutput(path, html, force);

  const warning = warningOf(check(reading));
  if (warning)
    process.stderr.write(harmless(`${given}: warning: ${warning} "adventure check ${given}" explains.\n`));
  const size = Math.ceil(Buffer.byteLength(html) / 1000);
  process.stdout.write(harmless(`Wrote ${path} (${size} KB). Open it in a browser to play.\n`));
}

function builtAssets(): PageAssets {
  const read = (file: string): string => readPackageFile("dist", "web", file);
  return { unpacker: read("unpacker.js"), script: read("page.js"), style: read("page.css") };
}

function warningOf({ problems, solution }: Findings): string | null {
  if (solution?.result === "unwinnable") return "this game can't be won.";
  const errors = problems.filter(({ severity }) => severity === "error");
  const [first] = errors;
  if (first)
    return `this world has ${counted(errors.length, "error")}, and may be unwinnable. ${first.message}`;
  const warnings = problems.filter(({ severity }) => severity === "warning");
  return warnings.length > 0 ? `this world has ${counted(warnings.length, "warning")}.` : null;
}

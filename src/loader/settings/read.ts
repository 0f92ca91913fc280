import * as v from "valibot";
import { MOST_PROBLEMS } from "../limits.js";
import type { Problem } from "../problem.js";
import type { TextFile } from "../records.js";
import { isMapping, LARGEST, suggestKey, UNKNOWN_KEY } from "./parts.js";
import { FORMAT, settingsSchema } from "./schema.js";
import { lineOf, type Path, type Sheet } from "./sheet.js";
import { readYaml, type Tree, tooDeep, YamlFault } from "./yaml.js";

type Issue = v.BaseIssue<unknown>;
type Complaint = Pick<Problem, "line" | "message" | "fix">;

export function readSheet(file: TextFile): Sheet {
  const fatal = (complaint: Complaint): Problem => ({
    severity: "error",
    file: file.name,
    fatal: true,
    ...complaint,
  });
  let tree: Tree;
  try {
    tree = readYaml(file.lines.map(withPlainSpaces).join("\n"));
    checkFormat(tree);
  } catch (error) {
    const fault = error instanceof RangeError ? tooDeep(null) : error;
    if (!(fault instanceof YamlFault)) throw error;
    return {
      settings: null,
      lines: {},
      problems: [fatal({ line: fault.line, message: fault.message, fix: fault.fix })],
    };
  }

  const { lines } = tree;
  const input = withoutEmptySections(tree.value ?? {});
  const first = v.safeParse(settingsSchema, input);
  if (first.success) return { settings: first.output, lines, problems: [] };

  const complaints = first.issues.slice(0, MOST_PROBLEMS).map((issue) => complain(issue, lines));
  const problems = [
    ...new Map(complaints.map((each) => [`${each.line} ${each.message}`, fatal(each)])).values(),
  ];
  // With stray keys set aside the rest may be sound, and its names can be checked in the same run.
  for (const { message, path } of first.issues) {
    const step = path?.at(-1);
    if (message.startsWith(UNKNOWN_KEY) && step)
      Reflect.deleteProperty(step.input as object, step.key as string);
  }
  const second = v.safeParse(settingsSchema, input);
  return { settings: second.success ? second.output : null, lines, problems };
}

/** Text copied from a web page has no-break spaces where YAML needs plain ones. */
function withPlainSpaces(line: string): string {
  return line.replace(/(?:^|[:,-])[ \u00a0]+/g, (gap) => gap.replaceAll("\u00a0", " "));
}

function checkFormat({ value, lines }: Tree): void {
  const format = (value as { format?: unknown } | null)?.format;
  if (typeof format !== "number" || format <= FORMAT) return;
  const message = `This world is in format ${format}, and this release reads up to format ${FORMAT}.`;
  throw new YamlFault(message, lineOf(lines, ["format"]), "Update adventure.");
}

/** A heading such as `rules:` with every entry commented out. */
function withoutEmptySections(value: unknown): unknown {
  if (!isMapping(value)) return value;
  const { entries } = settingsSchema as unknown as { entries: object };
  return Object.fromEntries(
    Object.entries(value as object).filter(([key, entry]) => entry !== null || !(key in entries)),
  );
}

function complain(issue: Issue, lines: Sheet["lines"]): Complaint {
  const path: Path = (issue.path ?? []).map(({ key }) => key as string | number);
  const line = lineOf(lines, path);
  const nameOf = (steps: Path): string => {
    const name = steps.findLast((step) => typeof step === "string")?.trim();
    return !name ? "world.yaml" : typeof steps.at(-1) === "number" ? `An entry of "${name}"` : `"${name}"`;
  };
  const step = issue.path?.at(-1);
  const holder = nameOf(path.slice(0, -1));
  if (Array.isArray(step?.input) && typeof step.key === "string") {
    return {
      line: lineOf(lines, path.slice(0, -1)),
      message: `${holder} should be keys with values, not a list.`,
      fix: "Take out the dashes or brackets.",
    };
  }
  if (issue.message.startsWith(UNKNOWN_KEY)) {
    const key = String(path.at(-1)).trim();
    const fix = suggestKey(key, issue.message);
    const comma =
      issue.input === null
        ? " If it is the end of some text with a comma in it, put that text in quotes."
        : "";
    return { line, message: `Unknown key "${key}".`, fix: fix + comma };
  }
  if (issue.input === undefined)
    return { line, message: `${holder} has no ${nameOf(path)}.`, fix: "Add it." };
  const found = shown(issue.input);
  const wanted =
    issue.message === "keys with values" ? "keys with values, as in { key: value }" : issue.message;
  return {
    line,
    message: `${nameOf(path)} should be ${wanted}${found ? `, but is ${found}` : ""}.`,
    fix: fixFor(issue),
  };
}

function shown(value: unknown): string {
  if (value === null || value === "") return "empty";
  if (Array.isArray(value)) return value.length === 0 ? "an empty list" : "a list";
  if (typeof value !== "object") return Number.isNaN(value) ? "" : `"${String(value).slice(0, 60)}"`;
  return "min" in value ? "" : `{ ${Object.keys(value).slice(0, 4).join(", ")} }`;
}

function fixFor({ input, message, path }: Issue): string {
  if (message === "text" && isMapping(input) && input !== null && "text" in (input as object))
    return 'Put its versions in a list, each starting with "- ".';
  const key = String(path?.at(-1)?.key);
  if (Math.abs(Number(input)) > LARGEST) return "The largest figure allowed is 1,000,000,000.";
  if (message === "text" && Array.isArray(input))
    return `Name one. To test several, write { all: [{ ${key}: A }, { ${key}: B }] }.`;
  if (message === "keys with values" && ["if", "until", "not", "done"].includes(key))
    return "Write a condition, such as { has: Key } or { flag: open }.";
  if (message === "keys with values" && path?.some((step) => step.key === "then"))
    return "Write an effect, such as { give: Key } or { set: open }.";
  if (message === "text" && isMapping(input) && input !== null) return 'Put text that holds ": " in quotes.';
  return message === "a list" ? 'Start each entry with "- ".' : `Write ${message} there.`;
}

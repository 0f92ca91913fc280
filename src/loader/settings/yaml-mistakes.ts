import type * as v from "valibot";
import { type CheckedYaml, lineOf, type Path } from "./checked-yaml.js";
import { isMapping, LARGEST, suggestKey, UNKNOWN_KEY } from "./parts.js";
import type { Complaint } from "./yaml.js";

export type Issue = v.BaseIssue<unknown>;

/** Puts a value that the schema refused into an author's words, with its line and the likely fix. */
export function describeMistake(issue: Issue, lines: CheckedYaml["lines"]): Complaint {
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
  if (message === "text" && isMapping(input) && input !== null)
    return Object.keys(input ?? {}).some((each) => /^(cycle|random|if|text)$/.test(each))
      ? "This key takes one plain text, with no versions."
      : 'Put text that holds ": " in quotes.';
  return message === "a list" ? 'Start each entry with "- ".' : `Write ${message} there.`;
}

import * as v from "valibot";
import { MOST_PROBLEMS } from "../limits.js";
import type { Problem } from "../problem.js";
import type { TextFile } from "../records.js";
import { type CheckedYaml, lineOf } from "./checked-yaml.js";
import { isMapping, UNKNOWN_KEY } from "./parts.js";
import { FORMAT, MAY_BE_BARE, settingsSchema } from "./schema.js";
import { type Complaint, type ParsedYaml, readYaml, standardValue } from "./yaml.js";
import { tooDeep, YamlError } from "./yaml-limits.js";
import { describeMistake } from "./yaml-mistakes.js";

/** Reads world.yaml and checks its shape. What is wrong with it comes back as problems. */
export function parseSettings(file: TextFile): CheckedYaml {
  const fatal = (complaint: Complaint): Problem => ({
    severity: "error",
    file: file.name,
    fatal: true,
    ...complaint,
  });
  let parsed: ParsedYaml;
  try {
    parsed = readYaml(file.lines.map(withPlainSpaces).join("\n"));
    checkFormat(parsed);
  } catch (thrown) {
    const error = thrown instanceof RangeError ? tooDeep(null) : thrown;
    if (!(error instanceof YamlError)) throw error;
    const { line, message, fix } = error;
    return { settings: null, lines: {}, problems: [fatal({ line, message, fix })] };
  }

  const { lines } = parsed;
  const warnings = parsed.warnings
    .slice(0, MOST_PROBLEMS)
    .map((warning): Problem => ({ severity: "warning", file: file.name, ...warning }));
  const input = withoutEmptySections(parsed.value ?? {});
  const first = validate(input);
  if (first.success) return { settings: first.output, lines, problems: warnings };

  const mistakes = first.issues.slice(0, MOST_PROBLEMS).map((issue) => describeMistake(issue, lines));
  const errors = new Map(mistakes.map((each) => [`${each.line} ${each.message}`, fatal(each)])).values();
  // With stray keys set aside the rest may be sound, and its names can be checked in the same run.
  for (const { message, path } of first.issues) {
    const step = path?.at(-1);
    if (message.startsWith(UNKNOWN_KEY) && step)
      Reflect.deleteProperty(step.input as object, step.key as string);
  }
  const second = validate(input);
  return { settings: second.success ? second.output : null, lines, problems: [...errors, ...warnings] };
}

/** `say: TRUE` is text and `once: TRUE` is a truth, so a word gets YAML's usual meaning only where text is refused. */
function validate(input: unknown): v.SafeParseResult<typeof settingsSchema> {
  const asTyped = v.safeParse(settingsSchema, input);
  let changed = false;
  for (const { path } of asTyped.issues ?? []) {
    const step = path?.at(-1);
    const value = standardValue(step?.value);
    if (step && value !== undefined) changed = Reflect.set(step.input as object, step.key as string, value);
  }
  return changed ? v.safeParse(settingsSchema, input) : asTyped;
}

/** Text copied from a web page has no-break spaces where YAML needs plain ones. */
function withPlainSpaces(line: string): string {
  return line.replace(/(?:^|[:,-])[ \u00a0]+/g, (gap) => gap.replaceAll("\u00a0", " "));
}

function checkFormat({ value, lines }: ParsedYaml): void {
  const format = (value as { format?: unknown } | null)?.format;
  if (typeof format !== "number" || format <= FORMAT) return;
  const message = `This world is in format ${format}, and this release reads up to format ${FORMAT}.`;
  throw new YamlError(message, lineOf(lines, ["format"]), "Update adventure.");
}

/** A heading such as `rules:` with every entry commented out is dropped. A room or item may be a bare name. */
function withoutEmptySections(value: unknown): unknown {
  if (!isMapping(value)) return value;
  const { entries } = settingsSchema as unknown as { entries: object };
  const sections = Object.entries(value as object).filter(
    ([key, entry]) => entry !== null || !(key in entries),
  );
  for (const [key, section] of sections) {
    if (!MAY_BE_BARE.includes(key) || !isMapping(section)) continue;
    for (const name of Object.keys(section)) section[name] ??= {};
  }
  return Object.fromEntries(sections);
}

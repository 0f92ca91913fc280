import {
  type Alias,
  type Document,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  LineCounter,
  type Node,
  parse,
  parseDocument,
  type Scalar,
  visit,
  type YAMLError,
  type YAMLMap,
} from "yaml";
import { harmless } from "../../engine/text.js";
import type { Problem } from "../problem.js";
import { type Path, pathKey } from "./checked-yaml.js";
import {
  checkSize,
  DEEPEST,
  MOST_ALIASES,
  MOST_CHARACTERS,
  MOST_VALUES,
  tooDeep,
  tooLarge,
  YamlError,
} from "./yaml-limits.js";
import { findLostText } from "./yaml-warnings.js";

export type Complaint = Pick<Problem, "line" | "message" | "fix">;

export interface ParsedYaml {
  readonly value: unknown;
  /** The line of each key and list entry, by `pathKey`. */
  readonly lines: Record<string, number>;
  readonly warnings: readonly Complaint[];
}

const QUOTING_ADVICE =
  'Check the indentation, and put text wholly in quotes if it holds ": " or " #", or starts with a quote, a bracket or a sign such as ! or *.';

/** Reads YAML into plain values, keeping each scalar as the author typed it. Throws a YamlError. */
export function readYaml(source: string): ParsedYaml {
  checkSize(source);
  const lineCounter = new LineCounter();
  const options = { schema: "failsafe", uniqueKeys: false, prettyErrors: false, resolveKnownTags: false };
  const document = parseDocument(source, { ...options, lineCounter });
  const lineAt = (offset: number): number => lineCounter.linePos(offset).line;
  const [error] = document.errors;
  if (error) throw syntaxError(error, lineAt(error.pos[0]));

  const targets = aliasTargets(document, lineAt);
  const converter = new Converter(targets, lineAt);
  const value = converter.convert(document.contents, []);
  const warnings = findLostText(document, source, new Set(targets.values())).map(
    ({ offset, message, fix }) => ({ line: lineAt(offset), message, fix }),
  );
  return { value, lines: converter.lines, warnings };
}

/** The number or truth that standard YAML makes of a word such as TRUE or 1e3, which `readYaml` keeps as text. */
export function standardValue(typed: unknown): number | boolean | undefined {
  if (typeof typed !== "string" || !/^[+-]?\.?\w[\w.+-]{0,30}$/.test(typed)) return undefined;
  const value: unknown = parse(typed);
  return typeof value === "boolean" || Number.isFinite(value) ? (value as number | boolean) : undefined;
}

function syntaxError({ code, message }: YAMLError, line: number): YamlError {
  if (code === "RESOURCE_EXHAUSTION") return tooDeep(line);
  if (code === "MULTIPLE_DOCS")
    return new YamlError("A second document begins here.", line, 'Take out the "---".');
  return new YamlError(`This is not valid YAML: ${message}.`, line, QUOTING_ADVICE);
}

/** The node that each alias stands for. One pass finds them all, where the package takes a pass for each. */
function aliasTargets(document: Document, lineAt: (offset: number) => number): Map<Alias, Node> {
  const anchors = new Map<string, Node>();
  const targets = new Map<Alias, Node>();
  visit(document, {
    Value(_, node) {
      if (node.anchor) anchors.set(node.anchor, node);
    },
    Alias(_, alias) {
      const line = lineAt(alias.range?.[0] ?? 0);
      const target = anchors.get(alias.source);
      if (!target)
        throw new YamlError(
          `*${alias.source} refers to no anchor.`,
          line,
          "Put text that starts with * in quotes.",
        );
      if (targets.set(alias, target).size > MOST_ALIASES) throw tooLarge(line);
    },
  });
  return targets;
}

/** Turns the parser's nodes into plain values, with aliases spelled out, and notes the line of each. */
class Converter {
  readonly lines: Record<string, number> = {};
  private values = 0;
  private characters = 0;

  constructor(
    private readonly targets: ReadonlyMap<Alias, Node>,
    private readonly lineAt: (offset: number) => number,
  ) {}

  convert(given: unknown, path: Path): unknown {
    const line = this.noteLine(given, path);
    if (path.length > DEEPEST) throw tooDeep(line);
    if (++this.values > MOST_VALUES || this.characters > MOST_CHARACTERS) throw tooLarge(line);
    const node = this.resolved(given);
    if (isMap(node)) return this.mapping(node, path);
    if (isSeq(node)) return node.items.map((entry, index) => this.convert(entry, [...path, index]));
    if (!isScalar(node)) return null;
    this.characters += String(node.value).length;
    return scalar(node);
  }

  private mapping(node: YAMLMap, path: Path): Record<string, unknown> {
    const result: Record<string, unknown> = {};
    for (const { key, value } of node.items) {
      const keyNode = this.resolved(key);
      const typed = harmless(String(isScalar(keyNode) ? keyNode.value : keyNode)).trim();
      this.characters += typed.length;
      // The trailing space, trimmed again in use, makes `constructor` and `__proto__` ordinary names.
      const name = typed in Object.prototype || typed === "prototype" ? `${typed} ` : typed;
      const first = this.noteLine(key, [...path, name]);
      if (name in result) {
        const message = `"${typed}" is given twice; it is also on line ${first}.`;
        throw new YamlError(message, this.lineOf(key) ?? first, "Merge the two, or rename one.");
      }
      result[name] = this.convert(value, [...path, name]);
    }
    return result;
  }

  private resolved(node: unknown): unknown {
    return isAlias(node) ? this.targets.get(node) : node;
  }

  private lineOf(node: unknown): number | null {
    const offset = (node as Node | null)?.range?.[0];
    return offset === undefined ? null : this.lineAt(offset);
  }

  /** Returns the first line that was noted for the path. */
  private noteLine(node: unknown, path: Path): number | null {
    const key = pathKey(path);
    const line = this.lines[key] ?? this.lineOf(node);
    if (line !== null) this.lines[key] = line;
    return line;
  }
}

/** Only a number or truth that reads back exactly as typed becomes one, so 0451 stays 0451. */
function scalar({ value, type }: Scalar): unknown {
  const typed = harmless(String(value ?? ""));
  if (type !== "PLAIN" && value !== null) return typed;
  if (typed === "") return null;
  if (typed === "true" || typed === "false") return typed === "true";
  return String(Number(typed)) === typed && Number.isFinite(Number(typed)) ? Number(typed) : typed;
}

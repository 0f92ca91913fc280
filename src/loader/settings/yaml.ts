import {
  isAlias,
  isMap,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  parseDocument,
  type Scalar,
  type YAMLMap,
} from "yaml";
import { harmless } from "../../engine/text.js";
import { type Path, pathKey } from "./sheet.js";

const DEEPEST = 40;
/** Counted with aliases spelled out. */
const MOST_VALUES = 200_000;
const MOST_CHARACTERS = 16 * 1024 * 1024;
const MOST_TOKENS = 600_000;

export class YamlFault extends Error {
  constructor(
    message: string,
    readonly line: number | null,
    readonly fix: string,
  ) {
    super(message);
  }
}

export interface Tree {
  readonly value: unknown;
  readonly lines: Record<string, number>;
}

/** Reads YAML into plain values, keeping each scalar as the author typed it. Throws a YamlFault. */
export function readYaml(source: string): Tree {
  guardSize(source);
  const lineCounter = new LineCounter();
  const document = parseDocument(source, {
    schema: "failsafe",
    uniqueKeys: false,
    prettyErrors: false,
    lineCounter,
  });
  const lineAt = (offset: number): number => lineCounter.linePos(offset).line;
  const [error] = document.errors;
  if (error?.code === "RESOURCE_EXHAUSTION") throw tooDeep(lineAt(error.pos[0]));
  if (error?.code === "MULTIPLE_DOCS")
    throw new YamlFault("A second document begins here.", lineAt(error.pos[0]), 'Take out the "---".');
  if (error) {
    const fix =
      'Check the indentation, and put text wholly in quotes if it holds ": " or "#", or starts with a quote or a bracket.';
    throw new YamlFault(`This is not valid YAML: ${error.message}.`, lineAt(error.pos[0]), fix);
  }

  const lines: Record<string, number> = {};
  const anchors = new Map<string, unknown>();
  let values = 0;
  let characters = 0;

  const note = (node: unknown, path: Path): number | null => {
    const offset = (node as { range?: readonly number[] } | null)?.range?.[0];
    if (offset !== undefined) lines[pathKey(path)] ??= lineAt(offset);
    return lines[pathKey(path)] ?? null;
  };

  const mapping = (node: YAMLMap, path: Path): Record<string, unknown> => {
    const result: Record<string, unknown> = {};
    for (const { key, value } of node.items) {
      const typed = harmless(String(isScalar(key) ? key.value : key)).trim();
      // The trailing space, trimmed again in use, makes `constructor` and `__proto__` ordinary names.
      const name = typed in Object.prototype || typed === "prototype" ? `${typed} ` : typed;
      const first = note(key, [...path, name]);
      if (name in result) {
        const again = isScalar(key) && key.range ? lineAt(key.range[0]) : first;
        throw new YamlFault(
          `"${typed}" is given twice; it is also on line ${first}.`,
          again,
          "Merge the two, or rename one.",
        );
      }
      result[name] = convert(value, [...path, name]);
    }
    return result;
  };

  const convert = (node: unknown, path: Path): unknown => {
    const line = note(node, path);
    if (path.length > DEEPEST) throw tooDeep(line);
    if (++values > MOST_VALUES || characters > MOST_CHARACTERS) throw tooLarge(line);
    if (isAlias(node)) {
      if (anchors.has(node.source)) return convert(anchors.get(node.source), path);
      throw new YamlFault(
        `*${node.source} refers to no anchor.`,
        line,
        "Put text that starts with * in quotes.",
      );
    }
    if (!isMap(node) && !isSeq(node) && !isScalar(node)) return null;
    if (node.anchor) anchors.set(node.anchor, node);
    if (isMap(node)) return mapping(node, path);
    if (isSeq(node)) return node.items.map((entry, index) => convert(entry, [...path, index]));
    characters += String(node.value).length;
    return scalar(node);
  };

  return { value: convert(document.contents, []), lines };
}

/** Only a number or truth that reads back exactly as typed becomes one, so 0451 stays 0451. */
function scalar({ value, type }: Scalar): unknown {
  const typed = harmless(String(value ?? ""));
  if (type !== "PLAIN" && value !== null) return typed;
  if (typed === "") return null;
  if (typed === "true" || typed === "false") return typed === "true";
  return String(Number(typed)) === typed && Number.isFinite(Number(typed)) ? Number(typed) : typed;
}

/** The parser's tree is a hundred times the size of its text, so count before building it. */
function guardSize(source: string): void {
  let tokens = 0;
  let depth = 0;
  for (const token of new Lexer().lex(source)) {
    if (token === "[" || token === "{") depth++;
    else if (token === "]" || token === "}") depth--;
    if (depth > DEEPEST) throw tooDeep(null);
    if (++tokens > MOST_TOKENS) throw tooLarge(null);
  }
}

export function tooDeep(line: number | null): YamlFault {
  return new YamlFault(
    `This is nested more than ${DEEPEST} levels deep.`,
    line,
    "Flatten it, and let no alias hold itself.",
  );
}

function tooLarge(line: number | null): YamlFault {
  const message =
    "This file is past the limit of 600,000 YAML tokens, or of 200,000 values or 16 MB with its aliases spelled out.";
  return new YamlFault(message, line, "Move long lists into the text files, and use fewer aliases.");
}

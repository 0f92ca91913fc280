import { printParseErrorCode, visit } from "jsonc-parser";
import { harmless } from "../../engine/text.js";
import { grouped, MAX_JSON_DEPTH, MAX_JSON_VALUES } from "../limits.js";
import { type FileLog, quoted } from "../problem-log.js";
import type { TextFile } from "../records.js";
import { explainSyntax, type SyntaxFault } from "./syntax-errors.js";

/** A JSON value with its line. In an object, that is the line of its key. */
export interface Json {
  readonly line: number;
  readonly value: string | number | boolean | null | Json[] | Map<string, Json>;
}

class Unreadable extends Error {
  constructor(readonly fault: SyntaxFault) {
    super(fault.message);
  }
}

/** Null once it has logged why the file is not JSON, or is past a limit. */
export function parseJson(file: TextFile, log: FileLog): Json | null {
  // Text copied from a web page is indented with no-break spaces.
  const text = file.lines.map((line) => line.replace(/^\s+/, " ")).join("\n");
  try {
    return treeOf(text, log);
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    log.fatal(error.fault.line, error.fault.message, error.fault.fix);
    return null;
  }
}

function treeOf(text: string, log: FileLog): Json | null {
  const top: Json[] = [];
  const open: Json[] = [];
  let key = { name: "", line: 1 };
  let values = 0;

  const add = (value: Json["value"], row: number): Json => {
    const parent = open.at(-1)?.value ?? top;
    const node = { line: parent instanceof Map ? key.line : row + 1, value };
    if (++values > MAX_JSON_VALUES) {
      const message = `The file has more than ${grouped(MAX_JSON_VALUES)} values, the limit.`;
      throw new Unreadable({ line: null, message, fix: "Make it smaller." });
    }
    if (Array.isArray(parent)) parent.push(node);
    else if (parent instanceof Map) setKey(parent, key.name, node, log);
    return node;
  };
  const begin = (value: Json["value"], row: number): void => {
    if (open.push(add(value, row)) <= MAX_JSON_DEPTH) return;
    const message = `This is nested more than ${MAX_JSON_DEPTH} levels deep.`;
    throw new Unreadable({ line: row + 1, message, fix: "Flatten it." });
  };
  // The parser also reports an end where it finds none, just before the error.
  const end = (offset: number, bracket: string): void => {
    if (text[offset] === bracket) open.pop();
  };

  visit(
    text,
    {
      onObjectBegin: (_offset, _length, row) => begin(new Map(), row),
      onArrayBegin: (_offset, _length, row) => begin([], row),
      onObjectEnd: (offset) => end(offset, "}"),
      onArrayEnd: (offset) => end(offset, "]"),
      onObjectProperty: (name, _offset, _length, row) => {
        key = { name: clean(name), line: row + 1 };
      },
      onLiteralValue: (value: string | number | boolean | null, _offset, _length, row) =>
        void add(typeof value === "string" ? clean(value) : value, row),
      onError: (code, offset, length) => {
        const place = { text, offset, length, open: open.at(-1) ?? null };
        throw new Unreadable(explainSyntax(printParseErrorCode(code), place));
      },
    },
    { disallowComments: true },
  );
  return top[0] ?? null;
}

/** An escape can spell a control character, which decoding the file did not see. */
function clean(text: string): string {
  return harmless(text.replace(/\r\n?/g, "\n"));
}

/** The later of two values wins, as it does in Python. */
function setKey(object: Map<string, Json>, name: string, node: Json, log: FileLog): void {
  const earlier = object.get(name);
  if (earlier) {
    const message = `${quoted(name)} is given again on line ${node.line}, so this value was skipped.`;
    log.guess(earlier.line, message, "Keep one of the two, or give them different keys.");
  }
  object.set(name, node);
}

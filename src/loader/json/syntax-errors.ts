import { quoted } from "../problem-log.js";
import type { Json } from "./parse.js";

export interface SyntaxFault {
  readonly line: number | null;
  readonly message: string;
  readonly fix: string;
}

/** Where the parser stopped. */
interface Place {
  readonly text: string;
  readonly offset: number;
  readonly length: number;
  /** The innermost object or list that is not yet closed. */
  readonly open: Json | null;
}

const PYTHON_WORDS: ReadonlyMap<string, string> = new Map([
  ["True", "true"],
  ["False", "false"],
  ["None", "null"],
  ["NaN", "a number, or null"],
  ["Infinity", "a number, or null"],
]);

/** Puts the parser's error into an author's words. Something missing is blamed on the line that lacks it. */
export function explainSyntax(code: string, { text, offset, length, open }: Place): SyntaxFault {
  const before = text.slice(0, offset).trimEnd();
  const token = text.slice(offset, offset + length);
  const [line, lineBefore] = [linesIn(text.slice(0, offset)), linesIn(before)];
  const fault = (what: string, fix: string, at: number | null = line): SyntaxFault => ({
    line: at,
    message: `This is not valid JSON: ${what}.`,
    fix,
  });

  if (text.trim() === "") return fault("the file is empty", 'Write {"locations": […], "items": […]}.', null);
  if (code === "InvalidCommentToken" || code === "UnexpectedEndOfComment" || token.startsWith("#"))
    return fault("it has a comment", "Take it out, since JSON has none.");
  if (token.startsWith("```")) return fault("it has a code fence", "Take out the lines that start with ```.");
  if (code === "UnexpectedEndOfString")
    return fault("a text has no closing quote", "Close it on the same line, and write \\n for a line break.");
  if (code === "InvalidEscapeCharacter" || code === "InvalidUnicode")
    return fault("a backslash is followed by something that it can't escape", "Write \\\\ for a backslash.");
  if (code === "InvalidCharacter") return fault("a text has a tab in it", "Write a space, or \\t.");
  if (before.endsWith('"') && before.length === offset && /^[^\s,:[\]{}]/.test(token))
    return fault("a quote ends a text too soon", 'Write \\" for a quote inside a text.');
  if (code === "InvalidSymbol" || code.includes("Number")) {
    const meant = PYTHON_WORDS.get(token);
    if (meant) return fault(`${token} is Python's word`, `Write ${meant}.`);
    return /^['‘“”]/.test(token)
      ? fault(`a text starts with ${token.charAt(0)}`, 'Put every key and text in plain double quotes (").')
      : fault(`${quoted(token)} is not a value`, "If it is a key or a text, put it in double quotes.");
  }
  if (!open) return fault(`${quoted(token)} stands outside the outermost { }`, "Check the brackets above.");

  const [kind, closer] = Array.isArray(open.value) ? ["list", "]"] : ["object", "}"];
  const isCloser = token === "]" || token === "}";
  if (isCloser && before.endsWith(","))
    return fault("there is a comma after the last entry", "Take it out.", lineBefore);
  if (token === "" || (isCloser && token !== closer) || (token === ":" && kind === "list"))
    return fault(`the ${kind} that opens on line ${open.line} is not closed`, `Add the missing ${closer}.`);
  if (code === "CommaExpected")
    return fault(
      `a comma is missing before ${shown(token)}`,
      "Put one after the entry before it.",
      lineBefore,
    );
  if (code === "ColonExpected")
    return fault("a colon is missing after a key", 'Write "key": value.', lineBefore);
  if (code === "PropertyNameExpected")
    return fault(
      `${shown(token)} stands where a key should`,
      "Put a key in double quotes, or close the object above.",
    );
  return fault(`a value is missing before ${shown(token)}`, "Write one, or null for none.");
}

function shown(token: string): string {
  return quoted(token.replace(/^"|"$/g, ""));
}

function linesIn(text: string): number {
  let lines = 1;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) lines++;
  return lines;
}

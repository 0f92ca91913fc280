import { doing, META_COMMANDS, type Parsed } from "./parsed.js";
import { keyed } from "./wording/phrase-cache.js";

export function takesName(verb: string): boolean {
  return verb === "save" || verb === "load" || verb === "transcript";
}

export function metaCommandOf(line: string): Parsed | null {
  const { verb } = keyed(line);
  const meta = META_COMMANDS.find((each) => each === verb);
  const argument = line.replace(/^\S+\s*/, "");
  return meta && (takesName(meta) || argument === "") ? { kind: "meta", meta, argument } : null;
}

/** The commands that work at any prompt. */
export function aside(line: string): Parsed | null {
  const { verb, rest, key } = keyed(line);
  if (key === "quit ") return doing({ verb: "quit" });
  if (key === "help ") return doing({ verb: "show", topic: "help" });
  if (verb === "again" || (rest.length > 0 && /\s.*\s/.test(line))) return null;
  return metaCommandOf(line);
}

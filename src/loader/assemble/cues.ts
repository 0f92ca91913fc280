import type { Location } from "../../engine/model/location.js";
import {
  actionNamed,
  type Lexicon,
  phraseOf,
  readingsOf,
  thingsNamedIn,
  wordsOf,
} from "../../engine/phrase.js";
import type { Cue } from "../../engine/rules/rule.js";
import type { PhraseMeaning } from "../../engine/world.js";
import type { Path } from "../settings/checked-yaml.js";
import type { Names } from "./names.js";

export type CueKeys = Cue["keys"];

const ODD_SPACE = /[^\S ]| {2}/;

/** Works out the keys under which the parser finds an author's phrases. */
export class Cues {
  constructor(
    private readonly names: Names,
    private readonly lexicon: Lexicon,
    /** The keys worked out so far, by place and phrase. */
    private readonly known: Map<string, CueKeys>,
  ) {}

  of(lines: readonly string[], path: Path, at: Location | null = null): Cue[] {
    if (lines.length === 0) this.names.fail(path, "This list is empty.", "Give it at least one phrase.");
    return lines.map((text) => {
      const line = ODD_SPACE.test(text) ? text.replace(/\s+/g, " ") : text;
      const where = `${at?.id ?? ""} ${line}`;
      let keys = this.known.get(where);
      if (!keys) {
        keys = this.keysOf(line, path, at);
        this.known.set(where, keys);
      }
      return { line, keys };
    });
  }

  /** By key. */
  meaningsOf(cues: readonly Cue[]): Map<string, PhraseMeaning> {
    const meanings = new Map<string, PhraseMeaning>();
    for (const { line, keys } of cues) {
      const phrase = phraseOf(line);
      // One can ask about what is out of sight.
      const topic = phrase.rest.indexOf("about");
      const nouns = thingsNamedIn(
        topic < 0 ? phrase.rest : phrase.rest.slice(0, topic),
        this.lexicon.meanings,
      );
      for (const key of keys)
        if (!meanings.has(key)) meanings.set(key, { action: actionNamed(phrase), nouns });
    }
    return meanings;
  }

  private keysOf(line: string, path: Path, at: Location | null): CueKeys {
    const phrase = phraseOf(line);
    if (phrase.verb === "")
      this.names.fail(path, `"${line}" has no words in it.`, "Write it as a player would type it.");
    // Where the text tells of a table, "examine table" is about that, and not an item called the Times Table.
    const furniture =
      phrase.verb === "examine" && at && wordsOf(at.description).includes(phrase.rest.join(" "));
    return readingsOf(phrase, furniture ? this.lexicon.named : this.lexicon.meanings) as [
      string,
      ...string[],
    ];
  }
}

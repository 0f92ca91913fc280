import { type Document, type Node, type Scalar, visit } from "yaml";

// YAML gives a meaning to some characters that authors write in prose, and drops the words that go with them.

export interface LostText {
  /** Where in the source. */
  readonly offset: number;
  readonly message: string;
  readonly fix: string;
}

const QUOTE_IT = "Put the whole text in quotes";
const YAML_TAG = "tag:yaml.org,2002:";
const STANDARD_TAG = /^!!(str|int|float|bool|null)$/;
/** A comment on the same line, or a line that goes on with a number, as in "#4". */
const COMMENT_AFTER = /[ \t]*(?:\n[ \t]+(?=#\d))?(#.*)/y;
/** A sentence seldom ends with one of these. */
const UNFINISHED = /\b(a|an|the|is|are|of|to|or|and|with|press|dial|type|marked|symbol|sign)$/i;

/** Each place where unquoted text may have lost words. `aliased` holds the nodes that some alias refers to. */
export function findLostText(document: Document, source: string, aliased: ReadonlySet<Node>): LostText[] {
  const found: LostText[] = [];
  visit(document, {
    Scalar(_, node) {
      const [offset = 0, end = 0] = node.range ?? [];
      const tag = node.tag?.replace(YAML_TAG, "!!");
      if (tag && !STANDARD_TAG.test(tag))
        found.push({ offset, message: leftOut(tag, "a tag"), fix: `${QUOTE_IT}.` });
      if (node.type !== "PLAIN") return;
      if (node.anchor && !aliased.has(node)) {
        const message = leftOut(`&${node.anchor}`, "an anchor");
        found.push({ offset, message, fix: `${QUOTE_IT}, or take out the anchor, which nothing uses.` });
      }
      COMMENT_AFTER.lastIndex = end;
      const comment = COMMENT_AFTER.exec(source)?.[1];
      if (comment && readsAsText(node, comment)) {
        const fix = `${QUOTE_IT}. If it is a comment, start it with "# " and a word.`;
        found.push({ offset: end, message: `" #" cut this text: ${leftOut(comment, "a comment")}`, fix });
      }
    },
  });
  return found;
}

function leftOut(words: string, kind: string): string {
  const shown = words.length > 60 ? `${words.slice(0, 59)}…` : words.trimEnd();
  return `YAML reads "${shown}" as ${kind}, so it is left out.`;
}

/** A guess at whether what YAML takes for a comment is really the rest of the value. */
function readsAsText({ value }: Scalar, comment: string): boolean {
  const before = String(value ?? "");
  if (/^(true|false|[\d.+-]+)$/i.test(before)) return false;
  if (/^#[^\s#]/.test(comment)) return true;
  const inSentence = before.includes(" ") && !/[.!?]$/.test(before);
  return (
    inSentence && (/^#\s*\d/.test(comment) || (UNFINISHED.test(before) && !/^#+\s*\p{Lu}/u.test(comment)))
  );
}

import stock from "../../data/replies.json" with { type: "json" };
import { agree, the } from "./grammar.js";
import type { Named } from "./phrase.js";
import { capitalised } from "./text.js";

export type ReplyKey = keyof typeof stock;

/** What the game says where no rule does, by the keys under which a world can replace it. */
export const STOCK_REPLIES: Readonly<Record<ReplyKey, string>> = stock;

export function isReplyKey(key: string): key is ReplyKey {
  return Object.hasOwn(stock, key);
}

/** What a reply's `{name}` may stand for. A thing is given with its article. */
export type ReplyValues = Readonly<Record<string, Named | string | number | undefined>>;

/** The world's own wording of a reply, or else the stock one. `{is|are}` agrees with `thing`. */
export function reply(
  { world }: { readonly world: { readonly replies: ReadonlyMap<string, string> } },
  key: ReplyKey,
  values: ReplyValues = {},
): string {
  const wording = world.replies.get(key) ?? stock[key];
  if (!wording.includes("{")) return wording;
  return wording.replace(/\{([^{}|]*)(?:\|([^{}]*))?\}/g, (whole, name: string, plural?: string) => {
    const { thing } = values;
    if (plural !== undefined) return typeof thing === "object" ? agree(thing, name, plural) : name;
    const lower = name.toLowerCase();
    const value = Object.hasOwn(values, lower) ? values[lower] : undefined;
    if (value === undefined) return whole;
    const text = typeof value === "object" ? the(value) : `${value}`;
    return name === lower ? text : capitalised(text);
  });
}

/** The names that a world's wording of a reply may put in braces, besides `{hero}`. */
function placeholdersOf(key: ReplyKey): string[] {
  const named = [...stock[key].matchAll(/\{(\w+)\}/g)].map(([, name = ""]) => name.toLowerCase());
  const hasThing = /-(thing|fixed|person|enemy|self)$/.test(key) || stock[key].includes("|");
  return [...new Set(hasThing ? ["thing", ...named] : named)];
}

/** What is wrong with a world's wording of a reply, if anything. */
export function replyFault(key: ReplyKey, wording: string): string | null {
  const known = [...placeholdersOf(key), "hero"];
  const unknown = [...wording.matchAll(/\{([^{}|]*)\}/g)].find(
    ([, name = ""]) => !known.includes(name.toLowerCase()),
  );
  return unknown
    ? `This reply has no ${unknown[0]}. It can use ${known.map((name) => `{${name}}`).join(", ")}.`
    : null;
}

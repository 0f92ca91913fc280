import { PLAIN_VERBS, SPELLINGS } from "../../engine/verbs.js";
import { WANTS_NEWS } from "./answering.js";

/** What the hero says to someone. */
export interface Speech {
  /** A `request` asks for a thing. */
  readonly act: "question" | "statement" | "request" | "order";
  /** For an order, it begins with the verb. */
  readonly topic: readonly string[];
}

const ASKS_FOR =
  /^(?:(?:if|whether) i (?:can|could|may|might)|(?:can|could|may) i|to|(?:can|could|will|would) you)? ?(?:have|borrow|take|get|lend|spare|give|hand)\b/;
const BIDS =
  /^(?:to|(?:can|could|will|would) you|(?:if|whether) (?:he|she|they) (?:can|could|will|would)) (?:not )?(.+)$/;
const ONLY_TALK = /^(tell|explain|describe|say|talk|help|show|teach|remember|think|know|see|hear)\b/;
const NEWS = /^(that|i|ill|im|ive|id|we|weve|its|it|there|theres)$/;
const WISH = /^(need|want|lost|looking|would|id|wonder)$/;
const QUESTION = /^(what|whats|where|wheres|who|why|how|when|which|if|whether)$/;

/** Sorts the words after `ask NAME` or `tell NAME`. */
export function speechOf(said: string, words: readonly string[]): Speech {
  const [link] = words;
  const topic = link === "about" || link === "for" ? words.slice(1) : words;
  const text = topic.join(" ");
  const tells = /^(tell|inform|remind|warn)$/.test(said);
  const [first = ""] = topic;
  if (link === "for" || (ASKS_FOR.test(text) && !/^(to )?(get|take|have) /.test(text)))
    return { act: "request", topic };
  const deed = (BIDS.exec(text)?.[1] ?? (/^(come|follow)\b/.test(text) ? text : "")).split(" ");
  const [verb = ""] = deed;
  const isVerb = /^(come|join|accompany|let)$/.test(verb) || PLAIN_VERBS.has(verb) || SPELLINGS.has(verb);
  if (isVerb && !ONLY_TALK.test(verb) && !WANTS_NEWS.test(text)) return { act: "order", topic: deed };
  const isNews =
    link === "about"
      ? NEWS.test(first) && topic.length > 2
      : NEWS.test(first) || (tells && topic.length > 2 && first !== "to");
  if (isNews && !QUESTION.test(first) && !topic.some((word) => WISH.test(word)))
    return { act: "statement", topic };
  return { act: "question", topic };
}

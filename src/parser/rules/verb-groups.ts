import words from "../../../data/verbs.json" with { type: "json" };
import { remembered } from "../../engine/remembered.js";

/** The groups of data/verbs.json. */
type Group =
  /** Asks for nothing to be done to a thing, or begins a question or a remark. */
  | "noDeed"
  /** Is mostly typed in play, with no puzzle in mind. */
  | "idle"
  /** Goes with any noun, so it tells little about what is meant. */
  | "common"
  /** Brings one thing to bear on another: by `handing` it over, `placing` it, or `working` on the other with it. */
  | "applying"
  | "handing"
  | "placing"
  | "working"
  | "inserting"
  | "harming"
  /** What `use` may stand for with one thing. */
  | "operating"
  /** Works a lever or a switch. */
  | "controlling"
  | "moving"
  /** Needs no object, so that to name one adds little. */
  | "intransitive"
  /** The hero really does it, though nothing changes. */
  | "harmless"
  /** Has no place in a battle. */
  | "peaceful"
  /** The words after it need not name anything. */
  | "anyWords"
  /** Its stock reply suits all its wordings. */
  | "anyWording"
  /** A wording that the stock reply of its plain verb suits. */
  | "sameReply";

const setOf = (list: string): ReadonlySet<string> => new Set(list.split(", "));
const groupsOf = remembered(
  ({ groups }: typeof words) => new Map(Object.entries(groups).map(([name, list]) => [name, setOf(list)])),
);
const equivalentsOf = remembered(({ equivalents }: typeof words) => equivalents.map(setOf));

export function isVerbOf(group: Group & keyof typeof words.groups, verb: string): boolean {
  return groupsOf(words).get(group)?.has(verb) ?? false;
}

/** Whether a rule for one plain verb will do for the other, as `unlock` does for `open`. */
export function areEquivalent(a: string, b: string): boolean {
  return equivalentsOf(words).some((verbs) => verbs.has(a) && verbs.has(b));
}

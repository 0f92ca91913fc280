import more from "../../data/verbs.json" with { type: "json" };
import { COMPASS, type Direction, isDirection } from "./places/directions.js";

/** Each built-in verb with its other spellings. Rules' phrases and typed lines share them. */
const SYNONYMS = {
  go: ["move", "walk", "head", "travel"],
  back: ["go back", "cancel", "never mind", "nevermind"],
  take: ["get", "grab", "pick up", "pickup", "pick", "collect"],
  drop: ["deposit", "put down", "discard"],
  examine: ["x", "inspect", "read", "look at", "l at"],
  talk: ["talk to", "talk with", "speak", "speak to", "speak with", "chat to", "chat with", "greet"],
  ask: [],
  give: ["offer", "hand"],
  use: ["apply"],
  drink: ["quaff", "sip", "eat", "consume"],
  equip: ["wield", "wear", "put on"],
  swap: ["swap to", "switch to"],
  unequip: ["unwield", "take off", "put away"],
  attack: ["hit", "strike", "kill"],
  fight: [],
  run: ["run away", "flee", "escape", "retreat"],
  cast: [],
  market: ["shop", "enter market", "enter shop", "store"],
  buy: ["purchase"],
  sell: [],
  leave: ["leave market", "leave shop", "exit market"],
  look: ["l", "look around"],
  inventory: ["i", "inv", "items", "bag", "check inventory"],
  info: ["information", "stats", "status", "party"],
  score: ["moves"],
  goals: ["goal", "objectives", "quests", "todo"],
  exits: [],
  map: ["show map", "view map"],
  menu: ["options", "actions"],
  help: ["commands", "instructions"],
  hint: ["hints"],
  again: ["g"],
  undo: [],
  save: [],
  load: ["restore"],
  saves: [],
  resume: [],
  restart: [],
  transcript: [],
  quit: ["q", "exit", "quit game"],
} as const;

export type Verb = keyof typeof SYNONYMS;

export const VERBS = Object.keys(SYNONYMS) as Verb[];

export const SPELLINGS: ReadonlyMap<string, Verb> = new Map(
  VERBS.flatMap((verb) => [verb, ...SYNONYMS[verb]].map((spelling) => [spelling, verb] as const)),
);

/** Words that are a way to go even without `go`. */
export const HEADINGS: ReadonlyMap<string, string> = new Map([
  ...[...COMPASS, "up", "down"].flatMap((way) => [[way, way] as const, [way.charAt(0), way] as const]),
  ...["north", "south"].flatMap((pole) =>
    ["east", "west"].flatMap((side) =>
      [pole + side, `${pole[0]}${side[0]}`].map((word) => [word, pole + side] as const),
    ),
  ),
  ["in", "in"],
  ["out", "out"],
  ["left", "left"],
  ["right", "right"],
]);

const LOOSE_HEADINGS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    inside: "in",
    indoors: "in",
    outside: "out",
    outdoors: "out",
    upstairs: "up",
    ascend: "up",
    downstairs: "down",
    descend: "down",
  }),
);

/** The direction that some words stand for: "ne", "north east", "northwards", "upstairs". */
export function headingOf(words: readonly string[]): Direction | null {
  if (words.length > 2) return null;
  const word = words.join("").replace(/(?<=..)wards?$/, "");
  const heading = HEADINGS.get(word) ?? LOOSE_HEADINGS.get(word) ?? "";
  return isDirection(heading) ? heading : null;
}

/** Verbs that share one reply. */
const OTHERS = more.others.split(" ");
export const UNSORTED_VERBS: ReadonlySet<string> = new Set(OTHERS);

/**
 * Further wordings, each with its plain verb. Unlike the SPELLINGS they are not rewritten in a rule's phrase,
 * so a world can give "steal" a meaning apart from "take".
 */
export const PLAIN_VERBS: ReadonlyMap<string, string> = plainVerbs();

function plainVerbs(): Map<string, string> {
  const verbs = new Map<string, string>();
  for (const table of [more.builtIn, more.everyday] as Record<string, string>[]) {
    for (const verb in table) {
      verbs.set(verb, verb);
      if (table[verb]) for (const wording of table[verb].split(", ")) verbs.set(wording, verb);
    }
  }
  for (const verb of OTHERS) verbs.set(verb, verb);
  return verbs;
}

/** Verbs that players try in any game. They change nothing by themselves. */
export const EVERYDAY_VERBS: ReadonlySet<string> = new Set(Object.keys(more.everyday).concat(OTHERS));

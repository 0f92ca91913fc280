import { COMPASS } from "./places/directions.js";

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

/** Verbs that players try in any game. They are no slips of the finger, so they get no correction. */
export const EVERYDAY_VERBS: ReadonlySet<string> = new Set(
  [
    "open close shut lock unlock push press pull turn rub touch feel kick knock break cut dig climb jump swim",
    "sit stand lie sleep wait rest listen smell sniff taste sing shout say wave throw put fill pour feed light",
    "burn wash clean follow pet hug dance pray play write call ring show tell",
  ].flatMap((line) => line.split(" ")),
);

import { expect, test } from "vitest";
import { problemsIn, questFiles, worldOf } from "../helpers.js";

const HALL = "rooms: { Hall: {} }\n";
const nested = (depth, wrap, core) => Array.from({ length: depth }).reduce(wrap, core);
const conversation = (depth) =>
  `${HALL}rules: [{ command: hi, ${nested(depth, (inner) => `ask: { question: Q, choices: [{ reply: a, ${inner} }] }`, "say: End")} }]`;
const boxes = (depth) =>
  `${HALL}items:\n${Array.from({ length: depth }, (_, at) => `  B${at}: { at: ${at ? `B${at - 1}` : "Hall"}, container: true }`).join("\n")}`;

test.each([
  ["rooms: { Hall: { exits: { east: Hal } } }", /^1 Unknown location "Hal". Did you mean "Hall"/],
  ["rooms: {}", /There are no rooms/],
  ["rooms: { A: { id: 1 }, B: { id: 1 } }", /Another location has the id 1/],
  [
    "rooms: { A: { name: Maze }, B: { name: Maze } }\nstart: Maze",
    /^2 More than one location is called "Maze". Write A or B/,
  ],
  ["rooms: { Hall: { exits: { in: { to: Hall, door: Flap } } } }", /Unknown item "Flap"/],
  ["rooms: { Hall: { dark: { dark: true } } }", /"dark" can't be tested here/],
  [`${HALL}people: { Bo: { at: Hall, if: { with: Bo } } }`, /"with" can't be tested here/],
  [`${HALL}people: { Bo: { at: Hall, route: [Hall] } }`, /both "at" and "route"/],
  [`${HALL}items: { Pin: { at: Rock }, Rock: { at: Hall } }`, /"Rock" can't hold things/],
  [`${HALL}items: { Pin: { at: Bux }, Box: { container: true } }`, /Unknown place "Bux". Did you mean "Box"/],
  [`${HALL}items: { A: { at: B, container: true }, B: { at: A, container: true } }`, /starts inside itself/],
  [`${HALL}items: { Hat: { at: Hall, worn: true } }`, /can't start worn/],
  [`${HALL}items: { Box: { open: true, locked: true } }`, /both open and locked/],
  [`${HALL}items: { Box: { capacity: 3 } }`, /holds nothing/],
  [`${HALL}items: { Pin: {} }\nrules: [{ command: a, then: { open: Pin } }]`, /^3 "Pin" can't be opened/],
  [`${HALL}rules: [{ action: tkae }]`, /Unknown action "tkae". Did you mean "take"/],
  [`${HALL}rules: [{ action: inventory }]`, /never sets off an action rule/],
  [`${HALL}rules: [{ command: a, timer: b }]`, /exactly one trigger/],
  [`${HALL}rules: [{ every: 1, takes: 1 }]`, /can't take time itself/],
  [`${HALL}rules: [{ command: a, ask: { question: Q } }]`, /either "answers" or "choices"/],
  [`${HALL}rules: [{ command: a, if: { count: { name: n } } }]`, /no figure to test/],
  [`${HALL}meters: { oil: {} }\nintro: "{oill} left"`, /^3 Unknown counter "oill". Did you mean "oil"/],
  [
    `${HALL}rules: [{ command: a, ask: { question: Q, choices: [{ reply: 2 }, { reply: 3 }] } }]`,
    /Typing 2 picks this reply/,
  ],
  [conversation(31), /more than 30 questions deep/],
  [boxes(101), /"B100" starts nested more than 100 deep/],
])("mistake %# is told with its cause", (yaml, expected) => {
  expect(problemsIn(yaml)).toEqual([expect.stringMatching(expected)]);
});

test("what is just within the limits is read", () => {
  expect([...problemsIn(conversation(30)), ...problemsIn(boxes(100))]).toEqual([]);
});

test("format 1 warns that a counter in braces is printed as it stands, and leaves other braces alone", () => {
  const yaml = 'meters: { oil: {} }\nintro: "{hero} has {oil} and {a smile}"';
  expect(problemsIn(yaml, questFiles({ map: "1" }))).toEqual([
    expect.stringMatching(/^2 "\{oil\}" is printed as it stands/),
  ]);
});

test("a name is found without its accents, unless another thing is spelled just so", () => {
  const yaml =
    "items: { Cafe: { weight: 2 }, Ano: { weight: 3 } }\nrules: [{ command: a, if: { has: Cafe } }]";
  const { items } = worldOf(questFiles({ map: "1", items: "1 -1 0 Café\n1 -1 0 Año\n1 -1 0 Ano", yaml }));
  expect(items.map(({ weight }) => weight)).toEqual([2, 1, 3]);
});

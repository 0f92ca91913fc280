/** A lighthouse with a one-way ladder, a locked store and a dial that allows one try. */
export const LIGHTHOUSE = {
  map: `
    1 2 3
    -1 4 -1`,
  items: `
    1 -1 0 Iron Key
    -1 4 10 Lens`,
  yaml: `
    moves: 7
    goal: [Lens]
    locks:
      - { into: 3, until: { has: Iron Key } }
      - { into: 2, from: 4 }
    rules:
      - command: turn dial
        at: 3
        once: true
        ask: { question: Which number?, answers: "007", tries: 1 }
        then: [{ place: Lens }]`,
};

export const LIGHTHOUSE_WIN = [
  "take Iron Key",
  "go east",
  "go east",
  "turn dial",
  "007",
  "take Lens",
  "go west",
  "go south",
];

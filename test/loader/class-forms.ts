/** One small world, written out in the many ways that students' own programs expect. */

const MAP = "1 2 -1\n-1 3 4";

const PLACES = [
  [1, "Lock Gate", 0, "You are at the lock.", "Water drums on the lower gates.\nA towpath runs east."],
  [2, "Towpath", 5, "You are on the towpath.", "Nettles lean over the ruts, and a barge slides by."],
  [3, "Pump House", 10, "You are in the pump house.", "A beam engine nods in the gloom.\nIt smells of oil."],
  [4, "Wharf", 5, "You are on the wharf.", "Coal lies in heaps under a crane."],
].map(([id, name, points, brief, description]) => ({ id, name, points, brief, description }));

const ITEMS = [
  { name: "Windlass", start: 1, target: 4, points: 15, row: 0, column: 0, about: "Iron, and worn smooth." },
  { name: "Oil Can", start: 3, target: 4, points: 20, row: 1, column: 1, about: "It drips at the seam." },
  { name: "Tow Rope", start: 2, target: 1, points: 10, row: 0, column: 1, about: "Stiff with frost." },
];

const joined = (text) => text.replaceAll("\n", " ");
const odd = ({ id }, text) => (id % 2 === 1 ? text : "");
const key = (name) => name.replaceAll(" ", "_");

/** What is special, how a record is written, and the entry for `forms` that an author would write. */
export const LOCATION_FORMS = [
  [
    "the usual form",
    (p) => `LOCATION ${p.id}\n${p.points}\n${p.brief}\n${p.description}\nEND\n`,
    "LOCATION {id}\n{points}\n{brief}\n{description}\nEND",
  ],
  [
    "labelled points",
    (p) => `LOCATION ${p.id}\nNUM_POINTS ${p.points}\n${p.brief}\n${p.description}\nEND\n`,
    "LOCATION {id}\nNUM_POINTS {points}\n{brief}\n{description}\nEND",
  ],
  [
    "a name above the id",
    (p) => `${p.name}\n${p.id}\n${p.points}\n${p.brief}\n${p.description}\nEND`,
    "{name}\n{id}\n{points}\n{brief}\n{description}\nEND",
  ],
  [
    "fenced sections",
    (p) => `LOCATION ${p.id}\n${p.points}\nOPEN1\n${p.brief}\nSHUT1\nOPEN2\n${p.description}\nSHUT2\n`,
    "LOCATION {id}\n{points}\nOPEN1\n{brief}\nSHUT1\nOPEN2\n{description}\nSHUT2",
  ],
  [
    "tags around each text",
    (p) => `LOCATION ${p.id}\n${p.points}\n<short>${p.brief}</short>\n<long>\n${p.description}\n</long>\nEND`,
    "LOCATION {id}\n{points}\n<short>{brief}</short>\n<long>\n{description}\n</long>\nEND",
  ],
  [
    "a riddle in some records",
    (p) =>
      `LOCATION ${p.id}\n${p.points}\n${p.brief}\n${p.description}\n${odd(p, `RIDDLE\nWhat runs and never walks?\nwater\n`)}END\n`,
    null,
  ],
  [
    "a question and answer in one record",
    (p) =>
      `LOCATION ${p.id}\n${p.points}\n${p.brief}\n${p.description}\n${p.id === 3 ? "Q: How many pistons are there?\nA: Two.\n" : ""}END\n`,
    null,
  ],
  [
    "a password in one record",
    (p) =>
      `LOCATION ${p.id}\n${p.points}\n${p.brief}\n${p.description}\n${p.id === 3 ? "Password: sluice\n" : ""}END\n`,
    null,
  ],
  [
    "exits after the text",
    (p) =>
      `LOCATION ${p.id}\n${p.points}\n${p.brief}\n${p.description}\nEXITS east:${p.id + 1} west:${p.id - 1}\nEND\n`,
    "LOCATION {id}\n{points}\n{brief}\n{description}\nEXITS {...}\nEND",
  ],
  [
    "a list of items after the text",
    (p) =>
      `LOCATION ${p.id}\n${p.points}\n${p.brief}\n${p.description}\nItems: ${ITEMS[p.id - 1]?.name ?? "none"}\nEND\n`,
    "LOCATION {id}\n{points}\n{brief}\n{description}\nItems: {...}\nEND",
  ],
  [
    "a flag and a key before the text",
    (p) =>
      `LOCATION ${p.id}\n${p.points}\n${p.id === 3 ? "True\nwindlass" : "False\nNone"}\n${p.brief}\n${p.description}\nEND\n`,
    "LOCATION {id}\n{points}\n{-}\n{-}\n{brief}\n{description}\nEND",
  ],
  [
    "a state word before the text",
    (p) =>
      `LOCATION ${p.id}\n${p.points}\n${p.id === 3 ? "locked" : "open"}\n${p.brief}\n${p.description}\nEND\n`,
    "LOCATION {id}\n{points}\n{-}\n{brief}\n{description}\nEND",
  ],
  [
    "coordinates in the header",
    (p) => `LOCATION ${p.id} (${p.id % 2}, ${p.id >> 1})\n${p.points}\n${p.brief}\n${p.description}\nEND\n`,
    "LOCATION {id} ({...})\n{points}\n{brief}\n{description}\nEND",
  ],
  [
    "the full text first",
    (p) => `LOCATION ${p.id}\n${p.points}\n${p.description}\n${p.brief}\nEND\n`,
    "LOCATION {id}\n{points}\n{description}\n{brief}\nEND",
  ],
  [
    "the points last",
    (p) => `LOCATION ${p.id}\n${p.brief}\n${p.description}\n${p.points}\nEND\n`,
    "LOCATION {id}\n{brief}\n{description}\n{points}\nEND",
  ],
  [
    "a picture",
    (p) => `${p.id}\nart/${key(p.name)}.png\n${p.points}\n${p.brief}\n${p.description}\nEND\n`,
    "{id}\n{-}\n{points}\n{brief}\n{description}\nEND",
  ],
  [
    "a terminator of its own",
    (p) => `LOCATION ${p.id}\n${p.points}\n${p.brief}\n${p.description}\n%%`,
    "LOCATION {id}\n{points}\n{brief}\n{description}\n%%",
  ],
  [
    "a word for a terminator",
    (p) => `LOCATION ${p.id}\n${p.points}\n${p.brief}\n${p.description}\nSTOP\n`,
    "LOCATION {id}\n{points}\n{brief}\n{description}\nSTOP",
  ],
  [
    "a sigil before each text",
    (p) => `LOCATION ${p.id}\n${p.points}\n@B ${p.brief}\n@L ${p.description}\nEND\n`,
    "LOCATION {id}\n{points}\n@B {brief}\n@L {description}\nEND",
  ],
  [
    "keys and values",
    (p) => `[room ${p.id}]\nscore=${p.points}\nshort=${p.brief}\nlong=${joined(p.description)}\n`,
    "[room {id}]\nscore={points}\nshort={brief}\nlong={description}",
  ],
  [
    "one line, with dollars",
    (p) => `${p.name} $ ${p.id} $ ${p.points} $ ${p.brief} $ ${joined(p.description)}`,
    "{name} $ {id} $ {points} $ {brief} $ {description}",
  ],
  [
    "one line, with stars",
    (p) => `${p.id}*${p.points}*${p.brief}*${joined(p.description)}`,
    "{id}*{points}*{brief}*{description}",
  ],
  [
    "one line, with carets",
    (p) => `${p.id}^${p.points}^${p.brief}^${joined(p.description)}`,
    "{id}^{points}^{brief}^{description}",
  ],
  [
    "one line, with a list of verbs",
    (p) => `${p.id}|${p.points}|${p.brief}|${joined(p.description)}|look,go,quit`,
    "{id}|{points}|{brief}|{description}|{-}",
  ],
];

export const ITEM_FORMS = [
  [
    "the usual form",
    (i) => `${i.start} ${i.target} ${i.points} ${i.name}`,
    "{start} {target} {points} {name}",
  ],
  [
    "a description after the name",
    (i) => `${i.start},${i.target},${i.points},${i.name},${i.about}`,
    "{start},{target},{points},{name},{description}",
  ],
  [
    "a serial number first",
    (i, at) => `${at} ${i.start} ${i.target} ${i.points} ${i.name}`,
    "{-} {start} {target} {points} {name}",
  ],
  [
    "the points first",
    (i) => `${i.points} ${i.start} ${i.target} ${i.name}`,
    "{points} {start} {target} {name}",
  ],
  [
    "the points in the middle",
    (i) => `${key(i.name)} ${i.start} ${i.points} ${i.target}`,
    "{name} {start} {points} {target}",
  ],
  [
    "coordinates for the start",
    (i) => `${i.column},${i.row},${i.target},${i.points},${i.name}`,
    "{column},{row},{target},{points},{name}",
  ],
  [
    "a flag at the end",
    (i, at) => `${i.start} ${i.target} ${i.points} ${key(i.name)} ${at ? "False" : "True"}`,
    "{start} {target} {points} {name} {-}",
  ],
  [
    "a letter for a type",
    (i, at) => `${at ? "k" : "i"} ${i.start} ${i.target} ${i.points} ${i.name}`,
    "{-} {start} {target} {points} {name}",
  ],
  [
    "a class in brackets",
    (i, at) => `${i.start} ${i.target} ${i.points} [${at ? "tool" : "key"}] ${i.name}`,
    "{start} {target} {points} [{-}] {name}",
  ],
  [
    "dashes between fields",
    (i) => `${i.name}-${i.start}-${i.target}-${i.points}`,
    "{name}-{start}-{target}-{points}",
  ],
  [
    "dollars between fields",
    (i) => `${i.name}$${i.start}$${i.target}$${i.points}`,
    "{name} $ {start} $ {target} $ {points}",
  ],
  [
    "stars between fields",
    (i) => `${i.start}*${i.target}*${i.points}*${i.name}`,
    "{start}*{target}*{points}*{name}",
  ],
  [
    "a remark after an arrow",
    (i) => `${i.start} ${i.target} ${i.points} ${i.name} -> opens`,
    "{start} {target} {points} {name} -> {-}",
  ],
  [
    "the start in a header",
    (i) => `ITEM ${i.start}\n${i.name}\n${i.points}\n${i.target}\nEND\n`,
    "ITEM {start}\n{name}\n{points}\n{target}\nEND",
  ],
  [
    "a name, numbers and a sentence",
    (i) => `NAME: ${i.name}\n${i.start} ${i.target} ${i.points}\n${i.about}\nEND\n`,
    "NAME: {name}\n{start} {target} {points}\n{description}\nEND",
  ],
  [
    "a sentence below each line",
    (i) => `${i.start} ${i.target} ${i.points} ${i.name}\n${i.about}`,
    "{start} {target} {points} {name}\n{description}",
  ],
];

const USUAL = { locations: LOCATION_FORMS[0][1], items: ITEM_FORMS[0][1] };

/** The world's files, with one of the two in the given form. */
export function filesWith(kind, write) {
  const { locations, items } = { ...USUAL, [kind]: write };
  return {
    "map.txt": MAP,
    "locations.txt": PLACES.map(locations).join("\n"),
    "items.txt": ITEMS.map(items).join("\n"),
  };
}

/** The fields that every form has, however its lines were broken. */
export function essentials({ locations, items }) {
  return {
    locations: locations.map(({ id, points, brief, description }) => [
      id,
      points,
      brief,
      joined(description),
    ]),
    items: items.map(({ name, start, target, points }) => [name, start, target, points]),
  };
}

export const TRUTH = essentials({ locations: PLACES, items: ITEMS });

import { describe, expect, it } from "vitest";
import { readWorldTexts } from "../../src/files/read-world.js";
import { contentsOf } from "../../src/tools/report/contents.js";
import { drawn, start } from "../helpers.js";
import { said } from "./reading.js";

/** A ferry terminal that fits no grid: the tunnel is one-way, and the deck is reached by name. */
const terminal = () => ({
  locations: [
    {
      id: 7,
      name: "Ticket Hall",
      brief_description: "You are in the hall.",
      long_description: "Queues snake between the ropes.",
      available_commands: { "go east": 3, "go upstairs": 12, "read board": "All sailings are late." },
      items: [],
    },
    {
      id: 3,
      name: "Pier",
      brief_description: "You are on the pier.",
      long_description: "Gulls line the rail.",
      available_commands: { "go west": 7, "board ferry": 20 },
      items: ["life_vest"],
    },
    {
      id: 12,
      name: "Gallery",
      brief_description: "You are in the gallery.",
      long_description: "The whole harbour lies below.",
      available_commands: { "go south west": 3 },
      items: ["passport"],
    },
    {
      id: 20,
      name: "Deck",
      brief_description: "You are on deck.",
      long_description: "The engines throb.",
      available_commands: { "go to hall": 7 },
      items: [],
    },
  ],
  items: [
    { name: "life_vest", description: "Orange.", start_position: 3, target_position: 20, target_points: 5 },
    { name: "passport", description: "Expired.", start_position: 12, target_position: 20, target_points: 10 },
  ],
});
const WIN = ["go upstairs", "pick up: passport", "go south west", "take life_vest", "board ferry"];

function readJson(change = (_) => {}, yaml = "", overrides = {}) {
  const data = terminal();
  const text = JSON.stringify(change(data) ?? data, null, 2);
  const files = { "game_data.json": text, ...(yaml ? { "world.yaml": drawn(yaml) } : {}) };
  return { ...readWorldTexts(files, "Terminal", overrides), text };
}
const played = (reading, ...lines) => {
  const game = start(reading.world);
  game.play(...lines);
  return game;
};
const renamed = (objects, from, to) => {
  for (const object of objects) {
    object[to] = object[from];
    delete object[from];
  }
};
const lineWith = ({ text }, words) => text.split("\n").findIndex((line) => line.includes(words)) + 1;

describe("the same world", () => {
  const each = (list, change) => (data) => void data[list].forEach(change);
  it.each([
    ["as it is", () => {}],
    ["with id_num", (data) => renamed(data.locations, "id", "id_num")],
    ["with commands", (data) => renamed(data.locations, "available_commands", "commands")],
    [
      "with available_movements",
      (data) => renamed(data.locations, "available_commands", "available_movements"),
    ],
    [
      "with available_directions",
      (data) => renamed(data.locations, "available_commands", "available_directions"),
    ],
    ["in camel case", (data) => renamed(data.items, "target_position", "targetPosition")],
    ["with no start_position", each("items", (item) => delete item.start_position)],
    ["with a start_position of -1", each("items", (item) => Object.assign(item, { start_position: -1 }))],
    ["with no lists of items", each("locations", (place) => delete place.items)],
    [
      "with null or empty lists",
      each("locations", (place, at) => Object.assign(place, { items: at % 2 ? null : [""] })),
    ],
    [
      "with names in capitals",
      each("locations", (place) =>
        Object.assign(place, { items: place.items.map((name) => name.toUpperCase()) }),
      ),
    ],
    [
      "with a text as a list of lines",
      each("locations", (place) => Object.assign(place, { long_description: [place.long_description] })),
    ],
    [
      "with numbers in quotes",
      (data) =>
        JSON.parse(JSON.stringify(data), (_, value) => (typeof value === "number" ? `${value}` : value)),
    ],
    [
      "with items listed by id",
      (data) => {
        data.items.forEach((item, at) => {
          data.locations[at + 1].items = [at];
          Object.assign(item, { id: at, start_position: null });
        });
      },
    ],
    [
      "with items written out in their locations",
      ({ locations, items }) => ({
        locations: locations.map((place) => ({
          ...place,
          items: items.filter((item) => item.start_position === place.id),
        })),
      }),
    ],
    [
      "as mappings by id and name",
      // Written out, since an object would put its numeric keys in order.
      ({ locations, items }) => ({
        locations: Object.fromEntries(locations.map(({ id, ...place }) => [` ${id}`, place])),
        items: Object.fromEntries(items.map(({ name, ...item }) => [name, item])),
      }),
    ],
  ])("%s", (_, change) => {
    const reading = readJson(change);
    expect([reading.problems, reading.certainty, reading.assumed]).toEqual([[], "sure", ["start", "goal"]]);
    expect(contentsOf(reading)).toMatchObject({
      locations: terminal().locations.map(({ id, name, brief_description, long_description }) => ({
        id,
        name,
        brief: brief_description,
        description: long_description,
      })),
      items: [
        { name: "life vest", start: 3, target: 20, points: 5, description: "Orange." },
        { name: "passport", start: 12, target: 20, points: 10 },
      ],
    });
    expect(played(reading, ...WIN).turn).toMatchObject({ status: "won", moves: 3, score: 15 });
  });
});

describe("commands", () => {
  it.each([
    [["e"], "Pier"],
    [["up"], "Gallery"],
    [["u", "sw"], "Pier"],
    [["u", "go southwest"], "Pier"],
    [["u", "down"], "Gallery"],
    [["u", "sw", "northeast"], "Pier"],
    [["east", "Board the ferry"], "Deck"],
    [["east", "board ferry", "go to hall"], "Ticket Hall"],
  ])("%j lead to the %s", (lines, location) => {
    expect(played(readJson(), ...lines).turn.location).toBe(location);
  });

  it("offers a command with a text, and says it there alone", () => {
    const game = played(readJson());
    expect(game.turn.choices).toContain("read board");
    expect(game.play("read board")).toContain("All sailings are late.");
    expect(game.play("east", "read board")).not.toContain("All sailings");
  });

  it("still moves the item when a text is for taking or dropping it", () => {
    const reading = readJson(({ locations }) => {
      locations[2].available_commands["pick up passport"] = "It is damp.";
      locations[1].available_commands["drop passport"] = "A gull eyes it.";
    });
    const game = played(reading, "up");
    expect(game.play("take passport")).toContain("It is damp.");
    expect(game.turn.heroes[0].inventory).toEqual(["passport"]);
    expect(game.play("sw", "drop passport")).toContain("A gull eyes it.");
    expect(game.turn.visible).toContain("passport");
  });

  it("lists the rest in one warning, and the unused keys in another", () => {
    const reading = readJson((data) => {
      Object.assign(data.locations[0].available_commands, {
        queue: 7,
        "go north": -1,
        pay: null,
        "go in": 99,
      });
      Object.assign(data.locations[1], { locked: true, commands: ["fish"] });
      for (const item of data.items) item.usable = false;
      data.puzzles = [{ answer: "tide" }];
    });
    expect(said(reading)).toEqual([
      expect.stringMatching(
        `:${lineWith(reading, 'queue":')} .*"queue", "go north", "pay", "go in" \\(there is no location 99\\) and "fish"`,
      ),
      expect.stringMatching(
        `:${lineWith(reading, "locked")} These keys were not used: "locked", "usable" and "puzzles"`,
      ),
    ]);
    expect([reading.certainty, played(reading, ...WIN).turn.status]).toEqual(["guessed", "won"]);
  });

  it("shows braces as they stand", () => {
    const reading = readJson(({ locations, items }) => {
      locations[0].long_description = "Hello {name}.";
      locations[0].available_commands.count = "{0} left.";
      items[0].description = "Size {{L}.";
    });
    const game = played(reading);
    expect(game.text + game.play("count") + game.play("e", "x vest")).toMatch(
      /Hello \{name\}\..*\{0\} left\..*Size \{\{L\}\./s,
    );
    expect(contentsOf(reading).items[0].description).toBe("Size {{L}.");
  });
});

describe("a file that disagrees with itself", () => {
  it.each([
    [
      "two commands that mean the same",
      (data) => void Object.assign(data.locations[0].available_commands, { east: 20, e: 3 }),
      /^warning .*"east" means the same as "go east", so it was skipped.$/,
    ],
    [
      "a start elsewhere",
      (data) => void Object.assign(data.items[0], { start_position: 7 }),
      /^warning .*start_position of 7, but location 3 lists it/,
    ],
    [
      "an item in two lists",
      (data) => void data.locations[0].items.push("passport"),
      /^warning .*more than once.*in location 12/,
    ],
    [
      "an item with no entry",
      (data) => void data.locations[0].items.push("pasport"),
      /^warning .*"pasport".*Did you mean "passport"/,
    ],
    [
      "a weight in words",
      (data) => void Object.assign(data.items[0], { weight: "light" }),
      /^warning .*"weight" is not a number/,
    ],
    ["an item with no name", (data) => void data.items.push({ start_position: 3 }), /^error .*no name/],
    ["a location with no id", (data) => void data.locations.push({ name: "Loft" }), /^error .*no id/],
    [
      "a target that is no location",
      (data) => void data.items.push({ name: "mop", target_position: 5 }),
      /^warning .*no location 5/,
    ],
  ])("tells of %s, and still plays", (_, change, words) => {
    const reading = readJson(change);
    expect(said(reading)).toEqual([expect.stringMatching(words)]);
    expect(played(reading, ...WIN).turn.status).toBe("won");
  });

  it("refuses an id that is used twice", () => {
    expect(said(readJson((data) => void data.locations.push({ id: 3 })))).toEqual([
      expect.stringMatching(/^fatal .*Location 3 is defined twice, on lines \d+ and \d+/),
    ]);
  });

  it("keeps rooms apart whose names are the same, missing or odd, or whose ids are words", () => {
    const names = ["Stair", "stair", null, "3", "constructor", "__proto__", "Location 2"];
    const ids = [0, 1, 2, "top", 2.5, 40, 41];
    const reading = readJson(() => ({
      locations: names.map((name, at) => ({
        id: ids[at],
        name,
        long_description: `Step ${at}.`,
        commands: { up: ids[at + 1] },
      })),
    }));
    const game = played(reading);
    expect(reading.problems).toEqual([]);
    for (const at of [1, 2, 3, 4, 5, 6]) expect(game.play("up")).toContain(`Step ${at}.`);
  });

  it("opens with nothing but an id", () => {
    expect(
      played(
        readJson(() => ({ locations: [{ id: 1 }] })),
        "look",
      ).turn.status,
    ).toBe("playing");
  });
});

describe("with settings", () => {
  it("takes max_moves for the limit, unless world.yaml has one", () => {
    const limited = (data) => ({ ...data, max_moves: 2 });
    expect(played(readJson(limited), ...WIN).turn.status).toBe("lost");
    expect(played(readJson(limited, "moves: 3"), ...WIN).turn.status).toBe("won");
  });

  it("lets world.yaml, and then the options, state the start and the goal", () => {
    const yaml = "start: Pier\ngoal: [life vest]";
    const stated = readJson(undefined, yaml);
    expect([stated.assumed, played(stated, "take vest", "board ferry").turn.status]).toEqual([[], "won"]);
    const { world } = readJson(undefined, yaml, { start: "12", goal: "passport" });
    expect([world.start.name, world.goal.map(({ name }) => name)]).toEqual(["Gallery", ["passport"]]);
    expect(readJson(undefined, "", { start: "Moon" }).problems).toMatchObject([
      { file: "--start", fatal: true },
    ]);
  });

  it("lets world.yaml add to a room, replace an exit, add a room, move an item and answer first", () => {
    const reading = readJson(
      (data) => void Object.assign(data.items[1], { target_position: 99 }),
      `
      rooms:
        ticket hall:
          exits:
            east: { to: Pier, door: Gate }
        "20": { points: 7 }
        Hold: { description: Cars stand nose to tail., exits: { up: Deck } }
      items:
        Gate: { open: false, locked: true, key: passport }
        passport: { at: Ticket Hall, target: Hold }
      rules:
        - { command: read board, at: 7, if: { has: passport }, say: Boarding now. }`,
    );
    expect(reading.problems).toEqual([]);
    const game = played(reading, "east");
    expect(game.turn.location).toBe("Ticket Hall");
    expect(game.play("read board")).toContain("are late");
    expect(game.play("take passport", "read board")).toContain("Boarding now.");
    game.play("east", "take vest", "board ferry", "drop vest", "down");
    expect(game.turn).toMatchObject({ status: "won", score: 22 });
  });

  it("gives each setting the line of its own file", () => {
    const reading = readJson(undefined, 'title: T\nrooms:\n  "3":\n    exits:\n      north: Moon');
    expect(reading.problems).toMatchObject([{ file: "world.yaml", line: 5 }]);
    expect(reading.siteOf(["rooms", "Pier", "exits", "board ferry", "to"])).toEqual({
      file: "game_data.json",
      line: lineWith(reading, "board ferry"),
    });
  });

  it("gives way to a whole world of text files, and displaces a stray one", () => {
    const json = { "game_data.json": JSON.stringify(terminal()), "map.txt": "1" };
    expect(said(readWorldTexts(json))).toEqual([expect.stringMatching(/^warning map.txt.*not read/)]);
    const both = readWorldTexts({ ...json, "locations.txt": "LOCATION 1\n0\nA shed.\nA tin shed.\nEND" });
    expect(said(both)).toEqual([expect.stringMatching(/^warning game_data.json.*not read/)]);
  });
});

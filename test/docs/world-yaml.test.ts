import { describe, expect, test } from "vitest";
import { schemaText } from "../../scripts/schema.js";
import { battleKeys, gearKeys } from "../../src/loader/settings/battle-schema.js";
import { pageOf, sectionsOf } from "./examples.js";

const page = pageOf("world-yaml.md");
const sections = sectionsOf(page, 2);
const schema = JSON.parse(schemaText());
const itemKeys = schema.properties.items.additionalProperties.properties;

/** Every key and fixed value under a part of the schema, short of the shared definitions. */
function wordsIn(node) {
  if (typeof node !== "object") return [];
  const { properties = {}, items, additionalProperties, anyOf = [] } = node;
  const parts = [...Object.values(properties), items, additionalProperties, ...anyOf];
  return [...Object.keys(properties), ...(node.enum ?? []), ...parts.flatMap(wordsIn)];
}

const missing = (words, text) => words.filter((word) => !text.includes(`\`${word}\``));

describe("the reference", () => {
  const battlePages = pageOf("battles.md") + pageOf("party.md");
  const withoutGear = (node) => wordsIn(node).filter((word) => !wordsIn(gear).includes(word));
  const gear = { properties: Object.fromEntries(Object.keys(gearKeys).map((key) => [key, itemKeys[key]])) };
  const elsewhere = [...Object.keys(battleKeys), "forms"];
  const own = Object.entries(schema.properties).filter(([key]) => !elsewhere.includes(key));
  /** The sections whose keys a section borrows. */
  const borrowed = { locations: "rooms", exits: "rooms", people: "rules" };
  const parts = [
    ...own.map(([key, node]) => [key, sections.has(key) ? key : "Top level", node]),
    ["a condition", "Conditions", schema.$defs.condition],
    ["an effect", "Effects", schema.$defs.effect],
    ["a wording", "Writing values", schema.$defs.wording],
    ["a question", "rules", schema.$defs.question],
  ];

  test("names every top-level key", () => {
    expect(missing([...own.map(([key]) => key), "forms"], sections.get("Top level"))).toEqual([]);
  });

  test.each(parts.filter(([, , node]) => wordsIn(node).length > 0))(
    "has every key and choice of %s under %s",
    (key, heading, node) => {
      const text = [heading, borrowed[key], key === "people" && "items"]
        .map((each) => sections.get(each))
        .join("");
      expect(missing(key === "items" ? withoutGear(node) : wordsIn(node), text)).toEqual([]);
    },
  );

  test("leaves the keys of battles and markets to pages that have them all", () => {
    const words = Object.keys(battleKeys).flatMap((key) => [key, ...wordsIn(schema.properties[key])]);
    const shared = wordsIn({ properties: { article: itemKeys.article, plural: itemKeys.plural } });
    expect(
      missing([...words, ...wordsIn(gear)], battlePages).filter((word) => !shared.includes(word)),
    ).toEqual([]);
  });

  test("has no row for a key that does not exist", () => {
    const known = [schema, ...Object.values(schema.$defs)].flatMap(wordsIn);
    const rows = [...page.matchAll(/^\| `([^`]+)`/gm)].map(([, key]) => key);
    expect(rows.length).toBeGreaterThan(100);
    expect(rows.filter((key) => !known.includes(key))).toEqual([]);
  });
});

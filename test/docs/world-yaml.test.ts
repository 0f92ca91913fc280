import { describe, expect, test } from "vitest";
import { schemaText } from "../../scripts/schema.js";
import { readWorldTexts } from "../../src/files/read-world.js";
import { start } from "../helpers.js";
import { blocksOf, edited, expectShown, pageOf, sectionsOf, turnsOf } from "./examples.js";

const page = pageOf("world-yaml.md");
const sections = sectionsOf(page, 2);
const schema = JSON.parse(schemaText());

/** Every key and fixed value under a part of the schema, short of the shared definitions. */
function wordsIn(node) {
  if (typeof node !== "object") return [];
  const { properties = {}, items, additionalProperties, anyOf = [] } = node;
  const parts = [...Object.values(properties), items, additionalProperties, ...anyOf];
  return [...Object.keys(properties), ...(node.enum ?? []), ...parts.flatMap(wordsIn)];
}

const missing = (words, text) => words.filter((word) => !text.includes(`\`${word}\``));

describe("the reference", () => {
  const { figures, ...settings } = schema.properties;
  const parts = [
    ...Object.entries(settings).map(([key, node]) => [key, sections.has(key) ? key : "Top level", node]),
    ["a condition", "Conditions", schema.$defs.condition],
    ["an effect", "Effects", schema.$defs.effect],
    ["a wording", "Writing values", schema.$defs.wording],
  ];

  test("names every top-level key", () => {
    expect(missing(Object.keys(schema.properties), sections.get("Top level"))).toEqual([]);
  });

  test.each(parts.filter(([, , node]) => wordsIn(node).length > 0))(
    "has every key and choice of %s under %s",
    (key, heading, node) => {
      // A topic or a gift asks its question as a rule does.
      const borrowed = key === "people" ? sectionsOf(page, 3).get("Questions") : "";
      expect(missing(wordsIn(node), sections.get(heading) + borrowed)).toEqual([]);
    },
  );

  test("leaves the figures to a page that has them all", () => {
    expect(missing(wordsIn(figures), pageOf("party.md"))).toEqual([]);
  });

  test("has no row for a key that does not exist", () => {
    const known = [schema, ...Object.values(schema.$defs)].flatMap(wordsIn);
    const rows = [...page.matchAll(/^\| `([^`]+)`/gm)].map(([, key]) => key);
    expect(rows.length).toBeGreaterThan(100);
    expect(rows.filter((key) => !known.includes(key))).toEqual([]);
  });
});

describe("the recipe for", () => {
  const chapter = sections.get("Recipes");
  const farm = blocksOf(chapter.slice(0, chapter.indexOf("\n### "))).reduce(edited, {});
  const recipes = [...sectionsOf(chapter, 3)];

  test("each example on the page is played below", () => {
    expect(blocksOf(page).filter(({ language }) => language === "yaml")).toHaveLength(recipes.length);
  });

  test.each(recipes)("%s plays as shown", (_, recipe) => {
    const blocks = blocksOf(recipe);
    const yaml = blocks.find(({ language }) => language === "yaml").text;
    const { world, problems } = readWorldTexts({ ...blocks.reduce(edited, farm), "world.yaml": yaml });
    expect(problems).toEqual([]);

    const game = start(world);
    const { turns } = turnsOf(blocks.find(({ tags }) => tags.play).text);
    expect(turns.flatMap(({ shown }) => shown)).not.toEqual([]);
    for (const { line, shown } of turns) {
      expectShown(game.play(line), shown);
      if (shown.length === 0) expect(game.reply.outcome, `${line}: ${game.text}`).toBe("done");
    }
  });
});

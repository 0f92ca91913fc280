import { expect, test } from "vitest";
import { parseDocument } from "yaml";
import { readWorldTexts } from "../../src/loader/from-texts.js";
import { start } from "../helpers.js";
import { blocksOf, expectShown, pageOf, sectionsOf, turnsOf } from "./examples.js";

const page = pageOf("recipes.md");
const farm = blocksOf(page).find(({ tags }) => tags.base).text;
const recipes = [...sectionsOf(page, 2)];

/** The recipe's keys, laid over the farm's. A code such as 0372 is quoted, since this reader would drop its zero. */
function withFarm(yaml) {
  const world = parseDocument(farm);
  const lay = (path, node) => {
    if (world.getIn(path)?.items && path.length < 3)
      for (const { key, value } of node.items) lay([...path, key.value], value);
    else world.setIn(path, node);
  };
  lay([], parseDocument(yaml.replace(/\b0\d+/, '"$&"')).contents);
  return world.toString();
}

test("each example on the page is played below", () => {
  expect(blocksOf(page).filter(({ language }) => language === "yaml")).toHaveLength(recipes.length + 1);
});

test.each(recipes)("%s plays as shown", (_, recipe) => {
  const blocks = blocksOf(recipe);
  const yaml = withFarm(blocks.find(({ language }) => language === "yaml").text);
  const { world, problems } = readWorldTexts({ "world.yaml": yaml });
  expect(problems).toEqual([]);

  const game = start(world);
  const { turns } = turnsOf(blocks.find(({ tags }) => tags.play).text);
  expect(turns.flatMap(({ shown }) => shown)).not.toEqual([]);
  for (const { line, shown } of turns) {
    expectShown(game.play(line), shown);
    if (shown.length === 0) expect(game.reply.outcome, `${line}: ${game.text}`).toBe("done");
  }
});

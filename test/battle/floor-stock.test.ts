import { expect, test } from "vitest";
import { onSale } from "../../src/engine/handlers/market.js";
import { start, worldOf } from "../helpers.js";

const files = (cost) => ({
  "map.txt": "s $ i f",
  "world.yaml": `floors: [{ loot: [Tonic], stock: [Pick] }]
items: { Tonic: { heals: 5, cost: 5 }, Pick: { damage: 2${cost} } }`,
});

test("a floor's markets sell its stock and nothing else", () => {
  const game = start(worldOf(files(", cost: 9")), { name: "Ada" });
  game.play("e");
  expect(onSale(game.session.game).map(({ name }) => name)).toEqual(["Pick"]);
});

test("stock needs a price", () => {
  expect(() => worldOf(files(""))).toThrow(/Pick has no price/);
});

import { expect, test } from "vitest";
import { adviceFor } from "../../src/tools/advice/advice.js";
import { heroOf, party } from "../party/tables.js";

/** Brand has run from a battle in which Sable fell. */
function routed() {
  const game = party(["Brand", "Sable"], { yaml: "figures: { run: 1, encounter: 0 }", map: "$ m" });
  game.play("d");
  game.session.game.heroes[1].takeDamage(9000);
  game.play("run");
  return game;
}

function followHint(game) {
  const { world, state } = game.session.game;
  const { nudge, line } = adviceFor(world, state);
  expect(nudge).toContain("Sable is down. A healing potion raises a fallen hero");
  game.play(line);
}

test("a party that runs is told how to raise the fallen, and that works", () => {
  const game = routed();
  expect(game.text).toContain(
    'Sable is down. Between battles a healing potion raises the fallen ("drink POTION for Sable")',
  );
  game.play("buy salve for brand", "drink salve for sable");
  expect(heroOf(game, 1).hp).toBe(150);
  expect(game.play("look")).not.toContain("is down");
});

test("hints buy a potion for a fallen hero, and use it", () => {
  const game = routed();
  followHint(game);
  followHint(game);
  expect(heroOf(game, 1).hp).toBe(150);
});

test("a hint uses an ally's potion", () => {
  const game = routed();
  game.play("buy salve for brand");
  followHint(game);
  expect(heroOf(game, 1).hp).toBe(150);
});

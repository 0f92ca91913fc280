import type { Game } from "../engine/game.js";
import { whyNotCast } from "../engine/handlers/combat.js";
import type { Enemy } from "../engine/model/enemy.js";
import { Spell } from "../engine/model/item.js";
import { listed } from "../engine/text.js";
import { Fit, match, misspelled, nameable, partAt } from "./matching.js";
import { isParsed, resolve } from "./nouns.js";
import { asking, doing, type Parsed, puzzled, quoted, remark } from "./parsed.js";

/** An enemy's index, from its number or name, or from there being only one. */
function target(game: Game, words: readonly string[], stem: string): number | Parsed {
  const { enemies } = game;
  if (/^\d+$/.test(words.join(""))) {
    const numbers = enemies.filter((enemy) => enemy.standing).map(({ index }) => `${index + 1}`);
    const missing = `There is no enemy ${quoted(words.join(" "))}. Pick ${listed(numbers, "or")}.`;
    return enemies[Number(words[0]) - 1]?.index ?? remark(missing);
  }
  let meant: readonly Enemy[] = enemies;
  if (words.length > 0 && !["monster", "enemy", "it"].includes(words.join(""))) {
    const named = enemies.map(nameable);
    const { things } = match(words, named);
    meant = (things.length > 0 ? things : [misspelled(words, named) ?? []].flat()).map(({ value }) => value);
    if (meant.length === 0) return puzzled(`No enemy here is called ${quoted(words.join(" "))}.`);
  }
  const standing = meant.filter((enemy) => enemy.standing);
  if (standing.length < 2) return (standing[0] ?? (meant[0] as Enemy)).index;
  // The fallen are listed too, so that an answer's number is the enemy's own.
  const options = enemies.map(({ name, hp, maxHp, index }) => ({
    label: `${name} (${hp > 0 ? `${hp}/${maxHp} HP` : "fallen"})`,
    line: `${stem} ${index + 1}`,
  }));
  return asking("Which enemy?", options, stem);
}

export function parseAttack(game: Game, rest: readonly string[]): Parsed {
  const enemy = game.state.battle ? target(game, partAt(rest, ["with"], [])[0], "attack") : 0;
  return typeof enemy === "number" ? doing({ verb: "attack", enemy }) : enemy;
}

export function parseCast(game: Game, rest: readonly string[]): Parsed {
  const spells = game.itemsHeld.filter((item) => item instanceof Spell);
  let [what, whom] = partAt(rest, ["on", "at", "against"], spells);
  // The linking word may be left out before a number: `cast heat wave 2`.
  if (what.length > 1 && /^\d+$/.test(what.at(-1) ?? "") && match(what, spells).fit < Fit.part)
    [what, whom] = [what.slice(0, -1), what.slice(-1)];
  const spell = resolve(game, what, spells, { verb: "cast", tail: rest.slice(what.length).join(" ") });
  if (isParsed(spell)) return spell;
  if (!(spell instanceof Spell)) return remark("That is not a spell.");
  // A cast that is bound to be refused needs no target.
  const aimed = game.state.battle && !whyNotCast(game, spell);
  const enemy = aimed
    ? target(game, whom, `cast ${spell.name} on`)
    : game.enemies.findIndex((each) => each.standing);
  return typeof enemy === "number" ? doing({ verb: "cast", spell, enemy }) : enemy;
}

import type { Game } from "../../engine/game.js";
import { whyNotCast } from "../../engine/handlers/combat.js";
import { Spell } from "../../engine/model/item.js";
import { listed } from "../../engine/text.js";
import { Fit, match, partAt } from "../names/matching.js";
import { isParsed, resolve } from "../names/nouns.js";
import { asking, doing, type Parsed, puzzled, quoted, remark } from "../parsed.js";
import { blowNote } from "./labels.js";
import { enemiesCalled, isNumber, itemsOfSort } from "./targets.js";

/** An enemy's index, from its number, name or class, or from there being only one. */
function target(game: Game, words: readonly string[], spell: Spell | null): number | Parsed {
  const { enemies } = game;
  const meant = enemiesCalled(game, words);
  const [first] = meant;
  if (!first) {
    const numbers = enemies.filter((enemy) => enemy.standing).map(({ index }) => `${index + 1}`);
    return isNumber(words)
      ? remark(`There is no enemy ${quoted(words.join(" "))}. Pick ${listed(numbers, "or")}.`)
      : puzzled(`No enemy here is called ${quoted(words.join(" "))}.`);
  }
  const standing = meant.filter((enemy) => enemy.standing);
  if (standing.length < 2) return (standing[0] ?? first).index;
  const stem = spell ? `cast ${spell.name} on` : "attack";
  // The fallen are listed too, so that an answer's number is the enemy's own.
  const options = enemies.map((enemy) => ({
    label: `${enemy.name} (${enemy.standing ? `${enemy.hp}/${enemy.maxHp} HP: ${blowNote(game, enemy, spell)}` : "fallen"})`,
    line: `${stem} ${enemy.index + 1}`,
  }));
  return asking("Which enemy?", options, stem);
}

function spellsHeld(game: Game): Spell[] {
  return game.itemsHeld.filter((item) => item instanceof Spell);
}

/** Whether the words name a spell that the party has, or an element. */
export function namesSpell(game: Game, words: readonly string[]): boolean {
  const spells = spellsHeld(game);
  return match(words, spells).fit >= Fit.part || !!itemsOfSort(words, spells)?.length;
}

export function parseAttack(game: Game, rest: readonly string[]): Parsed {
  if (!game.state.battle) return doing({ verb: "attack", enemy: 0 });
  const [whom, means] = partAt(rest, ["with", "using"], []);
  if (namesSpell(game, means))
    return parseCast(game, [...means, ...(whom.length > 0 ? ["on", ...whom] : [])]);
  const enemy = target(game, whom[0] === "at" ? whom.slice(1) : whom, null);
  return typeof enemy === "number" ? doing({ verb: "attack", enemy }) : enemy;
}

export function parseCast(game: Game, rest: readonly string[]): Parsed {
  const spells = spellsHeld(game);
  let [what, whom] = partAt(rest, ["on", "at", "against"], spells);
  // The linking word may be left out: `cast heat wave 2`, `cast fire dragon`.
  for (let at = what.length - 1; at > 0 && whom.length === 0 && !namesSpell(game, what); at--) {
    const [head, tail] = [what.slice(0, at), what.slice(at)];
    if (isNumber(tail) || (namesSpell(game, head) && enemiesCalled(game, tail).length > 0))
      [what, whom] = [head, tail];
  }
  const spell = spellCalled(game, what, rest.slice(what.length).join(" "));
  if (isParsed(spell)) return spell;
  // A cast that is bound to be refused needs no target.
  const aimed = game.state.battle && !whyNotCast(game, spell);
  const enemy = aimed ? target(game, whom, spell) : game.enemies.findIndex((each) => each.standing);
  return typeof enemy === "number" ? doing({ verb: "cast", spell, enemy }) : enemy;
}

/** An element means the strongest spell of it that the hero can cast. */
function spellCalled(game: Game, words: readonly string[], tail: string): Spell | Parsed {
  const spells = spellsHeld(game);
  const sort = match(words, spells).fit === Fit.whole ? null : itemsOfSort(words, game.hero.inventory);
  const own = sort?.filter((item) => item instanceof Spell).sort((a, b) => b.damage - a.damage) ?? [];
  const [strongest] = own;
  if (strongest && own.every(({ element }) => element === strongest.element))
    return own.find((spell) => !whyNotCast(game, spell)) ?? strongest;
  if (strongest)
    return asking(
      "Cast what?",
      own.map(({ name }) => ({ label: name, line: `cast ${name} ${tail}`.trim() })),
      "cast",
    );
  if (sort && match(words, spells).fit === Fit.none)
    return remark(`${game.world.party ? `${game.hero.name} knows` : "You know"} no such spell.`);
  const spell = resolve(game, words, spells, { verb: "cast", tail });
  return isParsed(spell) || spell instanceof Spell ? spell : remark("That is not a spell.");
}

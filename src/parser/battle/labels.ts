import type { Action } from "../../engine/actions/action.js";
import { heroDamage, runningCost, spanOf } from "../../engine/battle/forecast.js";
import type { Game } from "../../engine/game.js";
import { resalePrice } from "../../engine/handlers/market.js";
import type { Enemy } from "../../engine/model/enemy.js";
import { Potion, type Spell } from "../../engine/model/item.js";

/** What a blow would deal, and the chance that it misses. */
export function blowNote(game: Game, enemy: Enemy, spell: Spell | null): string {
  const miss = Math.round(enemy.dodgeChance * 100);
  const catches = [
    miss > 0 ? `, ${miss}% miss` : "",
    !spell && enemy.stance?.counter ? ", it strikes back" : "",
  ];
  return `${spanOf(heroDamage(game, game.hero, enemy, spell))} damage${catches.join("")}`;
}

/** The damage to each standing enemy, in their order. */
function blowsNote(game: Game, spell: Spell | null): string {
  const standing = game.enemies.filter((enemy) => enemy.standing);
  if (standing.length === 1) return blowNote(game, standing[0] as Enemy, spell);
  const each = standing.map(
    (enemy) =>
      `${spanOf(heroDamage(game, game.hero, enemy, spell))}${!spell && enemy.stance?.counter ? ", struck back" : ""}`,
  );
  return `damage ${each.join(" / ")}`;
}

/** A menu's label, with what the action would deal, cost, restore or pay. */
export function labelled(game: Game, { command }: Action, label: string): string {
  switch (command.verb) {
    case "attack":
      return `${label} (${blowsNote(game, null)})`;
    case "cast":
      return `${label} (${command.spell.mana} MP, ${blowsNote(game, command.spell)})`;
    case "run": {
      const cost = runningCost(game);
      if (cost.max === 0) return game.world.figures.partingBlow > 0 ? `${label} (free now)` : label;
      return `${label} (${cost.max >= game.hero.hp ? "may kill you" : `costs ${spanOf(cost)} HP`})`;
    }
    case "sell":
      return `${label} (${resalePrice(game, command.item)} gold)`;
    case "drink": {
      const { item } = command;
      const [only, other] = item instanceof Potion ? item.attributes : [];
      const unit = other ? undefined : only === "health" ? "HP" : only === "mana" ? "MP" : undefined;
      const known = item instanceof Potion && item.ware && unit && item.amount < Number.MAX_SAFE_INTEGER;
      return known ? `${label} (+${item.amount} ${unit})` : label;
    }
    default:
      return label;
  }
}

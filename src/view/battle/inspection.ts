import { type Ability, PLAIN_ATTACK } from "../../engine/battle/ability.js";
import type { Subject } from "../../engine/battle/battle-events.js";
import { calledBy, type EnemyKind } from "../../engine/battle/enemy-kind.js";
import { enemyDamage, heroDamage, spanOf } from "../../engine/battle/forecast.js";
import type { Game } from "../../engine/game.js";
import type { Enemy } from "../../engine/model/enemy.js";
import type { Hero } from "../../engine/model/hero.js";
import { holds } from "../../engine/rules/condition.js";
import { filled } from "../../engine/rules/wording.js";
import { listed } from "../../engine/text.js";
import { type Block, text } from "../blocks.js";
import { wareFacts } from "../market.js";
import { packOf, partyTable } from "../party.js";
import { marks } from "./intents.js";
import { percent, traitsOf } from "./words.js";

/** What `examine` tells of an enemy, a hunt's quarry, a ware or a hero. */
export function inspection(game: Game, subject: Subject): Block[] {
  if ("ware" in subject) return wareFacts(game, subject.ware);
  if ("enemy" in subject) return enemyFacts(game, game.enemies[subject.enemy] as Enemy);
  if ("hero" in subject) {
    const hero = game.heroes[subject.hero] as Hero;
    return [partyTable(game, [hero]), packOf(hero)];
  }
  const { quarry } = subject;
  return [...new Set([quarry, ...(quarry.escort ?? [])])].map((kind) => {
    const words = [kind.description && filled(game, kind.description), ...habits(game, kind)];
    return text("prose", `${kind.names[0]}: ${words.filter(Boolean).join(" ") || "Nothing is known of it."}`);
  });
}

function enemyFacts(game: Game, enemy: Enemy): Block[] {
  const { kind, name, hp, maxHp, trait, dodgeChance } = enemy;
  const { hero } = game;
  const description = kind.looks?.get(name) ?? kind.description;
  const facts = [
    `${hp}/${maxHp} HP`,
    `hits ${hero.name} for ${spanOf(enemyDamage(game, enemy, hero))}`,
    `takes ${spanOf(heroDamage(game, hero, enemy))} from ${hero.name}'s attack`,
    ...(dodgeChance > 0 ? [`dodges ${percent(dodgeChance)}`] : []),
  ];
  const figures = `${name}${trait ? ` (${trait})` : ""}${marks(game, enemy)}: ${hp > 0 ? facts.join(", ") : "fallen"}.`;
  return [
    ...(description ? [text("prose", filled(game, description))] : []),
    text("things", [figures, ...habits(game, kind)].join(" ")),
  ];
}

function habits(game: Game, kind: EnemyKind): string[] {
  const known = (kind.abilities ?? []).filter(
    ({ name, when }) => name !== PLAIN_ATTACK.name && holds(game, when),
  );
  const abilities = [...new Set(known.map(summary))];
  return [traitsOf(kind) ?? [], abilities.length > 0 ? `Uses ${listed(abilities)}.` : []].flat();
}

function summary(ability: Ability): string {
  const { name, power, everyone, windUp, poison, pierces, drains, guard, counter, heals, interrupt } =
    ability;
  const parts = [
    windUp !== null && "after a wind-up",
    everyone ? "hits everyone" : power > 1 && `x${power} damage`,
    pierces && "can't be defended",
    poison && "poisons",
    drains && "drains life",
    guard && "blunts weapons",
    counter > 0 && "strikes back",
    heals && "heals",
    calledBy(ability.then).length > 0 && "calls help",
    interrupt && "can be interrupted",
  ].filter(Boolean);
  return parts.length > 0 ? `${name} (${parts.join(", ")})` : name;
}

import { PLAIN_ATTACK } from "../../engine/battle/ability.js";
import type { BattleEvent } from "../../engine/battle/battle-events.js";
import type { EnemyState } from "../../engine/battle/battle-state.js";
import type { Concern } from "../../engine/battle/concerns.js";
import { formulasOf } from "../../engine/battle/formulas.js";
import type { GameEvent } from "../../engine/events.js";
import type { Game } from "../../engine/game.js";
import type { Modifier } from "../../engine/model/entity.js";
import { reply } from "../../engine/replies.js";
import { filled } from "../../engine/rules/wording.js";
import { capitalised, listed } from "../../engine/text.js";
import { type Block, text } from "../blocks.js";
import { bossOddsLine, type SquareEvent, squareLines } from "../dungeon.js";
import { huntBoard } from "../hunts.js";
import { agree, an, the } from "../words.js";
import { gearLines } from "./gear.js";
import { inspection } from "./inspection.js";
import { roundLines } from "./rounds.js";
import { heroDoes, subjectOf, traitsOf } from "./words.js";

export { TERRAIN_TEXTS } from "../dungeon.js";

type Of<Type> = Extract<GameEvent, { type: Type }>;

/** Words for whatever happens in battles and markets, to gear, and on the squares of a lettered map. */
export function battleEventBlocks(game: Game, event: BattleEvent | SquareEvent): Block[] {
  const foe = (enemy: EnemyState): string => capitalised(the(subjectOf(game, enemy)));
  const does = (enemy: EnemyState, one: string, many: string): string =>
    `${foe(enemy)} ${agree(subjectOf(game, enemy), one, many)}`;
  switch (event.type) {
    case "appeared":
      return appearance(game, event);
    case "blow":
      return [blowLine(game, event)];
    case "ability":
      return [text("prose", event.text)];
    case "interrupted":
      return [text("good", `${does(event.enemy, "is", "are")} interrupted: no ${event.ability.name}!`)];
    case "countered":
      return [text("bad", `${does(event.enemy, "strikes", "strike")} back at once.`)];
    case "reeling":
      return [text("good", `Parried! ${does(event.enemy, "reels", "reel")}, wide open.`)];
    case "mended": {
      const whom = event.other
        ? `${does(event.enemy, "heals", "heal")} ${the(subjectOf(game, event.other))} by`
        : null;
      return [text("bad", `${whom ?? does(event.enemy, "regains", "regain")} ${event.healed} HP.`)];
    }
    case "defended":
      return [text("prose", `${event.hero.name} defends.`)];
    case "poisoned":
      return [text("bad", `${event.hero.name} is poisoned!`)];
    case "poison": {
      const { name, hp } = event.hero;
      return [
        text("bad", `${name} takes ${event.damage} damage from poison.${hp === 0 ? ` ${name} falls!` : ""}`),
      ];
    }
    case "round":
      return roundLines(game, event);
    case "handed-back":
      return [text("notice", concernText(game, event.concern))];
    case "fled":
      return [text("notice", flightLine(event))];
    case "turned-to-run":
      return [text("notice", reply(game, "turned-to-run"))];
    case "caught":
      return [text("bad", reply(game, "cut-off"))];
    case "stalemate":
      return [text("notice", reply(game, "stalemate"))];
    // Spoils that can never be spent would only come between the last blow and the ending.
    case "victory":
      return game.playing ? spoils(game, event) : [];
    case "level":
      return game.playing ? [levelLine(game, event)] : [];
    case "boss-odds":
      return bossOddsLine(game, event);
    case "hunts":
      return huntBoard(game, event.postings);
    case "inspected":
      return inspection(game, event.subject);
    case "room":
    case "floor":
    case "floor-name":
    case "fountain":
      return squareLines(game, event);
    default:
      return gearLines(game, event);
  }
}

function flightLine({ direction, back, random }: Of<"fled">): string {
  const where = [direction, back && "back the way you came"].filter(Boolean).join(", ");
  if (!random) return `You run away!${where && ` You go ${where}.`}`;
  return `You run away! You can't pick the way${where && `: chance takes you ${where}`}.`;
}

function appearance(game: Game, { enemy, trait, text: words }: Of<"appeared">): Block[] {
  const subject = subjectOf(game, enemy);
  const kind = game.world.enemies.get(enemy.kind);
  const sighting =
    game.world.battle === "party"
      ? `${capitalised(an(subject))} (level ${enemy.level}${trait ? ` ${trait}` : ""}) ${agree(subject, "attacks", "attack")}!`
      : reply(game, "enemy-appears", { thing: subject, enemy: an(subject) });
  const look = kind?.looks?.get(enemy.name);
  const intro = look ? filled(game, look) : words;
  const elements = kind && traitsOf(kind);
  return [
    text("bad", elements ? `${sighting} ${elements}` : sighting),
    ...(intro ? [text("prose", intro)] : []),
  ];
}

const MODIFIERS: Readonly<Record<Modifier, string>> = {
  weak: "its weakness",
  resisted: "resisted",
  guarded: "on its guard",
  reeling: "wide open",
  defended: "defended",
};

function blowLine(game: Game, { by, blow, enemy, spell, ability }: Of<"blow">): Block {
  const subject = subjectOf(game, enemy);
  const means = ability && ability.name !== PLAIN_ATTACK.name ? ` with ${ability.name}` : "";
  const values = { thing: subject, name: by === "hero" ? blow.attacker : blow.target, spell: spell?.name };
  const deed = by === "enemy" ? "enemy" : spell ? "spell" : "hero";
  if (blow.dodged) return text("prose", reply(game, `${deed}-misses`, values));
  const why = blow.modifiers ? ` (${blow.modifiers.map((each) => MODIFIERS[each]).join(", ")})` : "";
  const cut = spell && !blow.fell && enemy.cuts?.includes(spell.cuts) ? `, and cuts its ${spell.cuts}` : "";
  const fall = blow.fell ? ` ${reply(game, by === "hero" ? "enemy-falls" : "hero-falls", values)}` : "";
  const tone = by === "enemy" && blow.damage > 0 ? "bad" : blow.fell ? "good" : "prose";
  const hit = reply(game, `${deed}-hits`, { ...values, means, damage: blow.damage, notes: why + cut });
  return text(tone, hit + fall);
}

function spoils(game: Game, { gold, experience }: Of<"victory">): Block[] {
  const gains = `${experience} experience and ${gold} gold`;
  if (formulasOf(game.world).recovers)
    return [text("good", `Victory! Every hero is restored, and gains ${gains}.`)];
  if (experience === 0) return gold > 0 ? [text("good", `You collect ${gold} gold.`)] : [];
  const { record, nextLevelCost } = game.hero;
  const toGo = `${nextLevelCost - record.experience} more for level ${record.level + 1}`;
  return [text("good", `You gain ${gold > 0 ? `${gold} gold and ` : ""}${experience} experience (${toGo}).`)];
}

function levelLine(game: Game, { before, after }: Of<"level">): Block {
  const { recovers } = formulasOf(game.world);
  const bonus = (level: number): number => Math.floor((level - 1) * game.world.figures.levelDamage);
  const skills = (["strength", "dexterity", "agility"] as const).map(
    (skill) => [skill, after[skill] - before[skill]] as const,
  );
  const gains = [
    ["HP", after.maxHp - before.maxHp] as const,
    ["MP", after.maxMp - before.maxMp] as const,
    ...(recovers ? skills : [["damage", bonus(after.level) - bonus(before.level)] as const]),
  ].flatMap(([name, gain]) => (gain > 0 ? `+${gain} ${name}` : []));
  const reached = `${heroDoes(game, after, "reach", "reaches")} level ${after.level}`;
  return text("good", `${reached}: ${listed(gains)}${recovers ? "" : ", and you are fully restored"}!`);
}

function concernText(game: Game, { kind, who }: Concern): string {
  if (kind === "fall" || kind === "blow")
    return reply(game, `held-back-${kind}`, { target: game.world.party ? game.heroes[who]?.name : "you" });
  const enemy = game.enemies[who];
  return reply(game, `held-back-${kind}`, { enemy: enemy ? subjectOf(game, enemy.record) : "the enemy" });
}

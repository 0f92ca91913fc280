import { PLAIN_ATTACK } from "../../engine/battle/ability.js";
import type { BattleEvent } from "../../engine/battle/battle-events.js";
import type { EnemyState } from "../../engine/battle/battle-state.js";
import { formulasOf } from "../../engine/battle/formulas.js";
import type { GameEvent } from "../../engine/events.js";
import type { Game } from "../../engine/game.js";
import type { Modifier } from "../../engine/model/entity.js";
import { filled } from "../../engine/rules/wording.js";
import { capitalised, listed } from "../../engine/text.js";
import { type Block, text } from "../blocks.js";
import { bossOddsLine, type SquareEvent, squareLines } from "../dungeon.js";
import { huntBoard } from "../hunts.js";
import { agree, an, the } from "../words.js";
import { gearLines } from "./gear.js";
import { inspection } from "./inspection.js";
import { roundLines } from "./rounds.js";
import { elementsOf, heroDoes, subjectOf } from "./words.js";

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
      return [text("notice", "You hold back: this turn wants some thought.")];
    case "fled":
      return [text("notice", flightLine(event))];
    case "turned-to-run":
      return [text("notice", "You turn your back to run.")];
    case "caught":
      return [text("bad", "You try to run, but the way is cut off!")];
    case "stalemate":
      return [text("notice", "The fight drags on, and neither side is near winning it.")];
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
      : `${capitalised(an(subject))} ${agree(subject, "appears", "appear")}!`;
  const look = kind?.looks?.get(enemy.name);
  const intro = look ? filled(game, look) : words;
  const elements = kind && elementsOf(kind);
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
  const [attacker, target] =
    by === "hero" ? [blow.attacker, the(subject)] : [capitalised(the(subject)), blow.target];
  const verb = (word: string): string => (by === "hero" ? `${word}s` : agree(subject, `${word}s`, word));
  const deed = spell ? `casts ${spell.name} on` : verb(blow.dodged ? "attack" : "hit");
  const means = ability && ability.name !== PLAIN_ATTACK.name ? ` with ${ability.name}` : "";
  if (blow.dodged) return text("prose", `${attacker} ${deed} ${target}, who dodges.`);
  const why = blow.modifiers ? ` (${blow.modifiers.map((each) => MODIFIERS[each]).join(", ")})` : "";
  const cut = spell && !blow.fell && enemy.cuts?.includes(spell.cuts) ? `, and cuts its ${spell.cuts}` : "";
  const end = by === "hero" ? `${agree(subject, "is", "are")} defeated` : "falls";
  const fall = blow.fell ? ` ${capitalised(target)} ${end}!` : "";
  const tone = by === "enemy" && blow.damage > 0 ? "bad" : blow.fell ? "good" : "prose";
  return text(tone, `${attacker} ${deed} ${target}${means} for ${blow.damage} damage${why}${cut}.${fall}`);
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

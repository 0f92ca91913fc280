import { type Ability, PLAIN_ATTACK, pointsOf } from "../../engine/battle/ability.js";
import { calledBy } from "../../engine/battle/enemy-kind.js";
import { enemyDamage, mostInTime, spanOf, threatOf } from "../../engine/battle/forecast.js";
import type { Range } from "../../engine/dice.js";
import type { Game } from "../../engine/game.js";
import { the } from "../../engine/grammar.js";
import type { Enemy } from "../../engine/model/enemy.js";
import type { Hero } from "../../engine/model/hero.js";
import { counted, listed } from "../../engine/text.js";
import { type Block, text } from "../blocks.js";
import { shortNames } from "../party.js";
import { battleBlock } from "../status.js";
import { agree } from "../words.js";
import { bandOf, percent, subjectOf } from "./words.js";

/** An enemy's `intent` in JSON. */
export interface IntentReport {
  name: string;
  /** `wind-up` comes to `ready` next round. */
  stage: "wind-up" | "ready" | "interrupted";
  /** As the screen gives it. */
  text: string;
  /** The heroes that its blow is aimed at; empty if it has no blow, and null if the dice will choose. */
  targets: string[] | null;
  /** The least and most that each blow takes from its target, undefended. */
  damage: [number, number] | null;
  /** The damage that would still stop it. */
  interrupt: number | null;
  guard: boolean;
  pierces: boolean;
}

/** What each enemy is about to do, then both sides' HP, then whose turn it is. */
export function battleScene(game: Game): Block[] {
  const { state, hero, enemies } = game;
  const standing = enemies.filter((enemy) => enemy.standing);
  const opening = game.heroes.every((each) => each.index >= hero.index || !each.standing);
  const forecast = standing.some(({ ability }) => ability)
    ? intentLines(game, standing, opening ? intentText : reminderText)
    : opening
      ? [plainBlows(game, standing)]
      : [];
  const poisoned = game.heroes.flatMap(({ name, poison }) =>
    poison
      ? text(
          "bad",
          `${name} is poisoned: ${poison.damage} damage a round, for ${counted(poison.rounds, "more round")}.`,
        )
      : [],
  );
  const turn =
    state.heroes.length > 1 ? [text("question", `Round ${state.battle?.round}: ${hero.name}'s turn.`)] : [];
  return [...forecast, ...poisoned, battleBlock(game), ...turn];
}

/** Enemies that are alike and will do alike share a line. */
function intentLines(game: Game, enemies: readonly Enemy[], words: typeof reminderText): Block[] {
  const numbers = new Map<string, number[]>();
  for (const enemy of enemies) {
    const said = words(game, enemy);
    const line = `${enemy.name}${marks(game, enemy)} ${said}.`;
    if (said) numbers.set(line, [...(numbers.get(line) ?? []), enemy.index + 1]);
  }
  return [...numbers].map(([line, all]) =>
    text("things", game.enemies.length > 1 ? `${all.join(", ")}. ${line}` : line),
  );
}

/** Later in a round, only what this hero can do something about. */
function reminderText(game: Game, enemy: Enemy): string | null {
  const { hero } = game;
  const { ability, stance } = enemy;
  const threat = stance && !stance.pierces && (stance.power > 1 || stance.poison) && threatOf(game, enemy);
  const aimed = threat && (threat.targets?.some(({ index }) => index === hero.index) ?? true);
  const blow = aimed && enemyDamage(game, enemy, hero, threat.power);
  const parts = [
    blow &&
      `${spanOf(blow)} to ${whoOf(game, [hero])}, or ${spanOf(enemyDamage(game, enemy, hero, threat.power, true))} defended`,
    ...(blow && blow.max >= hero.hp
      ? [`${lethal(game, [hero])}${hope(game, enemy, [hero], threat.power)}`]
      : []),
    ...(stance ? guardParts(game, enemy, stance) : []),
    interruptText(game, enemy),
  ].filter(Boolean);
  return ability && parts.length > 0 ? `(${ability.name}): ${parts.join("; ")}` : null;
}

function plainBlows(game: Game, enemies: readonly Enemy[]): Block {
  const blows = enemies.map((enemy) => {
    const times = enemy.blows > 1 ? ` (${enemy.blows} blows a round)` : "";
    return `${spanOf(enemyDamage(game, enemy, game.hero))} from ${the(subjectOf(game, enemy.record))}${times}${marks(game, enemy)}`;
  });
  return text(
    "things",
    `Damage to expect${game.world.party ? ` on ${game.hero.name}` : ""}: ${listed(blows)}.`,
  );
}

/** What spells have cut, and an opening. */
export function marks({ world: { figures } }: Game, { record }: Enemy): string {
  const { cuts = [], reeling } = record;
  const all = [...new Set(cuts)].map((figure) => {
    const times = cuts.filter((cut) => cut === figure).length;
    return `${figure} -${percent(1 - (1 - figures.spellCut) ** times)}`;
  });
  if (reeling) all.push(`reeling: takes x${figures.reeling}`);
  return all.length > 0 ? ` [${all.join(", ")}]` : "";
}

/** What follows the enemy's name: "will use Maul: 9-15 damage, or 2-3 defended". */
export function intentText(game: Game, enemy: Enemy): string {
  const ability = enemy.ability ?? PLAIN_ATTACK;
  const stage = enemy.record.intent?.stage;
  const is = agree(subjectOf(game, enemy.record), "is", "are");
  if (stage === "interrupted") return `${is} interrupted, and will do nothing`;
  const details = [...blowText(game, enemy, ability), ...otherParts(game, enemy, ability)].join("; ");
  const opening =
    stage === "wind-up"
      ? `${is} readying ${ability.name} for NEXT round`
      : ability.name === PLAIN_ATTACK.name
        ? "will attack"
        : `${ability.guard || ability.counter > 0 ? `${is} using` : "will use"} ${ability.name}`;
  return details ? `${opening}: ${details}` : opening;
}

function blowText(game: Game, enemy: Enemy, ability: Ability): string[] {
  const threat = threatOf(game, enemy);
  if (!threat) return [];
  const { heroes } = game;
  const exposed = threat.targets ?? heroes.filter(({ standing }) => standing);
  const damage = (hero: Hero, defending = false): Range =>
    enemyDamage(game, enemy, hero, threat.power, defending && !ability.pierces);
  const spread = (defending: boolean): string => {
    const all = exposed.map((hero) => damage(hero, defending));
    return spanOf({
      min: Math.min(...all.map(({ min }) => min)),
      max: Math.max(...all.map(({ max }) => max)),
    });
  };
  const whom = threat.targets ? whoOf(game, exposed) : "any one hero";
  const aim = `${spread(false)} ${heroes.length === 1 ? "damage" : `to ${whom}`}`;
  const times = threat.blows > 1 ? `${threat.blows} blows, each ` : "";
  const soon = enemy.record.intent?.stage !== "wind-up";
  const heavy = soon && (ability.power > 1 || (threat.targets && exposed.some(({ defending }) => defending)));
  const reels = ability.windUp === null ? "" : `, and it reels`;
  const defended = heavy ? ` (${spread(true)} if defended${reels})` : "";
  const shield = ability.pierces ? ", and can't be defended" : defended;
  const doomed =
    soon || ability.pierces ? exposed.filter((hero) => damage(hero, hero.defending).max >= hero.hp) : [];
  const dose = ability.poison && pointsOf(ability.poison, sufferer(game, enemy));
  return [
    `${times}${aim}${shield}`,
    ...lethal(game, doomed).map(
      (words) => `${words}${heavy && !ability.pierces ? hope(game, enemy, doomed, threat.power) : ""}`,
    ),
    ...(dose ? [`poison of ${dose} a round unless defended`] : []),
    ...(ability.drains ? ["drains as much for itself"] : []),
  ];
}

/** Whether defending would save the heroes whom a blow could fell. */
function hope(game: Game, enemy: Enemy, doomed: readonly Hero[], power: number): string {
  const lost = doomed.filter((hero) => enemyDamage(game, enemy, hero, power, true).max >= hero.hp);
  if (lost.length === 0) return " unless defended";
  return lost.length === doomed.length ? ", even if defended" : ` (${whoOf(game, lost)} even if defended)`;
}

/** Who is worst hurt may change before the heal comes, so among several it gives the most that any could get. */
function healText(game: Game, { heals, power, pierces }: Ability): string | null {
  if (!heals) return null;
  const side = game.enemies.filter(({ standing }) => standing);
  const most = Math.max(...side.map((each) => pointsOf(heals, each)));
  // Beside a blow that can be parried, a heal would seem to be parried with it.
  const anyway = power > 0 && !pierces ? ", defended or not" : "";
  return `heals ${side.length > 1 ? "the worst hurt by up to " : ""}${most} HP${anyway}`;
}

function whoOf(game: Game, heroes: readonly Hero[]): string {
  const all = heroes.length > 1 && heroes.length === game.heroes.filter(({ standing }) => standing).length;
  const names = shortNames(game.heroes);
  return all ? "everyone" : listed(heroes.map(({ index }) => names[index] ?? ""));
}

function lethal(game: Game, heroes: readonly Hero[]): string[] {
  const who = game.world.party ? whoOf(game, heroes) : "you";
  return heroes.length > 0 ? [`enough to fell ${who}`] : [];
}

/** The hero whose figures are shown: the one aimed at, or else the one whose turn it is. */
function sufferer(game: Game, enemy: Enemy): Hero {
  const targets = threatOf(game, enemy)?.targets;
  return (targets?.length === 1 && targets[0]) || game.hero;
}

function guardParts(game: Game, enemy: Enemy, ability: Ability): string[] {
  const counter = ability.counter > 0 && enemyDamage(game, enemy, game.hero, ability.counter);
  return [
    ...(ability.guard ? [`weapons do ${percent(game.world.figures.guard)}`] : []),
    ...(counter ? [`answers a weapon with ${spanOf(counter)} damage`] : []),
    ...lethal(game, counter && counter.max >= game.hero.hp ? [game.hero] : []),
  ];
}

function otherParts(game: Game, enemy: Enemy, ability: Ability): string[] {
  const called = calledBy(ability.then);
  return [
    ...guardParts(game, enemy, ability),
    healText(game, ability),
    called.length > 0 && `calls ${bandOf(game, called)}`,
    interruptText(game, enemy),
  ].filter((part) => typeof part === "string");
}

function interruptText(game: Game, enemy: Enemy): string | null {
  const { toInterrupt, hp } = enemy;
  if (toInterrupt === null) return null;
  const [needed, most] = [Math.min(toInterrupt, hp), mostInTime(game, enemy)];
  if (most < needed) return `too much to stop (it takes ${needed} damage, and you can deal about ${most})`;
  return toInterrupt < hp ? `${needed} more damage stops it` : `only a kill stops it (${hp} more damage)`;
}

export function intentReport(game: Game, enemy: Enemy): IntentReport | null {
  const { ability, record } = enemy;
  if (!ability || !record.intent) return null;
  const threat = threatOf(game, enemy);
  const damage = threat && enemyDamage(game, enemy, sufferer(game, enemy), threat.power);
  return {
    name: ability.name,
    stage: record.intent.stage,
    text: `${enemy.name} ${intentText(game, enemy)}.`,
    targets: threat ? (threat.targets?.map(({ name }) => name) ?? null) : [],
    damage: damage && [damage.min, damage.max],
    interrupt: enemy.toInterrupt,
    guard: enemy.stance?.guard ?? false,
    pierces: ability.pierces,
  };
}

import { concernsOf, lastChance, newConcern } from "../battle/concerns.js";
import { type EnemyKind, leadsBand } from "../battle/enemy-kind.js";
import { formulasOf } from "../battle/formulas.js";
import { bestMove } from "../battle/tactics.js";
import type { Refusal } from "../events.js";
import type { Game } from "../game.js";
import { get, put } from "../int-map.js";
import type { Enemy } from "../model/enemy.js";
import type { Blow } from "../model/entity.js";
import type { Spell } from "../model/item.js";
import type { Place } from "../places/geography.js";
import { escapes, isEvident, waysFrom } from "../places/ways.js";
import { apply } from "../rules/apply.js";
import { filled } from "../rules/wording.js";
import { dispatch } from "./dispatch.js";
import { endRound, strikeAtRunners } from "./enemy-turn.js";
import { notInHand } from "./items.js";
import { describe } from "./looking.js";
import { move } from "./movement.js";
import { reward } from "./rewards.js";
import { clearSquare } from "./squares.js";
import { finish } from "./turn.js";

/** `fight` hands back after this many actions, in case neither side can win. */
export const LONGEST_FIGHT = 3000;

function whyNotTarget(game: Game, index: number): Refusal | null {
  if (!game.state.battle) return { code: "no-battle" };
  const enemy = game.state.battle.enemies[index];
  if (!enemy) return { code: "no-target" };
  return enemy.hp > 0 ? null : { code: "fallen", name: enemy.name };
}

export function attack(game: Game, index: number): Refusal | null {
  const enemy = game.enemies[index] as Enemy;
  return whyNotTarget(game, index) ?? land(game, enemy, game.hero.attack(enemy), null);
}

export function whyNotCast(game: Game, spell: Spell): Refusal | null {
  const { hero } = game;
  const who = { item: spell, hero: hero.index };
  if (!hero.holds(spell)) return notInHand(game, hero, spell);
  if (hero.record.level < spell.level) return { code: "level-too-low", ...who };
  return hero.record.mp < spell.mana ? { code: "no-mana", ...who } : null;
}

export function cast(game: Game, spell: Spell, index: number): Refusal | null {
  const enemy = game.enemies[index] as Enemy;
  return (
    whyNotTarget(game, index) ??
    whyNotCast(game, spell) ??
    land(game, enemy, game.hero.cast(spell, enemy), spell)
  );
}

function land(game: Game, enemy: Enemy, blow: Blow, spell: Spell | null): null {
  game.tell({ type: "blow", by: "hero", blow, enemy: enemy.record, spell, ability: null });
  if (!blow.fell) {
    react(game, enemy, blow, spell);
    return spendTurn(game);
  }
  const { kind } = enemy;
  const followers = kind.linchpin ? game.enemies.filter((other) => other.standing) : [];
  for (const other of followers) other.takeDamage(other.hp);
  const last = !game.enemies.some((other) => other.standing);
  if (kind.say) game.tell({ type: "said", text: filled(game, kind.say) });
  defeat(
    game,
    kind,
    followers.map((other) => other.kind),
  );
  // What its defeat set off may be a new battle, in which the hero has yet to act.
  return last ? null : spendTurn(game);
}

/** An enemy that is hit may lose its intent, or answer at once. */
function react(game: Game, enemy: Enemy, { damage }: Blow, spell: Spell | null): void {
  const { ability, toInterrupt, record } = enemy;
  if (!ability || !record.intent) return;
  if (toInterrupt !== null) {
    const stage = damage >= toInterrupt ? "interrupted" : record.intent.stage;
    enemy.update({ intent: { ...record.intent, stage, taken: record.intent.taken + damage } });
    if (stage === "interrupted") game.tell({ type: "interrupted", enemy: record, ability });
  }
  if (spell || !enemy.stance?.counter) return;
  game.tell({ type: "countered", enemy: record, ability });
  const blow = enemy.attack(game.hero, ability.counter);
  game.tell({ type: "blow", by: "enemy", blow, enemy: record, spell: null, ability: null });
}

/** In a plain duel there is nothing to wait for. */
export function canDefend({ world, enemies }: Game): boolean {
  return formulasOf(world).recovers || enemies.some(({ standing, kind }) => standing && kind.abilities);
}

export function defend(game: Game): Refusal | null {
  const { battle } = game.state;
  if (!battle) return { code: "no-battle" };
  if (!canDefend(game)) return { code: "no-defending" };
  game.state.battle = { ...battle, defending: [...(battle.defending ?? []), battle.turn] };
  game.tell({ type: "defended", hero: game.hero.record });
  return spendTurn(game);
}

/** Beats an enemy without a blow: in this battle, or wherever it lives. */
export function rout(game: Game, kind: EnemyKind): void {
  const routed = game.enemies.filter((enemy) => enemy.kind === kind && enemy.standing);
  for (const enemy of routed) enemy.takeDamage(enemy.hp);
  if (routed.length === 0) {
    const homes = game.world.locations.filter((location) => game.enemiesIn(location).includes(kind));
    if (homes.length === 0 && game.state.defeated.has(kind.id)) return;
    for (const { index } of homes) evict(game, index, kind);
  }
  defeat(game, kind);
}

function evict({ state }: Game, index: number, kind: EnemyKind): void {
  state.slain = put(state.slain, index, [...(get(state.slain, index) ?? []), kind.id].sort());
}

function defeat(game: Game, kind: EnemyKind, followers: readonly EnemyKind[] = []): void {
  const { state, world, location, enemies } = game;
  const won = state.battle?.enemies.every(({ hp }) => hp === 0) ? state.battle : null;
  const leaders = enemies.map((enemy) => enemy.kind).filter(leadsBand);
  if (!won && leaders.includes(kind)) return;
  const kinds = new Set(won ? [kind, ...followers, ...leaders] : [kind]);
  for (const each of kinds) {
    if (!state.defeated.has(each.id)) state.defeated = new Set(state.defeated).add(each.id);
    if (game.enemiesIn(location).includes(each)) evict(game, location.index, each);
  }
  if (won) {
    state.battle = null;
    reward(game, won.enemies);
    if (game.terrain === "monster") clearSquare(game);
  }
  for (const each of kinds) apply(game, each.then, each);
  if (world.boss && [kind, ...followers].includes(world.boss)) finish(game, "goal");
}

/** Passes the turn to the next hero, or after the last of them to the enemies. Does nothing out of battle. */
export function spendTurn(game: Game): null {
  const { battle, heroes } = game.state;
  if (!battle) return null;
  const turn = heroes.findIndex(({ hp }, index) => index > battle.turn && hp > 0);
  if (turn < 0) endRound(game);
  else game.state.battle = { ...battle, turn };
  return null;
}

/** After harm from outside the battle: nobody may be left standing, or not the hero whose turn it is. */
export function settleBattle(game: Game): void {
  if (game.state.heroes.every(({ hp }) => hp === 0)) finish(game, "death");
  else if (!game.hero.standing) spendTurn(game);
}

/** After blows that a program has struck between turns. */
export function settleBlows(game: Game): null {
  const { enemies } = game;
  const kinds = enemies.every(({ standing }) => !standing) ? enemies.map(({ kind }) => kind) : [];
  settleBattle(game);
  for (const kind of new Set(kinds))
    if (game.playing && (game.state.battle || !game.state.defeated.has(kind.id))) defeat(game, kind);
  return null;
}

/** Plays the battle out, or until a turn wants an answer. What the player can see now does not stop it again this round. */
export function fight(game: Game): Refusal | null {
  if (!game.state.battle) return { code: "no-battle" };
  const { round } = game.state.battle;
  const seen = concernsOf(game);
  for (let actions = 0; game.state.battle && !game.riddle; actions++) {
    if (actions === LONGEST_FIGHT) {
      game.tell({ type: "stalemate" });
      break;
    }
    const { battle } = game.state;
    const concern =
      actions > 0 ? newConcern(game, battle.round === round ? seen : []) : !battle.warned && lastChance(game);
    if (concern) {
      if (concern.kind === "fall") game.state.battle = { ...battle, warned: true };
      game.tell({ type: "handed-back", concern });
      break;
    }
    dispatch(game, bestMove(game));
  }
  return null;
}

/** There is no slipping past enemies with intents: the heroes go back the way they came, if they can. */
function retreats(game: Game): Place[] {
  const places = escapes(game);
  const back = places.filter((place) => place === game.state.cameFrom);
  return back.length > 0 && game.enemies.some(({ ability }) => ability) ? back : places;
}

export function run(game: Game): Refusal | null {
  const { state, world, dice } = game;
  if (!state.battle) return { code: "no-battle" };
  const places = retreats(game);
  if (places.length === 0) return { code: "no-escape" };
  const { runChance } = formulasOf(world);
  if (runChance < 1 && !dice.chance(runChance, "hero")) {
    game.tell({ type: "caught" });
    endRound(game);
  } else if (!strikeAtRunners(game)) finish(game, "death");
  else {
    const to = dice.fleeTo(places);
    const by = waysFrom(game, state.place).find((way) => way.to === to && isEvident(game, way))?.by;
    const direction = typeof by === "string" ? by : null;
    game.tell({ type: "fled", direction, back: to === state.cameFrom, random: places.length > 1 });
    move(game, to, "flight");
    // Flight sets off nothing on a lettered square, so nothing else would say what is there.
    if (game.terrain && game.playing && !state.battle) describe(game, false);
  }
  return null;
}

import type { GameEvent } from "../engine/events.js";
import type { Game } from "../engine/game.js";
import { bossOdds, ODDS_OUT_OF, READY } from "../engine/handlers/encounters.js";
import type { Vitals } from "../engine/model/entity.js";
import { capitalised } from "../engine/text.js";
import { waysFrom } from "../engine/ways.js";
import { type Block, text } from "./blocks.js";
import { the } from "./words.js";

type BattleEvent = GameEvent & {
  readonly type: "appeared" | "blow" | "round" | "fled" | "caught" | "stalemate" | "victory" | "level";
};

export function battleLines(game: Game, event: BattleEvent): Block[] {
  const party = game.world.battle === "party";
  switch (event.type) {
    case "appeared": {
      const { name } = event.enemy;
      const article = /^(the|an?) /i.test(name) ? "" : /^[aeiou]/i.test(name) ? "An " : "A ";
      const sighting = party ? `${name} (level ${event.level}) attacks!` : `${article}${name} appears!`;
      return [text("bad", sighting), ...(event.text ? [text("prose", event.text)] : [])];
    }
    case "blow":
      return [blowLine(game, event)];
    case "round": {
      const standing = (side: readonly Vitals[]): string =>
        side
          .filter(({ hp }) => hp > 0)
          .map(({ name, hp }) => `${name} ${hp} HP`)
          .join(", ");
      return [
        text(
          "notice",
          `After round ${event.round}: ${standing(event.heroes)} against ${standing(event.enemies)}.`,
        ),
      ];
    }
    case "fled":
      return [text("notice", "You run away!")];
    case "caught":
      return [text("bad", "You try to run, but the way is cut off!")];
    case "stalemate":
      return [text("notice", "The fight drags on, and neither side is near winning it.")];
    case "victory":
      if (!party) return event.gold > 0 ? [text("good", `You collect ${event.gold} gold.`)] : [];
      return [
        text(
          "good",
          `Victory! Every hero is restored, and gains ${event.experience} experience and ${event.gold} gold.`,
        ),
      ];
    case "level":
      return [text("good", `${event.name} reaches level ${event.level}!`)];
  }
}

function blowLine(game: Game, { by, blow, spell }: Extract<GameEvent, { type: "blow" }>): Block {
  const titled = (name: string): string => (game.world.battle === "party" ? name : the({ name }));
  const attacker = by === "enemy" ? capitalised(titled(blow.attacker)) : blow.attacker;
  const target = by === "hero" ? titled(blow.target) : blow.target;
  const deed = spell ? `casts ${spell.name} on` : blow.dodged ? "attacks" : "hits";
  if (blow.dodged) return text("prose", `${attacker} ${deed} ${target}, who dodges.`);
  const cut = spell && !blow.fell ? `, and cuts its ${spell.cuts}` : "";
  const fall = blow.fell ? ` ${capitalised(target)} ${by === "hero" ? "is defeated" : "falls"}!` : "";
  const tone = by === "enemy" ? "bad" : blow.fell ? "good" : "prose";
  return text(tone, `${attacker} ${deed} ${target} for ${blow.damage} damage${cut}.${fall}`);
}

/** How the party would fare against the boss now. */
export function lairOdds(game: Game): Block[] {
  const { boss } = game.world;
  if (!boss || !game.playing || game.state.muster || game.state.battle) return [];
  const wins = bossOdds(game, boss);
  const share = wins === 0 ? "none of" : `about ${wins} in`;
  const odds = `As you stand, you would win ${share} ${ODDS_OUT_OF} battles with ${boss.names[0]}.`;
  if (wins >= READY) return [text("good", `${odds} You are ready.`)];
  const advice = game.world.trade ? " Win more battles and buy better gear first." : "";
  const verdict = wins * 2 > ODDS_OUT_OF ? "It would be a gamble." : "You are not ready.";
  return [text("bad", `${odds} ${verdict}${advice}`)];
}

/** For a party that is one step from the boss, or has fled into its doorway. */
export function lairWarning(game: Game): Block[] {
  const { world, state, map } = game;
  if (!world.boss || state.battle || map.floor !== map.floors.at(-1)) return [];
  if (map.letterOf(state.cell) === "f")
    return [text("bad", "You are at the mouth of the lair, unseen. Step away and back to go in.")];
  const way = waysFrom(game, state.spot).find(({ to }) => map.letterOf(to) === "f");
  return way ? [text("bad", `The lair is one step ${way.by}.`), ...lairOdds(game)] : [];
}

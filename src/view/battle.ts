import type { GameEvent } from "../engine/events.js";
import type { Game } from "../engine/game.js";
import { bossOdds, ODDS_OUT_OF, READY } from "../engine/handlers/encounters.js";
import type { Vitals } from "../engine/model/entity.js";
import { waysFrom } from "../engine/places/ways.js";
import { capitalised, listed } from "../engine/text.js";
import { type Block, text } from "./blocks.js";
import { shortNames } from "./party.js";
import { tally, the } from "./words.js";

type BattleEvent = GameEvent & {
  readonly type: "appeared" | "blow" | "round" | "fled" | "caught" | "stalemate" | "victory" | "level";
};

export function battleLines(game: Game, event: BattleEvent): Block[] {
  const party = game.world.battle === "party";
  switch (event.type) {
    case "appeared": {
      const { name } = event.enemy;
      const article = /^(the|an?) /i.test(name) ? "" : /^[aeiou]/i.test(name) ? "An " : "A ";
      const trait = game.enemies.find((enemy) => enemy.name === name)?.trait;
      const sort = `level ${event.level}${trait ? ` ${trait}` : ""}`;
      const sighting = party ? `${name} (${sort}) attacks!` : `${article}${name} appears!`;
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
      const sides = `${standing(event.heroes)} against ${standing(event.enemies)}`;
      return [text("notice", `After round ${event.round}${regained(game)}: ${sides}.`)];
    }
    case "fled":
      return [text("notice", "You run away!")];
    case "caught":
      return [text("bad", "You try to run, but the way is cut off!")];
    case "stalemate":
      return [text("notice", "The fight drags on, and neither side is near winning it.")];
    case "victory":
      // Spoils that can never be spent would only come between the last blow and the ending.
      if (!game.playing) return [];
      if (!party) return event.gold > 0 ? [text("good", `You collect ${event.gold} gold.`)] : [];
      return [
        text(
          "good",
          `Victory! Every hero is restored, and gains ${event.experience} experience and ${event.gold} gold.`,
        ),
      ];
    case "level":
      return game.playing ? [text("good", `${event.name} reaches level ${event.level}!`)] : [];
  }
}

function regained({ world }: Game): string {
  const { regain } = world.figures;
  return regain > 0 ? ` (heroes regain ${Math.round(regain * 100)}% of the HP and MP they have left)` : "";
}

/**
 * A party's battle that was fought out gets a row for each whole round, and only its last blows in words.
 * Gives what to show in place of each event that the rows stand for.
 */
export function abridged(game: Game, events: readonly GameEvent[]): Map<GameEvent, Block[]> | null {
  if (game.world.battle !== "party") return null;
  const isTurn = (event: GameEvent): boolean =>
    event.type === "drank" || (event.type === "blow" && event.by === "hero");
  if (events.filter(isTurn).length < 2) return null;
  const shown = new Map<GameEvent, Block[]>();
  let told: GameEvent[] = [];
  let round: GameEvent[] = [];
  const close = (): void => {
    const last = told.at(-1);
    for (const event of told) shown.set(event, event === last ? roundsTable(game, told) : []);
    [told, round] = [[], []];
  };
  for (const event of events) {
    // Other enemies need other columns.
    if (event.type === "appeared") close();
    else if (event.type === "blow" || event.type === "drank") round.push(event);
    else if (event.type === "round") told.push(...round.splice(0), event);
  }
  close();
  return shown;
}

function roundsTable(game: Game, events: readonly GameEvent[]): Block[] {
  const rounds = events.filter((event) => event.type === "round");
  const { heroes = [], enemies = [] } = rounds[0] ?? {};
  const rows = rounds.map((each) =>
    [each.round, ...[...each.heroes, ...each.enemies].map(({ hp }) => hp)].map(String),
  );
  const foes = enemies.map(({ name }) => (enemies.length > 1 ? (name.split(" ").at(-1) ?? name) : name));
  const spent = heroes.flatMap(({ name }) => {
    const spells = events.flatMap((event) =>
      event.type === "blow" && event.spell && event.blow.attacker === name ? [event.spell] : [],
    );
    const potions = events.flatMap((event) =>
      event.type === "drank" && event.hero.name === name ? [event.potion] : [],
    );
    const deeds = [
      ...(spells.length > 0 ? [`casts ${tally(spells)}`] : []),
      ...(potions.length > 0 ? [`drinks ${tally(potions)}`] : []),
    ];
    return deeds.length > 0 ? [`${name} ${listed(deeds)}.`] : [];
  });
  return [
    text("notice", `HP after each round${regained(game)}:`),
    { kind: "table", head: ["Round", ...shortNames(heroes), ...foes], rows },
    ...(spent.length > 0 ? [text("prose", spent.join(" "))] : []),
  ];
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
  if (!boss || !game.playing || game.state.partySetup || game.state.battle) return [];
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
  const { world, state } = game;
  if (!world.boss || state.battle) return [];
  if (game.terrain === "finish")
    return [text("bad", "You are at the mouth of the lair, unseen. Step away and back to go in.")];
  const way = waysFrom(game, state.place).find(({ to }) => to.location.terrain === "finish");
  return way ? [text("bad", `The lair is one step ${way.by}.`), ...lairOdds(game)] : [];
}

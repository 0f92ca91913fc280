import type { GameEvent } from "../../engine/events.js";
import type { Game } from "../../engine/game.js";
import { listed } from "../../engine/text.js";
import { type Block, text } from "../blocks.js";
import { shortNames } from "../party.js";
import { tally, the } from "../words.js";
import { subjectOf } from "./words.js";

/** What a round's row stands for. */
const IN_A_ROUND: ReadonlySet<GameEvent["type"]> = new Set([
  "blow",
  "drank",
  "ability",
  "interrupted",
  "countered",
  "mended",
  "poisoned",
  "poison",
]);

/** Everyone's HP follows, so a round's end needs words only the first time, to say why the heroes' has grown. */
export function roundLines(game: Game, { round }: Extract<GameEvent, { type: "round" }>): Block[] {
  return round === 1 && regained(game) ? [text("notice", `The round ends${regained(game)}.`)] : [];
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
  const isTurn = (event: GameEvent): boolean =>
    event.type === "drank" || (event.type === "blow" && event.by === "hero");
  if (!events.some(({ type }) => type === "round") || events.filter(isTurn).length < 2) return null;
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
    else if (IN_A_ROUND.has(event.type)) round.push(event);
    else if (event.type === "round") told.push(...round.splice(0), event);
  }
  close();
  return shown;
}

/** For each enemy, the last word of its name that no other name has. Namesakes get their numbers in the battle. */
export function columnHeads(names: readonly string[]): string[] {
  if (names.length === 1) return [...names];
  return names.map((name, at) => {
    const taken = names.filter((other) => other !== name).flatMap((other) => other.split(" "));
    const word = name.split(" ").findLast((each) => !taken.includes(each)) ?? name;
    return names.indexOf(name) === names.lastIndexOf(name) ? word : `${word} ${at + 1}`;
  });
}

function roundsTable(game: Game, events: readonly GameEvent[]): Block[] {
  const rounds = events.filter((event) => event.type === "round");
  const { heroes = [], enemies = [] } = rounds[0] ?? {};
  const rows = rounds.map((each) =>
    [each.round, ...[...each.heroes, ...each.enemies].map(({ hp }) => hp)].map(String),
  );
  const foes = columnHeads(enemies.map(({ name }) => name));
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
  const falls = events.flatMap((event) => {
    if (event.type === "poison") return event.hero.hp === 0 ? `${event.hero.name} falls to poison!` : [];
    if (event.type !== "blow" || event.by !== "enemy" || !event.blow.fell) return [];
    return `${event.blow.target} falls to ${event.ability?.name ?? the(subjectOf(game, event.enemy))}!`;
  });
  return [
    text("notice", `HP after each round${regained(game)}:`),
    { kind: "table", head: ["Round", ...shortNames(heroes), ...foes], rows },
    ...(spent.length > 0 ? [text("prose", spent.join(" "))] : []),
    ...(falls.length > 0 ? [text("bad", falls.join(" "))] : []),
  ];
}

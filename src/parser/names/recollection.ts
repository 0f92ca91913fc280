import type { GameEvent } from "../../engine/events.js";
import type { Game } from "../../engine/game.js";
import type { Location } from "../../engine/model/location.js";
import { remembered } from "../../engine/remembered.js";
import { filled } from "../../engine/rules/wording.js";
import { sentencesOf, tellsOf } from "./prose.js";

const TURNS_KEPT = 300;

interface Turn {
  readonly events: readonly GameEvent[];
  readonly location: Location;
}

/**
 * What the player has lately been told. It is no part of the state and is not saved, so it shapes only the replies
 * to lines that name nothing in sight.
 */
const turnsOf = remembered((_: Game): Turn[] => []);

export function recordTurn(game: Game, events: readonly GameEvent[]): void {
  if (events.length === 0) return;
  const turns = turnsOf(game);
  if (turns.push({ events, location: game.location }) > 2 * TURNS_KEPT) turns.splice(0, TURNS_KEPT);
}

/** A sentence that the player has read. */
export interface Telling {
  readonly sentence: string;
  /** Where they read it. Null for the introduction. */
  readonly location: Location | null;
  /** `sight` described a place or a thing; `event` told what happened; `speech` was said, written or foretold. */
  readonly sort: "sight" | "event" | "speech";
  /** The hero has been nowhere else since. */
  readonly fresh: boolean;
}

function textsIn(event: GameEvent): (string | null)[] {
  if (event.type === "place") return [event.text, ...event.people.map(({ text }) => text)];
  if (event.type === "refused") return "text" in event.why ? [event.why.text] : [];
  if (event.type === "fired") return [event.rule.ask?.question ?? null];
  return "text" in event ? [event.text] : [];
}

function tellingsIn(text: string, words: readonly string[]): { sentence: string; quoted: boolean }[] {
  if (!tellsOf(text, words)) return [];
  const quoted = !tellsOf(text.replace(/["“][^"”]*["”]?/g, " "), words);
  return sentencesOf(text).flatMap((sentence) => (tellsOf(sentence, words) ? { sentence, quoted } : []));
}

/** The sentences that told of these words, the latest first. */
export function* tellingsOf(game: Game, words: readonly string[]): Generator<Telling> {
  const read = new Set<string>();
  let fresh = true;
  for (const { events, location } of turnsOf(game).slice(-TURNS_KEPT).reverse()) {
    fresh &&= location === game.location;
    for (const event of events) {
      const seen = event.type === "place" || event.type === "examined";
      for (const text of textsIn(event)) {
        if (!text || read.has(text)) continue;
        read.add(text);
        for (const { sentence, quoted } of tellingsIn(text, words))
          yield { sentence, location, sort: quoted ? "speech" : seen ? "sight" : "event", fresh };
      }
    }
  }
  for (const { sentence } of tellingsIn(filled(game, game.world.intro ?? ""), words))
    yield { sentence, location: null, sort: "speech", fresh };
}

/** What rules have said in the last few turns here, the latest first. */
export function toldHere(game: Game): string[] {
  const turns = turnsOf(game).slice(-3);
  return turns
    .slice(turns.findLastIndex(({ location }) => location !== game.location) + 1)
    .flatMap(({ events }) => events.flatMap((event) => (event.type === "said" ? event.text : [])))
    .reverse();
}

export function wasTold(game: Game, words: readonly string[]): boolean {
  return !tellingsOf(game, words).next().done;
}

/** Where an item or a person was last seen, by name. */
export function lastSeenIn(game: Game, name: string): Location | undefined {
  const shows = (event: GameEvent): boolean =>
    [
      ...("item" in event ? [event.item] : []),
      ...("person" in event ? [event.person] : []),
      ...(event.type === "place" ? event.people.map(({ person }) => person) : []),
      ...(event.type === "place" || event.type === "room" ? event.items : []),
      ...("contents" in event ? event.contents.flatMap(({ items }) => items) : []),
    ].some((thing) => thing?.name === name);
  return turnsOf(game).findLast(({ events }) => events.some(shows))?.location;
}

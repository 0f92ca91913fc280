import type { GameEvent } from "../../engine/events.js";
import type { Game } from "../../engine/game.js";
import type { Location } from "../../engine/model/location.js";
import { remembered } from "../../engine/remembered.js";
import { filled } from "../../engine/rules/wording.js";
import { sentencesOf, tellsOf } from "./prose.js";

const TEXTS_KEPT = 150;
const TURNS_KEPT = 800;
/** Stands for the place of an item that the hero had when it was last seen. */
export const IN_HAND = "(in hand)";

/** When and where a text was last read. */
interface Reading {
  readonly turn: number;
  /** Empty for a place with no name. */
  readonly place: string;
  /** It described a place or a thing. */
  readonly sight: boolean;
}

/** What the player has been told, as a save keeps it. No rule reads it, and `undo` leaves it be. */
export interface Recollection {
  readonly turn: number;
  /** The turn in which the hero came to where they are. */
  readonly arrived: number;
  readonly texts: readonly (readonly [string, Reading])[];
  /** Each item and person by name, with the place where it was last seen. */
  readonly seen: readonly (readonly [string, string])[];
}

interface Memory {
  turn: number;
  arrived: number;
  location: Location;
  texts: Map<string, Reading>;
  seen: Map<string, string>;
  /** Turns yet to be gone through. Most scripts never ask, so that waits until one does. */
  readonly unread: PastTurn[];
  /** By its text, the latest unread turn that only described a place. */
  readonly looks: Map<string, PastTurn>;
}

interface PastTurn {
  readonly events: readonly GameEvent[];
  readonly location: Location;
  turn: number;
  /** How many items and people it showed. */
  readonly shown: number;
}

const storeOf = remembered(
  ({ location }: Game): Memory => ({
    turn: 0,
    arrived: 0,
    location,
    texts: new Map(),
    seen: new Map(),
    unread: [],
    looks: new Map(),
  }),
);

function memoryOf(game: Game): Memory {
  const memory = storeOf(game);
  for (const past of memory.unread.splice(0).sort((a, b) => a.turn - b.turn)) digest(memory, past);
  memory.looks.clear();
  return memory;
}

export function recollectionOf(game: Game): Recollection {
  const { turn, arrived, texts, seen } = memoryOf(game);
  // Sorted, so that a save is the same whenever the past turns were gone through.
  return { turn, arrived, texts: [...texts].sort(byKey), seen: [...seen].sort(byKey) };
}

function byKey([a]: readonly [string, unknown], [b]: readonly [string, unknown]): number {
  return a < b ? -1 : 1;
}

export function restoreRecollection(game: Game, { turn, arrived, texts, seen }: Recollection): void {
  Object.assign(memoryOf(game), { turn, arrived, texts: new Map(texts), seen: new Map(seen) });
}

export function recordTurn(game: Game, events: readonly GameEvent[]): void {
  if (events.length === 0) return;
  const memory = storeOf(game);
  const { unread, looks } = memory;
  const { location } = game;
  const turn = ++memory.turn;
  if (memory.location !== location) [memory.location, memory.arrived] = [location, turn];
  const last = events[events.length - 1];
  const look =
    last?.type === "place" &&
    (events.length === 1 || (events.length === 2 && events[0]?.type === "moved")) &&
    last;
  const shown = look ? look.items.length + look.people.length : 0;
  // A look that shows the same again only renews the earlier one, so that a long walk leaves little to keep.
  const earlier = look && looks.get(look.text);
  if (earlier && earlier.location === location && earlier.shown === shown) {
    earlier.turn = turn;
    return;
  }
  const past = { events, location, turn, shown };
  if (look) looks.set(look.text, past);
  if (unread.push(past) > TURNS_KEPT) memoryOf(game);
}

function digest(memory: Memory, { events, location, turn }: PastTurn): void {
  let place = location.name ?? "";
  for (const event of events) {
    // A walk passes through several places in one turn.
    if (event.type === "place") place = event.location.name ?? "";
    if (event.type === "place")
      for (const { person, text } of event.people) {
        memory.seen.set(person.name, place);
        note(memory, text, { turn, place, sight: true });
      }
    if (event.type === "place") for (const { name } of event.items) memory.seen.set(name, place);
    if ("contents" in event)
      for (const { items } of event.contents) for (const { name } of items) memory.seen.set(name, place);
    if ("item" in event && event.item) {
      const held =
        /^(took|given|bought)$/.test(event.type) ||
        (memory.seen.get(event.item.name) === IN_HAND && !/^(dropped|put|placed|sold)$/.test(event.type));
      memory.seen.set(event.item.name, held ? IN_HAND : place);
    }
    if ("person" in event) memory.seen.set(event.person.name, place);
    const text = textOf(event);
    if (text) note(memory, text, { turn, place, sight: event.type === "place" || event.type === "examined" });
  }
  if (memory.texts.size > 2 * TEXTS_KEPT) memory.texts = new Map(latest(memory).slice(0, TEXTS_KEPT));
}

function textOf(event: GameEvent): string | null | undefined {
  if (event.type === "refused") return "text" in event.why ? event.why.text : null;
  if (event.type === "fired") return event.rule.ask?.question;
  return "text" in event ? event.text : null;
}

function note(memory: Memory, text: string | null, reading: Reading): void {
  if (text?.includes("\n")) for (const line of text.split("\n")) note(memory, line, reading);
  else if (text) memory.texts.set(text, reading);
}

function latest({ texts }: Memory): [string, Reading][] {
  return [...texts].sort((a, b) => b[1].turn - a[1].turn || byKey(a, b));
}

/** A sentence that the player has read. */
export interface Telling {
  readonly sentence: string;
  /** Where they read it. Empty for the introduction. */
  readonly place: string;
  /** `sight` described a place or a thing; `event` told what happened; `speech` was said, written or foretold. */
  readonly sort: "sight" | "event" | "speech";
  /** The hero has been nowhere else since. */
  readonly fresh: boolean;
}

/** The sentences that told of these words, the latest first. */
export function* tellingsOf(game: Game, words: readonly string[]): Generator<Telling> {
  const memory = memoryOf(game);
  const about = (text: string): string[] =>
    tellsOf(text, words) ? sentencesOf(text).filter((sentence) => tellsOf(sentence, words)) : [];
  for (const [text, { turn, place, sight }] of latest(memory))
    for (const sentence of about(text)) {
      const quoted = !tellsOf(text.replace(/["“][^"”]*["”]?/g, " "), words);
      yield {
        sentence,
        place,
        sort: quoted ? "speech" : sight ? "sight" : "event",
        fresh: turn >= memory.arrived,
      };
    }
  for (const sentence of about(filled(game, game.world.intro ?? "")))
    yield { sentence, place: "", sort: "speech", fresh: false };
}

/** What has happened in the last few turns here, the latest first. */
export function toldHere(game: Game): string[] {
  const memory = memoryOf(game);
  const since = Math.max(memory.arrived, memory.turn - 2);
  return latest(memory).flatMap(([text, { turn, sight }]) => (turn >= since && !sight ? text : []));
}

/** Whether the player has seen these words, or seen them in action, since coming here. */
export function wasJustShown(game: Game, words: readonly string[]): boolean {
  const [telling] = tellingsOf(game, words);
  return telling?.fresh === true && telling.sort !== "speech";
}

/** Whether the player has been shown this very text. */
export function hasRead(game: Game, text: string): boolean {
  return memoryOf(game).texts.has(text.split("\n", 1)[0] ?? "");
}

export function wasTold(game: Game, words: readonly string[]): boolean {
  return !tellingsOf(game, words).next().done;
}

/** The name of the place where an item or a person was last seen. */
export function lastSeenIn(game: Game, name: string): string | undefined {
  return memoryOf(game).seen.get(name);
}

import type { GameEvent } from "../engine/events.js";
import type { Person } from "../engine/model/person.js";
import type { Direction } from "../engine/places/directions.js";
import { capitalised } from "../engine/text.js";
import { agree, the } from "./words.js";

type Presence = Extract<GameEvent, { type: "place" }>["people"][number];

/** "The Rats leave", "Nora leaves". */
function does(person: Person, singular: string, plural: string): string {
  return `${capitalised(the(person))} ${agree(person, singular, plural)}`;
}

export function presenceText({ person, followed, text }: Presence): string {
  return (
    text ?? (followed ? `${does(person, "follows", "follow")} you.` : `${does(person, "is", "are")} here.`)
  );
}

/** Arriving and leaving, where "from the up" will not do. */
const OFF_COMPASS: Partial<Record<Direction, readonly [string, string]>> = {
  up: ["from above", "up"],
  down: ["from below", "down"],
  in: ["from inside", "in"],
  out: ["from outside", "out"],
};

export function comingOrGoingText({
  type,
  person,
  by,
}: Extract<GameEvent, { type: "arrived" | "left" }>): string {
  const direction = typeof by === "string" ? by : by?.direction;
  const [from, to] = !direction ? [] : (OFF_COMPASS[direction] ?? [`from the ${direction}`, direction]);
  if (type === "arrived") return `${does(person, "arrives", "arrive")}${from ? ` ${from}` : ""}.`;
  return to ? `${does(person, "goes", "go")} ${to}.` : `${does(person, "leaves", "leave")}.`;
}

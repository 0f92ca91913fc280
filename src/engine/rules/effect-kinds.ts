import { rout } from "../handlers/combat.js";
import { summon } from "../handlers/encounters.js";
import { give, place, relocate, remove } from "../handlers/item-effects.js";
import { teleport } from "../handlers/movement.js";
import { passMoves, startTimer, stopTimer, tellComingsAndGoings } from "../handlers/time.js";
import { finish } from "../handlers/turn.js";
import type { Item } from "../model/item.js";
import type { Location } from "../model/location.js";
import type { Person } from "../model/person.js";
import { send } from "../things/people.js";
import { type ArgumentTypes, BadArgument, type Kind, kind } from "./arguments.js";
import {
  addTo,
  alters,
  becomes,
  type Change,
  type Effect,
  inTurn,
  lowers,
  raises,
  setTo,
  turn,
} from "./effect.js";
import { fact } from "./facts.js";
import { say } from "./wording.js";

/** Every effect that world.yaml can hold. This is the only list of them. */
export const EFFECT_KINDS = {
  set: kind("flag", "Sets a flag.", (name) => turn(fact("flag", name), true)),
  clear: kind("flag", "Clears a flag.", (name) => turn(fact("flag", name), false)),
  add: kind({ name: "counter", by: "number?" }, "Adds to a counter; by 1 if not given.", ({ name, by = 1 }) =>
    addTo(fact("count", name), by),
  ),
  assign: kind({ name: "counter", to: "number" }, "Sets a counter.", ({ name, to }) =>
    setTo(fact("count", name), to),
  ),
  score: kind("number", "Adds to the score.", (by) => addTo(fact("score", null), by)),
  moves: kind("number", "Adds to the move limit.", (by) => addTo(fact("extraMoves", null), by)),
  heal: kind("amount", "Restores HP to every hero.", (by) => addTo(fact("hp", null), by)),
  hurt: kind("amount", "Takes HP from every hero.", (by) => addTo(fact("hp", null), -by)),
  gold: kind("number", "Gives gold, or takes it if negative.", (by) => addTo(fact("gold", null), by)),

  open: kind("openable", "Opens this item, unlocking it if need be.", (items) =>
    turnAll(items, { locked: false, open: true }),
  ),
  close: kind("openable", "Closes this item.", (items) => turnAll(items, { open: false })),
  lock: kind("lockable", "Closes and locks this item.", (items) =>
    turnAll(items, { open: false, locked: true }),
  ),
  unlock: kind("lockable", "Unlocks this item.", (items) => turnAll(items, { locked: false })),
  "switch-on": kind("switchable", "Switches this item on.", (items) => turnAll(items, { on: true })),
  "switch-off": kind("switchable", "Switches this item off.", (items) => turnAll(items, { on: false })),

  give: kind("movable", "Gives the hero this item, or puts it on the floor if it is too heavy.", (items) =>
    moveItems(items, "hero"),
  ),
  place: kind(
    "movable",
    "Puts this item in the hero's location.",
    (items): Effect => ({
      changes: items.flatMap((item) => [
        alters(fact("holder", item)),
        raises(fact("here", item)),
        lowers(fact("held", item)),
      ]),
      apply: (game) => place(game, items),
    }),
  ),
  remove: kind("movable", "Takes this item out of the game.", (items) => moveItems(items, "nowhere")),
  move: kind(
    { item: "movable?", person: "person?", to: "holder" },
    "Moves an item or a person, and ends a person's route.",
    ({ item, person, to }) => {
      if (item && !person) return moveItems(item, to);
      if (!person || item)
        throw new BadArgument('"move" moves one thing.', 'Give it either "item" or "person".');
      if (to === "nowhere" || (to !== "hero" && to.kind === "location"))
        return movePerson(person, to === "nowhere" ? null : to);
      if (to === "hero") return movePerson(person, "hero");
      throw new BadArgument(`${person.name} can't go in or on an item.`, "Name a location.");
    },
  ),

  teleport: kind(
    "location",
    "Moves the hero there, past any lock, for no move.",
    (location): Effect => ({
      changes: [raises(fact("at", location)), raises(fact("visited", location))],
      apply: (game) => teleport(game, location),
    }),
  ),
  fight: kind(
    "enemy",
    "Starts a battle with this enemy.",
    (enemy): Effect => ({
      changes: [raises(fact("fighting", enemy))],
      apply: (game) => summon(game, enemy),
    }),
  ),
  rout: kind(
    "enemy",
    "Beats this enemy without a blow.",
    (enemy): Effect => ({
      // Ending a battle pays its reward, and may restore the party.
      changes: [
        raises(fact("defeated", enemy)),
        lowers(fact("fighting", enemy)),
        raises(fact("gold", null)),
        raises(fact("hp", null)),
      ],
      apply: (game) => rout(game, enemy),
    }),
  ),
  start: kind(
    { timer: "timer", moves: "duration" },
    "Starts a timer, or starts it afresh.",
    ({ timer, moves }): Effect => ({
      changes: [raises(fact("running", timer))],
      apply: (game) => startTimer(game, timer, moves),
    }),
  ),
  stop: kind(
    "timer",
    "Stops a timer, so that it never runs out.",
    (timer): Effect => ({
      changes: [lowers(fact("running", timer))],
      apply: (game) => stopTimer(game, timer),
    }),
  ),
  say: kind(
    "text",
    "Says this, in its turn among the effects.",
    (wording): Effect => ({
      changes: [],
      apply: (game) => say(game, wording),
    }),
  ),
  end: kind(
    "ending",
    "Ends the game with this ending.",
    (ending): Effect => ({
      changes: [raises(fact("ended", ending))],
      apply: (game) => finish(game, ending),
    }),
  ),
} satisfies Record<string, Kind<Effect>>;

/** What a rule's `takes` does after its other effects. */
export function takeMoves(moves: number): Effect {
  return {
    changes: moves === 0 ? [] : [{ ...raises(fact("moves", null)), by: moves }],
    apply: (game) => passMoves(game, moves),
  };
}

function turnAll(items: readonly Item[], states: { open?: boolean; locked?: boolean; on?: boolean }): Effect {
  const entries = Object.entries(states) as ["open" | "locked" | "on", boolean][];
  return inTurn(items.flatMap((item) => entries.map(([state, value]) => turn(fact(state, item), value))));
}

/** Moves one of the items of a name. */
export function moveItems(items: readonly Item[], to: ArgumentTypes["holder"]): Effect {
  const changes = (item: Item): Change[] => {
    if (to === "hero") return [raises(fact("held", item))];
    if (to === "nowhere")
      return [lowers(fact("held", item)), lowers(fact("here", item)), lowers(fact("worn", item))];
    return [raises(fact("in", { item, place: to }))];
  };
  return {
    changes: items.flatMap((item) => [
      to === "nowhere" ? becomes(fact("holder", item), -1) : alters(fact("holder", item)),
      ...changes(item),
    ]),
    apply: (game) =>
      to === "hero" ? give(game, items) : to === "nowhere" ? remove(game, items) : relocate(game, items, to),
  };
}

function movePerson(person: Person, to: Location | "hero" | null): Effect {
  const whereabouts = fact("whereabouts", person);
  return {
    changes: [to === "hero" ? alters(whereabouts) : becomes(whereabouts, to?.index ?? -1)],
    apply: (game) => tellComingsAndGoings(game, () => send(game, person, to === "hero" ? game.location : to)),
  };
}

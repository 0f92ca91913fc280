import type { Game } from "../game.js";
import { EMPTY, entries, get, put } from "../int-map.js";
import type { Location } from "../model/location.js";
import type { Person } from "../model/person.js";
import { holds } from "../rules/condition.js";
import type { Snapshot } from "../state.js";

/** Where a person is, whether or not their `when` holds. Null for nowhere. */
export function locationOf(
  { state }: { readonly state: Snapshot },
  { index, route, pace }: Person,
): Location | null {
  const detour = get(state.detours, index);
  return detour ? detour.at : (route[Math.floor(state.moves / pace) % route.length] ?? null);
}

export function isPresent(game: Game, person: Person): boolean {
  return locationOf(game, person) === game.location && holds(game, person.when);
}

/** Those in the hero's location, seen or not. */
export function peoplePresent(game: Game): readonly Person[] {
  const { state, world, location } = game;
  let { people } = location.features;
  if (state.detours !== EMPTY) {
    const strays = entries(state.detours).map(([index]) => world.people[index] as Person);
    people = [...new Set([...people, ...strays])].sort((a, b) => a.index - b.index);
  }
  return people.length === 0 ? people : people.filter((person) => isPresent(game, person));
}

/** Those here who will come along with the hero. */
export function followers(game: Game): readonly Person[] {
  const people = peoplePresent(game);
  return people.length === 0 ? people : people.filter(({ follows }) => follows && holds(game, follows));
}

/** Ends their route for good. */
export function send(game: Game, person: Person, to: Location | null): void {
  setDetour(game, person, to, false);
}

/** Keeps a follower with the hero. */
export function bringAlong(game: Game, person: Person): void {
  const routeEnded = person.route.length < 2 || get(game.state.detours, person.index)?.following === false;
  setDetour(game, person, game.location, !routeEnded);
}

/** Those who have stopped following go back to their routes. */
export function releaseFollowers(game: Game): void {
  const { state, world } = game;
  for (const [index, { following }] of entries(state.detours)) {
    const follows = world.people[index]?.follows;
    if (following && !(follows && holds(game, follows))) state.detours = put(state.detours, index, undefined);
  }
}

function setDetour({ state }: Game, { index, route }: Person, at: Location | null, following: boolean): void {
  const before = get(state.detours, index);
  if (before?.at === at && before.following === following) return;
  // Someone who is back where they began is forgotten, so that equal states look equal.
  const atHome = route.length < 2 && at === (route[0] ?? null);
  state.detours = put(state.detours, index, atHome ? undefined : { at, following });
}
